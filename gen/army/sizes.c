/* The numbers are in templates/common/rules/sizes.xml. */
#include "army/sizes.h"

#include "army/gameless.h"
#include "base/number.h"
#include "base/places.h"
#include "model/chart.h"
#include "model/node.h"
#include "model/rating.h"
#include "model/value.h"

#include <math.h>

/* With more men than this to a gun, the guns are a regiment's own and it is no battery. */
enum { MOST_MEN_TO_A_GUN = 60, FEWEST_TO_JUDGE_BY = 4 };

static Run *run_of(const Node *node) {
    return node->kind->rules->run;
}

double sizes_usual(Node *unit, const char *column) {
    const Chart *chart = chart_for_army(chart_find(unit->kind->rules, "usual-sizes"), unit->army);
    return node_number(chart_row(chart, value_text(node_text(unit, "arm")), run_of(unit)->arena),
                       column, 0);
}

double sizes_count(Node *unit, const char *rating) {
    return node_given(unit, rating) ? node_number(unit, rating, 0) : 0;
}

double sizes_men_in_one(const Ruleset *rules, const char *count) {
    const Chart *chart = chart_find(rules, "counted-sizes");
    return node_number(chart_row(chart, value_text(count), rules->run->arena), "men-in-one", 0);
}

bool sizes_is_neutral_count(const Field *count, const char *arm) {
    return count && count->writable &&
           (count->common || (text_equal(count->name, "battalions") &&
                              count->type == TYPE_INTEGER && text_equal(arm, "infantry")));
}

double sizes_counted_men(Node *unit) {
    static const char *const counts[] = {"battalions", "squadrons", "guns"};
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        if (sizes_count(unit, counts[i]) > 0)
            return sizes_count(unit, counts[i]) * sizes_men_in_one(unit->kind->rules, counts[i]);
    return 0;
}

bool sizes_moves_brigades(Node *node) {
    return text_equal(node_text(node_enclosing(node, "oob"), "unit-level"), "brigade");
}

void sizes_store_estimate(Node *unit, const Field *field, const char *text, Location where) {
    bool is_means = text_equal(field->name, "men") && !field->required;
    rating_store(unit, field, text, where, is_means ? ORIGIN_SUPPLIED : ORIGIN_SUGGESTED);
}

static double common_count(Node *unit, const char *rating) {
    const Field *field = kind_field(unit->kind, rating);
    return field && field->common ? sizes_count(unit, rating) : 0;
}

void sizes_hint_arm(Node *unit) {
    double guns = common_count(unit, "guns");
    if (sizes_count(unit, "battalions") > 0)
        return;
    if (common_count(unit, "squadrons") > 0)
        node_set(unit, "counted-arm", value_text("cavalry"));
    else if (guns > 0 && sizes_count(unit, "men") <= MOST_MEN_TO_A_GUN * guns)
        node_set(unit, "counted-arm", value_text("artillery"));
}

/* Whether a required rating cannot be suggested without a head count. If so, the values that were
   worked out here are forgotten, so that they are worked out again once the men are estimated. */
static bool needs_men(Node *unit, const Field *men) {
    size_t bytes = unit->kind->fields.count * sizeof(Value);
    Value *before = memcpy(arena_alloc(run_of(unit)->arena, bytes), unit->values, bytes);
    for (size_t i = 0; i < unit->kind->fields.count; i++) {
        const Field *field = unit->kind->fields.items[i];
        if (!field->required || (field != men && !field->suggestion))
            continue;
        Value value = node_value(unit, field);
        if (value.type == VALUE_NONE && value.origin != ORIGIN_INVALID && node_takes(unit, field)) {
            memcpy(unit->values, before, bytes);
            return true;
        }
    }
    return false;
}

/* Books count a battery's men with or without its drivers, so a real battle goes by its guns. */
static void size_by_guns(Node *unit, const Field *men, const Field *size) {
    if (!text_equal(node_text(unit, "arm"), "artillery") || common_count(unit, "guns") < 1)
        return;
    Value written = unit->values[men->slot];
    node_set(unit, "men", value_number(sizes_counted_men(unit)));
    node_set(unit, "uncut-size", node_get(unit, "uncut-size"));
    node_value(unit, size);
    unit->values[men->slot] = written;
}

void sizes_estimate(Army *army) {
    Run *run = army->rules->run;
    NodeList units = node_descendants(army->root, "unit");
    Places usual = {.arena = run->arena};
    const Field *field = kind_field(kind_find(army->rules, "unit"), "men");
    const Field *size = field->kind->size;
    for (size_t i = 0; i < units.count; i++) {
        Node *unit = units.items[i];
        if (size && gameless_is(army->source) && node_given(unit, "men"))
            size_by_guns(unit, field, size);
        if (unit->values[field->slot].origin != ORIGIN_UNKNOWN ||
            (size && node_given(unit, size->name)))
            continue;
        double men = sizes_counted_men(unit);
        if ((men <= 0 && !army->listed) || !needs_men(unit, field))
            continue;
        if (men <= 0) {
            men = sizes_usual(unit, sizes_moves_brigades(unit) ? "in-brigade" : "in-unit");
            places_add(&usual, node_who(unit), unit->source->where);
        }
        if (men > 0)
            sizes_store_estimate(unit, field, number_text(run->arena, men, 0), unit->source->where);
    }
    if (usual.count)
        report_note(run, usual.first,
                    "no strength is given for %s, so %s the usual size for %s kind; add a "
                    "strength such as \"640 men\" or \"8 guns\" to set it",
                    places_text(&usual, "unit", "units"), usual.count > 1 ? "they have" : "it has",
                    usual.count > 1 ? "their" : "its");
}

