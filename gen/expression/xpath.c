/* What libxml2 works out: the steps of paths, over a skeleton of bare elements, and XPath's own
   functions on text. It merges sets of elements in quadratic time, so that is done here. */
#include "expression/evaluator.h"
#include "model/node.h"
#include "model/value.h"

#include <libxml/xpathInternals.h>
#include <stdint.h>
#include <stdlib.h>

typedef LIST(xmlNode *) MirrorList;

static void show_node(Node *node, xmlNode *parent) {
    if (node->copies.count) {
        for (size_t i = 0; i < node->copies.count; i++)
            show_node(node->copies.items[i], parent);
        node->mirror = node->copies.items[0]->mirror;
        return;
    }
    const Ruleset *rules = node->kind->rules;
    xmlNode *mirror = node->mirror;
    if (!mirror)
        node->mirror = mirror = ARENA_NEW(node_home(node), xmlNode);
    if (node->army && !node->kind->chart)
        node->place = rules->chart_places + ++node->army->nodes_shown;
    /* A negative number in `content` gives document order, as xmlXPathOrderDocElems leaves it. */
    intptr_t order = -(intptr_t)node->place;
    *mirror = (xmlNode){._private = node,
                        .type = XML_ELEMENT_NODE,
                        .name = (const xmlChar *)node->kind->name,
                        .parent = parent,
                        .prev = parent->last,
                        .doc = parent->doc,
                        .content = (xmlChar *)order}; // NOLINT(performance-no-int-to-ptr)
    *(parent->last ? &parent->last->next : &parent->children) = mirror;
    parent->last = mirror;
    for (size_t i = 0; i < node->children.count; i++)
        show_node(node->children.items[i], mirror);
}

/* What XPath has above the top element. A path may pass through it, but it is never a result. */
static xmlDoc *new_document(const Node *top) {
    Ruleset *rules = top->kind->rules;
    Kind *nameless = ARENA_NEW(rules->run->arena, Kind);
    *nameless = (Kind){.name = "", .rules = rules};
    xmlDoc *document = ARENA_NEW(rules->run->arena, xmlDoc);
    Node *node = node_add(NULL, nameless, top->source);
    node->mirror = document;
    *document = (xmlDoc){._private = node, .type = XML_DOCUMENT_NODE, .doc = document};
    return document;
}

void expression_show_tree(Node *top) {
    const xmlNode *shown = top->mirror;
    xmlDoc *document = shown ? shown->doc : new_document(top);
    document->children = document->last = NULL;
    show_node(top, (xmlNode *)document);
}

Value xpath_without_documents(Arena *arena, Value value) {
    while (value.type == VALUE_NODES && !*value.nodes->items[0]->kind->name)
        value = value_nodes(arena, (NodeList){value.nodes->items + 1, value.nodes->count - 1, 0});
    return value;
}

/* Evaluations nest, so the context is put back as it was found. NULL after reporting. */
static xmlXPathObject *run(Evaluation *evaluation, xmlXPathCompExpr *compiled, xmlNode *from) {
    Evaluator *evaluator = evaluation->expression->rules->evaluator;
    xmlXPathContext *xpath = evaluator->xpath;
    Evaluation *outer = evaluator->current;
    xmlNode *outer_node = xpath->node;
    xmlDoc *outer_document = xpath->doc;
    int outer_size = xpath->contextSize;
    int outer_position = xpath->proximityPosition;
    int outer_depth = xpath->depth;
    unsigned long outer_steps = xpath->opCount;
    evaluator->current = evaluation;
    xpath->node = from;
    xpath->doc = from ? from->doc : NULL;
    xpath->opCount = 0;
    xmlXPathObject *result = NULL;
    if (evaluation->steps <= MOST_STEPS)
        result = xmlXPathCompiledEval(compiled, xpath);
    evaluation->steps += (double)xpath->opCount;
    evaluator->current = outer;
    xpath->node = outer_node;
    xpath->doc = outer_document;
    xpath->contextSize = outer_size;
    xpath->proximityPosition = outer_position;
    xpath->depth = outer_depth;
    xpath->opCount = outer_steps;
    if (!result)
        evaluation_fail(evaluation, evaluation->steps >= MOST_STEPS ? TOO_MANY_STEPS : TOO_DEEP);
    return result;
}

