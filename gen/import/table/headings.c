/* Headings match whatever their case, spacing and punctuation. Those for structure are here; a
   rating's synonyms are in its ruleset. */
#include "import/table/headings.h"

#include "base/number.h"
#include "import/draft.h"
#include "model/node.h"
#include "rules/field.h"

#include <string.h>

enum { MOST_WORDS_IN_HEADING = 6 };

static const struct {
    const char *keys, *level;
} tiers[TIER_COUNT] = {
    {"side force team coalition", NULL},
    {"army", "army"},
    {"wing", "wing"},
    {"corps", "corps"},
    {"formation command", NULL},
    {"division div divisional", "division"},
    {"brigade bde bgde", "brigade"},
    {"regiment regt rgt", NULL},
    {"unit battalion bn btn squadron sqn", NULL},
};

static const struct {
    const char *keys;
    Holds holds;
} structure[] = {
    {"ignore ruleset format", HOLDS_IGNORED},
    {"name", HOLDS_NAME},
    {"id key ref unitid", HOLDS_ID},
    {"parent parentid superior superiorid reportsto parentunit", HOLDS_PARENT},
    {"element", HOLDS_ELEMENT},
    {"leader commander general officer co cdr commandingofficer", HOLDS_LEADER},
    {"composition attachedartillery units", HOLDS_LIST},
};

Tier headings_tier(const char *key) {
    for (Tier tier = 0; tier < TIER_COUNT; tier++)
        if (text_has_word(tiers[tier].keys, key))
            return tier;
    return TIER_NONE;
}

const char *headings_level(Tier tier) {
    return tiers[tier].level;
}

static bool is_named(const Vocabulary *known, const Field *field, const char *key) {
    return field && text_equal(text_key(known->rules->run->arena, field->name), key);
}

static bool is_common_default(const Field *field) {
    return field && field->optional;
}

static Heading understand_key(const Vocabulary *known, const char *key);

/* Headings in other languages, and those that only the vocabulary knows. */
static Heading understand_by_vocabulary(const Vocabulary *known, const char *key) {
    const Meaning *meaning = vocabulary_find(known, key);
    const char *english = !meaning           ? NULL
                          : meaning->heading ? meaning->heading
                          : meaning->level   ? meaning->level
                                             : meaning->counts;
    if (!english || text_equal(english, key) || text_has_word("officers other", english))
        return (Heading){.tier = TIER_NONE};
    Heading heading = understand_key(known, english);
    heading.fit = FIT_LOOSE;
    heading.is_guess = true;
    if (text_equal(english, "men") && meaning->arm)
        heading.counted = meaning;
    return heading;
}

static Heading understand_key(const Vocabulary *known, const char *key) {
    Heading heading = {.tier = headings_tier(key), .fit = FIT_SYNONYM};
    if (heading.tier != TIER_NONE)
        heading.holds = HOLDS_TIER;
    for (size_t i = 0; i < COUNT_OF(structure); i++)
        if (text_has_word(structure[i].keys, key))
            heading.holds = structure[i].holds;
    if (heading.holds || !*key)
        return heading;
    heading.unit_field = field_by_key(kind_find(known->rules, "unit"), key);
    heading.leader_field = field_by_key(kind_find(known->rules, "leader"), key);
    heading.formation_field = field_by_key(kind_find(known->rules, "formation"), key);
    heading.army_field = field_by_key(kind_find(known->rules, "oob"), key);
    if (heading.unit_field || heading.leader_field || heading.formation_field || heading.army_field)
        heading.holds = HOLDS_RATING;
    else
        return understand_by_vocabulary(known, key);
    /* Any game takes these, so a sheet may have used the heading for something else. */
    heading.is_guess = is_common_default(heading.unit_field) ||
                       is_common_default(heading.leader_field) ||
                       is_common_default(heading.formation_field);
    if (is_named(known, heading.unit_field, key) || is_named(known, heading.leader_field, key) ||
        is_named(known, heading.formation_field, key))
        heading.fit = FIT_NAME;
    return heading;
}

