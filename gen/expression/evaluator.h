/* What the files that compile and evaluate expressions share. compile.c checks the names, has
   term.c take the text apart, and has words.c look for slips. evaluate.c walks the terms, and hands
   their values to operator.c, xpath.c and functions/, which never call it. */
#ifndef EXPRESSION_EVALUATOR_H
#define EXPRESSION_EVALUATOR_H

#include "expression/expression.h"
#include "model/value.h"

#include <libxml/xpath.h>

/* $superior.leader.name is a variable of three steps. */
typedef struct {
    const char *name;
    const char *local; /* the first step, when that is a local name */
    LIST(const Symbol *) steps;
} Variable;

typedef struct Function Function;

/* The operators come first, from the loosest to the tightest. */
typedef enum {
    TERM_OR,
    TERM_AND,
    TERM_EQUAL,
    TERM_UNEQUAL,
    TERM_AT_MOST,
    TERM_LESS,
    TERM_AT_LEAST,
    TERM_MORE,
    TERM_PLUS,
    TERM_MINUS,
    TERM_TIMES,
    TERM_DIV,
    TERM_MOD,
    TERM_UNION,
    TERM_LITERAL,
    TERM_VARIABLE,
    TERM_CALL,
    TERM_IF, /* these two look like calls, but work out only the arguments that they need */
    TERM_EITHER,
    TERM_FILTER, /* elements, and a test in square brackets */
    TERM_PATH,   /* from its argument if it has one, or else from the node in view */
    TERM_PATH_FROM_TOP,
} TermType;

/* An expression is taken apart into terms, so that a value means the same to every operator and
   function. libxml2 is given the steps of paths and XPath's own functions on text. */
typedef struct Term {
    TermType type;
    LIST(const struct Term *) arguments;
    Value literal;
    const Variable *variable;
    const Function *function;
    LIST(xmlXPathCompExpr *) compiled; /* a path's steps, or the call of one of those functions */
    TextList children; /* for each step, the name that it is if it is no more than that, or NULL */
} Term;

struct Expression {
    Ruleset *rules;
    const char *text;
    Location where;
    LIST(Variable) variables;
    bool constant, broken;
    bool built_in, common; /* it is in a built-in file; in one that all games share, or a copy */
    bool house;            /* it is a house rule */
    const Term *term;
    LIST(const Term *) tests; /* in the square brackets of its paths */
    const Kind *kind;
    void (*catch_up)(Expression *expression); /* compiles it, if that has been put off */
};

/* Fills in the term of an expression whose names have been checked. False if it is not XPath. */
bool expression_translate(Expression *expression);
/* How long the name is that starts at `at`. */
size_t expression_name_length(const char *at);

/* What a name means in this expression; NULL when nothing has it. */
const Symbol *expression_symbol(const Expression *expression, const char *name);
/* The same for the field of one kind. */
const Field *expression_field(const Expression *expression, const Kind *kind, const char *name);
/* Reports a mistake in the expression. That of a built-in one is laid at the user's declaration. */
void expression_report(const Expression *expression, const char *problem);

/* Warns of each comparison of a choice with a word that it cannot have. */
void expression_check_words(const Expression *expression, const Kind *kind);

/* One expression being evaluated. They nest, since a variable may be a formula. */
typedef struct {
    const Expression *expression;
    const Scope *scope;
    Arena *arena;
    ArmyState *army;
    const Field *field; /* that the latest term's value came from, which decides how it prints */
    double steps;
    bool met_absent, met_invalid;
    bool met_house; /* in the term that is being worked out */
} Evaluation;

/* The node that a term is about, and its place among those being tested. */
typedef struct {
    Node *node;
    int position, size;
} Focus;

enum { MOST_STEPS = 30000000 };
#define TOO_MANY_STEPS "it is past the limit of 30 million steps; simplify it"
#define TOO_DEEP "with the formulas that use it, it nests too deeply; simplify them"

/* Whether the node in focus passes a test in square brackets. */
typedef bool Tester(Evaluation *evaluation, const Term *test, Focus focus);
bool term_passes(Evaluation *evaluation, const Term *test, Focus focus);

struct Evaluator {
    xmlXPathContext *xpath;
    Tester *passes;         /* libxml2 asks it about each node that a step reaches */
    Evaluation *current;    /* the one that libxml2 is working for */
    const Value *arguments; /* of the function that it is working out */
    int formula_depth, term_depth;
    /* For mentions(). */
    Hash keys_by_list;
    Arena *scratch;
    const char *last_searched, *last_key;
};

/* Unlike a rating, a term may be text that is empty. */
static inline bool term_is_true(Value value) {
    return value.type == VALUE_TEXT ? *value.text != '\0' : value_is_true(value);
}

bool term_is_present(Value value);
/* The one way in which operators and functions read a value as a number. */
double term_number(Arena *arena, Value value);
/* None for no value. A number or text is reported. */
NodeList term_nodes(Evaluation *evaluation, Value value);
bool operator_compare(Evaluation *evaluation, TermType type, Value left, Value right);
double operator_sum(TermType type, double a, double b);
/* With a note in the evaluation, as below. */
Value variable_value(Evaluation *evaluation, const Variable *variable, Node *node);

Evaluator *evaluator_create(Arena *arena, Tester *passes);
/* NULL when the text is not XPath. */
xmlXPathCompExpr *xpath_compile(const Ruleset *rules, const char *text);
/* The arguments are text and numbers, and stand in the call as $a, $b and $c. */
Value xpath_call(Evaluation *evaluation, xmlXPathCompExpr *call, const Value *arguments);
/* `start` is the value of the path's argument, if it has one. */
Value xpath_path(Evaluation *evaluation, const Term *path, NodeList start, Focus focus);
Value xpath_union(Evaluation *evaluation, NodeList left, NodeList right);
Value xpath_without_documents(Arena *arena, Value value);

/* These give the value, with a note in the evaluation when it is absent or invalid. */
static inline Value evaluation_note(Evaluation *evaluation, Value value) {
    evaluation->met_absent |= value.type == VALUE_NONE;
    evaluation->met_invalid |= value.origin == ORIGIN_INVALID;
    evaluation->met_house |= value.house;
    return value;
}

Value evaluation_read(Evaluation *evaluation, Node *node, const Field *field);
/* Reports a mistake in the expression and makes its result invalid. */
Value evaluation_fail(Evaluation *evaluation, const char *problem);

#endif
