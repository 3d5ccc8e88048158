/* Adding the army up, and comparing it with what the file says that it comes to. */
#include "import/totals.h"

#include "base/number.h"
#include "import/doubts.h"
#include "import/reading.h"
#include "import/strength.h"
#include "import/suggestions.h"
#include "import/traits.h"
#include "model/node.h"

#include <math.h>
#include <stdlib.h>

/* What a total may count. The size is the game's own, such as figures. */
typedef enum { IN_MEN, IN_GUNS, IN_SIZE, MEASURES } Measure;

typedef struct {
    Amounts amounts;
    const char *words;
    const Element *ratings;
    Location where;
} Stated;

typedef struct {
    const char *label;
    Amounts amounts;
    Location where;
} TotalRow;

typedef struct Tally {
    const struct Tally *above;
    const Element *element;
    double sums[MEASURES];
    bool is_partial[MEASURES]; /* some units do not give it */
    int units, batteries;
    double room; /* the most men that the units with no head count could have */
} Tally;

struct Totals {
    Hash stated; /* by the element's address */
    LIST(TotalRow) rows;
    LIST(const Tally *) units;
};

static struct Totals *totals_of(Draft *draft) {
    if (!draft->totals) {
        draft->totals = ARENA_NEW(draft->arena, struct Totals);
        draft->totals->stated.arena = draft->arena;
    }
    return draft->totals;
}

static Stated *stated_for(Draft *draft, const Element *command, Location where) {
    const char *key = draft_key(draft, command);
    Stated *stated = hash_get(&totals_of(draft)->stated, key);
    if (!stated) {
        stated = ARENA_NEW(draft->arena, Stated);
        stated->where = where;
        hash_put(&draft->totals->stated, key, stated);
    }
    return stated;
}

void totals_state(Draft *draft, Element *command, const Amounts *amounts, Location where) {
    Stated *stated = stated_for(draft, command, where);
    for (size_t i = 0; i < amounts->all.count; i++)
        LIST_PUSH(draft->arena, stated->amounts.all, amounts->all.items[i]);
    stated->amounts.calibre = amounts->calibre;
    strength_list_aside(draft, amounts, where);
}

void totals_keep_words(Draft *draft, Element *command, const char *words, Location where) {
    Stated *stated = stated_for(draft, command, where);
    stated->words =
        stated->words ? text_format(draft->arena, "%s, %s", stated->words, words) : words;
}

void totals_keep_ratings(Draft *draft, Element *command, const Element *troops) {
    stated_for(draft, command, troops->where)->ratings = troops;
}

void totals_add_row(Draft *draft, const char *label, const Amounts *amounts, Location where) {
    draft_pass_over_text(draft, where, "total", label);
    /* The total of one arm is not that of all the units above. */
    Span words = tokens_cut(draft->vocabulary, label);
    Amounts inside = {0};
    amounts_take(draft, words, &inside);
    bool is_of_arm =
        traits_of(words).arm ||
        (inside.all.count == 1 && inside.all.items[0].counted && inside.all.items[0].counted->arm);
    if (amounts->all.count && !is_of_arm)
        LIST_PUSH(draft->arena, totals_of(draft)->rows, (TotalRow){label, *amounts, where});
}

static const char *measure_name(const Draft *draft, Measure measure) {
    const Field *size = kind_find(draft->rules, "unit")->size;
    return measure == IN_MEN ? "men" : measure == IN_GUNS ? "guns" : size ? size->name : "figures";
}

static double stated_in(const Draft *draft, const Amounts *amounts, Measure measure) {
    const Meaning *word = vocabulary_find(draft->vocabulary, measure_name(draft, measure));
    return measure == IN_MEN ? amounts_men(amounts) : word ? amounts_sum(amounts, word->counts) : 0;
}

static void add_to(Tally *tally, const Tally *part) {
    for (Measure measure = 0; measure < MEASURES; measure++) {
        tally->sums[measure] += part->sums[measure];
        tally->is_partial[measure] |= part->is_partial[measure];
    }
    tally->units += part->units;
    tally->room += part->room;
    tally->batteries += part->batteries;
}

static const Tally *tally_unit(Draft *draft, const Element *unit, const Tally *above) {
    Tally *tally = ARENA_NEW(draft->arena, Tally);
    double count = fmax(1, reading_number(unit, "count"));
    *tally = (Tally){.above = above, .element = unit, .units = 1};
    for (Measure measure = 0; measure < MEASURES; measure++) {
        tally->sums[measure] = count * reading_number(unit, measure_name(draft, measure));
        tally->is_partial[measure] = tally->sums[measure] <= 0;
    }
    tally->batteries = text_equal(element_get(unit, "arm"), "artillery") ||
                       (tally->sums[IN_GUNS] > 0 && tally->is_partial[IN_MEN]);
    tally->is_partial[IN_GUNS] &= tally->batteries > 0;
    if (tally->is_partial[IN_MEN])
        tally->room = count * fmax(tally->batteries ? MOST_GUNNERS : LARGEST_REGIMENT,
                                   LARGEST_BATTALION * reading_number(unit, "battalions"));
    LIST_PUSH(draft->arena, draft->totals->units, tally);
    return tally;
}