/* "Corps Commander", "Unit Name", "Leader Rating": the first word says whose the rest is. */
static Heading owned_by(Heading whose, Heading heading) {
    const Heading unknown = {.tier = TIER_NONE};
    if (whose.holds != HOLDS_TIER && whose.holds != HOLDS_LEADER)
        return unknown;
    if (heading.holds == HOLDS_NAME)
        return whose;
    if (whose.holds == HOLDS_LEADER && heading.holds == HOLDS_TIER)
        return (Heading){.holds = HOLDS_LEADER, .tier = heading.tier, .fit = FIT_SYNONYM};
    heading.tier = whose.tier;
    heading.army_field = NULL;
    if (whose.holds == HOLDS_LEADER || whose.tier < TIER_BRIGADE)
        heading.unit_field = NULL;
    if (whose.holds == HOLDS_LEADER || whose.tier == TIER_UNIT)
        heading.formation_field = NULL;
    if (whose.tier == TIER_UNIT && heading.unit_field)
        heading.leader_field = NULL;
    bool has_field = heading.unit_field || heading.leader_field || heading.formation_field;
    return heading.holds == HOLDS_LEADER || has_field ? heading : unknown;
}

static Heading understand_keys(const Vocabulary *known, const char *const *keys, size_t count) {
    const char *joined = "";
    for (size_t i = 0; i < count; i++)
        joined = text_format(known->rules->run->arena, "%s%s", joined, keys[i]);
    Heading heading = understand_key(known, joined);
    if (heading.holds || count < 2)
        return heading;
    return owned_by(understand_key(known, keys[0]), understand_keys(known, keys + 1, count - 1));
}

/* "No. of Figures" and "Total men" say no more than their last words. */
static Heading understand_words(const Vocabulary *known, const char *title) {
    Arena *arena = known->rules->run->arena;
    TextList words = text_split(arena, title, " _-/()[]");
    TextList keys = {0};
    TextList telling = {0};
    for (size_t i = 0; i < words.count && words.count <= MOST_WORDS_IN_HEADING; i++) {
        const char *key = text_key(arena, words.items[i]);
        LIST_PUSH(arena, keys, key);
        bool is_label =
            i > 0 && !key[strspn(key, "0123456789")] && headings_tier(keys.items[0]) != TIER_NONE;
        if (!is_label && !text_has_word("# no nr num number of total value starting", key))
            LIST_PUSH(arena, telling, key + (*key == '#'));
    }
    Heading heading = understand_keys(known, keys.items, keys.count);
    if (heading.holds)
        return heading;
    heading = understand_keys(known, telling.items, telling.count);
    heading.fit = FIT_LOOSE;
    return heading;
}

static Heading understand(const Vocabulary *known, const char *title) {
    Arena *arena = known->rules->run->arena;
    title = text_excerpt(arena, title);
    Heading heading = understand_key(known, text_key(arena, title));
    if (!heading.holds)
        heading = understand_words(known, title);
    TextList parts = text_split(arena, title, "()[]");
    if (heading.holds || parts.count < 2)
        return heading;
    heading = understand_words(known, parts.items[0]);
    if (length_unit_points(parts.items[1]) > 0)
        heading.length_unit = parts.items[1];
    return heading;
}

static const char *map_column(Arena *arena, const char *map) {
    return text_slice(arena, map, (size_t)(strrchr(map, '=') - map));
}

static bool map_names_title(Arena *arena, const char *map, const char *title) {
    return title && text_equal(text_key(arena, map_column(arena, map)), text_key(arena, title));
}

/* A map names its column by the heading, or by the letter if no heading in the row is that. */
static bool map_fits(Arena *arena, const char *map, const Row *row, const char *title,
                     size_t index) {
    if (map_names_title(arena, map, title))
        return true;
    bool is_lettered =
        text_equal(map_column(arena, map), report_column_name(arena, (int)index + 1));
    for (size_t i = 0; is_lettered && i < row->cells.count; i++)
        is_lettered = !map_names_title(arena, map, row->cells.items[i].text);
    return is_lettered;
}

static bool same_meaning(const Heading *a, const Heading *b) {
    return a->holds == b->holds && a->tier == b->tier && a->unit_field == b->unit_field &&
           a->leader_field == b->leader_field && a->formation_field == b->formation_field &&
           a->army_field == b->army_field && a->counted == b->counted;
}

static bool is_special(const Heading *heading) {
    const Field *fields[] = {heading->unit_field, heading->leader_field, heading->formation_field};
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        if (fields[i] && !fields[i]->common)
            return true;
    return false;
}

