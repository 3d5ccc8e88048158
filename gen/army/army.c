/* From elements to nodes: the structure of the file, and each attribute by itself. */
#include "army/army.h"

#include "army/fit.h"
#include "army/gameless.h"
#include "army/sizes.h"
#include "base/builtin.h"
#include "base/limits.h"
#include "base/number.h"
#include "model/node.h"
#include "model/rating.h"
#include "model/value.h"
#include "rules/field.h"

#include <math.h>
#include <string.h>

typedef struct {
    Ruleset *rules;
    Run *run;
    double units;
} Builder;

/* A shipped army goes by its file's name, in whichever folder of oob/ it lies. */
TextList army_builtin_names(Arena *arena) {
    TextList names = builtin_names(arena, "oob/", ".xml");
    for (size_t i = 0; i < names.count; i++)
        names.items[i] = path_name(names.items[i]);
    return names;
}

const char *army_locate(Arena *arena, const char *path, const char *name) {
    if (!file_is_builtin(path) && file_exists(path) && !file_is_folder(path))
        return path;
    TextList shipped = builtin_names(arena, "oob/", ".xml");
    for (size_t i = 0; i < shipped.count; i++)
        if (text_equal(path_name(shipped.items[i]), name))
            return text_format(arena, BUILTIN_PREFIX "oob/%s.xml", shipped.items[i]);
    return path;
}

static void report_unknown_attribute(Node *node, const Attribute *attribute) {
    Run *run = node->kind->rules->run;
    const Field *derived = kind_field(node->kind, attribute->name);
    const Field *meant =
        derived ? derived->whole : field_by_key(node->kind, text_key(run->arena, attribute->name));
    TextList names = field_names(node->kind, true);
    const char *name = meant ? meant->name : text_nearest(run->arena, attribute->name, names);
    if (derived && !meant)
        report_error(run, attribute->where, "%s: %s is worked out and cannot be given; remove it",
                     node_who(node), attribute->name);
    else
        report_error(run, attribute->where, "%s: a %s has no attribute \"%s\"; %s", node_who(node),
                     node->kind->name, text_excerpt(run->arena, attribute->name),
                     name ? text_format(run->arena, "did you mean \"%s\"?", name)
                          : text_advice(run->arena, attribute->name, names));
    /* The rating that was probably meant is marked invalid, so that it is not also reported
       missing. */
    if (name && !element_get(node->source, name))
        node->values[kind_field(node->kind, name)->slot] = INVALID_VALUE;
}

static void read_attributes(Node *node) {
    const Element *source = node->source;
    for (size_t i = 0; i < source->attributes.count; i++) {
        const Attribute *attribute = &source->attributes.items[i];
        const Field *field = kind_field(node->kind, attribute->name);
        if (field && attribute->estimated)
            sizes_store_estimate(node, field, attribute->value, attribute->where);
        else if (field && field->writable)
            rating_store(node, field, attribute->value, attribute->where, ORIGIN_GIVEN);
        else if (node->parent || !text_has_word("format ruleset from", attribute->name))
            report_unknown_attribute(node, attribute);
    }
}

static void report_misplaced(const Builder *builder, Node *parent, const Element *source) {
    Arena *arena = builder->run->arena;
    if (!source->name) {
        report_error(builder->run, source->where,
                     "%s: the text \"%s\" is loose; put it in note=\"...\" or in <!-- -->",
                     node_who(parent), text_excerpt(arena, text_clean(arena, source->text)));
        return;
    }
    const Kind *kind = kind_find(builder->rules, source->name);
    TextList allowed = {0};
    for (size_t i = 0; i < builder->rules->kinds.count; i++) {
        const Kind *other = builder->rules->kinds.items[i];
        if (other->writable && text_has_word(other->parents, parent->kind->name))
            LIST_PUSH(arena, allowed, other->name);
    }
    const char *advice = text_advice(arena, source->name, allowed);
    if (kind && kind->writable && *kind->parents)
        advice = text_format(arena, "put it inside a %s",
                             text_join(arena, text_split(arena, kind->parents, " "), "or"));
    report_error(builder->run, source->where, "%s: <%s> cannot stand inside <%s>; %s",
                 node_who(parent), source->name, parent->kind->name, advice);
}

/* An empty line starts a new paragraph, which is a node of its own. */
static void read_body(Node *node, const Field *body) {
    Arena *arena = node->kind->rules->run->arena;
    const char *start = element_text(arena, node->source);
    start += strspn(start, " \t\n");
    for (const char *at = start; *start; at++) {
        if (*at && (*at != '\n' || at[1 + strspn(at + 1, " \t")] != '\n'))
            continue;
        if (node->values[body->slot].origin != ORIGIN_UNKNOWN)
            node = node_clone(node->parent, node);
        rating_store(node, body, text_slice(arena, start, (size_t)(at - start)),
                     node->source->where, ORIGIN_GIVEN);
        at = start = at + strspn(at, " \t\n");
    }
}

static void report_too_many(const Node *unit) {
    report_error(unit->kind->rules->run, unit->source->where,
                 "the army is past the limit of 100,000 units; split it, or lower a count");
}

/* Lets expressions see each unit as many times as its count says. False past the limit. A count
   that comes from the ruleset is known only once the whole tree is there. */
static bool multiply_units(Node *root) {
    NodeList units = node_descendants(root, "unit");
    double total = 0;
    for (size_t i = 0; i < units.count; i++) {
        int count = node_int(units.items[i], "count", 1);
        total += fmax(1, count);
        if (total > LIMIT_UNITS) {
            report_too_many(units.items[i]);
            return false;
        }
        if (count > 1)
            node_multiply(units.items[i], (size_t)count);
    }
    if (total > (double)units.count)
        node_refresh(root);
    return true;
}

