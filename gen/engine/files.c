/* Reading one file as elements, and following `from` to the end of the chain. */
#include "engine/files.h"

#include "base/encoding.h"
#include "base/grammar.h"
#include "base/limits.h"
#include "base/number.h"
#include "base/xml.h"
#include "campaign/event_grammar.h"
#include "campaign/record_sheet.h"
#include "engine/bundle_in.h"
#include "engine/bundle_out.h"
#include "engine/request.h"
#include "import/columns_game/columns_game.h"
#include "rules/ruleset.h"

#include <string.h>

bool load_input(Job *job, const char *name, Input *input) {
    Run *run = job->run;
    *input = (Input){0};
    const char *path = bundle_in_enter(job, army_locate(run->arena, name, name), NOWHERE);
    if (!path)
        return false;
    bool piped = text_equal(path, "-");
    *input = (Input){.path = path, .name = piped ? "standard input" : path};
    bool may_be_misspelt = !piped && !strpbrk(name, "./") && !file_exists(path);
    const char *nearest =
        may_be_misspelt ? text_nearest(run->arena, name, army_builtin_names(run->arena)) : NULL;
    if (nearest) {
        report_error(run, WHOLE_FILE(name),
                     "there is no such file or shipped army; did you mean \"%s\"?", nearest);
        return false;
    }
    return file_read(run, path, NOWHERE, &input->bytes) && load_decode(job, input, false);
}

bool load_decode(Job *job, Input *input, bool lent) {
    Run *run = job->run;
    const char *path = input->path;
    /* A shipped army may have been parsed already, and serves unless these bytes are an edit of it.
     */
    Element *parsed = hash_get(run->built_in, path);
    if (parsed && parsed->text == input->bytes.data) {
        input->xml = parsed;
        input->text = input->bytes;
        return true;
    }
    if (import_is_workbook(input->name, input->bytes))
        return true;
    const char *encoding = lent && import_is_xml(path, input->bytes) ? NULL : job->reading.encoding;
    if (encoding ? !encoding_convert(run, input->name, encoding, input->bytes, &input->text)
                 : !encoding_to_utf8(run, input->name, input->bytes, &input->text))
        return false;
    if (!import_is_xml(path, input->text))
        return true;
    input->xml = xml_parse(run, input->name, input->text);
    return input->xml != NULL;
}

Ruleset *load_ruleset(Job *job, const char *name, Location asked_at) {
    if (!name) {
        job_refuse(job, "%s needs a ruleset; name one", job->command);
        return NULL;
    }
    int units = request_choice(job, "units", job->units, "in cm", -1);
    double scale = request_number(job, "scale", job->scale, 0.1, 10, 1);
    Ruleset *rules = job->shelf_games ? hash_get(job->shelf_games, name) : NULL;
    rules = rules ? rules : ruleset_load(job->run, name, asked_at);
    if (rules && job->shelf_games)
        hash_put(job->shelf_games, name, rules);
    if (rules && units >= 0)
        rules->printed_unit = length_unit_points(units ? "cm" : "in");
    if (rules) {
        rules->scale = scale;
        rules->men_per_figure =
            request_number(job, "men-per-figure", job->reading.men_per_figure, 1, 1000, 0);
    }
    return rules;
}

/* A list that names no game, and has no game's columns, is read straight into that of --as. */
Ruleset *files_ruleset(Job *job, const Attribute *named, Location file, Import *import) {
    const char *option = job->reading.ruleset;
    if (!option && named && !text_is_blank(named->value))
        return load_ruleset(job, named->value, named->where);
    if (!option && import)
        option = import_guess_ruleset(import);
    option = option ? option : job->reading.as;
    if (!option && import)
        option = columns_game_offer(import);
    if (option)
        return load_ruleset(job, option, NOWHERE);
    Arena *arena = job->run->arena;
    report_error(job->run, file, "no game is named; add %s--ruleset with one of %s",
                 file.line ? "ruleset=\"...\" to <oob>, or " : "",
                 text_join(arena, ruleset_builtin_names(arena), "or"));
    return NULL;
}

/* A campaign is read at the scale at which its entries were made, unless another is asked for. */
static void recall_reading(Job *job, const ArmyFile *file) {
    if (file->record && !job->reading.men_per_figure)
        job->reading.men_per_figure = element_get(file->record, "men-per-figure");
    if (file->record && !job->reading.figures_per_base)
        job->reading.figures_per_base = element_get(file->record, "figures-per-base");
}

const ArmyFile *load_sheet(Job *job, const Input *input, const Attribute *named,
                           SheetReading *reading) {
    Run *run = job->run;
    Import import = {.run = run,
                     .file = input->name,
                     .sheet = job->reading.sheet,
                     .maps = request_list(run->arena, job->reading.map),
                     .marks = request_list(run->arena, job->reading.mark),
                     .is_checked = text_has_word("reading edit", job->command)};
    for (size_t i = 0; i < import.maps.count; i++)
        if (!strchr(import.maps.items[i], '='))
            job_refuse(job, "--map is \"%s\"; write it as COLUMN=FIELD, such as Strength=men",
                       import.maps.items[i]);
    if (job->refused || !import_open(&import, input->bytes, input->text))
        return NULL;
    ArmyFile *file = ARENA_NEW(run->arena, ArmyFile);
    *file = (ArmyFile){.path = input->name,
                       .bytes = input->bytes,
                       .text = input->text,
                       .record = record_from_sheets(run, input->name, &import.sheets),
                       .is_sheet = true};
    recall_reading(job, file);
    named = named ? named : import_ruleset(&import);
    named = named || !file->record ? named : element_attribute(file->record, "ruleset");
    if (!reading->rules)
        reading->rules = files_ruleset(job, named, WHOLE_FILE(input->name), &import);
    Element *oob = reading->rules ? columns_game_import(&import, reading->rules) : NULL;
    reading->import = import;
    if (!input->text.data)
        bundle_out_note_workbook(job, &import, input->path, oob);
    if (!oob)
        return NULL;
    element_set(run->arena, oob, "ruleset", ruleset_reference(reading->rules, input->name),
                oob->where);
    reading->passed_over = import.passed_over;
    file->root = oob;
    return events_check(run, file) ? file : NULL;
}

