/* Entering a battle, or events, in a campaign. Nothing is output until everything has been worked
   out. */
#include "army/muster.h"
#include "campaign/entry.h"
#include "campaign/event_grammar.h"
#include "campaign/match.h"
#include "campaign/measure.h"
#include "campaign/play.h"
#include "campaign/record.h"
#include "engine/aftermath_answer.h"
#include "engine/campaign.h"
#include "engine/carry_pictures.h"
#include "engine/load.h"
#include "engine/request.h"
#include "engine/season.h"
#include "export/export.h"
#include "model/node.h"
#include "model/value.h"
#include "rules/ruleset.h"

enum { MOST_PURSUIT = 999, MOST_ENTRIES = 1000000 };
typedef enum { AS_XML, AS_CSV } Format;

typedef struct {
    Job *job;
    const AdjutantAftermath *request;
    const Army *army; /* in the game that the battle was fought in */
    Season *battle;
    Ledger *campaign;   /* NULL when the battle borrows from nothing */
    const Element *old; /* the entry that it is already, or NULL */
    Answer answer;
} Entering;

static Arena *arena_of(const Entering *entering) {
    return entering->job->run->arena;
}

/* ---- How the battle ended ---- */

static void check_result(const Entering *entering, bool is_battle) {
    Job *job = entering->job;
    const AdjutantAftermath *request = entering->request;
    const Ruleset *rules = entering->battle->ledger->rules;
    bool was_battle = entering->old && element_is(entering->old, "battle");
    if (!is_battle && (request->held || request->draw || request->pursuit))
        job_refuse(job,
                   "this file has events and no battle; leave out --held, --draw and --pursuit");
    else if (is_battle && !request->held && !request->draw && !was_battle)
        job_refuse(job, "aftermath needs --held; name the side that held the field, or say --draw");
    else if (request->pursuit && !rules->campaign)
        job_refuse(job,
                   "%s has no strength points to lose in a pursuit; leave out --pursuit, and count "
                   "such losses with the units' others",
                   rules->title);
    else if (is_battle && entering->army != entering->battle->army && !rules->campaign)
        job_refuse(job,
                   "this campaign counts its losses in %s, so its battles are fought in that game; "
                   "leave out --as, or "
                   "start a campaign in the other game with `adjutant export`",
                   rules->title);
}

/* A correction keeps whatever is not given anew. */
static Ending ending_of(const Entering *entering) {
    Job *job = entering->job;
    const AdjutantAftermath *request = entering->request;
    const Season *battle = entering->battle;
    Ending ending = {.carries = line_flag(battle->oob, "carry-losses", true)};
    if (entering->old && element_is(entering->old, "battle"))
        ending = play_ending(entering->old);
    ending.carries = line_flag(battle->ledger->file->root, "carry-losses", ending.carries);
    if (request->draw)
        return (Ending){.carries = ending.carries};
    Node *held = request->held
                     ? army_side(entering->army, request->held, WHOLE_FILE(battle->oob->where.file))
                     : NULL;
    ending.held = held ? line_side(held->source) : ending.held;
    ending.pursuit =
        request_integer(job, "pursuit", request->pursuit, 0, MOST_PURSUIT, ending.pursuit);
    if (ending.pursuit && !ending.held && !job_failed(job))
        job_refuse(
            job,
            "that battle was drawn, and nobody pursues after a draw; give --held with --pursuit");
    return ending;
}

/* ---- The campaign's file ---- */

static bool has_strengths(Arena *arena, const Season *season) {
    ElementList formations = lines_below(arena, season->oob, "formation");
    for (size_t i = 0; i < formations.count; i++)
        if (!text_is_blank(element_get(formations.items[i], "sp")))
            return true;
    return false;
}

/* Why the file that the battle borrows from is not to be changed; NULL when it is a campaign. A
   file with no record yet becomes one only if nothing says that it is something else. */