Value xpath_call(Evaluation *evaluation, xmlXPathCompExpr *call, const Value *arguments) {
    Evaluator *evaluator = evaluation->expression->rules->evaluator;
    evaluator->arguments = arguments;
    xmlXPathObject *result = run(evaluation, call, NULL);
    evaluator->arguments = NULL;
    if (!result)
        return NO_VALUE;
    Value value = value_number(result->floatval);
    if (result->type == XPATH_STRING)
        value = (Value){.type = VALUE_TEXT,
                        .text = text_copy(evaluation->arena, (const char *)result->stringval)};
    xmlXPathFreeObject(result);
    return value;
}

static size_t place_of(const xmlNode *mirror) {
    const Node *node = mirror->_private;
    return node->place;
}

static int by_place(const void *left, const void *right) {
    size_t a = place_of(*(xmlNode *const *)left);
    size_t b = place_of(*(xmlNode *const *)right);
    return (a > b) - (a < b);
}

/* Into the file's order, with each element once. */
static void put_in_order(MirrorList *list) {
    if (list->count < 2)
        return;
    qsort(list->items, list->count, sizeof(xmlNode *), by_place);
    size_t kept = 1;
    for (size_t i = 1; i < list->count; i++)
        if (list->items[i] != list->items[kept - 1])
            list->items[kept++] = list->items[i];
    list->count = kept;
}

static void add_mirrors(Arena *arena, MirrorList *list, NodeList nodes) {
    for (size_t i = 0; i < nodes.count; i++)
        if (nodes.items[i]->mirror)
            LIST_PUSH(arena, *list, nodes.items[i]->mirror);
}

static Value nodes_behind(Arena *arena, MirrorList list) {
    NodeList nodes = {ARENA_ARRAY(arena, Node *, list.count), 0, list.count};
    for (size_t i = 0; i < list.count; i++)
        nodes.items[nodes.count++] = list.items[i]->_private;
    return value_nodes(arena, nodes);
}

static MirrorList take_step(Evaluation *evaluation, xmlXPathCompExpr *step, MirrorList from) {
    MirrorList reached = {0};
    for (size_t i = 0; i < from.count; i++) {
        xmlXPathObject *result = run(evaluation, step, from.items[i]);
        for (int k = 0; result && result->nodesetval && k < result->nodesetval->nodeNr; k++)
            LIST_PUSH(evaluation->arena, reached, result->nodesetval->nodeTab[k]);
        xmlXPathFreeObject(result);
    }
    if (from.count > 1)
        put_in_order(&reached);
    return reached;
}

/* Most steps are a plain name, for which starting libxml2 takes far longer than the search. */
static MirrorList take_children(Evaluation *evaluation, const char *name, MirrorList from) {
    MirrorList reached = {0};
    for (size_t i = 0; i < from.count; i++)
        for (xmlNode *child = from.items[i]->children; child; child = child->next) {
            evaluation->steps++;
            if (text_equal((const char *)child->name, name))
                LIST_PUSH(evaluation->arena, reached, child);
        }
    if (from.count > 1)
        put_in_order(&reached);
    return reached;
}

Value xpath_path(Evaluation *evaluation, const Term *path, NodeList start, Focus focus) {
    Arena *arena = evaluation->arena;
    const Node *root = evaluation->army->root;
    MirrorList reached = {0};
    if (path->arguments.count)
        add_mirrors(arena, &reached, start);
    else if (path->type == TERM_PATH && focus.node && focus.node->mirror)
        LIST_PUSH(arena, reached, focus.node->mirror);
    else if (root && root->mirror)
        LIST_PUSH(arena, reached, ((xmlNode *)root->mirror)->parent);
    for (size_t i = 0; i < path->compiled.count; i++)
        reached = path->children.items[i]
                      ? take_children(evaluation, path->children.items[i], reached)
                      : take_step(evaluation, path->compiled.items[i], reached);
    return nodes_behind(arena, reached);
}

