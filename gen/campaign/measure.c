/* Each size comes from a small army that is built just to work out the ruleset's formulas. */
#include "campaign/measure.h"

#include "model/node.h"

Army *measure_army(const Ledger *ledger, Element *oob, Provenance provenance) {
    Run *run = ledger->rules->run;
    const ArmyFile *first = ledger->file;
    while (first->lender)
        first = first->lender;
    Run before = *run;
    *run = *borrow_quiet_run(run);
    provenance.listed = first->is_sheet;
    Army *army = army_build(ledger->rules, oob, ledger->file->path, provenance);
    *run = before;
    return army;
}

/* The copy's superiors are copied too, with nothing else in them. */
static Element *copy_with_superiors(Arena *arena, const Element *element, Element **root) {
    Element *parent = element->parent ? copy_with_superiors(arena, element->parent, root) : NULL;
    Element *copy = line_copy(arena, parent, element, false);
    if (!parent)
        *root = copy;
    return copy;
}

const Campaign *measure_campaign(Season *season) {
    if (!season->campaign) {
        Element *root = line_copy(season->run->arena, NULL, season->oob, false);
        season->campaign =
            campaign_of(measure_army(season->ledger, root, (Provenance){.interim = true}));
    }
    return season->campaign;
}

static void remember(Season *season, Node *node) {
    const Element *original = node->source->lender;
    const char *key = line_address(season->run->arena, original);
    if (original && !hash_get(&season->measures, key))
        hash_put(&season->measures, key, node);
    for (size_t i = 0; i < node->children.count; i++)
        remember(season, node->children.items[i]);
}

static Node *measure(Season *season, const Element *element) {
    Arena *arena = season->run->arena;
    const char *key = line_address(arena, element);
    const Element *formation = element_is(element, "unit") ? element->parent : element;
    if (hash_get(&season->measures, key) || !formation)
        return hash_get(&season->measures, key);
    Element *root = NULL;
    Element *copy = copy_with_superiors(arena, formation, &root);
    copy->lender = formation;
    for (const Element *child = formation->first_child; child; child = child->next)
        if (!element_is(child, "formation"))
            line_copy(arena, copy, child, false)->lender = child;
    remember(season, measure_army(season->ledger, root, (Provenance){.interim = true})->root);
    return hash_get(&season->measures, key);
}

/* What a battle has borrowed and left unchanged is measured once for the whole campaign. */
static const Element *as_lent(const Season *season, const Element *element) {
    const Element *written = element->written;
    bool is_changed =
        written && (element_child(written, "unit") || element_get(written, "counts-as"));
    bool is_of_battle = !borrow_encloses(season->oob, element);
    return is_of_battle && element->lender && !is_changed ? element->lender : element;
}

Listing measure_listing(Season *season, const Element *formation) {
    Node *node = measure(season, as_lent(season, formation));
    const Campaign *campaign = measure_campaign(season);
    if (!node || !campaign)
        return (Listing){.start_points = 1};
    return stands_listing(campaign, node, line_number(formation, "start-sp", 0));
}

Node *measure_unit(Season *season, const Element *unit) {
    return measure(season, as_lent(season, unit));
}

int measure_full_size(Season *season, const Element *unit) {
    Node *node = measure_unit(season, unit);
    const Campaign *campaign = measure_campaign(season);
    return node && campaign ? campaign_size(campaign, node) : 1;
}

int measure_strength(Season *season, const Element *element) {
    bool in_points = season->ledger->rules->campaign != NULL;
    if (element_is(element, "unit") && !in_points) {
        int left = measure_full_size(season, element) - line_number(element, "short-by", 0);
        return left > 0 ? left : 0;
    }
    int sum = in_points ? line_number(element, "sp", 0) : 0;
    for (const Element *child = element->first_child; child; child = child->next)
        sum += measure_strength(season, child);
    return sum;
}
