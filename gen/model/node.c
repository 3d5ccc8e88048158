/* Nodes, and the order in which a missing value is sought: inherited, default, suggested. */
#include "model/node.h"

#include "base/file.h"
#include "base/number.h"
#include "model/chart.h"
#include "model/rating.h"
#include "model/value.h"

#include <math.h>
#include <string.h>

Kind *kind_find(const Ruleset *rules, const char *name) {
    for (size_t i = 0; i < rules->kinds.count; i++)
        if (text_equal(rules->kinds.items[i]->name, name))
            return rules->kinds.items[i];
    return NULL;
}

Field *kind_field(const Kind *kind, const char *name) {
    return kind ? hash_get(&kind->field_by_name, name) : NULL;
}

const Field *kind_program_field(const Kind *kind, const char *name) {
    const Field *hidden = kind->hidden_by_name.count ? hash_get(&kind->hidden_by_name, name) : NULL;
    return hidden ? hidden : kind_field(kind, name);
}

TextList field_names(const Kind *kind, bool only_writable) {
    TextList names = {0};
    for (size_t i = 0; i < kind->fields.count; i++)
        if (!only_writable || kind->fields.items[i]->writable)
            LIST_PUSH(kind->rules->run->arena, names, kind->fields.items[i]->name);
    return names;
}

bool is_house_rule(const Ruleset *rules, Location where) {
    for (size_t i = 0; i < rules->house_files.count; i++)
        if (text_equal(rules->house_files.items[i], where.file))
            return true;
    return false;
}

static Arena *arena_of(const Node *node) {
    return node->kind->rules->run->arena;
}

Arena *node_home(const Node *node) {
    return node->army ? node->army->arena : arena_of(node);
}

Node *node_add(Node *parent, const Kind *kind, const Element *source) {
    Arena *arena = parent ? node_home(parent) : kind->rules->run->arena;
    Node *node = ARENA_NEW(arena, Node);
    *node = (Node){.kind = kind,
                   .source = source,
                   .values = ARENA_ARRAY(arena, Value, kind->fields.count),
                   .parent = parent};
    if (parent) {
        node->army = parent->army;
        LIST_PUSH(arena, parent->children, node);
    } else if (node_is(node, "oob")) {
        node->army = ARENA_NEW(arena, ArmyState);
        *node->army =
            (ArmyState){.root = node, .arena = arena_inside(arena), .charts.arena = arena};
    }
    return node;
}

void node_discard(Node *root) {
    arena_empty(root->army->arena);
}

Node *node_add_supplied(Node *parent, const char *kind) {
    return node_add(parent, kind_find(parent->kind->rules, kind), parent->source);
}

Node *node_clone(Node *parent, const Node *node) {
    Node *copy = node_add(parent, node->kind, node->source);
    memcpy(copy->values, node->values, node->kind->fields.count * sizeof(Value));
    for (size_t i = 0; i < node->children.count; i++)
        node_clone(copy, node->children.items[i]);
    return copy;
}

void node_multiply(Node *unit, size_t count) {
    while (unit->copies.count < count) {
        Node *copy = node_add(NULL, unit->kind, unit->source);
        copy->parent = unit->parent;
        copy->army = unit->army;
        copy->original = unit;
        LIST_PUSH(arena_of(unit), unit->copies, copy);
        node_set(copy, "count", value_number(1));
        node_set(copy, "copy", value_number((double)unit->copies.count));
    }
}

bool node_is(const Node *node, const char *kind) {
    return node && text_equal(node->kind->name, kind);
}

Node *node_enclosing(Node *node, const char *kind) {
    while (node && !node_is(node, kind))
        node = node->parent;
    return node;
}

NodeList node_children(const Node *node, const char *kind) {
    NodeList found = {0};
    for (size_t i = 0; node && i < node->children.count; i++)
        if (node_is(node->children.items[i], kind))
            LIST_PUSH(arena_of(node), found, node->children.items[i]);
    return found;
}

static void collect(Node *node, const char *kind, NodeList *found) {
    if (node_is(node, kind))
        LIST_PUSH(arena_of(node), *found, node);
    for (size_t i = 0; i < node->children.count; i++)
        collect(node->children.items[i], kind, found);
}

NodeList node_descendants(Node *node, const char *kind) {
    NodeList found = {0};
    collect(node, kind, &found);
    return found;
}

static Value evaluate(Node *node, const Expression *expression) {
    return node->kind->rules->formulas->evaluate(expression, node, arena_of(node));
}

bool node_takes(Node *node, const Field *field) {
    return !field->when || value_is_true(evaluate(node, field->when));
}

static bool is_plainly_legal(const Field *field, Value value) {
    if (field->type == TYPE_FLAG)
        return value.type == VALUE_FLAG;
    return value.type == VALUE_NUMBER && field->type >= TYPE_INTEGER &&
           field->type <= TYPE_DISTANCE && value.number == floor(value.number) &&
           fabs(value.number) < 1e9 && value.number >= fmax(field->min, field->usual_min) &&
           value.number <= fmin(field->max, field->usual_max);
}

