/* Nodes and their values. A value that was not given is worked out when first asked for, so the
   order in which a ruleset declares things does not matter. */
#ifndef MODEL_NODE_H
#define MODEL_NODE_H

#include "model/model.h"

/* NULL when there is none of that name. */
Kind *kind_find(const Ruleset *rules, const char *name);
Field *kind_field(const Kind *kind, const char *name);
/* The same, but the built-in field where the game has taken its name for something else. The
   functions below that take a name go by this. */
const Field *kind_program_field(const Kind *kind, const char *name);
TextList field_names(const Kind *kind, bool only_writable);
/* Whether what is written there is a house rule, and so is marked on the paper. */
bool is_house_rule(const Ruleset *rules, Location where);

/* A new last child of `parent`, which is NULL for the top of an army or a chart. */
Node *node_add(Node *parent, const Kind *kind, const Element *source);
/* The arena for what is to last just as long as the node does. */
Arena *node_home(const Node *node);
/* Gives back the memory of a whole army's nodes, none of which may be used again. */
void node_discard(Node *root);
/* A node that the program makes. Messages about it point to its parent's line. */
Node *node_add_supplied(Node *parent, const char *kind);
/* A copy of the node and all below it, as the last child of `parent`. */
Node *node_clone(Node *parent, const Node *node);
/* Makes the unit stand in expressions as so many units, from the next node_refresh on. */
void node_multiply(Node *unit, size_t count);
bool node_is(const Node *node, const char *kind);
/* The node itself or the nearest above it of that kind; NULL when there is none. */
Node *node_enclosing(Node *node, const char *kind);
NodeList node_children(const Node *node, const char *kind);
/* All of that kind from `node` down, in the file's order. */
NodeList node_descendants(Node *node, const char *kind);

Value node_work_out(Node *node, const Field *field);

static inline Value node_value(Node *node, const Field *field) {
    Value value = node->values[field->slot];
    return value.origin > ORIGIN_WORKING ? value : node_work_out(node, field);
}

/* These take a NULL node, and a name that its kind lacks, as having no value. */
Value node_get(Node *node, const char *name);
const char *node_text(Node *node, const char *name);
double node_number(Node *node, const char *name, double fallback);
int node_int(Node *node, const char *name, int fallback);
bool node_flag(Node *node, const char *name);
/* The first of the nodes in a value, such as a formation's `leader`. */
Node *node_link(Node *node, const char *name);
bool node_given(const Node *node, const char *name);
/* Supplies a value; does nothing when the kind lacks the name. */
void node_set(Node *node, const char *name, Value value);
/* Whether the field's `when` holds. */
bool node_takes(Node *node, const Field *field);

/* Whom a message is about. */
const char *node_who(Node *node);
Location node_where(const Node *node, const char *attribute);

/* To be called after the tree changes: forgets derived values and shows the tree to XPath. */
void node_refresh(Node *root);

#endif
