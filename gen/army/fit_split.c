/* Splitting units that are too large for the game's level, or for its largest size. */
#include "army/fit.h"
#include "army/gameless.h"
#include "army/sizes.h"
#include "base/limits.h"
#include "base/number.h"
#include "base/places.h"
#include "model/node.h"

#include <math.h>

enum { MOST_PARTS = 99 };

/* The men are shared out as `size` whole things would be: 5 stands in two parts are 3 and 2. */
typedef struct {
    int parts;
    double size;
} Split;

static Arena *arena_of(const Node *node) {
    return node->kind->rules->run->arena;
}

static double parts_for_level(Node *unit, double men) {
    double battalions = fit_battalions(unit);
    if (!sizes_moves_brigades(unit) && battalions > 0)
        return battalions;
    if (!sizes_moves_brigades(unit))
        return men > sizes_usual(unit, "largest-unit") ? round(men / sizes_usual(unit, "in-unit"))
                                                       : 1;
    double by_men = men > sizes_usual(unit, "largest-brigade")
                        ? round(men / sizes_usual(unit, "in-brigade"))
                        : 1;
    return battalions > 0
               ? fmax(fmin(by_men, battalions),
                      ceil(battalions / fmax(1, kind_field(unit->kind, "battalions")->max)))
               : by_men;
}

static Split split_for_level(Node *unit) {
    if (!fit_may_change(unit))
        return (Split){1, 1};
    bool by_guns = text_equal(node_text(unit, "arm"), "artillery") && sizes_count(unit, "guns") > 0;
    double men = by_guns ? sizes_counted_men(unit) : fit_men(unit);
    int parts = number_to_int(fmin(parts_for_level(unit, men), fmin(MOST_PARTS, men)));
    return (Split){parts, fmax(parts, fit_battalions(unit))};
}

static Split split_for_limit(Node *unit) {
    const Field *size = unit->kind->size;
    if (!fit_may_change(unit) || node_value(unit, size).origin != ORIGIN_SUGGESTED)
        return (Split){1, 1};
    double whole = round(node_number(unit, "uncut-size", 0));
    int parts = number_to_int(ceil(whole / fmax(1, node_number(unit, size->name, whole))));
    return (Split){parts, fit_battalions(unit) == parts ? parts : whole};
}

/* The numbers that open a name such as "1/,3/18th Line", which is left pointing at the regiment. */
static TextList take_battalion_numbers(Arena *arena, const char **name) {
    TextList numbers = {0};
    for (size_t digits; (digits = strspn(*name, "0123456789IV")) && (*name)[digits] == '/';) {
        LIST_PUSH(arena, numbers, text_slice(arena, *name, digits));
        *name += digits + strspn(*name + digits, "/,& ");
    }
    return numbers;
}

static const char *part_name(Node *unit, int part, int parts, bool are_battalions) {
    Arena *arena = arena_of(unit);
    const char *name = node_text(unit, "name");
    const char *regiment = name;
    TextList numbers = take_battalion_numbers(arena, &regiment);
    if (numbers.count == (size_t)parts && *regiment)
        return text_format(arena, "%s/%s", numbers.items[part], regiment);
    /* In a real battle the parts get letters, since numbers would claim to be the real
       battalions'. */
    if (gameless_is(unit->army->root->source))
        return text_format(arena, "%s %s", name, report_column_name(arena, part + 1));
    if (numbers.count || !are_battalions)
        return text_format(arena, "%s, part %d", name, part + 1);
    return text_format(arena, "%d/%s", part + 1, name);
}

/* How many of `whole` the parts before this one have. What does not divide goes to the first. */
static double before_part(double whole, int part, int parts) {
    return part * floor(whole / parts) + fmin(part, fmod(whole, parts));
}

static double share_of(double whole, int part, int parts) {
    return before_part(whole, part + 1, parts) - before_part(whole, part, parts);
}