/* A suggested number is brought into range, so that a suggestion is never the user's mistake. */
static Value store_worked_out(Node *node, const Field *field, Value value, Origin origin) {
    if (value.type == VALUE_NUMBER && origin == ORIGIN_SUGGESTED) {
        if (field->type != TYPE_NUMBER && field->type != TYPE_DISTANCE)
            value.number = round(value.number);
        value.number = fmax(field->min, fmin(value.number, field->max));
    }
    bool plain_text = field->type == TYPE_TEXT && !field->shape && value.type == VALUE_TEXT;
    if (plain_text || is_plainly_legal(field, value)) {
        value.origin = origin;
        return value;
    }
    Location where =
        element_where(field->source, origin == ORIGIN_SUGGESTED ? "suggest" : "default");
    /* A built-in formula is at odds with its rating only after the user has changed the rating. */
    if (file_is_builtin(where.file))
        where = field->source->where;
    if (file_is_builtin(where.file) && !file_is_builtin(node->kind->rules->path))
        where = node->kind->rules->source->where;
    rating_store(node, field, value_written(arena_of(node), field, value), where, origin);
    node->values[field->slot].house = value.house;
    return node->values[field->slot];
}

static Value work_out_rating(Node *node, const Field *field) {
    const Field *above =
        field->inherited && node->parent ? kind_field(node->parent->kind, field->name) : NULL;
    Value value = above ? node_value(node->parent, above) : NO_VALUE;
    if (value.type != VALUE_NONE) {
        value.origin = ORIGIN_DERIVED;
        return value;
    }
    if (field->formula)
        value = evaluate(node, field->formula);
    if (value.type != VALUE_NONE)
        return store_worked_out(node, field, value, ORIGIN_DERIVED);
    if (field->suggestion && value.origin != ORIGIN_INVALID)
        value = evaluate(node, field->suggestion);
    if (value.type != VALUE_NONE)
        return store_worked_out(node, field, value, ORIGIN_SUGGESTED);
    return value;
}

static Value work_out(Node *node, const Field *field) {
    if (node->kind->chart)
        return chart_cell(node, field);
    if (field->whole) {
        if (node_value(node, field->whole).origin == ORIGIN_INVALID)
            return INVALID_VALUE;
        return node->values[field->slot];
    }
    if (field->writable && node->army->blank && node->parent)
        return NO_VALUE;
    Value applies = field->when ? evaluate(node, field->when) : value_flag(true);
    if (!value_is_true(applies))
        return applies.origin == ORIGIN_INVALID ? INVALID_VALUE : NO_VALUE;
    if (field->writable)
        return work_out_rating(node, field);
    return field->formula ? evaluate(node, field->formula) : NO_VALUE;
}

Value node_work_out(Node *node, const Field *field) {
    Value *kept = &node->values[field->slot];
    if (kept->origin == ORIGIN_WORKING) {
        report_error(node->kind->rules->run, field->source->where,
                     "%s: its value depends on itself; work it out from other ratings",
                     field->name);
        return INVALID_VALUE;
    }
    if (node->original && (field->writable || !field->formula))
        return node_value(node->original, field);
    kept->origin = ORIGIN_WORKING;
    Value value = work_out(node, field);
    if (value.origin == ORIGIN_UNKNOWN || value.origin == ORIGIN_WORKING)
        value.origin = ORIGIN_DERIVED;
    return *kept = value;
}

Value node_get(Node *node, const char *name) {
    const Field *field = node ? kind_program_field(node->kind, name) : NULL;
    return field ? node_value(node, field) : NO_VALUE;
}

const char *node_text(Node *node, const char *name) {
    Value value = node_get(node, name);
    return value.type == VALUE_TEXT ? value.text : NULL;
}

double node_number(Node *node, const char *name, double fallback) {
    Value value = node_get(node, name);
    return value.type == VALUE_NUMBER ? value.number : fallback;
}

int node_int(Node *node, const char *name, int fallback) {
    return number_to_int(node_number(node, name, fallback));
}

bool node_flag(Node *node, const char *name) {
    return value_is_true(node_get(node, name));
}

Node *node_link(Node *node, const char *name) {
    Value value = node_get(node, name);
    return value.type == VALUE_NODES ? value.nodes->items[0] : NULL;
}

bool node_given(const Node *node, const char *name) {
    const Field *field = kind_program_field(node->kind, name);
    return field && node->values[field->slot].origin == ORIGIN_GIVEN;
}

void node_set(Node *node, const char *name, Value value) {
    const Field *field = kind_program_field(node->kind, name);
    value.origin = ORIGIN_SUPPLIED;
    if (field)
        node->values[field->slot] = value;
}

const char *node_who(Node *node) {
    if (node->original)
        return node_who(node->original);
    const Field *field = kind_field(node->kind, "name");
    if (field && node->values[field->slot].type == VALUE_TEXT)
        return node->values[field->slot].text;
    /* Asking for a default here could meet the very value that is being reported. */
    const char *name = element_get(node->source, "name");
    if (text_is_blank(name))
        name = element_get(node->source, "type");
    if (!text_is_blank(name))
        return text_excerpt(arena_of(node), text_clean(arena_of(node), name));
    if (!node->parent || !node->parent->parent)
        return node->kind->name;
    return text_format(arena_of(node), "%s in %s", node->kind->name, node_who(node->parent));
}

Location node_where(const Node *node, const char *attribute) {
    return element_where(node->source, attribute);
}

static void forget(Node *node) {
    for (size_t i = 0; i < node->kind->fields.count; i++)
        if (node->values[i].origin == ORIGIN_DERIVED && !node->kind->fields.items[i]->writable)
            node->values[i] = NO_VALUE;
    for (size_t i = 0; i < node->children.count; i++)
        forget(node->children.items[i]);
    for (size_t i = 0; i < node->copies.count; i++)
        forget(node->copies.items[i]);
}

void node_refresh(Node *root) {
    forget(root);
    root->kind->rules->formulas->show_tree(root);
}
