/* From a row's cells to elements. */
#include "exchange/record.h"

#include "base/number.h"
#include "exchange/shorthand.h"

#include <ctype.h>
#include <string.h>

Location record_where(Record record, int column) {
    Location where = sheet_where(record.table->sheet, record.row, 0);
    where.column = column + 1;
    return where;
}

const char *record_text(Record record, int column) {
    const char *text = column < 0 ? NULL : sheet_cell(record.row, (size_t)column).text;
    bool is_filler = text && text_has_word(". - -- \u2013 \u2014 NULL null N/A n/a", text);
    return is_filler ? NULL : text;
}

static size_t filled_cells(const Row *row) {
    size_t count = 0;
    for (size_t i = 0; i < row->cells.count; i++)
        count += row->cells.items[i].text != NULL;
    return count;
}

static bool repeats_headings(Record record) {
    const Row *headings = &record.table->sheet->rows.items[record.table->row];
    int same = 0;
    for (size_t i = 0; i < record.row->cells.count; i++)
        same += text_equal(record.row->cells.items[i].text, sheet_cell(headings, i).text);
    return same >= 2 && 2 * same > record.table->known;
}

static bool is_total(Record record) {
    bool is_first = true;
    for (size_t i = 0; i < record.row->cells.count && i < record.table->columns.count; i++) {
        const char *text = record.row->cells.items[i].text;
        Holds holds = record.table->columns.items[i].holds;
        if (text && (is_first || holds == HOLDS_TIER || holds == HOLDS_NAME) &&
            draft_is_total(record.draft, text))
            return true;
        is_first = is_first && !text;
    }
    return false;
}

static bool check_cells(Record record) {
    Draft *draft = record.draft;
    const Table *table = record.table;
    if (!table->sheet->name && record.row->cells.count > table->columns.count) {
        report_error(
            draft->run, record_where(record, (int)record.row->cells.count - 1),
            "this row has more cells than there are headings; add a heading, or put quotes "
            "round a value with a comma in it");
        return false;
    }
    for (size_t i = 0; i < record.row->cells.count; i++) {
        Cell cell = record.row->cells.items[i];
        Heading heading = i < table->columns.count ? table->columns.items[i] : (Heading){0};
        Location where = record_where(record, (int)i);
        if (cell.uncalculated && heading.holds > HOLDS_IGNORED) {
            report_error(draft->run, where,
                         "%s is %s with no value; mend it or recalculate in a spreadsheet program, "
                         "and save again",
                         heading.title, cell.text);
            return false;
        }
        if (heading.holds || !record_text(record, (int)i) ||
            headings_column(table, HOLDS_ELEMENT, TIER_NONE) >= 0)
            continue;
        where.line = table->sheet->rows.items[table->row].number;
        draft_unused(draft, where,
                     heading.title ? text_format(draft->arena, "the column \"%s\"",
                                                 text_excerpt(draft->arena, heading.title))
                                   : text_format(draft->arena, "column %s",
                                                 report_column_name(draft->arena, where.column)));
    }
    return true;
}

/* Lone cells at the foot, after an empty row, are notes. Returns the index of the first. */
static size_t foot_of(const Table *table) {
    const Row *rows = table->sheet->rows.items;
    size_t foot = table->sheet->rows.count;
    for (size_t i = foot - 1; i > table->row + 1 && filled_cells(&rows[i]) == 1; i--)
        if (rows[i].number > rows[i - 1].number + 1)
            foot = i;
    return foot;
}

RecordList records_gather(Draft *draft, const Table *table) {
    RecordList records = {0};
    bool exported = headings_column(table, HOLDS_ELEMENT, TIER_NONE) >= 0;
    size_t foot = foot_of(table);
    for (size_t i = table->row + 1; i < table->sheet->rows.count && !report_is_full(draft->run);
         i++) {
        Record record = {draft, table, &table->sheet->rows.items[i]};
        const char *last = record.row->cells.items[record.row->cells.count - 1].text;
        if (repeats_headings(record) || (!exported && is_total(record)))
            continue;
        if (i >= foot || (filled_cells(record.row) == 1 && *last == '#'))
            draft_unused(
                draft, record_where(record, -1),
                text_format(draft->arena, "the note \"%s\"", text_excerpt(draft->arena, last)));
        else if (check_cells(record))
            LIST_PUSH(draft->arena, records, record);
    }
    return records;
}

bool record_has_unit_values(Record record, bool naming) {
    const Field *type = draft_shorthand_field(record.draft->rules, "type");
    for (size_t i = 0; i < record.table->columns.count; i++) {
        const Heading *heading = &record.table->columns.items[i];
        const char *text = record_text(record, (int)i);
        if (heading->unit_field && !heading->formation_field && text &&
            !shorthand_is_counted(text) && (!naming || heading->unit_field == type))
            return true;
    }
    return false;
}

/* "8. Ricard" and "IIC St Germain" are led by Ricard and St Germain; "1st Division" is not. */
static const char *leader_in_name(const Draft *draft, const char *name) {
    const char *rest = name;
    for (const char *space; (space = strchr(rest, ' ')); rest = space + 1) {
        size_t length = (size_t)(space - rest);
        bool is_label = isdigit((unsigned char)*rest) || strspn(rest, "IVXC") == length ||
                        (space[-1] == '.' && (length > 2 || rest > name));
        if (!is_label)
            break;
    }
    return draft_level_in(draft, name) ? name : rest;
}

