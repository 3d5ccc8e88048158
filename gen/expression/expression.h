/* Expressions: XPath 1.0 over the nodes, with ratings as $variables and a few added functions. */
#ifndef EXPRESSION_EXPRESSION_H
#define EXPRESSION_EXPRESSION_H

#include "model/model.h"

/* One link of what is in view: a node, or a local name with its value. A rating is sought on the
   innermost node and those above it, then on the next node outwards, and last on the army. */
typedef struct Scope {
    const struct Scope *outer;
    Node *node;
    const char *name;
    Value value;
    const Field *field; /* where the value came from, which decides how it prints */
} Scope;

/* Where an expression is written, and what it may name there. */
typedef struct {
    Ruleset *rules;
    Location where;
    const Kind *kind; /* of the node that it is about, when that is known */
    const Scope *locals;
    TextList *names_read; /* if it is not NULL, the first name of each variable is added to it */
} Setting;

/* An expression with a mistake is reported, and is then invalid wherever it is used. */
Expression *expression_compile(const Setting *setting, const char *text);
/* The same for an attribute, and NULL when that is absent. */
Expression *expression_compile_attribute(Setting setting, const Element *element, const char *name);

/* Text and lists in the result live in `arena`. Arithmetic on a missing rating gives no value, and
   anything that reads a wrong rating is invalid. */
Value expression_evaluate(const Expression *expression, const Scope *scope, Arena *arena);
/* Makes the result the value of a local name. */
void expression_bind(const Expression *expression, const Scope *scope, Arena *arena, Scope *local);
/* The result as it prints. A $rating, alone or as what if() or either() picks, is shown as its
   type asks. */
const char *expression_display(const Expression *expression, const Scope *scope, Arena *arena);
/* Whether the result is the same for every node of one army. */
bool expression_is_constant(const Expression *expression);

/* The army that is in view; NULL when there is none. */
ArmyState *scope_army(const Scope *scope);
/* The innermost node in view. */
Node *scope_node(const Scope *scope);
/* The innermost local of that name, or NULL. */
static inline const Scope *scope_local(const Scope *scope, const char *name) {
    while (scope && !text_equal(scope->name, name))
        scope = scope->outer;
    return scope;
}

/* Builds the stand-ins through which XPath walks from `top` down. */
void expression_show_tree(Node *top);

#endif