static bool is_leaders(const Heading *heading) {
    return heading->tier == TIER_NONE &&
           (heading->holds == HOLDS_LEADER || (heading->leader_field && !heading->unit_field));
}

/* In "Division, Commander, Brigade, Commander" each commander goes with the level on his left. */
static void place_repeated_columns(Table *table) {
    Heading *columns = table->columns.items;
    Tier left[MOST_COLUMNS];
    bool repeated[MOST_COLUMNS] = {false};
    Tier tier = TIER_NONE;
    for (size_t i = 0; i < table->columns.count; i++) {
        left[i] = tier = columns[i].holds == HOLDS_TIER ? columns[i].tier : tier;
        for (size_t k = 0; k < i && is_leaders(&columns[i]); k++)
            if (left[k] != tier && same_meaning(&columns[k], &columns[i]))
                repeated[k] = repeated[i] = true;
    }
    for (size_t i = 0; i < table->columns.count; i++)
        if (repeated[i])
            columns[i].tier = left[i];
}

/* Of two columns for one thing, the one whose heading fits better is read, or else the first. */
static void drop_doubled_columns(Table *table) {
    for (size_t i = 0; i < table->columns.count; i++) {
        Heading *later = &table->columns.items[i];
        for (size_t k = 0; k < i && later->holds > HOLDS_IGNORED && later->holds != HOLDS_LIST;
             k++) {
            Heading *earlier = &table->columns.items[k];
            Heading *worse = later->fit > earlier->fit ? earlier : later;
            if (same_meaning(earlier, later))
                *worse = (Heading){.title = worse->title, .tier = TIER_NONE};
        }
    }
}

/* Beside a column of head counts, "Units" holds the names and not shorthand. */
static void settle_units_column(const Vocabulary *known, Table *table) {
    int list = headings_column(table, HOLDS_LIST, TIER_NONE);
    if (list < 0 || headings_name_column(table) >= 0)
        return;
    Heading *units = &table->columns.items[list];
    for (size_t i = 0; i < table->columns.count; i++) {
        const Field *field = table->columns.items[i].unit_field;
        if (field && text_equal(text_key(known->rules->run->arena, units->title), "units") &&
            draft_is_size(field))
            *units = (Heading){.title = units->title, .holds = HOLDS_TIER, .tier = TIER_UNIT};
    }
}

/* A game may have a rating of its own called strength; with no other size, it is a head count. */
static void settle_men_column(const Vocabulary *known, Table *table) {
    const Field *men = kind_field(kind_find(known->rules, "unit"), "men");
    Heading *found = NULL;
    for (size_t i = 0; i < table->columns.count; i++) {
        Heading *heading = &table->columns.items[i];
        if (heading->unit_field && draft_is_size(heading->unit_field))
            return;
        if (heading->unit_field &&
            field_goes_by(men, text_key(known->rules->run->arena, heading->unit_field->name)))
            found = heading;
    }
    if (found)
        found->unit_field = men;
}

/* With no column for a level, "Type" may say division on one row and infantry on the next. */
static void settle_type_column(const Vocabulary *known, Table *table) {
    const Sheet *sheet = table->sheet;
    Arena *arena = known->rules->run->arena;
    size_t type = table->columns.count;
    if (headings_have_other_tiers(table))
        return;
    for (size_t i = 0; i < table->columns.count; i++) {
        const Heading *heading = &table->columns.items[i];
        if (heading->unit_field && text_equal(text_key(arena, heading->title), "type"))
            type = i;
    }
    for (size_t i = table->row + 1; i < sheet->rows.count && table->level_column < 0; i++) {
        const char *text = sheet_cell(&sheet->rows.items[i], type).text;
        if (text && type < table->columns.count &&
            headings_tier(text_key(arena, text)) != TIER_NONE) {
            table->level_column = (int)type;
            table->columns.items[type].formation_field =
                kind_field(kind_find(known->rules, "formation"), "level");
        }
    }
}

static void count_columns(const Vocabulary *known, Table *table) {
    bool names_something = false;
    for (size_t i = 0; i < table->columns.count; i++) {
        const Heading *heading = &table->columns.items[i];
        table->known += heading->holds != HOLDS_NOTHING;
        table->special += is_special(heading);
        if (heading->formation_field && text_equal(heading->formation_field->name, "level"))
            table->level_column = (int)i;
        names_something |=
            heading->holds == HOLDS_TIER || heading->holds == HOLDS_NAME ||
            heading->holds == HOLDS_LEADER ||
            (heading->unit_field && heading->unit_field == kind_find(known->rules, "unit")->type);
    }
    if (!names_something || table->known < 2)
        table->known = 0;
}