typedef struct {
    Record record;
    const Subject *subject;
    Element *unit;
    Element *leaders[TIER_COUNT + 1]; /* by tier, after the one for no tier */
} Filling;

static Element *formation_for(const Filling *filling, Tier tier, Location where) {
    Element *named = tier == TIER_NONE ? NULL : filling->subject->tiers[tier];
    return draft_holder(filling->record.draft, named ? named : filling->subject->formation, where);
}

static Element *leader_for(Filling *filling, const Heading *heading, Location where) {
    Draft *draft = filling->record.draft;
    Element *leader = filling->leaders[heading->tier + 1];
    Element *formation = formation_for(filling, heading->tier, where);
    for (int tier = TIER_COUNT; !leader && tier >= 0; tier--)
        if (filling->leaders[tier] && filling->leaders[tier]->parent == formation)
            leader = filling->leaders[tier];
    leader = leader ? leader : element_child(formation, "leader");
    if (leader)
        return leader;
    const char *name = element_get(formation, "name");
    name = name ? name : "";
    return draft_child(draft, formation, "leader",
                       heading->leader_field->shape ? leader_in_name(draft, name) : name, where);
}

static void put_rating(const Filling *filling, Element *element, const Field *field, int column) {
    Record record = filling->record;
    const char *text = record_text(record, column);
    const char *unit = record.table->columns.items[column].length_unit;
    double number = 0;
    if (unit && field->type == TYPE_DISTANCE && number_parse(text, &number))
        text = text_format(record.draft->arena, "%s %s", text, unit);
    draft_set(record.draft, element, field->name, text, record_where(record, column));
}

/* What a formation's first row says of its nation goes for the formations that it opens too. */
static void pass_upwards(const Filling *filling, const Field *field, int column) {
    int line = filling->record.row->number;
    for (Element *above = filling->subject->formation; above && above->parent;
         above = above->parent)
        if (above->where.line == line && !element_get(above, field->name))
            put_rating(filling, above, field, column);
}

static void fill_rating(Filling *filling, int column) {
    Record record = filling->record;
    const Heading *heading = &record.table->columns.items[column];
    Location where = record_where(record, column);
    if (heading->tier == TIER_NONE && heading->unit_field && heading->unit_field->inherited)
        pass_upwards(filling, heading->unit_field, column);
    bool is_units = heading->tier == TIER_NONE || !filling->subject->tiers[heading->tier] ||
                    !heading->formation_field;
    if (filling->unit && heading->unit_field && is_units)
        put_rating(filling, filling->unit, heading->unit_field, column);
    else if (heading->formation_field && heading->formation_field->inherited &&
             element_is(filling->subject->formation, "side") && heading->unit_field)
        put_rating(filling, filling->subject->formation, heading->formation_field, column);
    else if (heading->formation_field)
        put_rating(filling, formation_for(filling, heading->tier, where), heading->formation_field,
                   column);
    else if (heading->leader_field)
        put_rating(filling, leader_for(filling, heading, where), heading->leader_field, column);
    else if (heading->army_field)
        put_rating(filling, record.draft->oob, heading->army_field, column);
    else
        draft_unused(
            record.draft, where,
            text_format(record.draft->arena, "\"%s\" on rows that name no unit", heading->title));
}

static void add_unit(Filling *filling) {
    Draft *draft = filling->record.draft;
    const Subject *subject = filling->subject;
    Element *formation = formation_for(filling, TIER_NONE, subject->unit_where);
    if (subject->unit_name && shorthand_is_counted(subject->unit_name)) {
        filling->unit =
            shorthand_read_list(draft, formation, subject->unit_name, subject->unit_where);
        return;
    }
    filling->unit = element_add(draft->arena, formation, "unit", subject->unit_where);
    if (subject->unit_name)
        draft_set(draft, filling->unit, "name", subject->unit_name, subject->unit_where);
}

static bool holds_list(Record record, const Heading *heading, const char *text) {
    if (heading->holds != HOLDS_RATING)
        return heading->holds == HOLDS_LIST;
    if (heading->leader_field && heading->leader_field->shape)
        return false;
    bool is_note = heading->unit_field && heading->unit_field->type == TYPE_PROSE;
    return is_note ? shorthand_has_leaders(record.draft, text) : shorthand_is_counted(text);
}

/* The commander comes first, whatever the order of the columns, and lists come last. */
void record_fill(Record record, const Subject *subject) {
    Filling filling = {.record = record, .subject = subject};
    const Table *table = record.table;
    for (int pass = 0; pass < 3; pass++) {
        if (pass == 1 && subject->is_unit)
            add_unit(&filling);
        for (int column = 0; (size_t)column < table->columns.count; column++) {
            const Heading *heading = &table->columns.items[column];
            const char *text = record_text(record, column);
            Location where = record_where(record, column);
            if (!text || heading->holds < HOLDS_LEADER)
                continue;
            bool is_list = pass && holds_list(record, heading, text);
            if (pass == 0 && heading->holds == HOLDS_LEADER)
                filling.leaders[heading->tier + 1] = shorthand_read_leader(
                    record.draft, formation_for(&filling, heading->tier, where), text, where);
            else if (pass == 1 && heading->holds == HOLDS_RATING && !is_list)
                fill_rating(&filling, column);
            else if (pass == 2 && is_list)
                shorthand_read_list(record.draft, formation_for(&filling, TIER_NONE, where), text,
                                    where);
        }
    }
}
