/* An entry is its battle's loans, then its losses, its broken formations, its leaders' fates and
   its other events, in that order. */
#include "campaign/play.h"

#include "base/number.h"
#include "campaign/battle_day.h"
#include "campaign/event.h"
#include "campaign/event_grammar.h"
#include "campaign/measure.h"
#include "model/node.h"

/* ---- The opening ---- */

static void rename_troops(Season *season, const Element *line) {
    const char *old = element_get(line, "was");
    bool of_unit = element_get(line, "unit") != NULL;
    Element *troops = of_unit ? season_find_unit(season, line, "formation")
                              : season_find(season, line, "formation");
    if (troops && of_unit)
        units_add(&season->units, troops, old);
    else if (troops)
        season_add_name(season, troops, old);
}

/* Applies an <opening> line, which sets a formation back to its first strength. It is ignored once
   the umpire has edited the formation's own `sp`, so that the edit counts. */
static void restore_opening(const Season *season, const Element *line) {
    static const char *const names[] = {"sp", "start-sp"};
    Element *formation = season_seek(season, line, "formation");
    if (!formation || line_number(formation, "sp", -1) != line_number(line, "instead-of", -1))
        return;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *value = element_get(line, names[i]);
        if (value)
            line_set(season->run->arena, formation, names[i], *value ? value : NULL, line->where);
    }
}

Season *play_opening(const Ledger *ledger, Season *lender, Season *reserve) {
    Element *oob = day_set_out(ledger->run, lender, ledger->file->root, NULL);
    if (ledger->file->is_sheet)
        oob->written = NULL;
    /* Building the army splits and merges its units as printing would, so it goes before naming
       them. */
    if (ledger->is_campaign && (ledger->by_unit || ledger->fit))
        measure_army(ledger, oob, (Provenance){.fit = ledger->fit});
    Season *season = season_create(ledger, oob, lender);
    season->reserve = reserve ? reserve : lender;
    season_index(season);
    for (const Element *line = ledger->record ? ledger->record->first_child : NULL; line;
         line = line->next) {
        if (element_is(line, "renamed"))
            rename_troops(season, line);
        else if (element_is(line, "opening"))
            restore_opening(season, line);
    }
    return season;
}

/* ---- A battle ---- */

Ending play_ending(const Element *entry) {
    return (Ending){.held = element_get(entry, "held"),
                    .pursuit = line_number(entry, "pursuit", 0),
                    .carries = line_flag(entry, "carry-losses", true)};
}

static Hash stored_results(Arena *arena, const Element *entry) {
    Hash kept = {.arena = arena};
    const Element *result = element_child(entry, "result");
    for (const Element *line = result ? result->first_child : NULL; line; line = line->next) {
        const char *key = aftermath_key(arena, line);
        if (!hash_get(&kept, key))
            hash_put(&kept, key, (void *)line);
    }
    return kept;
}

/* A battle that was fought in another game has each formation's loss as a share of its troops. */
static void take_shares(const Season *season, const Element *entry, const Element *day) {
    Arena *arena = season->run->arena;
    ElementList shares = lines_below(arena, entry, "share");
    ElementList formations = shares.count ? lines_below(arena, day, "formation") : (ElementList){0};
    for (size_t i = 0; i < shares.count; i++) {
        const Element *share = shares.items[i];
        const Element *own = season_find(season, share, "formation");
        Element *fought = NULL;
        for (size_t k = 0; own && k < formations.count; k++)
            fought = formations.items[k]->lender == own ? (Element *)formations.items[k] : fought;
        if (own && !fought)
            report_error(season->run, share->where, "%s: it lost troops, but was not there",
                         season_label(season, own));
        if (!fought)
            continue;
        line_set(arena, fought, "lost", element_get(share, "lost"), share->where);
        line_set(arena, fought, "counted-from", element_get(share, "of"), share->where);
    }
}

static void put_unless_zero(Arena *arena, Element *line, const char *name, int number) {
    if (number)
        line_put_number(arena, line, name, number);
}

static void tell_outcome(const Season *season, Element *told, const Aftermath *aftermath,
                         const Outcome *outcome) {
    Arena *arena = season->run->arena;
    const Element *own = outcome->troops->lender;
    bool is_unhurt = element_is(own, "unit") && !outcome->lost;
    Element *line =
        element_add(arena, told, is_unhurt ? "present" : "strength", outcome->troops->where);
    line->lender = own;
    aftermath_name(season, line, own);
    line_put(arena, line, "field",
             !aftermath->ending.held ? "drawn"
             : outcome->held         ? "held"
                                     : "left");
    if (is_unhurt)
        return;
    if (element_is(own, "unit") || line_number(own, "sp", -1) >= 0)
        line_put_number(arena, line, "was", outcome->was);
    line_put_number(arena, line, "now", outcome->now);
    put_unless_zero(arena, line, "counted", outcome->counted);
    put_unless_zero(arena, line, "counted-from", outcome->counted ? outcome->counted_from : 0);
    put_unless_zero(arena, line, "lost", outcome->lost);
    if (outcome->lost)
        line_put_number(arena, line, "recovered", outcome->recovered);
    put_unless_zero(arena, line, "pursuit", outcome->pursuit_loss);
    put_unless_zero(arena, line, "carried-was", outcome->carried_before);
    put_unless_zero(arena, line, "carried", outcome->carried);
    put_unless_zero(arena, line, "start-sp", line_number(outcome->troops, "start-sp", 0));
}

