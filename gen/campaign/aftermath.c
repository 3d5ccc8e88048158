/* Recovery and pursuit. */
#include "campaign/aftermath.h"

#include "base/buffer.h"
#include "base/number.h"
#include "campaign/battle_day.h"
#include "campaign/measure.h"
#include "campaign/timing.h"

int aftermath_recovery(const Campaign *campaign, const Ending *ending, bool held) {
    if (!ending->held)
        return campaign->draw_recovers_one_in;
    return held ? campaign->held_recovers_one_in : campaign->left_recovers_one_in;
}

void aftermath_name(const Season *season, Element *line, const Element *troops) {
    bool is_unit = element_is(troops, "unit");
    season_name(season, line, "formation", is_unit ? troops->parent : troops);
    if (is_unit)
        line_put(season->run->arena, line, "unit", units_name(troops));
}

const char *aftermath_key(Arena *arena, const Element *line) {
    static const char *const names[] = {"side", "formation", "unit"};
    Buffer key = {.arena = arena};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *name = element_get(line, names[i]);
        buffer_add(&key, name ? name : "");
        buffer_add_char(&key, '\n');
    }
    return buffer_text(&key);
}

static const char *who(const Season *season, const Element *troops) {
    return element_is(troops, "unit") ? units_name(troops) : season_label(season, troops);
}

/* False when the record has no result for just these troops and this loss. */
static bool take_kept(const Season *season, const Ending *ending, Outcome *outcome, int typed) {
    if (!ending->kept || !outcome->troops->lender)
        return false;
    Element names = {0};
    aftermath_name(season, &names, outcome->troops->lender);
    const Element *line = hash_get(ending->kept, aftermath_key(season->run->arena, &names));
    if (!line || line_number(line, "was", outcome->was) != outcome->was ||
        line_number(line, "carried-was", 0) != outcome->carried_before ||
        line_number(line, "start-sp", 0) != line_number(outcome->troops, "start-sp", 0) ||
        line_number(line, outcome->counted_from ? "counted" : "lost", 0) != typed)
        return false;
    int left = line_number(line, "now", 0) + line_number(line, "pursuit", 0);
    /* For troops that the pursuit destroyed, the record lacks the figures that they would have
       carried to the next battle, so the result is worked out again. */
    if (left > outcome->was || (ending->carries && left && !line_number(line, "now", 0)))
        return false;
    outcome->lost = line_number(line, "lost", 0);
    outcome->recovered = line_number(line, "recovered", 0);
    outcome->carried = line_number(line, "carried", 0);
    outcome->battle_loss = outcome->was - left;
    return true;
}

/* Only whole points are lost, and the figures that are left over count in the next battle. */
static void carry_losses(Outcome *outcome) {
    long long owed = outcome->lost - outcome->recovered + outcome->carried_before;
    long long shares = owed * outcome->was;
    bool survives = owed < outcome->fielded;
    outcome->battle_loss = survives ? (int)(shares / outcome->fielded) : outcome->was;
    outcome->carried = survives ? (int)(shares % outcome->fielded / outcome->was) : 0;
}

static void lose_points(Season *season, const Ending *ending, Outcome *outcome, int typed) {
    const Campaign *campaign = season->campaign;
    Listing listing = measure_listing(season, outcome->troops);
    outcome->fielded = stands_figures(&listing, outcome->was);
    outcome->lost = outcome->counted_from
                        ? campaign_round((long long)typed * outcome->fielded, outcome->counted_from)
                        : typed;
    if (outcome->lost > outcome->fielded) {
        report_error(season->run, element_where(outcome->troops, "lost"),
                     "%s: lost is %d, but at %d SP it fields only %d figures; expected 0 to %d",
                     who(season, outcome->troops), typed, outcome->was, outcome->fielded,
                     outcome->fielded);
        return;
    }
    outcome->recovered = outcome->lost / aftermath_recovery(campaign, ending, outcome->held);
    if (outcome->fielded && ending->carries)
        carry_losses(outcome);
    else if (outcome->fielded)
        outcome->battle_loss = campaign_round(
            (long long)(outcome->lost - outcome->recovered) * outcome->was, outcome->fielded);
}

static void lose_troops(const Season *season, const Ending *ending, Outcome *outcome, int typed) {
    outcome->lost = typed;
    if (typed > outcome->was)
        report_error(season->run, element_where(outcome->troops, "lost"),
                     "%s: lost is %d, but it has %s; expected 0 to %d", units_name(outcome->troops),
                     typed,
                     outcome->was ? text_concat(season->run->arena, "only ",
                                                campaign_amount(season->campaign, outcome->was))
                                  : "been destroyed",
                     outcome->was);
    outcome->recovered = typed / aftermath_recovery(season->campaign, ending, outcome->held);
    outcome->battle_loss = typed - outcome->recovered;
}

static int typed_loss(const Season *season, const Element *troops) {
    /* A borrowed unit's loss is read from the battle's own line, never from the file that lends
       it. */
    bool is_borrowed_unit = troops->lender && element_is(troops, "unit");
    const Element *line = is_borrowed_unit ? troops->written : troops;
    if (is_borrowed_unit && !troops->written)
        return 0;
    int lost = text_is_blank(element_get(line, "lost")) ? 0 : line_number(line, "lost", -1);
    if (lost < 0)
        report_error(season->run, element_where(line, "lost"),
                     "%s: lost is \"%s\"; expected a whole number", who(season, troops),
                     text_excerpt(season->run->arena, element_get(line, "lost")));
    return lost > 0 ? lost : 0;
}

