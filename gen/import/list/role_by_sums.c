/* A line with a strength may be a unit, or the sum of the lines that follow it. */
#include "import/list/roles.h"

#include <math.h>

enum { MOST_MEMBERS = 24, ROUND = 20 };

/* How large `line` is in the terms in which `whole` is given: its men, or else its figures, bases
   or battalions. */
static double size_as(const Line *whole, const Line *line) {
    static const char *const measures[] = {"figures", "bases", "battalions", "squadrons"};
    for (size_t i = 0; i < COUNT_OF(measures) && amounts_men(&whole->amounts) <= 0; i++)
        if (amounts_sum(&whole->amounts, measures[i]) > 0)
            return amounts_sum(&line->amounts, measures[i]) * fmax(1, line->amounts.count);
    return amounts_men(&line->amounts);
}

/* Whether the units that follow could make up the line's strength. */
static bool heads_its_own_units(const Line *line, bool is_indented) {
    if (!line->next)
        return false;
    double whole = size_as(line, line);
    double below = 0;
    bool has_unsized = false;
    for (const Line *next = line->next; next && next->bare.indent >= line->bare.indent;
         next = next->next) {
        if (next->role == ROLE_LEADER)
            return true;
        if (!line_is_troops(next) || next->traits.level)
            break;
        below += size_as(line, next);
        has_unsized |= size_as(line, next) <= 0 && amounts_sum(&next->amounts, "figures") <= 0 &&
                       !line_is_artillery(next);
    }
    /* The 8 of "1st Division (8)" rates its commander or counts its battalions. */
    if (amounts_is_small_number(&line->amounts))
        return line_is_troops(line->next) && !line->next->traits.level;
    /* A game of brigades has "Brigade - 4 bases" beside smaller units, so there the sum must all
       but agree, as it must among lines that are indented alike. */
    bool is_on_table =
        amounts_men(&line->amounts) <= 0 &&
        amounts_sum(&line->amounts, "figures") + amounts_sum(&line->amounts, "bases") > 0;
    if (whole <= 0 || is_indented || is_on_table)
        return whole > 0 && fabs(below - whole) <= whole / ROUND && line->next->next &&
               line_is_troops(line->next->next);
    return (has_unsized || below >= whole / 2) && below <= 2 * whole;
}

/* Whether the first few units after the line all but add up to its men. */
static bool is_their_sum(const Line *line) {
    double men = amounts_men(&line->amounts);
    double below = 0;
    int members = 0;
    double slack = men / NEAR_PARTS;
    for (const Line *next = line->next;
         line_is_troops(next) && !next->traits.level && next->bare.indent == line->bare.indent &&
         members < MOST_MEMBERS && (members < 2 || below < men - slack);
         next = next->next, members++)
        below += amounts_men(&next->amounts);
    return men > 0 && members > 1 && fabs(below - men) <= slack;
}

/* "1st Brigade - 2,000 men" is a unit in a game of brigades, and a heading over its battalions. */
static bool heads_lower_levels(const Line *line, int margin) {
    bool is_indented = line->bare.indent > margin;
    const Line *next = line->next;
    if (!line->traits.level || !next || next->bare.indent < line->bare.indent)
        return false;
    if (next->traits.level)
        return level_rank(next->traits.level) > level_rank(line->traits.level) &&
               (next->role == ROLE_FORMATION ||
                (!is_indented && amounts_men(&next->amounts) < amounts_men(&line->amounts)));
    return heads_its_own_units(line, is_indented);
}

/* "Power's Portuguese 1,409" or "Light Cavalry 1,188" may head regiments that have no men. */
static bool heads_unsized_units(const Setting *setting, const Line *line) {
    const Line *next = line->next;
    if (amounts_men(&line->amounts) <= 0 || line->traits.has_ordinal || !line_is_troops(next) ||
        line_is_sized(next) || next->bare.after_blank || next->bare.indent != line->bare.indent)
        return false;
    return line->traits.names_troops
               ? line->traits.names_arm && next->traits.has_ordinal && !line_is_artillery(next) &&
                     !(line->traits.sorts & IS_BODY) && text_equal(line->traits.arm, "cavalry")
               : !setting->units_have_sizes && line->bare.after_blank;
}

