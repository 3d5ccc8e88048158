/* Placing a file in its campaign. Where it might be a correction and might be another entry, the
   user is asked; nothing is entered on a guess. */
#include "engine/season.h"

#include "army/sizes.h"
#include "campaign/battle_day.h"
#include "campaign/entry.h"
#include "campaign/event_grammar.h"
#include "campaign/ledger.h"
#include "campaign/match.h"
#include "campaign/measure.h"
#include "campaign/migration.h"
#include "campaign/other_game.h"
#include "campaign/play.h"
#include "campaign/story.h"
#include "engine/request.h"
#include "import/columns_game/columns_game.h"

static bool says(const Element *element, const char *kind, const char *attribute) {
    if (element_is(element, kind) && !text_is_blank(element_get(element, attribute)))
        return true;
    for (const Element *child = element->first_child; child; child = child->next)
        if (!element_is(child, "record") && says(child, kind, attribute))
            return true;
    return false;
}

static bool has_events(Arena *arena, const ArmyFile *file) {
    return file->lender &&
           (events_in(arena, file->root).count || says(file->root, "leader", "fate"));
}

/* Whether the file needs the campaign's code at all. An army that only borrows formations does
   not. */
static bool is_in_campaign(const Job *job, const ArmyFile *file) {
    for (const ArmyFile *link = file->lender; link; link = link->lender)
        if (link->record)
            return true;
    return file->record || job->campaign.keeps_game || job->campaign.is_entry ||
           has_events(job->run->arena, file) || (file->lender && says(file->root, "unit", "use"));
}

static Ledger *open_ledger(Job *job, const ArmyFile *file, Ruleset *rules, bool changes_game) {
    bool is_kept = is_in_campaign(job, file);
    bool is_campaign = file->record || migration_is_needed(file) ||
                       (job->campaign.keeps_game && !has_events(job->run->arena, file) &&
                        !(file->lender && file->lender->record));
    const ArmyFile *campaign = is_campaign || !file->lender ? file : file->lender;
    Ruleset *own = rules;
    for (const ArmyFile *link = campaign; is_kept && link && own == rules; link = link->lender)
        own = columns_game_for(rules, link->root);
    if (!own)
        return NULL;
    if (is_kept && !changes_game && !own->campaign)
        sizes_choose_base(
            own, (Element *)campaign->root,
            request_integer(job, "figures-per-base", job->reading.figures_per_base, 1, 99, 0));
    return ledger_open((Ledger){.run = job->run,
                                .rules = own,
                                .file = file,
                                .by_unit = is_kept && !own->campaign,
                                .is_campaign = is_campaign,
                                .fit = is_kept && !changes_game && job->reading.fit});
}

/* Why the file cannot be entered without --replace or --new; NULL when it can. */
static const char *doubt_about(Arena *arena, const Match *match, const Element *entry) {
    const char *named = text_format(arena, "entry %zu, %s,", match->number, story_title(entry));
    switch (match->likeness) {
    case MATCH_TWIN:
        return text_format(arena, "%s has the same forces and losses, so they would count twice",
                           named);
    case MATCH_KIN:
        return text_format(
            arena, "%s has this title and says some of the same, of more or fewer troops", named);
    case MATCH_SEVERAL:
        return text_format(arena, "%s is the last of several with this title and these troops",
                           named);
    case MATCH_OTHER_FILE:
        return text_format(
            arena, "%s has this title and concerns the same troops, but came from another file",
            named);
    default:
        return NULL;
    }
}

