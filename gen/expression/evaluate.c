/* Evaluating an expression term by term, within limits on its steps, depth and text. This is the
   only file that walks terms: operators, paths and functions are given their arguments' values. */
#include "expression/functions/call.h"
#include "model/node.h"
#include "model/value.h"

#include <math.h>

enum { DEEPEST_FORMULAS = 200, DEEPEST_TERMS = 2000, LONGEST_TEXT = 100000 };
/* For all expressions together, so that a slow one cannot be repeated without end. */
enum { STEPS_IN_ALL = 60000000, STEPS_PER_NODE = 20000 };

ArmyState *scope_army(const Scope *scope) {
    while (scope && !(scope->node && scope->node->army))
        scope = scope->outer;
    return scope ? scope->node->army : NULL;
}

Node *scope_node(const Scope *scope) {
    while (scope && !scope->node)
        scope = scope->outer;
    return scope ? scope->node : NULL;
}

static Value counted_value(Evaluation *evaluation, const Term *term, Focus focus);

/* Half of all terms are names and literals, which take no step. */
static inline Value term_value(Evaluation *evaluation, const Term *term, Focus focus) {
    evaluation->field = NULL;
    if (term->type == TERM_VARIABLE)
        return variable_value(evaluation, term->variable, focus.node);
    return term->type == TERM_LITERAL ? term->literal : counted_value(evaluation, term, focus);
}

/* No value for a sum that failed because a rating is missing. */
static Value compared_value(Evaluation *evaluation, const Term *term, Focus focus) {
    bool met_before = evaluation->met_absent;
    evaluation->met_absent = false;
    Value value = term_value(evaluation, term, focus);
    if (evaluation->met_absent && value.type == VALUE_NUMBER && isnan(value.number))
        value = NO_VALUE;
    evaluation->met_absent |= met_before;
    return value;
}

static Value operator_value(Evaluation *evaluation, const Term *term, Focus focus) {
    const Term *first = term->arguments.items[0];
    const Term *second = term->arguments.items[1];
    if (term->type >= TERM_EQUAL && term->type <= TERM_MORE) {
        Value left = compared_value(evaluation, first, focus);
        Value right = compared_value(evaluation, second, focus);
        return value_flag(left.type != VALUE_NONE && right.type != VALUE_NONE &&
                          operator_compare(evaluation, term->type, left, right));
    }
    Value left = term_value(evaluation, first, focus);
    if (term->type == TERM_OR)
        return value_flag(term_is_true(left) ||
                          term_is_true(term_value(evaluation, second, focus)));
    if (term->type == TERM_AND)
        return value_flag(term_is_true(left) &&
                          term_is_true(term_value(evaluation, second, focus)));
    Value right = term_value(evaluation, second, focus);
    if (term->type == TERM_UNION)
        return xpath_union(evaluation, term_nodes(evaluation, left), term_nodes(evaluation, right));
    Arena *arena = evaluation->arena;
    return value_number(
        operator_sum(term->type, term_number(arena, left), term_number(arena, right)));
}

static Value argument_value(Evaluation *evaluation, const Term *call, size_t index, Focus focus) {
    Value value = term_value(evaluation, call->arguments.items[index], focus);
    return value.type == VALUE_TEXT && !*value.text ? NO_VALUE : value;
}

static Value if_value(Evaluation *evaluation, const Term *term, Focus focus) {
    size_t index = 0;
    for (; index + 1 < term->arguments.count; index += 2)
        if (value_is_true(argument_value(evaluation, term, index, focus)))
            return argument_value(evaluation, term, index + 1, focus);
    evaluation->field = NULL;
    return index < term->arguments.count ? argument_value(evaluation, term, index, focus)
                                         : NO_VALUE;
}

static Value either_value(Evaluation *evaluation, const Term *term, Focus focus) {
    for (size_t i = 0; i < term->arguments.count; i++) {
        Value value = argument_value(evaluation, term, i, focus);
        if (term_is_present(value))
            return value;
    }
    evaluation->field = NULL;
    return NO_VALUE;
}

static Value checked_result(Evaluation *evaluation, Value value) {
    if (value.type == VALUE_TEXT && strlen(value.text) > LONGEST_TEXT)
        return evaluation_fail(evaluation,
                               "its text is past the limit of 100,000 bytes; shorten it");
    return evaluation_note(evaluation, value);
}

static Value call_value(Evaluation *evaluation, const Term *term, Focus focus) {
    Value arguments[MOST_ARGUMENTS];
    const Field *fields[MOST_ARGUMENTS];
    Value unprintable = NO_VALUE;
    Call call = {.evaluation = evaluation,
                 .rules = evaluation->expression->rules,
                 .arena = evaluation->arena,
                 .term = term,
                 .focus = focus,
                 .count = (int)term->arguments.count,
                 .arguments = arguments,
                 .fields = fields,
                 .unprintable = &unprintable};
    for (int i = 0; i < call.count; i++) {
        // cppcheck-suppress unreadVariable ; it is read through call.arguments
        arguments[i] = argument_value(evaluation, term, (size_t)i, focus);
        fields[i] = evaluation->field;
    }
    evaluation->field = NULL;
    Value value = term->function->call(&call);
    if (unprintable.type != VALUE_NONE)
        return value.type == VALUE_FLAG ? value_flag(false) : unprintable;
    return checked_result(evaluation, value);
}

bool term_passes(Evaluation *evaluation, const Term *test, Focus focus) {
    Value value = term_value(evaluation, test, focus);
    return value.type == VALUE_NUMBER ? value.number == focus.position : term_is_true(value);
}

