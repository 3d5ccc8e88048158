/* Choosing the sheet, and the reader for it. */
#include "exchange/import.h"

#include "exchange/outline.h"
#include "exchange/record.h"
#include "rules/ruleset.h"

enum { ROWS_SEARCHED = 40 };

bool import_is_workbook(const char *file, Bytes bytes) {
    return text_starts_with(bytes.data, "PK\3\4") ||
           text_starts_with(bytes.data, "\xD0\xCF\x11\xE0") || text_ends_with(file, ".xlsx") ||
           text_ends_with(file, ".ods");
}

static bool keep_named_sheet(Import *import) {
    Arena *arena = import->run->arena;
    TextList names = {0};
    for (size_t i = 0; i < import->sheets.count; i++) {
        Sheet sheet = import->sheets.items[i];
        if (sheet.name && text_equal(text_key(arena, sheet.name), text_key(arena, import->sheet))) {
            sheet.hidden = false;
            import->sheets.items[0] = sheet;
            import->sheets.count = 1;
            return true;
        }
        if (sheet.name)
            LIST_PUSH(arena, names, sheet.name);
    }
    report_error(import->run, WHOLE_FILE(import->file), "there is no sheet \"%s\"; %s",
                 import->sheet,
                 names.count ? text_advice(arena, import->sheet, names)
                             : "only a workbook has sheets, so leave --sheet out");
    return false;
}

bool import_open(Import *import, Bytes bytes, Bytes text) {
    import->text = text;
    bool read = text.data ? sheets_from_text(import->run, import->file, text, &import->sheets)
                          : sheets_from_workbook(import->run, import->file, bytes, &import->sheets);
    return read && (!import->sheet || keep_named_sheet(import));
}

static const Attribute *value_under(Arena *arena, const Sheet *sheet, size_t heading,
                                    size_t column) {
    for (size_t i = heading + 1; i < sheet->rows.count; i++) {
        const Row *row = &sheet->rows.items[i];
        if (sheet_cell(row, column).text) {
            Attribute *named = ARENA_NEW(arena, Attribute);
            *named = (Attribute){"ruleset", sheet_cell(row, column).text,
                                 sheet_where(sheet, row, column)};
            return named;
        }
    }
    return NULL;
}

const Attribute *import_ruleset(const Import *import) {
    for (size_t s = 0; s < import->sheets.count; s++) {
        const Sheet *sheet = &import->sheets.items[s];
        for (size_t r = 0; r < sheet->rows.count && r < ROWS_SEARCHED; r++) {
            const Row *row = &sheet->rows.items[r];
            for (size_t c = 0; c < row->cells.count; c++)
                if (row->cells.items[c].text &&
                    text_equal(text_key(import->run->arena, row->cells.items[c].text), "ruleset"))
                    return value_under(import->run->arena, sheet, r, c);
        }
    }
    return NULL;
}

/* In a workbook, the first sheet that looks like an army; in text, the delimiter that does best. */
static Table find_table(const Import *import, const Ruleset *rules) {
    Table best = {0};
    for (size_t i = 0; i < import->sheets.count && !(best.known && best.sheet->name); i++) {
        const Sheet *sheet = &import->sheets.items[i];
        Table table = sheet->hidden ? best : headings_find(rules, sheet, import->maps);
        bool has_rows = table.row + 1 < sheet->rows.count || !sheet->name;
        if (table.known > best.known && has_rows)
            best = table;
    }
    return best;
}

const char *import_guess_ruleset(const Import *import) {
    Run *run = import->run;
    TextList names = ruleset_builtin_names(run->arena);
    const char *guess = NULL;
    int best = 0;
    for (size_t i = 0; i < names.count; i++) {
        const Ruleset *rules = ruleset_load(run, names.items[i], NOWHERE);
        int special = rules ? find_table(import, rules).special : 0;
        if (special >= best)
            guess = special > best ? names.items[i] : NULL;
        best = special > best ? special : best;
    }
    if (guess)
        report_warning(run, WHOLE_FILE(import->file),
                       "no game is named, and the columns are those of %s; add --ruleset %s to say "
                       "so, or name another",
                       guess, guess);
    return guess;
}

static bool is_linked(const Table *table, RecordList records) {
    if (headings_column(table, HOLDS_PARENT, TIER_NONE) >= 0)
        return true;
    int name = headings_name_column(table);
    for (size_t i = 0; i < table->columns.count; i++) {
        const Heading *heading = &table->columns.items[i];
        if ((int)i != name && heading->holds == HOLDS_TIER && heading->tier != TIER_SIDE)
            return false;
    }
    if (name < 0)
        return false;
    /* A stray space is not indentation. */
    for (size_t i = 0; i < records.count; i++)
        if (sheet_cell(records.items[i].row, (size_t)name).indent >
            sheet_cell(records.items[0].row, (size_t)name).indent + 1)
            return true;
    return table->level_column >= 0;
}

static void read_table(Draft *draft, const Table *table) {
    const Sheet *sheet = table->sheet;
    if (sheet->unclosed_quote) {
        report_error(draft->run, (Location){.file = sheet->file, .line = sheet->unclosed_quote},
                     "a quote opens on this row and never closes; add the second one");
        draft->abandoned = true;
        return;
    }
    RecordList records = records_gather(draft, table);
    if (records.count)
        (is_linked(table, records) ? table_read_links : table_read_tiers)(records);
}

static bool may_be_outline(const Import *import) {
    return import->text.data && !import->maps.count && !text_ends_with(import->file, ".csv") &&
           !text_ends_with(import->file, ".tsv");
}

Element *import_army(const Import *import, const Ruleset *rules) {
    Run *run = import->run;
    int errors = run->errors;
    Table table = find_table(import, rules);
    headings_check_maps(rules, &table, import->maps);
    if (run->errors > errors)
        return NULL;
    Draft draft = draft_start(rules, import->file);
    if (table.known)
        read_table(&draft, &table);
    else if (may_be_outline(import))
        outline_read(&draft, import->text.data);
    if (draft.abandoned || (run->errors > errors && !draft.oob->first_child))
        return NULL;
    if (draft.oob->first_child)
        return draft_finish(&draft);
    const char *remedy = "no row of headings is understood; head the columns with such names as "
                         "Division, Commander, Unit and Men, or use --map COLUMN=FIELD";
    if (table.known)
        remedy = "there are headings but no rows under them; add a row for each unit";
    else if (may_be_outline(import))
        remedy =
            "no army is found in it; write a line such as \"1st Division - Morand\", and indent "
            "lines such as \"13e Légère - 640 men\" under it";
    report_error(run, WHOLE_FILE(import->file), "%s", remedy);
    return NULL;
}
