/* A campaign's record: listing it, writing an entry out, and taking one back. */
#include "campaign/copy.h"
#include "campaign/entry.h"
#include "campaign/measure.h"
#include "campaign/record.h"
#include "campaign/story.h"
#include "engine/campaign.h"
#include "engine/request.h"
#include "engine/season.h"
#include "model/node.h"

enum { MOST_ENTRIES = 1000000 };

typedef struct {
    Job *job;
    Season *today;
    const Campaign *campaign;
    const char *side; /* NULL for all */
    ElementList told; /* the entries that concern it, which it numbers for itself */
} History;

/* False after reporting why there is none. The army is loaded whole, so that a damaged campaign is
   reported and not misread. */
static bool open_history(Job *job, const char *side_name, History *history) {
    const Army *army = campaign_load(job);
    Node *side = army && side_name ? campaign_side(job, army, side_name) : NULL;
    if (!army || job_failed(job))
        return false;
    *history = (History){
        job, campaign_of(army)->season, campaign_of(army), side ? node_who(side) : NULL, {0}};
    const ArmyFile *file = history->today->ledger->file;
    if (!file->record && file->lender && file->lender->record)
        report_note(job->run, element_where(file->root, "from"),
                    "this file has no record, but %s, which it borrows from, has one",
                    file->lender->path);
    ElementList all = history->today->told;
    history->told.items = arena_alloc(job->run->arena, all.count * sizeof *all.items);
    for (size_t i = 0; i < all.count; i++)
        if (copy_concerns(job->run->arena, all.items[i], history->side))
            history->told.items[history->told.count++] = all.items[i];
    return true;
}

static bool is_shown(const History *history, const Element *line) {
    return story_is_told(line) &&
           (!history->side ||
            line_same_name(history->job->run->arena, element_get(line, "side"), history->side));
}

/* ---- For a person ---- */

static void say_lines(const History *history, const Element *told) {
    for (const Element *line = told->first_child; line; line = line->next)
        if (is_shown(history, line))
            job_say(history->job, "   %s", story_line(history->campaign, line));
}

static void say_entry(const History *history, size_t number) {
    const Element *told = history->told.items[number - 1];
    const char *result = story_result(history->job->run->arena, told);
    job_say(history->job, "%zu. %s%s%s", number, story_title(told), result ? ": " : "",
            result ? result : "");
    say_lines(history, told);
}

/* ---- For a program ---- */

static json_t *line_json(const History *history, const Element *line) {
    json_t *object = json_pack("{s:s}", "kind", line->name);
    for (size_t i = 0; i < line->attributes.count; i++) {
        const Attribute *attribute = &line->attributes.items[i];
        bool is_number =
            text_has_word("sp start-sp amount count was now lost recovered pursuit carried "
                          "carried-was counted counted-from joined gone",
                          attribute->name);
        json_object_set_new(object, attribute->name,
                            is_number ? json_integer(line_number(line, attribute->name, 0))
                                      : json_string(attribute->value));
    }
    json_object_set_new(object, "text", json_string(story_line(history->campaign, line)));
    return object;
}

/* The whole entry or, with --side, only what that side may know of it. */
static const Element *entry_of(const History *history, const Element *told) {
    return history->side ? copy_for_side(history->job->run->arena, told, history->side)
                         : told->written;
}

static json_t *entry_json(const History *history, size_t number) {
    const Element *told = history->told.items[number - 1];
    const Element *entry = entry_of(history, told);
    json_t *changes = json_array();
    for (const Element *line = told->first_child; line; line = line->next)
        if (is_shown(history, line))
            json_array_append_new(changes, line_json(history, line));
    return json_pack("{s:i, s:s, s:s?, s:s?, s:b, s:i, s:s?, s:b, s:o}", "number", (int)number,
                     "kind", entry->name, "title", element_get(entry, "title"), "held",
                     element_get(entry, "held"), "draw", element_get(entry, "draw") != NULL,
                     "pursuit", line_number(entry, "pursuit", 0), "as", element_get(entry, "as"),
                     "recorded", !element_get(entry, "included"), "changes", changes);
}