static Value path_value(Evaluation *evaluation, const Term *path, Focus focus) {
    NodeList start = {0};
    if (path->arguments.count)
        start = term_nodes(evaluation, term_value(evaluation, path->arguments.items[0], focus));
    return xpath_path(evaluation, path, start, focus);
}

static Value filter_value(Evaluation *evaluation, const Term *term, Focus focus) {
    NodeList all = term_nodes(evaluation, term_value(evaluation, term->arguments.items[0], focus));
    NodeList kept = {0};
    for (size_t i = 0; i < all.count; i++) {
        Focus tested = {all.items[i], (int)i + 1, (int)all.count};
        if (term_passes(evaluation, term->arguments.items[1], tested))
            LIST_PUSH(evaluation->arena, kept, all.items[i]);
    }
    return value_nodes(evaluation->arena, kept);
}

static Value compound_value(Evaluation *evaluation, const Term *term, Focus focus) {
    if (term->type == TERM_CALL)
        return call_value(evaluation, term, focus);
    if (term->type == TERM_IF)
        return checked_result(evaluation, if_value(evaluation, term, focus));
    if (term->type == TERM_EITHER)
        return checked_result(evaluation, either_value(evaluation, term, focus));
    Value value;
    if (term->type == TERM_FILTER)
        value = filter_value(evaluation, term, focus);
    else if (term->type == TERM_PATH || term->type == TERM_PATH_FROM_TOP)
        value = path_value(evaluation, term, focus);
    else
        value = operator_value(evaluation, term, focus);
    evaluation->field = NULL;
    return value;
}

/* A number or text owes something to a house rule if any of its parts does. But of the
   arguments of if() and either(), only the one that they pick counts. */
static Value traced_value(Evaluation *evaluation, const Term *term, Focus focus) {
    bool outside = evaluation->met_house;
    evaluation->met_house = false;
    Value value = compound_value(evaluation, term, focus);
    if (evaluation->met_house && term->type != TERM_IF && term->type != TERM_EITHER)
        value.house = value.type == VALUE_NUMBER || value.type == VALUE_TEXT;
    evaluation->met_house = outside || value.house;
    return value;
}

static Value counted_value(Evaluation *evaluation, const Term *term, Focus focus) {
    Evaluator *evaluator = evaluation->expression->rules->evaluator;
    if (++evaluation->steps > MOST_STEPS)
        return evaluation_fail(evaluation, TOO_MANY_STEPS);
    if (evaluator->term_depth == DEEPEST_TERMS)
        return evaluation_fail(evaluation, TOO_DEEP);
    evaluator->term_depth++;
    Value value = traced_value(evaluation, term, focus);
    evaluator->term_depth--;
    return value;
}

static bool has_steps_left(const ArmyState *army) {
    if (army->steps <= STEPS_IN_ALL + STEPS_PER_NODE * (double)army->nodes_shown)
        return true;
    evaluation_fail(&(Evaluation){.expression = army->dearest},
                    "with all its repeats it is past the limit of steps for an army of this size; "
                    "simplify it, and avoid searching the whole army with //");
    return false;
}

static void count_steps(const Evaluation *evaluation) {
    ArmyState *army = evaluation->army;
    army->steps += evaluation->steps;
    if (evaluation->steps >= army->dearest_steps) {
        army->dearest = evaluation->expression;
        army->dearest_steps = evaluation->steps;
    }
}

static Value evaluate(const Expression *expression, const Scope *scope, Arena *arena,
                      const Field **field) {
    Evaluation evaluation = {
        .expression = expression, .scope = scope, .arena = arena, .army = scope_army(scope)};
    if (!evaluation.army)
        evaluation.army = ARENA_NEW(arena, ArmyState);
    if (expression->catch_up)
        expression->catch_up((Expression *)expression);
    if (expression->broken || !has_steps_left(evaluation.army))
        return INVALID_VALUE;
    Evaluator *evaluator = expression->rules->evaluator;
    Focus focus = {scope_node(scope), 1, 1};
    Value value;
    if (++evaluator->formula_depth > DEEPEST_FORMULAS)
        value = evaluation_fail(&evaluation, "its formulas nest past the limit of 200; use fewer");
    else
        value = term_value(&evaluation, expression->term, focus);
    evaluator->formula_depth--;
    count_steps(&evaluation);
    if (value.type == VALUE_NUMBER && !isfinite(value.number)) {
        if (!evaluation.met_absent && !evaluation.army->blank)
            evaluation_fail(&evaluation, "the result is not a number; look for a division by zero "
                                         "or arithmetic on text");
        value = NO_VALUE;
    }
    if (value.type == VALUE_TEXT && !*value.text)
        value = NO_VALUE;
    if (value.type == VALUE_NODES)
        value = xpath_without_documents(arena, value);
    value.origin = ORIGIN_UNKNOWN;
    value.house |= expression->house && value.type != VALUE_NONE;
    *field = evaluation.field;
    return evaluation.met_invalid ? INVALID_VALUE : value;
}

Value expression_evaluate(const Expression *expression, const Scope *scope, Arena *arena) {
    const Field *field = NULL;
    return evaluate(expression, scope, arena, &field);
}

void expression_bind(const Expression *expression, const Scope *scope, Arena *arena, Scope *local) {
    local->value = evaluate(expression, scope, arena, &local->field);
}

const char *expression_display(const Expression *expression, const Scope *scope, Arena *arena) {
    const Field *field = NULL;
    Value value = evaluate(expression, scope, arena, &field);
    return value_display(arena, field, value);
}
