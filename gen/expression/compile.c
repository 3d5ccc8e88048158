/* Compiling an expression. XPath fails silently, so every name in it is checked here first. */
#include "base/file.h"
#include "expression/functions/catalogue.h"
#include "model/chart.h"
#include "model/node.h"

#include <ctype.h>
#include <string.h>

enum { DEEPEST_BRACKETS = 40, LONGEST_EXPRESSION = 4000 };

typedef struct {
    char closer;
    const Function *function;
    const Chart *chart;
    int arguments;
    bool compared;
} Bracket;

typedef struct {
    const Setting *setting;
    Arena *arena;
    Expression *expression;
    const char *at;
    Bracket brackets[DEEPEST_BRACKETS];
    int depth, predicates;
    bool after_operand;
    const char *problem;
} Scanner;

static const char *take_name(Scanner *scanner) {
    const char *name = text_slice(scanner->arena, scanner->at, expression_name_length(scanner->at));
    scanner->at += strlen(name);
    return name;
}

static char next_character(const Scanner *scanner) {
    return scanner->at[strspn(scanner->at, " \t\r\n")];
}

static bool kind_sees(const Kind *kind, const Symbol *symbol, int depth) {
    if (!kind || symbol->kind == kind)
        return kind != NULL;
    for (size_t i = 0; i < symbol->fields.count; i++)
        if (symbol->fields.items[i]->kind == kind)
            return true;
    const Ruleset *rules = kind->rules;
    for (size_t i = 0; depth < 4 && i < rules->kinds.count; i++) {
        const Kind *above = rules->kinds.items[i];
        if (above != kind && text_has_word(kind->parents, above->name) &&
            kind_sees(above, symbol, depth + 1))
            return true;
    }
    return false;
}

static bool is_the_games_own(const Symbol *symbol) {
    for (size_t i = 0; i < symbol->fields.count; i++)
        if (!symbol->fields.items[i]->common && !symbol->fields.items[i]->kind->chart)
            return true;
    return false;
}

/* The game's own names come first, since a message has room for only a few. */
static TextList known_variables(const Scanner *scanner) {
    const Ruleset *rules = scanner->setting->rules;
    TextList known = {0};
    TextList others = {0};
    for (const Scope *local = scanner->setting->locals; local; local = local->outer)
        if (!scope_local(local->outer, local->name) && !hash_get(&rules->symbols, local->name))
            LIST_PUSH(scanner->arena, others, local->name);
    for (size_t i = 0; i < rules->symbol_names.count; i++) {
        const char *name = rules->symbol_names.items[i];
        TextList *list = is_the_games_own(hash_get(&rules->symbols, name)) ? &known : &others;
        LIST_PUSH(scanner->arena, *list, name);
    }
    for (size_t i = 0; i < others.count; i++)
        LIST_PUSH(scanner->arena, known, others.items[i]);
    return known;
}

static const char *unknown_variable(const Scanner *scanner, const char *name) {
    TextList known = known_variables(scanner);
    const char *minus = strrchr(name, '-');
    bool subtracts = minus && (!minus[1] || isdigit((unsigned char)minus[1]));
    return text_format(scanner->arena, "$%s is not a rating or value; %s", name,
                       subtracts ? "put spaces round a minus sign"
                                 : text_advice(scanner->arena, name, known));
}

static bool is_army_wide(const Symbol *symbol) {
    return symbol->fields.count == 1 && text_equal(symbol->fields.items[0]->kind->name, "oob");
}

static void scan_variable(Scanner *scanner) {
    scanner->at++;
    const Setting *setting = scanner->setting;
    Variable variable = {.name = take_name(scanner)};
    TextList steps = text_split(scanner->arena, variable.name, ".");
    if (!steps.count)
        scanner->problem = "a $ has no name after it; write it as $morale";
    else if (setting->names_read)
        LIST_PUSH(scanner->arena, *setting->names_read, steps.items[0]);
    for (size_t i = 0; i < steps.count && !scanner->problem; i++) {
        const Symbol *symbol = expression_symbol(scanner->expression, steps.items[i]);
        if (i == 0 && scope_local(setting->locals, steps.items[0]))
            variable.local = steps.items[0];
        else if (!symbol)
            scanner->problem = unknown_variable(scanner, steps.items[i]);
        else if (i == 0 && setting->kind && !scanner->predicates &&
                 !kind_sees(setting->kind, symbol, 0))
            scanner->problem = text_format(
                scanner->arena, "a %s has no $%s; use it on a %s", setting->kind->name,
                symbol->name, (symbol->kind ? symbol->kind : symbol->fields.items[0]->kind)->name);
        else
            LIST_PUSH(scanner->arena, variable.steps, symbol);
    }
    if (variable.steps.count != 1 || variable.local || !is_army_wide(variable.steps.items[0]))
        scanner->expression->constant = false;
    LIST_PUSH(scanner->arena, scanner->expression->variables, variable);
}