/* Where some units do not give it, only a sum that is too large shows a mistake. */
static bool disagrees(double stated, const Tally *tally, Measure measure) {
    double sum = tally->sums[measure];
    return tally->is_partial[measure] ? sum > stated : fabs(sum - stated) >= 1;
}

static bool could_match(double stated, const Tally *tally, Measure measure) {
    return !disagrees(stated, tally, measure) &&
           (measure != IN_MEN || stated <= tally->sums[IN_MEN] + tally->room);
}

static void check(Draft *draft, const char *who, double stated, const Tally *tally, Measure measure,
                  Location where) {
    Arena *arena = draft->arena;
    TotalCheck total = {where, measure_name(draft, measure), stated, tally->sums[measure],
                        disagrees(stated, tally, measure)};
    const char *given_as =
        text_format(arena, "%s: the total is given as %s %s", text_excerpt(arena, who),
                    number_grouped(arena, stated), total.counts);
    bool is_short = measure == IN_MEN && draft->is_list && stated > total.found + tally->room;
    /* Where only the batteries have no head count, their crews cannot make up any difference. */
    total.differs |= is_short && tally->room <= MOST_GUNNERS * tally->batteries && total.found > 0;
    if (total.differs)
        doubts_add(draft, DOUBT_TOTAL, where, "%s, but the units add up to %s", given_as,
                   number_grouped(arena, total.found));
    else if (is_short)
        doubts_add(draft, DOUBT_TOTAL, where, "%s, which is too many for the %s under it", given_as,
                   amounts_counted_text(arena, tally->units, "units"));
    LIST_PUSH(arena, draft->checks, total);
}

/* A few figures beside a formation's name are those of its command stand, and a few men are a
 * rating. */
static bool is_total(double stated, const Tally *tally, Measure measure) {
    return stated > (measure == IN_MEN ? MOST_PARTS : 0) &&
           (measure != IN_SIZE || (tally->sums[measure] > 0 && 4 * stated > tally->sums[measure]));
}

static void compare(Draft *draft, const Tally *tally, const Stated *stated) {
    Arena *arena = draft->arena;
    const char *name = element_get(tally->element, "name");
    name = name ? name : tally->element->name;
    for (Measure measure = 0; measure < MEASURES; measure++) {
        double number = stated_in(draft, &stated->amounts, measure);
        if (is_total(number, tally, measure))
            check(draft, name, number, tally, measure, stated->where);
    }
    TextList amounts = {0};
    for (size_t i = 0; i < stated->amounts.all.count; i++)
        LIST_PUSH(arena, amounts, amounts_text(arena, stated->amounts.all.items[i]));
    bool has_men = amounts_men(&stated->amounts) > 0 && tally->sums[IN_MEN] > 0;
    if (amounts.count)
        draft_pass_over(draft, stated->where,
                        text_format(arena, "the total of %s for %s%s%s",
                                    text_join(arena, amounts, "and"), text_excerpt(arena, name),
                                    has_men ? ", where the units have " : "",
                                    has_men ? number_grouped(arena, tally->sums[IN_MEN]) : ""));
    if (stated->words)
        draft_unused_text(draft, stated->where, "formation's details", stated->words);
}

/* A formation that is only called Division gives its unit the commander's name too. */
static const char *fielded_name(Draft *draft, const Element *formation) {
    const char *name = element_get(formation, "name");
    const Element *leader = element_child(formation, "leader");
    if (!name || !leader || !element_get(leader, "name") || strchr(name, ' ') ||
        !element_get(formation, "level"))
        return name ? name : "Unit";
    return text_format(draft->arena, "%s (%s)", name, element_get(leader, "name"));
}