static const char *why_no_campaign(const Entering *entering) {
    Arena *arena = arena_of(entering);
    const Ledger *campaign = entering->campaign;
    const char *path = campaign->file->path;
    if (campaign->record)
        return NULL;
    if (events_in(arena, campaign->file->root).count ||
        (campaign->lender && campaign->lender->record))
        return "it is itself a battle of one";
    if (campaign->rules->campaign && !has_strengths(arena, entering->battle->lender))
        return "it has no record, and none of its formations has strength points";
    const char *battle = entering->battle->ledger->file->path;
    if (!campaign->rules->campaign && !path_bundle_end(path) &&
        !file_is_under(path, path_beside(arena, battle, ".")))
        return "it has no record yet, and lies outside this file's folder";
    return NULL;
}

static bool check_campaign(const Entering *entering) {
    Run *run = entering->job->run;
    Location where = element_where(entering->battle->oob, "from");
    const Ledger *campaign = entering->campaign;
    if (!campaign || file_is_builtin(campaign->file->path)) {
        report_error(run, where,
                     "--update needs a battle that borrows from a campaign file of your own; set "
                     "from=\"campaign.xml\", or use -o");
        return false;
    }
    const char *why = why_no_campaign(entering);
    if (why)
        report_error(run, where,
                     "%s is left alone, as it may not be a campaign: %s; name the campaign's own "
                     "file, or if this is it, put <record/> before its </oob>",
                     campaign->file->path, why);
    return !why;
}

static void put_reading(const Entering *entering, Element *element) {
    Arena *arena = arena_of(entering);
    const AdjutantArmy *reading = &entering->job->reading;
    line_put(arena, element, "fit", reading->fit ? "yes" : NULL);
    line_put(arena, element, "men-per-figure", reading->men_per_figure);
    line_put(arena, element, "figures-per-base", reading->figures_per_base);
}

/* The first entry settles how the campaign's armies are read, so that no later command needs to be
   told, and no later entry can count in other units. */
static void settle_reading(const Entering *entering, Element *record) {
    Arena *arena = arena_of(entering);
    const Ledger *campaign = entering->campaign;
    bool names_game =
        !campaign->file->is_sheet && element_get(entering->battle->lender->oob, "ruleset");
    if (!names_game && !element_get(record, "ruleset"))
        line_put(arena, record, "ruleset",
                 ruleset_reference(campaign->rules, campaign->file->path));
    if (entering->answer.fought_as)
        return;
    Element given = {0};
    put_reading(entering, campaign->entries.count ? &given : record);
    for (size_t i = 0; i < given.attributes.count; i++) {
        const Attribute *option = &given.attributes.items[i];
        if (!text_equal(option->value, element_get(record, option->name)))
            job_refuse(entering->job,
                       "this campaign's units were sized otherwise for its earlier entries; leave "
                       "out --%s",
                       option->name);
    }
}

static const char *as_entered(Arena *arena, const Element *entry) {
    Element *copy = line_copy(arena, NULL, entry, true);
    line_set(arena, copy, "number", NULL, NOWHERE);
    line_set(arena, copy, "file", NULL, NOWHERE);
    if (element_child(copy, "result"))
        borrow_detach(element_child(copy, "result"));
    return record_lines(arena, copy, 0);
}

static void check_entry(const Entering *entering, const Element *entry) {
    Run *run = entering->job->run;
    bool is_battle = element_is(entry, "battle");
    if (!is_battle && !element_get(entry, "title"))
        report_error(run, entry->where,
                     "the events need a title for the record; add one to <oob>, such as title=\"12 "
                     "February\"");
    else if (entering->old && !entering->request->replace &&
             text_equal(as_entered(run->arena, entry), as_entered(run->arena, entering->old)))
        report_error(run, entry->where,
                     "%s already includes %s as entry %zu, and nothing has changed; to enter the "
                     "same again, give --new",
                     entering->campaign->file->path,
                     is_battle ? "this battle's losses" : "these events",
                     entering->battle->match->number);
    for (size_t i = 0; i < entering->answer.aftermath.outcomes.count; i++) {
        const Outcome *outcome = &entering->answer.aftermath.outcomes.items[i];
        bool is_unit = element_is(outcome->troops, "unit");
        if (!outcome->troops->lender && (!is_unit || outcome->lost))
            report_warning(run, outcome->troops->where,
                           "%s: it is not borrowed, so the campaign file has no place for its "
                           "strength; add it there",
                           is_unit ? units_name(outcome->troops)
                                   : season_label(entering->battle, outcome->troops));
    }
}

