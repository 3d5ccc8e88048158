/* The page's command `reading`: how each line of a list or sheet was read, as JSON. Given a change,
   it outputs the list's text, or the sheet's marks, with that correction written in. The page's
   shapes.ts has the keys. */
#include "army/borrow.h"
#include "base/json.h"
#include "base/number.h"
#include "engine/load.h"
#include "import/amounts.h"
#include "import/columns_game/columns_game.h"
#include "import/list/corrections.h"
#include "import/list/marks.h"
#include "import/table/row_corrections.h"
#include "model/node.h"

#include <jansson.h>
#include <math.h>

/* What the draft says of one line. */
typedef struct {
    TextList doubts, unused;
    const TotalCheck *total;
    const Row *cells;
} LineNotes;

typedef struct {
    int number, rows;
} Likeness;

typedef struct {
    Json json;
    Arena *arena;
    const Import *import;
    Reading reading;
    const char *size; /* what the game counts, or NULL */
    LineNotes *notes; /* by line */
    Hash arms;        /* by the units' elements */
    Hash likenesses;
} View;

static void add_texts(Json *json, const char *key, TextList texts) {
    json_open(json, key, '[');
    for (size_t i = 0; i < texts.count; i++)
        json_text(json, NULL, texts.items[i]);
    json_close(json, ']');
}

static void add_sum(Json *json, ReadSum sum) {
    json_open(json, "sum", '{');
    json_number(json, "units", sum.units);
    json_number(json, "men", sum.men);
    json_number(json, "size", sum.size);
    json_number(json, "guns", sum.guns);
    json_close(json, '}');
}

static void gather_notes(View *view) {
    const Reading *reading = &view->reading;
    const Draft *draft = reading->draft;
    const Sheet *sheet = view->import->listed ? view->import->listed : view->import->table.sheet;
    int last = reading->rows.count ? reading->rows.items[reading->rows.count - 1]->line : 0;
    view->notes = ARENA_ARRAY(view->arena, LineNotes, (size_t)last + 1);
    for (size_t i = 0; i < draft->passed_over.count; i++) {
        Passed passed = draft->passed_over.items[i];
        if (passed.where.line > last)
            continue;
        LineNotes *notes = &view->notes[passed.where.line];
        TextList *texts = passed.is_doubt ? &notes->doubts : &notes->unused;
        LIST_PUSH(view->arena, *texts, passed.what);
    }
    for (size_t i = 0; i < draft->checks.count; i++) {
        const TotalCheck *check = &draft->checks.items[i];
        if (check->where.line <= last && (!view->notes[check->where.line].total || check->differs))
            view->notes[check->where.line].total = check;
    }
    for (size_t i = 0; sheet && i < sheet->rows.count; i++)
        if (sheet->rows.items[i].number <= last)
            view->notes[sheet->rows.items[i].number].cells = &sheet->rows.items[i];
}

/* The game has the last word on a unit's arm. */
static void gather_arms(View *view, Node *root) {
    NodeList units = node_descendants(root, "unit");
    for (size_t i = 0; i < units.count; i++)
        hash_put(&view->arms, draft_key(view->reading.draft, units.items[i]->source),
                 units.items[i]);
}

static const char *arm_of(const View *view, const ReadRow *row) {
    if (!row->element || !element_is(row->element, "unit"))
        return NULL;
    const char *arm =
        node_text(hash_get(&view->arms, draft_key(view->reading.draft, row->element)), "arm");
    return arm ? arm : element_get(row->element, "arm");
}

static Likeness *likeness_of(View *view, const ReadRow *row) {
    const char *arm = arm_of(view, row);
    const char *key =
        text_format(view->arena, "%s %s %s", row->role, arm ? arm : "", row->piece->shape);
    Likeness *likeness = hash_get(&view->likenesses, key);
    if (!likeness) {
        likeness = ARENA_NEW(view->arena, Likeness);
        likeness->number = (int)view->likenesses.count;
        hash_put(&view->likenesses, key, likeness);
    }
    return likeness;
}