/* Batteries that are listed under the formation come out of its strength. */
static void field_unit(Draft *draft, Element *command, Stated *stated, Tally *tally) {
    for (size_t i = 0; tally->batteries && i < stated->amounts.all.count; i++) {
        Amount *amount = &stated->amounts.all.items[i];
        const char *counts = amount->counted ? amount->counted->counts : "men";
        if (text_has_word("guns batteries", counts))
            amount->number = 0;
        else if (text_equal(counts, "men") && amount->number > tally->sums[IN_MEN] &&
                 !(amount->counted && amount->counted->arm))
            amount->number -= tally->sums[IN_MEN];
    }
    Element *formation = draft_holder(draft, command, stated->where);
    Element *unit = draft_unit(draft, formation, stated->where);
    draft_set(draft, unit, "name", fielded_name(draft, formation), stated->where);
    suggestions_give_arm(draft, unit);
    strength_give(draft, unit, &stated->amounts, stated->words, stated->where);
    for (size_t i = 0; stated->ratings && i < stated->ratings->attributes.count; i++) {
        Attribute rating = stated->ratings->attributes.items[i];
        if (!vocabulary_find(draft->vocabulary, rating.name) ||
            !vocabulary_find(draft->vocabulary, rating.name)->counts)
            element_set(draft->arena, unit, rating.name, rating.value, rating.where);
    }
    suggestions_give_grade(draft, unit);
    for (; unit; unit = unit->next)
        add_to(tally, tally_unit(draft, unit, tally));
}

/* A formation that gives a size and lists nothing but batteries is itself the rest of that size. */
static bool fields_unit(Draft *draft, const Tally *tally, const Stated *stated) {
    const Amounts *amounts = &stated->amounts;
    if (!amounts_give_size(amounts) || tally->units > tally->batteries ||
        (amounts_is_small_number(amounts) && element_child(tally->element, "leader")))
        return false;
    const char *name = element_get(tally->element, "name");
    Traits traits = traits_of_text(draft->vocabulary, name ? name : "");
    if (!tally->units || text_equal(traits.arm, "artillery"))
        return !tally->units;
    double gunners = tally->sums[IN_MEN];
    if (!traits.arm)
        gunners = 4 * gunners + MOST_MEN_TO_A_GUN * tally->sums[IN_GUNS];
    return amounts_men(amounts) > gunners ||
           amounts_sum(amounts, "figures") + amounts_sum(amounts, "bases") > tally->sums[IN_SIZE] ||
           amounts_sum(amounts, "battalions") + amounts_sum(amounts, "squadrons") > 0;
}

static const Tally *tally_command(Draft *draft, Element *command, const Tally *above) {
    Tally *tally = ARENA_NEW(draft->arena, Tally);
    *tally = (Tally){.above = above, .element = command};
    for (Element *child = command->first_child; child; child = child->next) {
        if (element_is(child, "unit"))
            add_to(tally, tally_unit(draft, child, tally));
        else if (element_is(child, "formation") || element_is(child, "side"))
            add_to(tally, tally_command(draft, child, tally));
    }
    Stated *stated = hash_get(&draft->totals->stated, draft_key(draft, command));
    if (stated && fields_unit(draft, tally, stated))
        field_unit(draft, command, stated, tally);
    else if (stated)
        compare(draft, tally, stated);
    return tally;
}

static int by_line(const void *a, const void *b) {
    return (*(const Tally *const *)a)->element->where.line -
           (*(const Tally *const *)b)->element->where.line;
}

/* A row may sum the units since the last such row, or any formation that the last unit is in. The
   nearest of those sums is taken to be the one meant. */
static void compare_row(Draft *draft, const TotalRow *row, const Tally *since, const Tally *last) {
    Measure measure = amounts_men(&row->amounts) > 0 ? IN_MEN : IN_SIZE;
    double stated = stated_in(draft, &row->amounts, measure);
    const Tally *nearest = since->units || !last->above ? since : last->above;
    for (const Tally *above = last->above; above && !could_match(stated, nearest, measure);
         above = above->above)
        if (could_match(stated, above, measure) ||
            fabs(above->sums[measure] - stated) < fabs(nearest->sums[measure] - stated))
            nearest = above;
    if (stated > 0 && nearest->sums[measure] > 0)
        check(draft, row->label, stated, nearest, measure, row->where);
}

static void compare_rows(Draft *draft) {
    struct Totals *totals = draft->totals;
    if (!totals->units.count)
        return;
    qsort(totals->units.items, totals->units.count, sizeof(const Tally *), by_line);
    size_t next = 0;
    for (size_t i = 0; i < totals->rows.count; i++) {
        const TotalRow *row = &totals->rows.items[i];
        Tally since = {0};
        while (next < totals->units.count &&
               totals->units.items[next]->element->where.line <= row->where.line)
            add_to(&since, totals->units.items[next++]);
        compare_row(draft, row, &since, totals->units.items[next ? next - 1 : 0]);
    }
}

void totals_reconcile(Draft *draft) {
    struct Totals *totals = draft->totals;
    if (!totals)
        return;
    tally_command(draft, draft->oob, NULL);
    compare_rows(draft);
}
