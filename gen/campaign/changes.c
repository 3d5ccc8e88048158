/* Troops are paired by the names that they began with, which no transfer changes. */
#include "campaign/changes.h"

#include "campaign/battle_day.h"
#include "campaign/measure.h"

static const char *key_of(const Season *season, const Element *troops) {
    return text_format(season->run->arena, "%s\n%s\n%s", line_side(troops),
                       season_label(season, troops),
                       element_is(troops, "unit") ? units_name(troops) : "");
}

static int strength_of(Season *season, const Element *troops) {
    if (!troops)
        return NOT_IN_CAMPAIGN;
    return element_is(troops, "unit") ? measure_strength(season, troops)
                                      : line_number(troops, "sp", 0);
}

static void compare(Season *before, const Element *old, Season *after, const Element *new,
                    ChangeList *changes) {
    const Element *either = new ? new : old;
    bool is_unit = element_is(either, "unit");
    Change change = {.side = line_side(either),
                     .formation =
                         season_label(new ? after : before, is_unit ? either->parent : either),
                     .unit = is_unit ? units_name(either) : NULL,
                     .before = strength_of(before, old),
                     .after = strength_of(after, new),
                     .carried_before = old ? line_number(old, "carried", 0) : 0,
                     .carried_after = new ? line_number(new, "carried", 0) : 0};
    if (change.before != change.after || change.carried_before != change.carried_after)
        LIST_PUSH(after->run->arena, *changes, change);
}

ChangeList changes_between(Season *before, Season *after) {
    Arena *arena = after->run->arena;
    ElementList old = day_troops(arena, before->ledger->rules, before->oob);
    ElementList new = day_troops(arena, after->ledger->rules, after->oob);
    Hash unpaired = {.arena = arena};
    ChangeList changes = {0};
    for (size_t i = 0; i < old.count; i++)
        hash_put(&unpaired, key_of(before, old.items[i]), (void *)old.items[i]);
    for (size_t i = 0; i < new.count; i++) {
        const char *key = key_of(after, new.items[i]);
        compare(before, hash_get(&unpaired, key), after, new.items[i], &changes);
        hash_put(&unpaired, key, NULL);
    }
    for (size_t i = 0; i < old.count; i++)
        if (hash_get(&unpaired, key_of(before, old.items[i])))
            compare(before, old.items[i], after, NULL, &changes);
    return changes;
}

static const char *state(const Campaign *campaign, int strength, int carried) {
    Arena *arena = campaign->rules->run->arena;
    if (strength == NOT_IN_CAMPAIGN)
        return "not in the campaign";
    if (!campaign->in_points)
        return campaign_amount(campaign, strength);
    return carried ? text_format(arena, "%d SP with %d carried", strength, carried)
                   : text_format(arena, "%d SP", strength);
}

const char *changes_sentence(const Campaign *campaign, const Change *change) {
    return text_format(campaign->rules->run->arena, "%s: %s before, and %s after.",
                       change->unit ? change->unit : change->formation,
                       state(campaign, change->before, change->carried_before),
                       state(campaign, change->after, change->carried_after));
}
