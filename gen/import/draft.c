/* What the readers of tables and outlines share. */
#include "import/draft.h"

#include "base/limits.h"
#include "import/traits.h"
#include "model/node.h"
#include "model/rating.h"
#include "model/value.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_NAMED = 12 };

Draft draft_start(const Vocabulary *vocabulary, const char *file) {
    const Ruleset *rules = vocabulary->rules;
    Arena *arena = rules->run->arena;
    return (Draft){.run = rules->run,
                   .arena = arena,
                   .rules = rules,
                   .vocabulary = vocabulary,
                   .oob = element_add(arena, NULL, "oob", WHOLE_FILE(file)),
                   .children.arena = arena,
                   .marks.arena = arena,
                   .implied.arena = arena,
                   .unused_seen.arena = arena};
}

void draft_pass_over(Draft *draft, Location where, const char *what) {
    LIST_PUSH(draft->arena, draft->passed_over, (Passed){where, what, false});
}

static const char *quoted(const Draft *draft, const char *sort, const char *text) {
    return text_format(draft->arena, "the %s \"%s\"", sort, text_excerpt(draft->arena, text));
}

void draft_pass_over_text(Draft *draft, Location where, const char *sort, const char *text) {
    draft_pass_over(draft, where, quoted(draft, sort, text));
}

void draft_unused(Draft *draft, Location where, const char *what) {
    bool is_known = hash_get(&draft->unused_seen, what) != NULL;
    /* A column is passed over on every row, and is listed once. */
    if (!is_known || !draft->is_table)
        draft_pass_over(draft, where, what);
    if (is_known || draft_mark(draft, where))
        return;
    hash_put(&draft->unused_seen, what, draft);
    if (!draft->unused.count)
        draft->first_unused = where;
    if (draft->unused.count < MOST_NAMED)
        LIST_PUSH(draft->arena, draft->unused, what);
}

void draft_unused_text(Draft *draft, Location where, const char *sort, const char *text) {
    LIST_PUSH(draft->arena, draft->leftovers, (Leftover){where, sort, text});
    draft_unused(draft, where, quoted(draft, sort, text));
}

void draft_keep_mark(Draft *draft, Element *mark) {
    hash_put(&draft->marks, text_format(draft->arena, "%d", mark->where.line), mark);
}

const Element *draft_mark(const Draft *draft, Location where) {
    return draft->marks.count ? hash_get(&draft->marks, text_format(draft->arena, "%d", where.line))
                              : NULL;
}

const char *draft_key(const Draft *draft, const Element *element) {
    return text_format(draft->arena, "%p", (const void *)element);
}

bool draft_is_implied(const Draft *draft, const Element *element) {
    return hash_get(&draft->implied, draft_key(draft, element)) != NULL;
}

static int by_line(const void *a, const void *b) {
    const Passed *first = a;
    const Passed *second = b;
    return first->where.line != second->where.line ? first->where.line - second->where.line
                                                   : strcmp(first->what, second->what);
}

void draft_finish(Draft *draft) {
    Element *child = draft->oob->first_child;
    draft->oob->first_child = draft->oob->last_child = NULL;
    for (Element *next = NULL; child; child = next) {
        next = child->next;
        if (child->first_child || !element_is(child, "side") || !element_get(child, "name") ||
            draft->is_exported || draft_mark(draft, child->where))
            element_append(draft->oob, child);
        else
            draft_unused_text(draft, child->where, "empty side", element_get(child, "name"));
    }
    size_t unnamed = draft->unused_seen.count - draft->unused.count;
    if (unnamed)
        LIST_PUSH(draft->arena, draft->unused, text_format(draft->arena, "%zu more", unnamed));
    const char *unused = text_join(draft->arena, draft->unused, "and");
    /* What matters among a list's leftovers has a doubt of its own. */
    if (draft->unused.count && draft->is_list)
        report_note(draft->run, draft->first_unused, "left unused: %s", unused);
    else if (draft->unused.count)
        report_warning(
            draft->run, draft->first_unused, "left unused: %s%s", unused,
            draft->is_table ? "; if a column should be read, say what it holds with --map" : "");
    if (draft->passed_over.count)
        qsort(draft->passed_over.items, draft->passed_over.count, sizeof(Passed), by_line);
}

Element *draft_child(Draft *draft, Element *parent, const char *kind, const char *name,
                     Location where) {
    const char *key =
        text_format(draft->arena, "%p %s %s", (void *)parent, kind, text_upper(draft->arena, name));
    Element *child = hash_get(&draft->children, key);
    if (!child) {
        child = element_add(draft->arena, parent, kind, where);
        element_set(draft->arena, child, "name", name, where);
        hash_put(&draft->children, key, child);
    }
    return child;
}

