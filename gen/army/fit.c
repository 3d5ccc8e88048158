/* The ruleset is asked about a trial tree, and the elements behind that tree are changed. */
#include "army/fit.h"

#include "army/gameless.h"
#include "army/sizes.h"
#include "army/trial.h"
#include "base/number.h"
#include "model/node.h"

bool fit_may_change(Node *node) {
    if (!node_is(node, "unit") || !node_text(node, "name") || !node_text(node, "arm"))
        return false;
    const Field *size = node->kind->size;
    bool has_bad_men = element_get(node->source, "men") && node_number(node, "men", 0) < 1;
    return !has_bad_men && !(size && element_get(node->source, size->name));
}

double fit_men(Node *unit) {
    Value given = node_get(unit, "men");
    double men = given.type == VALUE_NUMBER ? given.number : sizes_counted_men(unit);
    return men > 0 ? men : sizes_usual(unit, "in-unit");
}

double fit_battalions(Node *unit) {
    const char *written = element_get(unit->source, "battalions");
    double battalions = 0;
    return written && text_equal(node_text(unit, "arm"), "infantry") &&
                   number_parse(written, &battalions)
               ? battalions
               : 0;
}

static Node *tree_with_arms(Ruleset *rules, const Element *oob) {
    Node *root = trial_tree(rules, oob);
    NodeList units = node_descendants(root, "unit");
    for (size_t i = 0; i < units.count; i++)
        sizes_hint_arm(units.items[i]);
    return root;
}

/* From the last up, so that what a brigade hands to its division is not fitted again. */
static void for_each_formation(Node *root, void (*step)(Node *formation)) {
    NodeList formations = node_descendants(root, "formation");
    for (size_t i = formations.count; i > 0; i--)
        step(formations.items[i - 1]);
}

void fit_to_game(Ruleset *rules, Element *oob) {
    bool gameless = gameless_is(oob);
    if (gameless && !element_get(oob, "ruleset"))
        gameless_translate(rules, oob);
    Node *root = tree_with_arms(rules, oob);
    if (!node_text(root, "unit-level") && !gameless) {
        report_warning(rules->run, NOWHERE,
                       "%s does not say what level it moves, so --fit changes nothing; add the "
                       "constant unit-level to its ruleset",
                       rules->title);
        return;
    }
    if (!node_text(root, "unit-level"))
        report_note(rules->run, NOWHERE,
                    "%s does not say what level it moves, so this battle is in battalions; for "
                    "brigades, set the constant unit-level in its ruleset",
                    rules->title);
    if (sizes_moves_brigades(root) || gameless) {
        for_each_formation(root, sizes_moves_brigades(root) ? fit_merge : fit_attach_companies);
        node_discard(root);
        root = tree_with_arms(rules, oob);
    }
    for_each_formation(root, fit_split);
    node_discard(root);
}