static Element *make_entry(const Entering *entering) {
    Element *entry = entry_make(entering->battle, entering->answer.aftermath.ending);
    const char *path = entering->campaign->file->path;
    if (entering->answer.fought_as) {
        line_put(arena_of(entering), entry, "as", ruleset_reference(entering->army->rules, path));
        put_reading(entering, entry);
    }
    if (entering->request->update)
        campaign_carry_pictures(entering->job, entry, path);
    return entry;
}

/* Plays an entry that is not to be recorded, in order to check and tell its events. */
static void try_entry(Entering *entering, const Element *entry) {
    Season *after = ledger_season(entering->campaign, entering->battle->lender->told.count);
    if (after)
        entering->answer.told = play_entry(after, entry, PLAY_WHAT_IF);
    if (after && !job_failed(entering->job))
        season_check_changed(entering->battle->lender, after);
}

/* Gives the update of the campaign's file, which has no path when there is to be none. */
static AdjutantOutput enter(Entering *entering) {
    Job *job = entering->job;
    Ledger *campaign = entering->campaign;
    Answer *answer = &entering->answer;
    const Element *entry = make_entry(entering);
    answer->corrects = entering->old && entering->battle->match->likeness == MATCH_SAME;
    if (!entering->request->update && !answer->corrects) {
        try_entry(entering, entry);
        return (AdjutantOutput){0};
    }
    if (entering->request->update)
        check_entry(entering, entry);
    answer->number =
        answer->corrects ? entering->battle->match->number : campaign->entries.count + 1;
    Season *today = job_failed(job) ? NULL : ledger_today(campaign);
    Revision revision = today ? ledger_revise(campaign, answer->number, entry) : (Revision){0};
    if (!revision.after)
        return (AdjutantOutput){0};
    season_check_changed(today, revision.after);
    answer->told = revision.told;
    answer->changes = changes_between(today, revision.after);
    if (entering->request->update)
        settle_reading(entering, revision.record);
    return entering->request->update && !job_failed(job)
               ? campaign_revised(job, campaign, revision.record)
               : (AdjutantOutput){0};
}

/* ---- The battle's copy ---- */

static void give(Node *node, const char *rating, int number, bool is_given) {
    const Field *field = kind_field(node->kind, rating);
    if (field)
        node->values[field->slot] =
            is_given ? (Value){.type = VALUE_NUMBER, .origin = ORIGIN_GIVEN, .number = number}
                     : NO_VALUE;
}

static void give_outcomes(Node *node, const Hash *outcomes) {
    const Outcome *outcome = hash_get(outcomes, line_address(outcomes->arena, node->source));
    if (outcome) {
        int missing = line_number(node->source, "short-by", 0) + outcome->battle_loss;
        bool is_unit = node_is(node, "unit");
        give(node, is_unit ? "short-by" : "sp", is_unit ? missing : outcome->now,
             !is_unit || missing);
        give(node, "carried", outcome->carried, outcome->carried);
        give(node, "lost", 0, false);
        give(node, "pursuit", 0, false);
    }
    for (size_t i = 0; i < node->children.count; i++)
        give_outcomes(node->children.items[i], outcomes);
}

/* The battle's own text is kept if it is XML and can still reach its lender from `path`. Otherwise
   the army is written afresh, with all that it borrows. */
static Buffer copy_of_battle(const Entering *entering, Format format, const char *path) {
    Arena *arena = arena_of(entering);
    const Season *battle = entering->battle;
    const Aftermath *aftermath = &entering->answer.aftermath;
    const ArmyFile *lender = battle->ledger->file->lender;
    bool can_borrow = !lender || !(lender->is_sheet || path_bundle_end(lender->path)) ||
                      text_equal(path, "-") ||
                      file_is_under(lender->path, path_beside(arena, path, "."));
    carry_pictures(entering->job, battle->army, path);
    if (battle->oob->written && format == AS_XML && can_borrow)
        return record_copy_battle(battle, aftermath, path);
    Hash outcomes = {.arena = arena};
    for (size_t i = 0; i < aftermath->outcomes.count; i++) {
        Outcome *outcome = &aftermath->outcomes.items[i];
        hash_put(&outcomes, line_address(arena, outcome->troops), outcome);
        line_set(arena, outcome->troops, "counted-from", NULL, NOWHERE);
    }
    const Army *army = measure_army(battle->ledger, battle->oob, (Provenance){.interim = true});
    give_outcomes(army->root, &outcomes);
    Buffer text = {.arena = arena};
    (format == AS_CSV ? export_csv : export_xml)(&text, army, path);
    return text;
}