Element *draft_unit(Draft *draft, Element *formation, Location where) {
    if (++draft->units == LIMIT_UNITS + 1) {
        report_error(draft->run, where, "the list is past the limit of 100,000 units; split it");
        draft->abandoned = true;
    }
    return element_add(draft->arena, formation, "unit", where);
}

bool draft_goes_on(const Draft *draft) {
    return !draft->abandoned && !report_is_full(draft->run);
}

static Element *supply(Draft *draft, Element *parent, const char *kind, const char *name,
                       Location where) {
    const Element *last = parent->last_child;
    Element *child = draft_child(draft, parent, kind, name, where);
    if (parent->last_child != last)
        hash_put(&draft->implied, draft_key(draft, child), child);
    return child;
}

Element *draft_side(Draft *draft, const char *name, Location where) {
    return name ? draft_child(draft, draft->oob, "side", name, where)
                : supply(draft, draft->oob, "side", "Army", where);
}

Element *draft_holder(Draft *draft, Element *parent, Location where) {
    if (!element_is(parent, "side"))
        return parent;
    return supply(draft, parent, "formation", element_get(parent, "name"), where);
}

static bool means_the_same(const Draft *draft, const Element *element, const char *name,
                           const char *const texts[2]) {
    const Field *field = kind_field(kind_find(draft->rules, element->name), name);
    Value values[2];
    if (!field || !rating_parse(field, texts[0], &values[0]) ||
        !rating_parse(field, texts[1], &values[1]))
        return false;
    return text_equal(text_key(draft->arena, value_written(draft->arena, field, values[0])),
                      text_key(draft->arena, value_written(draft->arena, field, values[1])));
}

void draft_set(Draft *draft, Element *element, const char *name, const char *value,
               Location where) {
    const Attribute *old = element_attribute(element, name);
    const char *who = element_get(element, "name");
    if (!old || old->estimated)
        element_set(draft->arena, element, name, value, where);
    else if (!text_equal(old->value, value) &&
             !means_the_same(draft, element, name, (const char *const[]){old->value, value}))
        report_error(draft->run, where, "%s: %s is \"%s\" here but \"%s\" on line %d; keep one",
                     who ? who : element->name, name, text_excerpt(draft->arena, value),
                     text_excerpt(draft->arena, old->value), old->where.line);
}

void draft_suggest(Draft *draft, Element *element, const char *name, const char *value,
                   Location where) {
    if (!element_get(element, name))
        LIST_PUSH(draft->arena, element->attributes, (Attribute){name, value, where, true});
}

const char *draft_level_in(const Draft *draft, const char *name) {
    return name ? traits_of_text(draft->vocabulary, name).level : NULL;
}

void draft_level_from_name(Draft *draft, Element *formation) {
    const char *level = draft_level_in(draft, element_get(formation, "name"));
    if (level && !element_get(formation, "level"))
        element_set(draft->arena, formation, "level", level, formation->where);
}

void draft_note_bare_number(Draft *draft, const char *number, Location where) {
    const Field *size = kind_find(draft->rules, "unit")->size;
    if (!draft->took_bare_number)
        report_note(draft->run, where,
                    "a number that does not say what it counts, such as %s here, is taken as "
                    "men; write \"%s %s\" if that is meant",
                    number, number, size ? size->name : "men");
    draft->took_bare_number = true;
}

static bool is_total_word(const Draft *draft, const char *start, size_t length) {
    const Meaning *meaning = vocabulary_find(
        draft->vocabulary, text_key(draft->arena, text_slice(draft->arena, start, length)));
    return meaning && meaning->sorts & IS_TOTAL;
}

bool draft_is_total(const Draft *draft, const char *name) {
    const char *last = strrchr(name, ' ');
    if (!last || is_total_word(draft, name, strlen(name)))
        return is_total_word(draft, name, strlen(name));
    /* Sum is a Russian town too, so only Total itself may have other words beside it. */
    return (is_total_word(draft, name, strcspn(name, " ")) ||
            is_total_word(draft, last, strlen(last))) &&
           strstr(text_key(draft->arena, name), "tota");
}

const char *draft_leader_in(const Draft *draft, const char *name) {
    const char *rest = name;
    for (const char *space; (space = strchr(rest, ' ')); rest = space + 1) {
        size_t length = (size_t)(space - rest);
        bool is_label = isdigit((unsigned char)*rest) || strspn(rest, "IVXC") == length ||
                        (space[-1] == '.' && (length > 2 || rest > name));
        if (!is_label)
            break;
    }
    return draft_level_in(draft, name) ? name : rest;
}

bool draft_is_size(const Field *field) {
    return text_equal(field->name, "men") ||
           text_equal(element_get(field->source, "shorthand"), "size");
}