static json_t *unit_json(Season *season, const Element *unit) {
    Node *measured = measure_unit(season, unit);
    const char *type = season->ledger->by_unit ? NULL : element_get(unit, "type");
    return json_pack("{s:s, s:b, s:i, s:i}", "name", type ? type : units_name(unit), "guns",
                     text_equal(node_text(measured, "arm"), "artillery"), "strength",
                     measure_strength(season, unit), "full-strength",
                     measure_full_size(season, unit));
}

/* A side or a formation, under the names that a battle's file must use. */
static json_t *troops_json(Season *season, const Element *troops) {
    json_t *leaders = json_array();
    json_t *units = json_array();
    json_t *formations = json_array();
    for (const Element *child = troops->first_child; child; child = child->next) {
        const char *name = element_get(element_get(child, "name") ? child : troops, "name");
        if (element_is(child, "leader"))
            json_array_append_new(leaders, json_string(name));
        else if (element_is(child, "unit"))
            json_array_append_new(units, unit_json(season, child));
        else if (element_is(child, "formation"))
            json_array_append_new(formations, troops_json(season, child));
    }
    int points = season->ledger->by_unit ? -1 : line_number(troops, "sp", -1);
    return json_pack("{s:s, s:o, s:b, s:o, s:o, s:o}", "name", season_label(season, troops), "sp",
                     points < 0 ? json_null() : json_integer(points), "disorganised",
                     line_flag(troops, "disorganised", false), "leaders", leaders, "units", units,
                     "formations", formations);
}

static json_t *sides_json(const History *history, Season *season) {
    json_t *sides = json_array();
    for (const Element *side = season ? season->oob->first_child : NULL; side; side = side->next)
        if (element_is(side, "side") &&
            (!history->side || line_same_name(season->run->arena, line_side(side), history->side)))
            json_array_append_new(sides, troops_json(season, side));
    return sides;
}

/* ---- One entry ---- */

/* When the armies `before` the entry are given, the file names all its troops in full, so that the
   page need not resolve names. */
static Buffer entry_file(const History *history, size_t number, const char *path, Season *before) {
    Arena *arena = history->job->run->arena;
    const Element *entry = entry_of(history, history->told.items[number - 1]);
    Element *oob = entry_as_file(history->today->ledger, entry, history->side ? 0 : number, path);
    if (before)
        entry_name_in_full(before, oob);
    campaign_carry_pictures(history->job, oob, path);
    Buffer text = {.arena = arena};
    buffer_add(&text, record_lines(arena, oob, 0));
    return text;
}

/* What a form needs to mend the entry: its file, and the armies and the reserve as they were before
   it. One past the last has only the armies, as they are today. */
static json_t *entry_in_full(const History *history, size_t number) {
    Season *season = history->today;
    Ledger *ledger = (Ledger *)season->ledger;
    json_t *object = json_pack("{s:i}", "number", (int)number);
    if (number <= history->told.count) {
        size_t before = 0;
        while (season->told.items[before] != history->told.items[number - 1])
            before++;
        season = ledger_season(ledger, before);
        Buffer file = entry_file(history, number, ledger->file->path, season);
        json_object_update_new(object, entry_json(history, number));
        json_object_set_new(object, "file", json_string(buffer_text(&file)));
    }
    json_object_update_new(
        object, json_pack("{s:b, s:s, s:o, s:o}", "in-points", history->campaign->in_points,
                          "counts", history->campaign->words, "sides", sides_json(history, season),
                          "reserve", sides_json(history, season ? season->reserve : NULL)));
    return object;
}

static void write_entry(const History *history, size_t number, const char *path) {
    Job *job = history->job;
    const ArmyFile *file = history->today->ledger->file;
    if (file->is_sheet && !text_equal(path, "-") &&
        !file_is_under(file->path, path_beside(job->run->arena, path, "."))) {
        job_refuse(
            job,
            "a battle can borrow only from a sheet that lies in its own folder; write it beside %s",
            file->path);
        return;
    }
    Buffer text = entry_file(history, number, path, NULL);
    job_write(job, path, &text);
    if (!text_equal(path, "-") && !history->side)
        job_say(job,
                "Wrote entry %zu to %s. Mend it, and enter it with `adjutant aftermath %s "
                "--replace %zu --update`.",
                number, path, path, number);
}