static bool is_rated_formation(const Line *line) {
    return line->traits.level && !line_stands_over(line, line->next) &&
           (line->role == ROLE_FORMATION ? line->has_codes : line->role == ROLE_UNIT);
}

/* A line to which nothing can belong outweighs one that only may be a heading. */
enum { VOTE_BODY = 3, VOTE_HEADING = -2 };

static int lacks_members(const Line *line) {
    const Line *next = line->next;
    for (int i = 0; i < MOST_MEMBERS && line_is_troops(next) && !line_is_artillery(line) &&
                    (line_is_artillery(next) || amounts_sum(&next->amounts, "guns") > 0);
         i++)
        next = next->next;
    if (next && next->traits.level)
        return level_rank(next->traits.level) > level_rank(line->traits.level) ? VOTE_HEADING
                                                                               : VOTE_BODY;
    return !next || next->role == ROLE_SIDE || (line_is_command(next) && next->bare.after_blank)
               ? VOTE_BODY
               : VOTE_HEADING;
}

static const char *level_and_depth(Arena *arena, const Line *line) {
    return text_format(arena, "%s %d", line->traits.level, line->bare.indent);
}

bool role_is_rated_body(Setting *setting, const Line *line) {
    Hash *bodies = &setting->bodies;
    for (const Line *each = bodies->arena ? NULL : setting->first; each; each = each->next) {
        bodies->arena = setting->draft->arena;
        if (!is_rated_formation(each))
            continue;
        const char *key = level_and_depth(bodies->arena, each);
        if (!hash_get(bodies, key))
            hash_put(bodies, key, ARENA_NEW(bodies->arena, int));
        *(int *)hash_get(bodies, key) += lacks_members(each);
    }
    const int *votes =
        is_rated_formation(line) ? hash_get(bodies, level_and_depth(bodies->arena, line)) : NULL;
    return votes && *votes > 0 && !is_their_sum(line) &&
           (line->has_codes || !line->next || !line->next->traits.level || lacks_members(line) > 0);
}

/* Wargame units often have 1,200, 600 and 600 men, so the words must agree with the numbers. */
static bool is_worded_as_sum(const Setting *setting, const Line *line) {
    const Traits *traits = &line->traits;
    if (line->ends_in_colon || (traits->sorts & IS_GROUP && strchr(line->whole, '(')) ||
        (role_names_part(setting, line->next) && !role_names_part(setting, line)))
        return true;
    bool may_head = (traits->sorts & IS_GROUP && !(traits->sorts & IS_BODY)) ||
                    (traits->arm && traits->words == 1);
    return may_head && line->bare.indent <= setting->margin &&
           fmod(amounts_men(&line->amounts), ROUND) != 0;
}

Verdict role_by_sums(const Setting *setting, Line *line) {
    if (line->is_summand)
        return NO_VERDICT;
    if (is_their_sum(line) && is_worded_as_sum(setting, line))
        return SURE(ROLE_FORMATION, "the units that follow add up to its strength");
    if (heads_lower_levels(line, setting->margin))
        return SURE(ROLE_FORMATION, "it has a level, and smaller things follow");
    return heads_unsized_units(setting, line)
               ? (Verdict){ROLE_FORMATION, "it has a strength, and the units that follow have none",
                           !amounts_is_small_number(&line->amounts)}
               : NO_VERDICT;
}

void role_find_summands(LineList lines) {
    Line *first = lines.items;
    double sum = 0;
    for (Line *line = first; line < lines.items + lines.count; line++) {
        sum += line_is_in_tree(line) ? amounts_men(&line->amounts) : 0;
        if (line->role != ROLE_TOTAL)
            continue;
        for (; first < line; first++)
            first->is_summand = sum > 0 && sum == amounts_men(&line->amounts) &&
                                amounts_men(&first->amounts) > 0 &&
                                amounts_men(&first->amounts) < sum;
        sum = 0;
    }
}