static void set_number(Arena *arena, Element *troops, const char *name, int number,
                       Location where) {
    if (line_number(troops, name, 0) != number)
        line_set(arena, troops, name, number ? number_text(arena, number, 0) : NULL, where);
}

static void take_outcome(const Season *season, const Outcome *outcome) {
    Arena *arena = season->run->arena;
    Element *own = (Element *)outcome->troops->lender;
    Location where = outcome->troops->where;
    if (element_is(own, "unit")) {
        set_number(arena, own, "short-by", line_number(own, "short-by", 0) + outcome->battle_loss,
                   where);
        return;
    }
    if (line_number(own, "sp", -1) != outcome->now)
        line_set(arena, own, "sp", number_text(arena, outcome->now, 0), where);
    set_number(arena, own, "start-sp", line_number(outcome->troops, "start-sp", 0), where);
    set_number(arena, own, "carried", outcome->carried, where);
    line_set(arena, own, "lost", NULL, NOWHERE);
    line_set(arena, own, "pursuit", NULL, NOWHERE);
}

/* What is said of a formation holds for all under it that say nothing themselves. */
static void break_formations(Season *season, Element *told, const Element *above, bool are_broken,
                             bool are_told) {
    for (const Element *formation = above->first_child; formation; formation = formation->next) {
        if (!element_is(formation, "formation") && !element_is(formation, "side"))
            continue;
        bool is_broken =
            formation->written ? line_flag(formation->written, "broken", are_broken) : are_broken;
        Element *own = is_broken ? (Element *)formation->lender : NULL;
        if (own)
            line_set(season->run->arena, own, "disorganised", "yes", formation->where);
        if (own && !are_told)
            season_name(season, element_add(season->run->arena, told, "broken", formation->where),
                        "formation", own);
        break_formations(season, told, formation, is_broken, own || (are_told && is_broken));
    }
}

static void fight(Season *season, const Element *entry, Element *told, Playing playing) {
    Run *run = season->run;
    int errors = run->errors;
    Element loans = {0};
    Element *day = day_set_out(run, season, entry, &loans);
    take_shares(season, entry, day);
    if (playing == PLAY_FOR_RECORD)
        day_check_strengths(season, day, SEVERITY_ERROR);
    if (run->errors > errors)
        return;
    Hash kept = stored_results(run->arena, entry);
    Ending ending = play_ending(entry);
    ending.is_trial = playing == PLAY_UNFINISHED;
    ending.kept = &kept;
    Aftermath aftermath = aftermath_work_out(season, day, ending);
    for (size_t i = 0; i < aftermath.outcomes.count && run->errors == errors; i++) {
        if (!aftermath.outcomes.items[i].troops->lender)
            continue;
        tell_outcome(season, told, &aftermath, &aftermath.outcomes.items[i]);
        take_outcome(season, &aftermath.outcomes.items[i]);
    }
    for (Element *loan = loans.first_child, *next = NULL; loan; loan = next) {
        next = loan->next;
        element_append(told, loan);
    }
    /* A game may have a `broken` rating of its own, which the campaign leaves alone. */
    const Field *broken = kind_field(kind_find(season->ledger->rules, "formation"), "broken");
    if (broken && broken->common)
        break_formations(season, told, day, false, false);
    ElementList casualties = day_casualties(season, day);
    for (size_t i = 0; i < casualties.count; i++)
        event_happen(season, casualties.items[i], told);
}

const Element *play_entry(Season *season, const Element *entry, Playing playing) {
    Run *run = season->run;
    Element *told = line_copy(run->arena, NULL, entry, false);
    told->written = entry;
    LIST_PUSH(run->arena, season->told, told);
    season->loans.count = 0;
    if (!measure_campaign(season))
        return told;
    if (lines_have_forces(entry))
        fight(season, entry, told, playing);
    ElementList events = events_in(run->arena, entry);
    for (size_t i = 0; i < events.count && !report_is_full(run); i++)
        if (!element_is(events.items[i], "lend"))
            event_happen(season, events.items[i], told);
    for (const Element *line = entry->first_child; line; line = line->next)
        if (element_is(line, "struck-out"))
            line_copy(run->arena, told, line, false)->written = line;
    return told;
}

Element *play_result(Arena *arena, const Element *told) {
    static const char *const names[] = {"side",    "formation",   "unit",    "was",
                                        "now",     "counted",     "lost",    "recovered",
                                        "pursuit", "carried-was", "carried", "start-sp"};
    Element *result = element_add(arena, NULL, "result", told->where);
    for (const Element *line = told->first_child; line; line = line->next) {
        if (!element_get(line, "now"))
            continue;
        Element *kept = element_add(arena, result, "strength", line->where);
        for (size_t i = 0; i < COUNT_OF(names); i++)
            line_put(arena, kept, names[i], element_get(line, names[i]));
    }
    return result->first_child ? result : NULL;
}