static void question(Job *job, const Ledger *campaign, const Match *match, Location where) {
    Run *run = job->run;
    const Element *entry = campaign->entries.items[match->number - 1];
    const char *doubt = doubt_about(run->arena, match, entry);
    Severity severity = job->campaign.updates ? SEVERITY_ERROR : SEVERITY_WARNING;
    if (doubt)
        report(run, severity, where,
               "%s; give --replace %zu if this corrects it, or --new if this is another", doubt,
               match->number);
    else if (match->likeness == MATCH_INCLUDED)
        report(run, severity, where,
               "%s already includes a battle of this title, from before it kept a record, so these "
               "losses might count twice; give --new if this is another, and to correct that one, "
               "first restore the backup from before it",
               campaign->file->path);
    else if (match->likeness == MATCH_NAMESAKE && job->campaign.updates)
        report_note(run, where,
                    "entry %zu has this title too, but other troops, so this is a new entry; had "
                    "you meant to correct it, take this one back and give --replace %zu",
                    match->number, match->number);
}

static bool check_replaced(Job *job, const Ledger *campaign, Location where) {
    size_t number = job->campaign.replaces;
    size_t count = campaign ? campaign->entries.count : 0;
    if (!campaign || number > count)
        job_refuse(job,
                   "--replace is %zu, but the campaign's record has %zu entr%s; `adjutant history` "
                   "lists them",
                   number, count, count == 1 ? "y" : "ies");
    else if (element_get(campaign->entries.items[number - 1], "included"))
        report_error(job->run, where,
                     "entry %zu was fought before the file kept a record, so it cannot be "
                     "corrected; restore the backup from before it",
                     number);
    else
        return true;
    return false;
}

/* NULL after reporting that the file cannot be placed. */
static const Match *place_in_record(Job *job, const Ledger *ledger) {
    Match *match = ARENA_NEW(job->run->arena, Match);
    const Element *root = ledger->file->root;
    Location where = element_where(root, "title");
    if (job->campaign.replaces) {
        *match = (Match){MATCH_SAME, job->campaign.replaces, true};
        return check_replaced(job, ledger->lender, where) ? match : NULL;
    }
    if (!ledger->lender || !ledger->lender->entries.count || job->campaign.is_new)
        return match;
    int errors = job->run->errors;
    if (!match_find(ledger->lender, ledger->file, match))
        return NULL;
    if (job->campaign.is_entry && match->number)
        question(job, ledger->lender, match, where);
    match->is_as_fought = match->likeness == MATCH_SAME || match->likeness == MATCH_SEVERAL ||
                          (match->likeness == MATCH_TWIN &&
                           (job->campaign.is_entry || text_is_blank(element_get(root, "title"))));
    return job->run->errors == errors ? match : NULL;
}

static void recall_game(Job *job, const Ledger *campaign, const Element *entry) {
    const char *game = element_get(entry, "as");
    if (!game || job->reading.as)
        return;
    bool is_folder = strchr(game, '/') != NULL;
    const char *path = path_beside(job->run->arena, campaign->file->path, game);
    job->reading.as = !is_folder          ? game
                      : strchr(path, '/') ? path
                                          : text_concat(job->run->arena, "./", path);
    job->reading.fit |= line_flag(entry, "fit", false);
    if (!job->reading.men_per_figure)
        job->reading.men_per_figure = element_get(entry, "men-per-figure");
    if (!job->reading.figures_per_base)
        job->reading.figures_per_base = element_get(entry, "figures-per-base");
}

static Season *open_battle(Job *job, Ledger *ledger) {
    const ArmyFile *file = ledger->file;
    const Match *match = place_in_record(job, ledger);
    if (!match)
        return NULL;
    Ledger *campaign = ledger->lender;
    Season *lender = !campaign             ? NULL
                     : match->is_as_fought ? ledger_season(campaign, match->number - 1)
                                           : ledger_today(campaign);
    if (campaign && !lender)
        return NULL;
    if (campaign && match->is_as_fought)
        recall_game(job, campaign, campaign->entries.items[match->number - 1]);
    /* A sheet has nothing to borrow and nothing to leave out, so it needs no copy. */
    Element *oob =
        file->is_sheet ? (Element *)file->root : day_set_out(job->run, lender, file->root, NULL);
    line_set(job->run->arena, oob, "corrects", NULL, NOWHERE);
    Season *season = season_create(ledger, oob, lender);
    season->match = match;
    return season;
}