static void open_bracket(Scanner *scanner, char closer, const Function *function) {
    if (scanner->depth + 1 == DEEPEST_BRACKETS) {
        scanner->problem = "its brackets nest too deeply; name a part of it as a value of its own";
        return;
    }
    scanner->at++;
    scanner->predicates += closer == ']';
    scanner->brackets[++scanner->depth] = (Bracket){
        .closer = closer, .function = function, .arguments = next_character(scanner) != closer};
}

static void close_bracket(Scanner *scanner) {
    const Bracket *bracket = &scanner->brackets[scanner->depth];
    const Function *function = bracket->function;
    if (bracket->closer != *scanner->at++) {
        scanner->problem = "its brackets do not pair up; count them";
        return;
    }
    if (function && (bracket->arguments < function->fewest || bracket->arguments > function->most))
        scanner->problem = text_format(scanner->arena, "%s() is given %d arguments; it takes %d%s",
                                       function->name, bracket->arguments, function->fewest,
                                       function->most > function->fewest
                                           ? text_format(scanner->arena, " to %d", function->most)
                                           : "");
    scanner->predicates -= bracket->closer == ']';
    scanner->depth--;
}

static void check_literal(Scanner *scanner, const char *literal) {
    Bracket *bracket = &scanner->brackets[scanner->depth];
    const char *names = bracket->function ? bracket->function->names : "";
    if (bracket->arguments < 1 || (size_t)bracket->arguments > strlen(names))
        return;
    const Ruleset *rules = scanner->setting->rules;
    if (names[bracket->arguments - 1] == 'c') {
        bracket->chart = chart_find(rules, literal);
        if (!bracket->chart)
            scanner->problem = chart_unknown(rules, literal);
    } else if (names[bracket->arguments - 1] == 'f' && bracket->chart) {
        if (!kind_field(bracket->chart->kind, literal))
            scanner->problem = chart_unknown_column(bracket->chart, literal);
    } else if (names[bracket->arguments - 1] == 'f' && !hash_get(&rules->symbols, literal)) {
        scanner->problem = unknown_variable(scanner, literal);
    }
}

static void scan_literal(Scanner *scanner) {
    const char *end = strchr(scanner->at + 1, *scanner->at);
    if (!end) {
        scanner->problem = "a quote is not closed; add the second one";
        return;
    }
    const char *literal =
        text_slice(scanner->arena, scanner->at + 1, (size_t)(end - scanner->at - 1));
    scanner->at = end + 1;
    check_literal(scanner, literal);
}

static void scan_function(Scanner *scanner, const char *name) {
    const Function *function = function_find(name);
    if (!function) {
        scanner->problem =
            text_format(scanner->arena, "there is no function %s(); %s", name,
                        text_advice(scanner->arena, name, function_names(scanner->arena)));
        return;
    }
    if (text_has_word("given own node name position last units sum-of stats totals glossary", name))
        scanner->expression->constant = false;
    scanner->at = strchr(scanner->at, '(');
    open_bracket(scanner, ')', function);
}

/* Returns whether the name is an operand. */
static bool scan_name(Scanner *scanner) {
    const char *name = take_name(scanner);
    const Ruleset *rules = scanner->setting->rules;
    if (scanner->after_operand && text_has_word("and or div mod", name)) {
        scanner->brackets[scanner->depth].compared &= text_has_word("div mod", name);
        return false;
    }
    if (next_character(scanner) == '(') {
        scan_function(scanner, name);
        return false;
    }
    scanner->expression->constant = false;
    if (next_character(scanner) == ':') {
        if (text_has_word("attribute namespace", name))
            scanner->problem = "ratings are variables here; write $morale";
        return false;
    }
    if (!kind_find(rules, name))
        scanner->problem = text_format(
            scanner->arena, "\"%s\" is not an element; write $%s for a rating or '%s' for text",
            name, name, name);
    return true;
}