static double share_of_men(double men, int part, Split split) {
    if (split.size == split.parts)
        return share_of(men, part, split.parts);
    return round(men * before_part(split.size, part + 1, split.parts) / split.size) -
           round(men * before_part(split.size, part, split.parts) / split.size);
}

static void add_part(Element *formation, Node *unit, int part, Split split, bool are_battalions) {
    Arena *arena = arena_of(unit);
    const Element *whole = unit->source;
    Element *added = element_add(arena, formation, "unit", whole->where);
    bool loses_count = false;
    for (size_t i = 0; i < whole->attributes.count; i++) {
        Attribute attribute = whole->attributes.items[i];
        double number = 0;
        if (text_has_word("men battalions squadrons guns", attribute.name) &&
            number_parse(attribute.value, &number)) {
            bool is_men = text_equal(attribute.name, "men");
            number =
                is_men ? share_of_men(number, part, split) : share_of(number, part, split.parts);
            attribute.value = number_text(arena, number, 0);
            loses_count |= !is_men && number < 1;
            if (number < 1)
                continue;
        }
        if (!text_has_word("short tag", attribute.name))
            LIST_PUSH(arena, added->attributes, attribute);
    }
    if (!element_get(added, "men") && (loses_count || node_number(unit, "men", 0) > 0))
        LIST_PUSH(
            arena, added->attributes,
            (Attribute){"men",
                        number_text(arena, fmax(1, share_of_men(fit_men(unit), part, split)), 0),
                        whole->where, true});
    element_set(arena, added, "name", part_name(unit, part, split.parts, are_battalions),
                whole->where);
}

static void split_units(Node *formation, Split (*split_for)(Node *unit)) {
    Element *source = (Element *)formation->source;
    bool makes_battalions = split_for == split_for_level && !sizes_moves_brigades(formation);
    size_t index = 0;
    for (Element *child = element_take_children(source), *next = NULL; child; child = next) {
        next = child->next;
        Node *node = index < formation->children.count ? formation->children.items[index] : NULL;
        bool is_known = node && node->source == child;
        Split split = is_known ? split_for(node) : (Split){1, 1};
        index += is_known;
        if (split.parts < 2) {
            element_append(source, child);
            continue;
        }
        bool are_battalions = (makes_battalions || fit_battalions(node) == split.parts) &&
                              node_flag(node, "named-as-regiment");
        for (int part = 0; part < split.parts; part++)
            add_part(source, node, part, split, are_battalions);
    }
}

void fit_split(Node *formation) {
    split_units(formation, split_for_level);
}

bool fit_to_limit(Army *army, bool fitted) {
    Run *run = army->rules->run;
    const Field *size = kind_find(army->rules, "unit")->size;
    NodeList units = size ? node_descendants(army->root, "unit") : (NodeList){0};
    Places large = {.arena = run->arena};
    double parts = 0;
    for (size_t i = 0; i < units.count; i++) {
        bool is_suggested = node_value(units.items[i], size).origin == ORIGIN_SUGGESTED;
        Split split = is_suggested ? split_for_limit(units.items[i]) : (Split){1, 1};
        parts += fmax(1, split.parts);
        if (split.parts > 1)
            places_add(&large, node_who(units.items[i]), units.items[i]->source->where);
    }
    if (!large.count)
        return false;
    if (parts > LIMIT_UNITS) {
        report_error(run, large.first,
                     "at this game's sizes the army is past the limit of 100,000 units; raise "
                     "--men-per-figure");
        return false;
    }
    sizes_advise(army, fitted);
    report_note(run, large.first,
                "%s %s larger than this game allows, and %s split; raise --men-per-figure to keep "
                "%s whole",
                places_text(&large, "unit", "units"), large.count > 1 ? "are" : "is",
                large.count > 1 ? "have been" : "has been", large.count > 1 ? "them" : "it");
    NodeList formations = node_descendants(army->root, "formation");
    for (size_t i = 0; i < formations.count; i++)
        split_units(formations.items[i], split_for_limit);
    return true;
}