Season *season_open(Job *job, const ArmyFile *file, Ruleset *rules, bool changes_game) {
    Ledger *ledger = open_ledger(job, file, rules, changes_game);
    if (!ledger)
        return NULL;
    return ledger->is_campaign ? ledger_today(ledger) : open_battle(job, ledger);
}

bool season_is_fitted(const Season *season) {
    return season->ledger->fit || (season->lender && season->lender->ledger->fit);
}

/* The ruleset's errors in the armies of that moment. Its other messages are of no concern here. */
static Run faults_of(const Season *season) {
    Run *run = season->ledger->run;
    Run before = *run;
    *run = *borrow_quiet_run(run);
    Army *army =
        army_build(season->ledger->rules, line_copy(run->arena, NULL, season->oob, true),
                   season->ledger->file->path,
                   (Provenance){.listed = season->ledger->file->is_sheet, .interim = true});
    if (army->whole)
        campaign_check(army);
    Run trial = *run;
    *run = before;
    return trial;
}

static bool has_message(const Run *run, const Message *message) {
    for (size_t i = 0; i < run->messages.count; i++)
        if (text_equal(run->messages.items[i].text, message->text))
            return true;
    return false;
}

void season_check_changed(const Season *before, const Season *after) {
    Run *run = after->ledger->run;
    Run now = faults_of(after);
    Run earlier = now.errors ? faults_of(before) : (Run){0};
    for (size_t i = 0; i < now.messages.count; i++) {
        const Message *message = &now.messages.items[i];
        bool is_elsewhere = text_equal(message->where.file, after->ledger->file->path);
        if (message->severity == SEVERITY_ERROR && !has_message(&earlier, message))
            report_error(run, message->where, "%s%s",
                         is_elsewhere ? "this would leave the campaign with a mistake: " : "",
                         message->text);
    }
}

static void try_events(const Job *job, const Season *battle) {
    int errors = job->run->errors;
    Season *after = ledger_season(battle->ledger->lender, battle->lender->told.count);
    if (!after)
        return;
    play_entry(after, entry_make(battle, (Ending){.carries = true}), PLAY_UNFINISHED);
    if (after->run->errors == errors)
        season_check_changed(battle->lender, after);
}

/* False when the losses are in no form that could be worked out. */
static bool count_losses(Season *season, const Army *army) {
    Run *run = season->run;
    bool is_rerated = army != season->army;
    if (!season->ledger->rules->campaign)
        return !is_rerated;
    int errors = run->errors;
    UnitLineList lines = day_unit_lines(run->arena, season->oob);
    if (is_rerated)
        other_game_count(season, army);
    else if (lines.count)
        report_error(
            run, lines.items[0].line->where,
            "in %s it is formations that lose figures, as in <formation use=\"NAME\" "
            "lost=\"6\"/>; if this battle was fought with another game, name that with --as",
            season->ledger->rules->title);
    return run->errors == errors;
}

void season_review(Job *job, Season *season, const Army *army) {
    Run *run = job->run;
    const ArmyFile *file = season->ledger->file;
    bool has_losses = says(season->oob, "formation", "lost") || says(file->root, "unit", "lost");
    bool is_counted = has_losses || job->campaign.is_entry || says(file->root, "unit", "use");
    if ((is_counted && !count_losses(season, army)) || job->campaign.is_entry)
        return;
    int errors = run->errors;
    if (has_losses)
        aftermath_work_out(season, season->oob, (Ending){.is_trial = true});
    if (!season->match || !season->lender)
        return;
    if (season->lender->ledger->entries.count)
        day_check_strengths(season->lender, season->oob, SEVERITY_WARNING);
    if (season->run->errors == errors && has_events(run->arena, file))
        try_events(job, season);
    if (season->match->is_as_fought && lines_have_forces(file->root))
        report_note(run, element_where(season->oob, "title"),
                    "this is entry %zu of the campaign's record, so its forces are as they were "
                    "that day; for a new battle, give it another title",
                    season->match->number);
}