/* Returns whether the sign ends an operand. */
static bool scan_sign(Scanner *scanner) {
    Bracket *bracket = &scanner->brackets[scanner->depth];
    char sign = *scanner->at++;
    bool is_step = sign == '.' || sign == '/' || (sign == '*' && !scanner->after_operand);
    if (is_step)
        scanner->expression->constant = false;
    if (sign == '/' &&
        (isdigit((unsigned char)next_character(scanner)) || next_character(scanner) == '$'))
        scanner->problem = "/ does not divide; write div";
    if (sign == '@') {
        const char *name = take_name(scanner);
        scanner->problem =
            text_format(scanner->arena, "@%s would match nothing; write $%s", name, name);
    }
    if (sign == ',') {
        bracket->arguments++;
        bracket->compared = false;
    }
    if (sign == '<' || sign == '>') {
        if (bracket->compared)
            scanner->problem = "comparisons cannot be chained; join two of them with and";
        bracket->compared = true;
    }
    return is_step && sign != '/';
}

static bool scan_token(Scanner *scanner) {
    char first = *scanner->at;
    if (first == '$')
        scan_variable(scanner);
    else if (first == '\'' || first == '"')
        scan_literal(scanner);
    else if (first == ')' || first == ']')
        close_bracket(scanner);
    else if (isdigit((unsigned char)first))
        scanner->at += strspn(scanner->at, "0123456789.");
    else if (isalpha((unsigned char)first) || (first & 0x80))
        return scan_name(scanner);
    else if (first != '(' && first != '[')
        return scan_sign(scanner);
    else
        open_bracket(scanner, first == '(' ? ')' : ']', NULL);
    return first != '(' && first != '[';
}

static const char *scan(const Setting *setting, Expression *expression) {
    Scanner scanner = {.setting = setting,
                       .arena = setting->rules->run->arena,
                       .expression = expression,
                       .at = expression->text};
    if (strlen(scanner.at) > LONGEST_EXPRESSION)
        return "it is past the limit of 4,000 characters; use a chart or name parts of it";
    while (!scanner.problem && next_character(&scanner)) {
        scanner.at += strspn(scanner.at, " \t\r\n");
        scanner.after_operand = scan_token(&scanner);
    }
    if (!scanner.problem && scanner.depth)
        return "a bracket is not closed; add the second one";
    return scanner.problem;
}

static bool is_common_file(const char *file) {
    const char *folder = strstr(file, "common/");
    return folder && (file_is_builtin(file) || (!strchr(folder + strlen("common/"), '/') &&
                                                !text_ends_with(file, "/ruleset.xml")));
}

static void compile(const Setting *setting, Expression *expression) {
    expression->constant = true;
    const char *problem = scan(setting, expression);
    if (!problem && !expression_translate(expression))
        problem = "it is not a whole expression; look for a missing operator or value";
    if (problem)
        expression_report(expression, problem);
    else
        expression_check_words(expression, setting->kind);
    expression->broken = problem != NULL;
}

static void catch_up(Expression *expression) {
    expression->catch_up = NULL;
    compile(&(Setting){.rules = expression->rules,
                       .where = expression->where,
                       .kind = expression->kind},
            expression);
}

Expression *expression_compile(const Setting *setting, const char *text) {
    Run *run = setting->rules->run;
    Expression *expression = ARENA_NEW(run->arena, Expression);
    text += strspn(text, " \t\r\n");
    *expression = (Expression){
        .rules = setting->rules, .text = text, .where = setting->where, .kind = setting->kind};
    const char *file = setting->where.file;
    expression->built_in = file && file_is_builtin(file);
    expression->house = is_house_rule(setting->rules, setting->where);
    expression->common = file && is_common_file(file);
    if (setting->rules->formulas_can_wait)
        expression->catch_up = catch_up;
    else
        compile(setting, expression);
    return expression;
}

Expression *expression_compile_attribute(Setting setting, const Element *element,
                                         const char *name) {
    const Attribute *attribute = element_attribute(element, name);
    if (!attribute)
        return NULL;
    setting.where = attribute->where;
    return expression_compile(&setting, attribute->value);
}

bool expression_is_constant(const Expression *expression) {
    return !expression || expression->constant;
}