typedef struct Chain {
    const Element *oob;
    const struct Chain *borrower;
} Chain;

static const ArmyFile *read_xml(Job *job, const Input *input, const Chain *borrower);

/* NULL after reporting that there is none to be read. */
static const char *lender_path(Run *run, const Attribute *from, const Chain *chain) {
    const char *name = text_clean(run->arena, from->value);
    const char *path =
        army_locate(run->arena, path_beside(run->arena, chain->oob->where.file, name), name);
    int length = 0;
    for (const Chain *link = chain; link; link = link->borrower) {
        if (file_same(link->oob->where.file, path) || ++length > LIMIT_NESTING) {
            report_error(
                run, from->where, "from=\"%s\" %s; borrow from a file that stands alone", name,
                length > LIMIT_NESTING ? "is past the limit of 32 files in a chain"
                                       : "makes a loop of files that borrow from each other");
            return NULL;
        }
    }
    const char *nearest =
        file_exists(path) ? NULL : text_nearest(run->arena, name, army_builtin_names(run->arena));
    if (!nearest)
        return path;
    report_error(run, from->where, "there is no file or shipped army \"%s\"; did you mean \"%s\"?",
                 name, nearest);
    return NULL;
}

static const Attribute *ruleset_named(const Chain *chain) {
    const Attribute *named = NULL;
    for (; chain; chain = chain->borrower)
        if (element_get(chain->oob, "ruleset"))
            named = element_attribute(chain->oob, "ruleset");
    return named;
}

/* Only Adjutant's own XML may lie outside the folder of the file that names it. */
static bool is_own_xml(const Run *run, const Input *input) {
    Bytes text;
    return !import_is_workbook(input->path, input->bytes) &&
           encoding_to_utf8(borrow_quiet_run(run), input->path, input->bytes, &text) &&
           import_is_xml(input->path, text) && strstr(text.data, "<oob");
}

static const ArmyFile *read_lender(Job *job, const Attribute *from, const Chain *chain) {
    Run *run = job->run;
    const char *path = lender_path(run, from, chain);
    bool is_bundle = path && text_ends_with(path, ".zip");
    if (!path || (is_bundle && !file_within_reach(run, path, from->where)))
        return NULL;
    path = bundle_in_enter(job, path, from->where);
    Input input = {.path = path, .name = path};
    if (!path || !file_read(run, path, from->where, &input.bytes) ||
        !(is_bundle || file_is_builtin(path) || is_own_xml(run, &input) ||
          file_within_reach(run, path, from->where)) ||
        !load_decode(job, &input, true))
        return NULL;
    return input.xml ? read_xml(job, &input, chain)
                     : load_sheet(job, &input, ruleset_named(chain), &(SheetReading){0});
}

static ArmyFile *xml_file(Run *run, const Input *input) {
    ArmyFile *file = ARENA_NEW(run->arena, ArmyFile);
    *file = (ArmyFile){.path = input->name,
                       .bytes = input->bytes,
                       .text = input->text,
                       .root = input->xml,
                       .record = element_child(input->xml, "record")};
    return file;
}

static const ArmyFile *read_xml(Job *job, const Input *input, const Chain *borrower) {
    Run *run = job->run;
    const Element *oob = input->xml;
    if (!element_is(oob, "oob")) {
        report_error(run, oob->where,
                     "this is not an order of battle: it starts with <%s>; expected <oob>",
                     oob->name);
        return NULL;
    }
    if (!grammar_check_format(run, oob))
        return NULL;
    ArmyFile *file = xml_file(run, input);
    recall_reading(job, file);
    const Attribute *from = element_attribute(oob, "from");
    file->lender = from ? read_lender(job, from, &(Chain){oob, borrower}) : NULL;
    return (!from || file->lender) && events_check(run, file) ? file : NULL;
}

const ArmyFile *files_from_xml(Job *job, const Input *input) {
    return read_xml(job, input, NULL);
}

Element *files_heading(Arena *arena, const ArmyFile *file) {
    Element *heading = line_copy(arena, NULL, file->root, false);
    heading->lender = file->lender ? files_heading(arena, file->lender) : NULL;
    const Attribute *named = heading->lender ? element_attribute(heading->lender, "ruleset") : NULL;
    named = named || !file->record ? named : element_attribute(file->record, "ruleset");
    if (named && !element_get(heading, "ruleset"))
        LIST_PUSH(arena, heading->attributes, *named);
    return heading;
}

const ArmyFile *files_with_bytes(Job *job, const ArmyFile *file, Bytes bytes, Ruleset *rules) {
    Input input = {.path = file->path, .name = file->path, .bytes = bytes};
    if (!load_decode(job, &input, true))
        return NULL;
    if (!input.xml)
        return load_sheet(job, &input, NULL, &(SheetReading){.rules = rules});
    ArmyFile *changed = xml_file(job->run, &input);
    changed->lender = file->lender;
    return events_check(job->run, changed) ? changed : NULL;
}
