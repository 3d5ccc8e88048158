/* The nodes are temporary, and serve only to work out the ruleset's formulas. */
#include "army/trial.h"

#include "expression/expression.h"
#include "model/node.h"
#include "model/rating.h"
#include "model/value.h"

static Node *add_node(const Ruleset *rules, Node *parent, const Element *element) {
    Node *node = node_add(parent, kind_find(rules, element->name), element);
    for (size_t i = 0; i < element->attributes.count; i++) {
        const Attribute *attribute = &element->attributes.items[i];
        const Field *field = kind_field(node->kind, attribute->name);
        Value value;
        if (field && rating_parse(field, attribute->value, &value)) {
            value.origin = ORIGIN_GIVEN;
            node->values[field->slot] = value;
        }
    }
    return node;
}

static Node *add_with_superiors(const Ruleset *rules, const Element *element) {
    Node *parent = element->parent ? add_with_superiors(rules, element->parent) : NULL;
    return add_node(rules, parent, element);
}

bool trial_takes(const Element *element, const Field *field) {
    if (!field->when)
        return true;
    Node *node = add_with_superiors(field->kind->rules, element);
    Node *root = node_enclosing(node, "oob");
    expression_show_tree(root);
    bool takes = node_takes(node, field);
    node_discard(root);
    return takes;
}

static Node *add_with_contents(const Ruleset *rules, Node *parent, const Element *element) {
    Node *node = add_node(rules, parent, element);
    for (const Element *child = element->first_child; child; child = child->next)
        if (child->name && kind_find(rules, child->name))
            add_with_contents(rules, node, child);
    return node;
}

Node *trial_tree(Ruleset *rules, const Element *oob) {
    Node *root = add_with_contents(rules, NULL, oob);
    expression_show_tree(root);
    return root;
}

Value trial_default(Node *node, const Field *field) {
    Value value = field->inherited ? node_get(node->parent, field->name) : NO_VALUE;
    if (value.type != VALUE_NONE || !field->formula)
        return value;
    return expression_evaluate(field->formula, &(Scope){.node = node},
                               node->kind->rules->run->arena);
}