static bool within_limits(Builder *builder, Node *node, int depth) {
    const Field *count = node_is(node, "unit") ? kind_program_field(node->kind, "count") : NULL;
    if (count)
        builder->units += node_given(node, "count") ? node_number(node, "count", 1) : 1;
    if (builder->units > LIMIT_UNITS)
        report_too_many(node);
    else if (depth > LIMIT_NESTING + 1 && node_is(node, "formation"))
        report_error(builder->run, node->source->where,
                     "%s: formations are nested past the limit of 32; flatten the tree",
                     node_who(node));
    else
        return !report_is_full(builder->run);
    return false;
}

/* False when a limit is passed, and nothing more should be built. */
static bool build_node(Builder *builder, Node *node, int depth) {
    read_attributes(node);
    if (node_is(node, "unit"))
        sizes_hint_arm(node);
    if (!within_limits(builder, node, depth))
        return false;
    const char *body_name = element_get(node->kind->source, "body");
    const Field *body = body_name ? kind_field(node->kind, body_name) : NULL;
    if (body)
        read_body(node, body);
    for (const Element *child = node->source->first_child; child; child = child->next) {
        const Kind *kind = child->name ? kind_find(builder->rules, child->name) : NULL;
        if (kind && kind->writable && text_has_word(kind->parents, node->kind->name)) {
            if (!build_node(builder, node_add(node, kind, child), depth + 1))
                return false;
        } else if ((child->name || !body) && !report_is_full(builder->run)) {
            report_misplaced(builder, node, child);
        }
    }
    return true;
}

static void link_commands(Node *node) {
    Arena *arena = node->kind->rules->run->arena;
    Node *leader = NULL;
    for (size_t i = 0; i < node->children.count; i++) {
        Node *child = node->children.items[i];
        leader = !leader && node_is(child, "leader") ? child : leader;
        link_commands(child);
    }
    if (!node_is(node, "formation"))
        return;
    node_set(node, "leader", value_node(arena, leader));
    node_set(node, "superior", value_node(arena, node_enclosing(node->parent, "formation")));
}

void army_refresh(Army *army) {
    link_commands(army->root);
    node_refresh(army->root);
}

static Army *start_army(Ruleset *rules, Element *source, const char *path, bool blank) {
    Army *army = ARENA_NEW(rules->run->arena, Army);
    *army = (Army){.rules = rules,
                   .path = path,
                   .source = source,
                   .root = node_add(NULL, kind_find(rules, "oob"), source),
                   .whole = true};
    node_set(army->root, "game", value_text(rules->title));
    node_set(army->root, "credit", value_text(element_get(rules->source, "credit")));
    army->root->army->blank = blank;
    node_set(army->root, "blank", value_flag(blank));
    node_set(army->root, "scale", value_number(rules->scale));
    if (rules->men_per_figure > 0)
        node_set(army->root, "chosen-men-per-figure", value_number(rules->men_per_figure));
    node_set(army->root, "inch", value_number(POINTS_PER_INCH / rules->unit));
    node_set(army->root, "metric", value_flag(rules->printed_unit < POINTS_PER_INCH));
    node_set(army->root, "converted",
             value_flag(rules->printed_unit != rules->unit || rules->scale != 1));
    return army;
}

static Army *build_nodes(Ruleset *rules, Element *source, const char *path, Provenance provenance) {
    Army *army = start_army(rules, source, path, false);
    army->listed = provenance.listed;
    node_set(army->root, "rerated", value_flag(provenance.rerated || gameless_is(source)));
    node_set(army->root, "interim", value_flag(provenance.interim));
    army->whole = build_node(&(Builder){rules, rules->run, 0}, army->root, 0);
    if (army->whole) {
        army_refresh(army);
        sizes_estimate(army);
    }
    return army;
}

Army *army_build(Ruleset *rules, Element *source, const char *path, Provenance provenance) {
    int errors = rules->run->errors;
    /* Fitting a second time would merge what the first time left apart. */
    if (gameless_is(source) && !provenance.interim && !element_get(source, "fitted")) {
        provenance.fit = true;
        element_set(rules->run->arena, source, "fitted", "yes", source->where);
    }
    if (provenance.fit)
        fit_to_game(rules, source);
    Army *army = build_nodes(rules, source, path, provenance);
    if (rules->run->errors == errors && !provenance.interim && fit_to_limit(army, provenance.fit)) {
        provenance.fit = true;
        army = build_nodes(rules, source, path, provenance);
    }
    if (army->whole) {
        sizes_round_to_bases(army);
        army->whole = multiply_units(army->root);
    }
    if (army->whole && !provenance.sound) {
        gameless_leave_blanks(army);
        army_check(army);
        if (!provenance.interim)
            sizes_advise(army, provenance.fit);
    }
    return army;
}

Army *army_blank(Ruleset *rules) {
    Element *source = element_add(rules->run->arena, NULL, "oob", WHOLE_FILE(rules->path));
    Army *army = start_army(rules, source, rules->id, true);
    node_refresh(army->root);
    Node *side = node_add_supplied(army->root, "side");
    int units = node_int(army->root, "blank-units", 0);
    for (int copy = 0; copy < 2; copy++) {
        Node *formation = node_add_supplied(side, "formation");
        node_add_supplied(formation, "leader");
        for (int i = 0; i < units && i < LIMIT_TICK_BOXES; i++)
            node_add_supplied(formation, "unit");
    }
    army_refresh(army);
    return army;
}