static bool has_suggested_size(Node *unit, const Field *size) {
    return size && node_value(unit, size).origin == ORIGIN_SUGGESTED;
}

static bool is_at_wrong_level(Node *unit, bool moves_brigades) {
    double men = node_number(unit, "men", 0);
    double battalions = sizes_count(unit, "battalions");
    if (!moves_brigades)
        return battalions > 1 || (battalions < 1 && men > sizes_usual(unit, "largest-unit"));
    return men < sizes_usual(unit, "smallest-brigade") ||
           (text_equal(node_text(unit->parent, "level"), "brigade") &&
            unit->parent->children.count > 2);
}

/* Warns of battalions in a game of brigades, or the reverse. It judges by the infantry, and trusts
   any unit whose size was given in the game's own terms. */
static void warn_of_level(Army *army, NodeList units) {
    Run *run = army->rules->run;
    bool moves_brigades = sizes_moves_brigades(army->root);
    const Field *size = kind_find(army->rules, "unit")->size;
    Places wrong = {.arena = run->arena};
    double men = 0;
    double wrong_men = 0;
    for (size_t i = 0; i < units.count; i++) {
        Node *unit = units.items[i];
        if (!text_equal(node_text(unit, "arm"), "infantry"))
            continue;
        men += node_number(unit, "men", 0);
        bool is_open = has_suggested_size(unit, size) || (army->listed && !size);
        if (is_open && is_at_wrong_level(unit, moves_brigades)) {
            wrong_men += node_number(unit, "men", 0);
            places_add(&wrong, node_who(unit), unit->source->where);
        }
    }
    if (wrong.count < (moves_brigades ? FEWEST_TO_JUDGE_BY : 2) || 2 * wrong_men < men)
        return;
    /* It is only a note in a game that counts men, since no size had to be suggested there. */
    report(run, size ? SEVERITY_WARNING : SEVERITY_NOTE, wrong.first,
           "this game moves %s, but %s are %s; add --fit to %s them, or --men-per-figure "
           "to choose the scale",
           moves_brigades ? "brigades" : "battalions", places_text(&wrong, "unit", "units"),
           moves_brigades ? "smaller" : "larger", moves_brigades ? "merge" : "split");
}

void sizes_choose_base(const Ruleset *rules, Element *oob, int figures) {
    Run *run = rules->run;
    const Field *field = kind_field(kind_find(rules, "oob"), "figures-per-base");
    if (figures && field && field->writable)
        element_set(run->arena, oob, field->name, number_text(run->arena, figures, 0), NOWHERE);
    else if (figures)
        report_note(run, NOWHERE, "%s has bases of its own, so --figures-per-base changes nothing",
                    rules->title);
}

void sizes_round_to_bases(Army *army) {
    Run *run = army->rules->run;
    double base = node_number(army->root, "figures-per-base", 0);
    const Field *size = kind_find(army->rules, "unit")->size;
    if (base < 1 || !kind_field(army->root->kind, "figures-per-base")->common)
        return;
    if (!size || !(text_equal(size->name, "figures") || node_flag(army->root, "counts-figures"))) {
        if (!node_flag(army->root, "interim"))
            report_note(run, NOWHERE, "%s counts %s, so --figures-per-base changes nothing",
                        army->rules->title, node_text(army->root, "size-words"));
        return;
    }
    NodeList units = node_descendants(army->root, "unit");
    for (size_t i = 0; i < units.count; i++) {
        Node *unit = units.items[i];
        if (!has_suggested_size(unit, size))
            continue;
        /* From the exact size where the game kept it, so that 17.6 is not rounded twice. */
        double figures = node_number(unit, size->name, 0);
        double exact = node_number(unit, "uncut-size", figures);
        double bases = fmax(round((round(exact) == figures ? exact : figures) / base),
                            ceil(fmax(1, size->min) / base));
        bases = fmin(bases, floor(size->max / base));
        if (bases >= 1)
            rating_store(unit, size, number_text(run->arena, bases * base, 0), unit->source->where,
                         ORIGIN_SUGGESTED);
    }
    node_set(army->root, "base-holds", value_number(base));
    node_refresh(army->root);
}

void sizes_advise(Army *army, bool fitted) {
    Ruleset *rules = army->rules;
    if (!fitted && node_text(army->root, "unit-level"))
        warn_of_level(army, node_descendants(army->root, "unit"));
    if (rules->men_per_figure > 0 && !kind_field(kind_find(rules, "unit"), "uncut-size")->formula)
        report_note(rules->run, NOWHERE,
                    "%s has no figure scale to set, so --men-per-figure changes nothing",
                    rules->title);
}