/* Reads --entry, which may be up to `beyond` past the last entry. It gives 0 after refusing it. */
static size_t entry_number(const History *history, const char *typed, size_t beyond) {
    Job *job = history->job;
    size_t count = history->told.count;
    size_t number = (size_t)request_integer(job, "entry", typed, 1, MOST_ENTRIES, (int)count);
    if (!job->refused && number > count + beyond)
        job_refuse(job, "--entry is %zu, but the record has %zu entr%s", number, count,
                   count == 1 ? "y" : "ies");
    return job->refused ? 0 : number;
}

static bool is_recorded(const History *history, size_t number) {
    const Element *told = history->told.items[number - 1];
    if (element_get(told, "included"))
        report_error(history->job->run, WHOLE_FILE(history->today->ledger->file->path),
                     "entry %zu, %s, was entered before it kept a record, so only its title is "
                     "known; restore the backup from before it instead",
                     number, story_title(told));
    return !element_get(told, "included");
}

static void show_all(const History *history, bool as_json) {
    json_t *list = as_json ? json_array() : NULL;
    for (size_t number = 1; number <= history->told.count; number++) {
        if (list)
            json_array_append_new(list, entry_json(history, number));
        else
            say_entry(history, number);
    }
    if (list)
        campaign_answer(history->job, list);
    else if (!history->told.count)
        job_say(history->job, "Nothing has been recorded yet; `adjutant aftermath FILE --update` "
                              "adds a battle or events.");
}

static void run_history(Job *job, const AdjutantHistory *request) {
    if (request->output && (!request->entry || request->json))
        job_refuse(job, "-o writes one entry out to be mended; give --entry, and leave out --json");
    else if (request->output)
        request_format(job, request->output, NULL, "xml");
    History history;
    if (job->refused || !open_history(job, request->side, &history))
        return;
    size_t number = request->entry ? entry_number(&history, request->entry, request->json) : 0;
    if (!request->entry)
        show_all(&history, request->json);
    else if (number && request->json)
        campaign_answer(job, entry_in_full(&history, number));
    else if (number && !request->output)
        say_entry(&history, number);
    else if (number && is_recorded(&history, number))
        write_entry(&history, number, request->output);
}

AdjutantResult *adjutant_history(const AdjutantHost *host, const AdjutantHistory *request) {
    Job *job = job_start(host, "history", &request->army);
    run_history(job, request);
    return job_finish(job);
}

/* ---- Taking an entry back ---- */

static void take_back(const History *history, size_t number, bool as_json) {
    Job *job = history->job;
    Ledger *ledger = (Ledger *)history->today->ledger;
    Revision revision = ledger_revise(ledger, number, NULL);
    if (!revision.after)
        return;
    season_check_changed(history->today, revision.after);
    AdjutantOutput update = campaign_revised(job, ledger, revision.record);
    if (job_failed(job))
        return;
    job_output(job, update);
    ChangeList changes = changes_between(history->today, revision.after);
    if (as_json) {
        campaign_answer(job,
                        json_pack("{s:o, s:o}", "entry", entry_json(history, number), "changes",
                                  campaign_json_changes(history->campaign, changes)));
        return;
    }
    job_say(job, "Took back entry %zu, %s:", number, story_title(revision.told));
    say_lines(history, revision.told);
    campaign_say_changes(job, history->campaign, changes);
    if (number < history->told.count)
        job_say(job,
                "The later entries have been played again, and each is now numbered one lower.");
    campaign_say_updated(job, update);
}

static void run_undo(Job *job, const AdjutantUndo *request) {
    if (text_equal(job->reading.file, "-"))
        job_refuse(job, "undo changes the campaign's own file; name it");
    History history;
    if (job->refused || !open_history(job, NULL, &history))
        return;
    if (!history.told.count) {
        report_error(job->run, WHOLE_FILE(history.today->ledger->file->path),
                     "there is nothing to take back: it has no record; name the campaign file that "
                     "`aftermath` updated");
        return;
    }
    size_t number = entry_number(&history, request->entry, 0);
    if (number && is_recorded(&history, number))
        take_back(&history, number, request->json);
}

AdjutantResult *adjutant_undo(const AdjutantHost *host, const AdjutantUndo *request) {
    Job *job = job_start(host, "undo", &request->army);
    run_undo(job, request);
    return job_finish(job);
}