/* Stats and the like stand in no file, so they follow the rest in the order given. */
static void add_unplaced(Arena *arena, NodeList *list, size_t first, NodeList nodes) {
    size_t earlier = list->count;
    for (size_t i = 0; i < nodes.count; i++) {
        bool wanted = !nodes.items[i]->mirror;
        for (size_t k = first; wanted && k < earlier; k++)
            wanted = list->items[k] != nodes.items[i];
        if (wanted)
            LIST_PUSH(arena, *list, nodes.items[i]);
    }
}

Value xpath_union(Evaluation *evaluation, NodeList left, NodeList right) {
    MirrorList both = {0};
    add_mirrors(evaluation->arena, &both, left);
    add_mirrors(evaluation->arena, &both, right);
    put_in_order(&both);
    NodeList nodes = {0};
    for (size_t i = 0; i < both.count; i++)
        LIST_PUSH(evaluation->arena, nodes, both.items[i]->_private);
    add_unplaced(evaluation->arena, &nodes, both.count, left);
    add_unplaced(evaluation->arena, &nodes, both.count, right);
    return value_nodes(evaluation->arena, nodes);
}

/* test(N) stands in a step for the expression's Nth test in square brackets. */
static void on_test(xmlXPathParserContext *parser, int count) {
    (void)count;
    const xmlXPathContext *xpath = parser->context;
    const Evaluator *evaluator = xpath->userData;
    Evaluation *evaluation = evaluator->current;
    const Term *test = evaluation->expression->tests.items[(size_t)xmlXPathPopNumber(parser)];
    Focus focus = {xpath->node->_private, xpath->proximityPosition, xpath->contextSize};
    valuePush(parser,
              memory_or_exit(xmlXPathNewBoolean(evaluator->passes(evaluation, test, focus))));
}

static xmlXPathObject *on_variable(void *data, const xmlChar *name, const xmlChar *uri) {
    (void)uri;
    Value value = ((const Evaluator *)data)->arguments[*name - 'a'];
    if (value.type == VALUE_NUMBER)
        return memory_or_exit(xmlXPathNewFloat(value.number));
    return memory_or_exit(xmlXPathNewString((const xmlChar *)value.text));
}

#if LIBXML_VERSION >= 21200
static void ignore_error(void *data, const xmlError *error) {
#else
static void ignore_error(void *data, xmlError *error) {
#endif
    (void)data, (void)error;
}

static void ignore_message(void *data, const char *format, ...) {
    (void)data, (void)format;
}

static void free_context(void *context) {
    xmlXPathFreeContext(context);
}

Evaluator *evaluator_create(Arena *arena, Tester *passes) {
    xmlInitParser();
    xmlSetGenericErrorFunc(NULL, ignore_message);
    Evaluator *evaluator = ARENA_NEW(arena, Evaluator);
    evaluator->passes = passes;
    evaluator->keys_by_list.arena = arena;
    evaluator->scratch = arena_inside(arena);
    evaluator->xpath = memory_or_exit(xmlXPathNewContext(NULL));
    arena_defer(arena, free_context, evaluator->xpath);
    xmlXPathContextSetCache(evaluator->xpath, 1, -1, 0);
    evaluator->xpath->userData = evaluator;
    evaluator->xpath->error = ignore_error;
    evaluator->xpath->opLimit = MOST_STEPS;
    xmlXPathRegisterVariableLookup(evaluator->xpath, on_variable, evaluator);
    xmlXPathRegisterFunc(evaluator->xpath, (const xmlChar *)"test", on_test);
    return evaluator;
}

static void free_compiled(void *compiled) {
    xmlXPathFreeCompExpr(compiled);
}

xmlXPathCompExpr *xpath_compile(const Ruleset *rules, const char *text) {
    Arena *arena = rules->run->arena;
    /* The brackets keep libxml2 from its streaming short cut, which expects a parsed document. */
    xmlXPathCompExpr *compiled = xmlXPathCtxtCompile(
        rules->evaluator->xpath, (const xmlChar *)text_format(arena, "(%s)", text));
    if (compiled)
        arena_defer(arena, free_compiled, compiled);
    return compiled;
}