static double given(const Element *element, const char *name) {
    return reading_number(element, name) > 0 ? reading_number(element, name) : NAN;
}

static const char *strength_of(const View *view, const Element *unit) {
    const char *names[] = {view->size, "men", "battalions", "squadrons", "guns"};
    Buffer words = {.arena = view->arena};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const Attribute *size = names[i] ? element_attribute(unit, names[i]) : NULL;
        double number = 0;
        if (!size || !number_parse(size->value, &number))
            continue;
        buffer_format(&words, "%s%s%s", words.length ? ", " : "", size->estimated ? "about " : "",
                      amounts_counted_text(view->arena, number, names[i]));
    }
    return words.length ? buffer_text(&words) : NULL;
}

/* A sheet's marks are kept beside it, and a list's are in its text. */
static bool has_marks_beside(const Import *import) {
    return import->listed || import->draft->is_table;
}

/* The keys of what the row's mark sets. */
static void add_corrected(Json *json, const Element *mark) {
    if (!mark) {
        json_text(json, "corrected", NULL);
        return;
    }
    json_open(json, "corrected", '[');
    for (size_t i = 0; i < mark->attributes.count && !element_is(mark, "skip"); i++)
        json_text(json, NULL, mark->attributes.items[i].name);
    json_close(json, ']');
}

static void add_line(View *view, const ReadRow *row, bool is_first) {
    Json *json = &view->json;
    const Import *import = view->import;
    LineNotes notes = is_first ? view->notes[row->line] : (LineNotes){0};
    const char *line = NULL;
    if (has_marks_beside(import))
        line = row_corrections_line(&view->reading, row);
    else if (is_first && row->line > 0 && (size_t)row->line <= view->reading.lines.count)
        line = view->reading.lines.items[row->line - 1];
    Marked marked = line ? marks_split(view->arena, line) : (Marked){0};
    bool has_text = line && !has_marks_beside(import);
    json_text(json, "text", has_text ? marks_join(view->arena, marked.text, NULL) : NULL);
    json_text(json, "mark", marked.mark ? marks_join(view->arena, "", marked.mark) : NULL);
    add_corrected(json, marked.mark);
    if (notes.cells) {
        json_open(json, "cells", '[');
        for (size_t i = 0; i < notes.cells->cells.count; i++)
            json_text(json, NULL,
                      sheet_cell(notes.cells, i).text ? sheet_cell(notes.cells, i).text : "");
        json_close(json, ']');
    }
    add_texts(json, "doubts", notes.doubts);
    add_texts(json, "unused", notes.unused);
}

/* A line's total goes on its row of totals if it has one, and otherwise on its first row. */
static void add_total(View *view, const ReadRow *row, bool is_first, bool is_last) {
    const Reading *reading = &view->reading;
    const TotalCheck *total = view->notes[row->line].total;
    size_t last = row->index;
    while (is_first && last + 1 < reading->rows.count &&
           reading->rows.items[last + 1]->line == row->line)
        last++;
    bool is_own = text_equal(reading->rows.items[last]->role, "total") ? is_last : is_first;
    if (!total || !is_own) {
        json_text(&view->json, "total", NULL);
        return;
    }
    json_open(&view->json, "total", '{');
    json_text(&view->json, "counts", total->counts);
    json_number(&view->json, "stated", total->stated);
    json_number(&view->json, "found", total->found);
    json_flag(&view->json, "differs", total->differs);
    json_close(&view->json, '}');
}