static Outcome after_battle(Season *season, const Ending *ending, const Element *troops) {
    bool in_points = season->campaign->in_points;
    int typed = typed_loss(season, troops);
    Outcome outcome = {.troops = (Element *)troops,
                       .held = line_same_name(season->run->arena, line_side(troops), ending->held),
                       .was = in_points ? line_number(troops, "sp", 0)
                                        : measure_strength(season, troops),
                       .carried_before = in_points ? line_number(troops, "carried", 0) : 0,
                       .counted_from = in_points ? line_number(troops, "counted-from", 0) : 0};
    outcome.fielded = outcome.was;
    outcome.counted = outcome.counted_from ? typed : 0;
    bool is_settled = (!in_points && !typed) || take_kept(season, ending, &outcome, typed);
    if (!is_settled && in_points)
        lose_points(season, ending, &outcome, typed);
    else if (!is_settled)
        lose_troops(season, ending, &outcome, typed);
    outcome.now = outcome.was - outcome.battle_loss;
    return outcome;
}

/* ---- Pursuit ---- */

static void take_pursuit(Aftermath *aftermath, Outcome *outcome, int points) {
    outcome->pursuit_loss += points;
    outcome->now -= points;
    aftermath->pursuit_taken += points;
}

static void take_named_pursuit(const Season *season, Aftermath *aftermath, Outcome *outcome) {
    Run *run = season->run;
    int points = line_number(outcome->troops, "pursuit", 0);
    const char *problem = NULL;
    if (!points)
        return;
    if (!aftermath->ending.held)
        problem = "nobody is pursued after a draw; remove it";
    else if (outcome->held)
        problem = "its side held the field and is not pursued; remove it";
    else if (points > outcome->now)
        problem = text_format(run->arena, "it has only %d SP after the battle; expected no more",
                              outcome->now);
    else if (aftermath->pursuit_taken + points > aftermath->pursuit_points)
        problem = text_format(run->arena,
                              "the pursuit costs only %d SP in all; lower it, or check --pursuit",
                              aftermath->pursuit_points);
    if (problem)
        report_error(run, element_where(outcome->troops, "pursuit"), "%s: pursuit is %d, but %s",
                     who(season, outcome->troops), points, problem);
    else
        take_pursuit(aftermath, outcome, points);
}

static bool has_march(const Element *formation) {
    return !text_is_blank(element_get(formation, "mp"));
}

/* A force is a formation with all under it that have no `mp` of their own. */
static const Arm *slowest_arm(Season *season, const Element *formation, const Arm *slowest) {
    const Arm *arm = measure_listing(season, formation).arm;
    if (arm && arm < slowest && line_number(formation, "sp", 1) > 0)
        slowest = arm;
    for (const Element *child = formation->first_child; child; child = child->next)
        if (element_is(child, "formation") && !has_march(child))
            slowest = slowest_arm(season, child, slowest);
    return slowest;
}

/* Whether its force was too far off to reach the field that day. */
static bool is_absent(Season *season, const Element *formation) {
    const Campaign *campaign = season->campaign;
    while (element_is(formation, "formation") && !has_march(formation))
        formation = formation->parent;
    double mp = 0;
    if (!element_is(formation, "formation") || !number_parse(element_get(formation, "mp"), &mp))
        return false;
    const Arm *fastest = &campaign->arms.items[campaign->arms.count - 1];
    return timing_arrival(campaign, mp, slowest_arm(season, formation, fastest)).time == NO_TIME;
}

/* What is not placed by name falls a point at a time on the strongest, the first on a tie. */
static void pursue(Season *season, Aftermath *aftermath) {
    LIST(Outcome *) pursued = {0};
    for (size_t i = 0; i < aftermath->outcomes.count; i++)
        take_named_pursuit(season, aftermath, &aftermath->outcomes.items[i]);
    for (size_t i = 0; i < aftermath->outcomes.count && aftermath->pursuit_points; i++) {
        Outcome *outcome = &aftermath->outcomes.items[i];
        if (!outcome->held && (outcome->lost || !is_absent(season, outcome->troops)))
            LIST_PUSH(season->run->arena, pursued, outcome);
    }
    while (aftermath->pursuit_taken < aftermath->pursuit_points) {
        Outcome *strongest = NULL;
        for (size_t i = 0; i < pursued.count; i++)
            if (pursued.items[i]->now > (strongest ? strongest->now : 0))
                strongest = pursued.items[i];
        if (!strongest)
            break;
        take_pursuit(aftermath, strongest, 1);
    }
    for (size_t i = 0; i < aftermath->outcomes.count; i++)
        if (!aftermath->outcomes.items[i].now)
            aftermath->outcomes.items[i].carried = 0;
}

Aftermath aftermath_work_out(Season *season, const Element *day, Ending ending) {
    Arena *arena = season->run->arena;
    const Campaign *campaign = measure_campaign(season);
    Aftermath aftermath = {.ending = ending};
    if (!campaign)
        return aftermath;
    ElementList troops = day_troops(arena, campaign->rules, day);
    for (size_t i = 0; i < troops.count; i++) {
        Outcome outcome = after_battle(season, &ending, troops.items[i]);
        if (campaign->in_points || outcome.was)
            LIST_PUSH(arena, aftermath.outcomes, outcome);
    }
    if (campaign->in_points && !ending.is_trial) {
        aftermath.pursuit_points =
            (ending.pursuit + campaign->pursuit_divisor - 1) / campaign->pursuit_divisor;
        pursue(season, &aftermath);
    }
    return aftermath;
}
