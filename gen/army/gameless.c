/* Reading a battle that belongs to no game into any game. */
#include "army/gameless.h"

#include "army/sizes.h"
#include "base/number.h"
#include "model/node.h"
#include "model/rating.h"
#include "model/value.h"

bool gameless_is(const Element *oob) {
    return !text_is_blank(element_get(oob, "usual-game"));
}

const Attribute *gameless_ruleset(Arena *arena, Element *oob, bool asked) {
    const Element *battle = oob;
    while (battle && !gameless_is(battle))
        battle = battle->lender;
    if (battle && battle != oob) {
        /* A file that only borrows from such a battle may add the ratings of its usual game. */
        const Attribute *usual = element_attribute(battle, "usual-game");
        element_set(arena, oob, "usual-game", usual->value, usual->where);
        asked = false;
    }
    const Attribute *named = element_attribute(oob, "ruleset");
    return named || asked ? named : element_attribute(oob, "usual-game");
}

const char *gameless_arrival_rating(const Ruleset *rules) {
    const Field *field = kind_field(kind_find(rules, "formation"), "arrives");
    return field && field->common ? "arrives" : "comes-at";
}

static bool means_something_else(const Kind *kind, const Element *element,
                                 const Attribute *attribute) {
    bool is_rank = text_has_word("grade ability", attribute->name);
    bool is_count = text_has_word("battalions squadrons guns", attribute->name);
    const Field *field = is_rank || is_count ? kind_field(kind, attribute->name) : NULL;
    Value value;
    if (!field)
        return false;
    if (is_rank)
        return text_has_word("militia regular veteran elite poor average good excellent",
                             attribute->value) &&
               !rating_parse(field, attribute->value, &value);
    return !sizes_is_neutral_count(field, element_get(element, "arm"));
}

/* When a count such as `guns` is taken out, the unit is given the men that it stood for. */
static void translate(Ruleset *rules, Element *element) {
    Arena *arena = rules->run->arena;
    const Kind *kind = kind_find(rules, element->name);
    Element kept = {.attributes = {ARENA_ARRAY(arena, Attribute, element->attributes.count), 0,
                                   element->attributes.count}};
    double men = 0;
    for (size_t i = 0; i < element->attributes.count; i++) {
        Attribute attribute = element->attributes.items[i];
        double count = 0;
        if (element_is(element, "formation") && text_equal(attribute.name, "arrives"))
            attribute.name = gameless_arrival_rating(rules);
        if (!means_something_else(kind, element, &attribute))
            LIST_PUSH(arena, kept.attributes, attribute);
        else if (number_parse(attribute.value, &count))
            men = count * sizes_men_in_one(rules, attribute.name);
    }
    if (men > 0 && !element_get(element, "men"))
        LIST_PUSH(arena, kept.attributes,
                  (Attribute){"men", number_text(arena, men, 0), element->where, true});
    element->attributes = kept.attributes;
}

void gameless_translate(Ruleset *rules, Element *oob) {
    if (oob->name && text_has_word("formation leader unit", oob->name))
        translate(rules, oob);
    for (Element *child = oob->first_child; child; child = child->next)
        gameless_translate(rules, child);
}

static void leave_blank(Node *node, const Field *field, bool *found) {
    if (node->kind == field->kind && node_value(node, field).type == VALUE_NONE &&
        node->values[field->slot].origin != ORIGIN_INVALID && node_takes(node, field)) {
        node->values[field->slot] = INVALID_VALUE;
        *found = true;
    }
    for (size_t i = 0; i < node->children.count; i++)
        leave_blank(node->children.items[i], field, found);
}

void gameless_leave_blanks(Army *army) {
    static const char *const kinds[] = {"oob", "side", "formation", "leader", "unit"};
    Run *run = army->rules->run;
    TextList names = {0};
    for (size_t k = 0; k < COUNT_OF(kinds) && gameless_is(army->source); k++) {
        const Kind *kind = kind_find(army->rules, kinds[k]);
        for (size_t i = 0; i < kind->fields.count; i++) {
            const Field *field = kind->fields.items[i];
            bool found = false;
            if (field->required && !field->common && !field->suggestion)
                leave_blank(army->root, field, &found);
            if (found)
                LIST_PUSH(run->arena, names, field->name);
        }
    }
    if (names.count)
        report_warning(run, WHOLE_FILE(army->rules->path),
                       "%s cannot work out %s from a history book, so that is left blank to fill "
                       "in by pen; give each such rating a default or a suggestion in the game's "
                       "rules",
                       army->rules->title, text_join(run->arena, names, "and"));
}