static void add_thing(View *view, const ReadRow *row) {
    Json *json = &view->json;
    const Element *unit = row->element && element_is(row->element, "unit") ? row->element : NULL;
    const char *name = row->element ? element_get(row->element, "name") : NULL;
    const Likeness *likeness = row->piece ? likeness_of(view, row) : NULL;
    if (!name && row->piece && text_equal(row->role, "side"))
        name = row->piece->name;
    if (text_equal(row->role, "title"))
        name = element_get(view->reading.draft->oob, "title");
    json_text(json, "why", row->piece ? row->piece->why : NULL);
    json_text(json, "whyThere", row->piece && row->element ? row->piece->why_there : NULL);
    json_number(json, "depth", row->depth);
    json_number(json, "parent", row->parent ? (double)row->parent->index : NAN);
    json_text(json, "name", name || !unit ? name : element_get(unit, "type"));
    json_text(json, "commander", row->leader ? element_get(row->leader, "name") : NULL);
    json_text(json, "arm", arm_of(view, row));
    json_number(json, "count", unit ? row->sum.units : 1);
    json_number(json, "men", given(unit, "men"));
    json_number(json, "size", given(unit, view->size));
    json_number(json, "guns", given(unit, "guns"));
    json_text(json, "strength", unit ? strength_of(view, unit) : NULL);
    json_number(json, "alike", likeness && likeness->rows > 1 ? (double)likeness->number : NAN);
    if (row->element && text_has_word("side formation", row->role))
        add_sum(json, row->sum);
    else
        json_text(json, "sum", NULL);
}