static Table read_headings(const Vocabulary *known, const Sheet *sheet, size_t index,
                           const Row *row, TextList maps) {
    Arena *arena = known->rules->run->arena;
    Table table = {.sheet = sheet, .row = index, .level_column = -1};
    for (size_t i = 0; i < row->cells.count; i++) {
        const char *title = row->cells.items[i].text;
        Heading heading = understand(known, title ? title : "");
        for (size_t m = 0; m < maps.count; m++) {
            if (!map_fits(arena, maps.items[m], row, title, i))
                continue;
            heading = understand(known, strrchr(maps.items[m], '=') + 1);
            heading.fit = FIT_MAPPED;
            heading.is_guess = false;
            table.headless |= title && !map_names_title(arena, maps.items[m], title) &&
                              number_parse(title, &(double){0});
        }
        heading.title = !title && heading.holds ? report_column_name(arena, (int)i + 1) : title;
        LIST_PUSH(arena, table.columns, heading);
    }
    for (size_t i = 0; table.headless && i < table.columns.count; i++)
        if (table.columns.items[i].fit != FIT_MAPPED)
            table.columns.items[i] = (Heading){.tier = TIER_NONE};
    place_repeated_columns(&table);
    drop_doubled_columns(&table);
    settle_men_column(known, &table);
    settle_units_column(known, &table);
    count_columns(known, &table);
    return table;
}

Table headings_of_row(const Vocabulary *known, const Sheet *sheet, size_t row, TextList maps) {
    return read_headings(known, sheet, row, &sheet->rows.items[row], maps);
}

/* "Commander" across "Name" and "Initiative" makes "Commander Name" and "Commander Initiative". */
static Row join_headings(const Vocabulary *known, const Row *upper, const Row *lower) {
    Arena *arena = known->rules->run->arena;
    Row joined = {.number = lower->number};
    const char *across = NULL;
    for (size_t i = 0; i < upper->cells.count || i < lower->cells.count; i++) {
        const char *above = sheet_cell(upper, i).text;
        const char *title = sheet_cell(lower, i).text;
        across = above ? above : across;
        const char *both = across && title ? text_format(arena, "%s %s", across, title) : NULL;
        if (both && understand(known, both).holds)
            title = both;
        LIST_PUSH(arena, joined.cells, (Cell){.text = title ? title : above});
    }
    return joined;
}

/* The row above or below joins the headings if more columns are then understood. */
static Table with_second_row(const Vocabulary *known, Table single, TextList maps) {
    const Sheet *sheet = single.sheet;
    Table best = single;
    for (size_t lower = single.row ? single.row : 1;
         lower <= single.row + 1 && lower < sheet->rows.count; lower++) {
        Row joined = join_headings(known, &sheet->rows.items[lower - 1], &sheet->rows.items[lower]);
        Table table = read_headings(known, sheet, lower, &joined, maps);
        if (table.known > best.known)
            best = table;
    }
    return best;
}

Table headings_find(const Vocabulary *known, const Sheet *sheet, TextList maps) {
    Table best = {.sheet = sheet};
    for (size_t i = 0; i < sheet->rows.count && i < ROWS_SEARCHED; i++) {
        Table table = headings_of_row(known, sheet, i, maps);
        if (table.known > best.known)
            best = table;
        else if (2 * (size_t)best.known > best.columns.count)
            break; /* what follows a row that is mostly understood is data */
    }
    if (!best.known)
        return best;
    best = best.headless ? best : with_second_row(known, best, maps);
    settle_type_column(known, &best);
    return best;
}

TextList headings_map_targets(const Vocabulary *known) {
    static const char *const kinds[] = {"formation", "leader", "unit"};
    Arena *arena = known->rules->run->arena;
    TextList names =
        text_split(arena,
                   "side,army,wing,corps,formation,division,brigade,regiment,unit,commander,corps "
                   "commander,division commander,brigade commander,id,parent,composition,ignore",
                   ",");
    Hash seen = {.arena = arena};
    for (size_t k = 0; k < COUNT_OF(kinds); k++) {
        TextList own = field_names(kind_find(known->rules, kinds[k]), true);
        for (size_t i = 0; i < own.count; i++) {
            if (!hash_get(&seen, own.items[i]))
                LIST_PUSH(arena, names, own.items[i]);
            hash_put(&seen, own.items[i], arena);
        }
    }
    return names;
}