/* ---- The command ---- */

static void read_request(Job *job, const AdjutantAftermath *request) {
    if (request->draw &&
        (request->held || request_integer(job, "pursuit", request->pursuit, 0, MOST_PURSUIT, 0)))
        job_refuse(job, "after a draw no side holds the field or pursues; give --draw without "
                        "--held and --pursuit");
    if (request->replace && request->is_new)
        job_refuse(job, "an entry is either a correction or another; give --replace or --new");
    job->campaign = (CampaignRequest){
        .is_entry = true,
        .updates = request->update,
        .is_new = request->is_new,
        .replaces = (size_t)request_integer(job, "replace", request->replace, 1, MOST_ENTRIES, 0)};
}

/* False after reporting why the battle cannot be worked out. */
static bool work_out(Entering *entering) {
    Job *job = entering->job;
    Season *battle = entering->battle;
    const Element *root = battle->ledger->file->root;
    if (battle->ledger->is_campaign && battle->told.count) {
        report_error(job->run, root->where,
                     "this is the campaign itself; write the battle in a file of its own, which "
                     "starts <oob from=\"%s\" title=\"...\">",
                     path_name(battle->ledger->file->path));
        return false;
    }
    if (battle->match && battle->match->is_as_fought)
        entering->old = entering->campaign->entries.items[battle->match->number - 1];
    bool is_battle = lines_have_forces(root) || !events_in(arena_of(entering), root).count;
    check_result(entering, is_battle);
    if (job_failed(job) || !is_battle)
        return !job_failed(job);
    Ending ending = ending_of(entering);
    if (job_failed(job))
        return false;
    entering->answer.fought_as =
        entering->army != battle->army ? campaign_of(entering->army) : NULL;
    entering->answer.aftermath = aftermath_work_out(battle, battle->oob, ending);
    if (!entering->answer.aftermath.outcomes.count && !job_failed(job))
        report_error(job->run, root->where,
                     battle->campaign->in_points ? "no formation has strength points; add sp=\"N\" "
                                                   "and lost=\"N\" to those that fought"
                                                 : "no unit is on the field; name those who "
                                                   "fought, as in <formation use=\"NAME\"/>");
    return !job_failed(job);
}

static void run_aftermath(Job *job, const AdjutantAftermath *request) {
    read_request(job, request);
    Format format =
        (Format)request_format(job, request_destination(request->output), NULL, "xml csv");
    const Army *army = job->refused ? NULL : load_army(job);
    if (!army || job_failed(job) || !campaign_of(army))
        return;
    Season *battle = campaign_of(army)->season;
    Entering entering = {job,  request,           army, battle, battle->ledger->lender,
                         NULL, {.battle = battle}};
    if (!measure_campaign(battle) || !work_out(&entering) ||
        (request->update && !check_campaign(&entering)))
        return;
    AdjutantOutput update =
        entering.campaign && battle->match ? enter(&entering) : (AdjutantOutput){0};
    if (request->output && !job_failed(job)) {
        Buffer copy = copy_of_battle(&entering, format, request->output);
        job_write(job, request->output, &copy);
    }
    if (job_failed(job))
        return;
    if (update.path)
        job_output(job, update);
    if (text_equal(request->output, "-"))
        return;
    (request->json ? answer_as_json : answer_as_text)(job, &entering.answer);
    if (update.path && !request->json)
        campaign_say_updated(job, update);
}

AdjutantResult *adjutant_aftermath(const AdjutantHost *host, const AdjutantAftermath *request) {
    Job *job = job_start(host, "aftermath", &request->army);
    run_aftermath(job, request);
    if (job_failed(job))
        job->outputs.count = 0;
    return job_finish(job);
}