static void add_rows(View *view) {
    Json *json = &view->json;
    ReadRow *const *rows = view->reading.rows.items;
    size_t count = view->reading.rows.count;
    for (size_t i = 0; i < count; i++)
        if (rows[i]->piece)
            likeness_of(view, rows[i])->rows++;
    json_open(json, "rows", '[');
    int part = 0;
    for (size_t i = 0; i < count; i++) {
        bool is_first = !i || rows[i - 1]->line != rows[i]->line;
        bool is_total = view->notes[rows[i]->line].total && !rows[i]->element &&
                        (!rows[i]->piece || view->import->table.sheet);
        part = is_first ? 0 : part + (rows[i]->piece != rows[i - 1]->piece);
        json_open(json, NULL, '{');
        json_number(json, "line", rows[i]->line);
        json_number(json, "part", part);
        json_text(json, "role", is_total ? "total" : rows[i]->role);
        add_line(view, rows[i], is_first);
        add_thing(view, rows[i]);
        add_total(view, rows[i], is_first, i + 1 == count || rows[i + 1]->line != rows[i]->line);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void add_columns(View *view) {
    Json *json = &view->json;
    const Table *table = &view->import->table;
    json_open(json, "columns", '[');
    for (size_t i = 0; table->sheet && i < table->columns.count; i++) {
        const Heading *heading = &table->columns.items[i];
        json_open(json, NULL, '{');
        json_text(json, "letter", report_column_name(view->arena, (int)i + 1));
        json_text(json, "title", heading->title);
        json_text(json, "read", headings_meaning(view->arena, heading));
        json_text(json, "doubt", heading->doubt);
        json_close(json, '}');
    }
    json_close(json, ']');
    TextList choices = headings_map_targets(view->reading.draft->vocabulary);
    TextList own = text_split(view->arena,
                              columns_game_is(view->reading.draft->rules)
                                  ? "rating commander-rating boxes points rules"
                                  : "",
                              " ");
    for (size_t i = 0; i < own.count; i++)
        LIST_PUSH(view->arena, choices, own.items[i]);
    add_texts(json, "choices", choices);
}

static void write_reading(Job *job, const SheetReading *sheet, const ArmyFile *file) {
    Arena *arena = job->run->arena;
    const Import *import = &sheet->import;
    const Field *size = kind_find(import->draft->rules, "unit")->size;
    View view = {.json.out.arena = arena,
                 .arena = arena,
                 .import = import,
                 .reading = reading_of(import),
                 .size = size ? size->name : NULL,
                 .arms.arena = arena,
                 .likenesses.arena = arena};
    gather_notes(&view);
    Ruleset *rules = file ? columns_game_for(sheet->rules, file->root) : NULL;
    const Army *army =
        rules ? army_build(rules, import->draft->oob, file->path, (Provenance){.listed = true})
              : NULL;
    if (army && army->whole)
        gather_arms(&view, army->root);
    json_open(&view.json, NULL, '{');
    json_text(&view.json, "kind",
              import->table.sheet      ? "table"
              : import->draft->is_list ? "list"
                                       : "other");
    json_flag(&view.json, "correctable", import_takes_marks(import) || has_marks_beside(import));
    json_text(&view.json, "text", import->text.data);
    json_text(&view.json, "size", view.size);
    add_columns(&view);
    add_sum(&view.json, view.reading.sum);
    add_rows(&view);
    json_close(&view.json, '}');
    job_write(job, "-", &view.json.out);
}

/* ---- Changes ---- */

static const ReadRow *row_at(const Reading *reading, const json_t *index) {
    json_int_t number = json_is_integer(index) ? json_integer_value(index) : -1;
    return number >= 0 && number < (json_int_t)reading->rows.count ? reading->rows.items[number]
                                                                   : NULL;
}

static bool read_correction(const Reading *reading, json_t *change, Correction *correction) {
    Arena *arena = reading->draft->arena;
    bool *is_chosen = ARENA_ARRAY(arena, bool, reading->rows.count + 1);
    const json_t *rows = json_object_get(change, "rows");
    const json_t *parent = json_object_get(change, "parent");
    json_t *fields = json_object_get(change, "fields");
    *correction = (Correction){.action = json_string_value(json_object_get(change, "action")),
                               .is_chosen = is_chosen,
                               .role = json_string_value(json_object_get(change, "role")),
                               .parent = row_at(reading, parent),
                               .before = json_string_value(json_object_get(change, "before"))};
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const ReadRow *row = row_at(reading, json_array_get(rows, i));
        if (!row)
            return false;
        is_chosen[row->index] = true;
    }
    for (void *at = json_object_iter(fields); at; at = json_object_iter_next(fields, at)) {
        const json_t *value = json_object_iter_value(at);
        element_set(arena, &correction->fields, json_object_iter_key(at),
                    json_is_number(value) ? number_text(arena, json_number_value(value), 3)
                                          : json_string_value(value),
                    NOWHERE);
    }
    return correction->action &&
           text_has_word("set in out under clear join split", correction->action) &&
           (!correction->role || text_has_word(MARK_ROLES, correction->role)) &&
           (correction->parent || !json_is_integer(parent));
}

static void write_correction(Job *job, const Import *import, const char *request) {
    Reading reading = reading_of(import);
    json_t *change = json_loads(request, 0, NULL);
    Correction correction;
    const char *refusal = "the change does not fit this list; read the list again";
    Json json = {.out.arena = job->run->arena};
    json_open(&json, NULL, '{');
    bool fits = read_correction(&reading, change, &correction);
    if (fits && has_marks_beside(import))
        add_texts(&json, "marks", row_corrections_apply(&reading, &correction, &refusal));
    else if (fits && import_takes_marks(import))
        json_text(&json, "text",
                  corrections_apply(&reading, import->text.data, &correction, &refusal));
    else if (fits)
        refusal = "only a list or a sheet can be corrected line by line";
    json_decref(change);
    if (refusal) {
        job_refuse(job, "%s", refusal);
        return;
    }
    json_close(&json, '}');
    job_write(job, "-", &json.out);
}

AdjutantResult *adjutant_reading(const AdjutantHost *host, const AdjutantChange *request) {
    Job *job = job_start(host, "reading", &request->army);
    /* The mistakes in a list must not stop a change that may mend them. */
    Job quiet = {
        .run = borrow_quiet_run(job->run), .command = job->command, .reading = job->reading};
    Job *reader = request->change ? &quiet : job;
    Input input = {0};
    SheetReading sheet = {0};
    bool is_sheet =
        request->army.file && load_input(reader, request->army.file, &input) && !input.xml;
    const ArmyFile *file = is_sheet ? load_sheet(reader, &input, NULL, &sheet) : NULL;
    if (sheet.import.draft && request->change)
        write_correction(job, &sheet.import, request->change);
    else if (sheet.import.draft)
        write_reading(job, &sheet, file);
    else if (!job_failed(job))
        job_refuse(job, "this file is not read line by line, as a list or a sheet is");
    import_fold_repeats(job->run, 0);
    return job_finish(job);
}