int headings_mapped_column(Run *run, const Table *table, const char *map) {
    TextList titles = {0};
    for (size_t i = 0; i < table->columns.count; i++) {
        const char *title = table->columns.items[i].title;
        if (map_fits(run->arena, map, &table->sheet->rows.items[table->row], title, i))
            return (int)i;
        if (title)
            LIST_PUSH(run->arena, titles, title);
    }
    const char *column = map_column(run->arena, map);
    report_error(run, WHOLE_FILE(table->sheet->file), "--map %s: there is no column \"%s\"; %s",
                 map, column, text_advice(run->arena, column, titles));
    return -1;
}

bool headings_check_maps(const Vocabulary *known, const Table *table, TextList maps) {
    Run *run = known->rules->run;
    bool sound = true;
    for (size_t m = 0; m < maps.count; m++) {
        const char *map = maps.items[m];
        const char *field = strrchr(map, '=') + 1;
        bool understood = understand(known, field).holds != HOLDS_NOTHING;
        if (!understood)
            report_error(run, NOWHERE, "--map %s: there is no field \"%s\"; %s", map, field,
                         text_advice(run->arena, field, headings_map_targets(known)));
        sound &= (!table->known || headings_mapped_column(run, table, map) >= 0) && understood;
    }
    return sound;
}

int headings_column(const Table *table, Holds holds, Tier tier) {
    for (size_t i = 0; i < table->columns.count; i++)
        if (table->columns.items[i].holds == holds && table->columns.items[i].tier == tier)
            return (int)i;
    return -1;
}

int headings_name_column(const Table *table) {
    int column = headings_column(table, HOLDS_NAME, TIER_NONE);
    column = column >= 0 ? column : headings_column(table, HOLDS_TIER, TIER_UNIT);
    return column >= 0 ? column : headings_column(table, HOLDS_TIER, TIER_FORMATION);
}

int headings_men_column(const Table *table) {
    for (size_t i = 0; i < table->columns.count; i++) {
        const Heading *heading = &table->columns.items[i];
        if (heading->unit_field && !heading->counted &&
            text_equal(heading->unit_field->name, "men"))
            return (int)i;
    }
    return -1;
}

int headings_holding(const Table *table, Holds holds) {
    for (size_t i = 0; i < table->columns.count; i++)
        if (table->columns.items[i].holds == holds)
            return (int)i;
    return -1;
}

bool headings_have_other_tiers(const Table *table) {
    int name = headings_name_column(table);
    for (size_t i = 0; i < table->columns.count; i++) {
        const Heading *heading = &table->columns.items[i];
        if ((int)i != name && heading->holds == HOLDS_TIER && heading->tier != TIER_SIDE)
            return true;
    }
    return false;
}

bool headings_are_exported(const Table *table) {
    return headings_column(table, HOLDS_ELEMENT, TIER_NONE) >= 0 &&
           headings_column(table, HOLDS_PARENT, TIER_NONE) >= 0;
}

const Field *headings_field(const Heading *heading) {
    if (heading->unit_field)
        return heading->unit_field;
    if (heading->leader_field)
        return heading->leader_field;
    return heading->formation_field ? heading->formation_field : heading->army_field;
}

const char *headings_meaning(Arena *arena, const Heading *heading) {
    static const char *const words[] = {
        [HOLDS_IGNORED] = "ignore",   [HOLDS_NAME] = "name",       [HOLDS_ID] = "id",
        [HOLDS_PARENT] = "parent",    [HOLDS_ELEMENT] = "element", [HOLDS_LEADER] = "commander",
        [HOLDS_LIST] = "composition", [HOLDS_RATING] = NULL};
    const char *what =
        heading->holds == HOLDS_RATING ? headings_field(heading)->name : words[heading->holds];
    if (heading->meaning || heading->tier == TIER_NONE || !heading->holds)
        return heading->meaning ? heading->meaning : what;
    const char *tier = text_split(arena, tiers[heading->tier].keys, " ").items[0];
    return what ? text_format(arena, "%s %s", tier, what) : tier;
}
