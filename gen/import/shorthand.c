/* Reading shorthand. What the words mean comes from the ruleset's names, synonyms and choices. */
#include "import/shorthand.h"

#include "import/strength.h"
#include "import/words.h"
#include "model/node.h"
#include "model/rating.h"
#include "rules/field.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_ITEM = 400 };

static bool is_digit(char character) {
    return isdigit((unsigned char)character);
}

static const char *after_count(const char *text) {
    const char *at = text + strspn(text, "0123456789");
    if (at == text)
        return NULL;
    bool spaced = *at == ' ';
    at += spaced;
    size_t sign = text_starts_with(at, "×") ? strlen("×") : *at == 'x' || *at == 'X';
    bool is_sign =
        sign > 1 || (sign && (at[1] == ' ' || is_digit(at[1]) || (!spaced && *at == 'x')));
    return is_sign ? at + sign + (at[sign] == ' ') : NULL;
}

bool shorthand_is_counted(const char *text) {
    return after_count(text) != NULL;
}

static void add_item(Arena *arena, TextList *items, const char *start, const char *end) {
    while (end > start && strchr(" .", end[-1]))
        end--;
    start += strspn(start, " .");
    if (start >= end)
        return;
    const char *item = text_slice(arena, start, (size_t)(end - start));
    const char *last = strrchr(item, ' ');
    if (!text_has_word("and plus & + /", last ? last + 1 : item))
        LIST_PUSH(arena, *items, item);
    else if (last)
        LIST_PUSH(arena, *items, text_slice(arena, item, (size_t)(last - item)));
}

static const Field *shaped_field(const Draft *draft) {
    const Kind *leader = kind_find(draft->rules, "leader");
    for (size_t i = 0; i < leader->fields.count; i++)
        if (leader->fields.items[i]->shape)
            return leader->fields.items[i];
    return NULL;
}

/* The space after a leader's rating that starts at `at`, or NULL. The D of "+1 Drouot" is no part
   of it. */
static const char *space_after_rating(const Draft *draft, const char *at) {
    const Field *field = is_digit(*at) ? shaped_field(draft) : NULL;
    const char *end =
        field ? rating_read_shape(field, at, ARENA_ARRAY(draft->arena, Value, field->parts.count))
              : NULL;
    end = end ? end + (*end == '.') : NULL;
    if (!end || !*end || strchr(",;", *end))
        return NULL;
    while (end > at && *end != ' ' && (isalpha((unsigned char)*end) || *end & 0x80))
        end--;
    return *end == ' ' ? end : NULL;
}

/* Items part at commas outside brackets; and, where a comma is missing, before a count and after
   a leader's rating. */
static TextList split_items(const Draft *draft, const char *text) {
    TextList items = {0};
    const char *start = text;
    const char *rating_end = NULL;
    int depth = 0;
    for (const char *at = text; *at; at++) {
        depth += (*at == '(') - (*at == ')');
        bool parts = (strchr(",;", *at) && !words_is_thousands_comma(text, at)) ||
                     (*at == ' ' && after_count(at + 1)) || at == rating_end;
        if (parts && depth <= 0) {
            add_item(draft->arena, &items, start, at);
            start = at + 1;
        }
        if (*at == ' ' && (!rating_end || at >= rating_end))
            rating_end = space_after_rating(draft, at + 1);
    }
    add_item(draft->arena, &items, start, start + strlen(start));
    return items;
}

const char *shorthand_trailing_rating(const Draft *draft, const char *text) {
    const Field *field = shaped_field(draft);
    if (!field || strlen(text) > LONGEST_ITEM)
        return NULL;
    Value *parts = ARENA_ARRAY(draft->arena, Value, field->parts.count);
    for (const char *at = text; *at; at++) {
        bool opens_word = at == text || at[-1] == ' ';
        const char *end = opens_word && *at != '-' ? rating_read_shape(field, at, parts) : NULL;
        if (end && !end[strspn(end, " .")])
            return at;
    }
    return NULL;
}

bool shorthand_has_leaders(const Draft *draft, const char *text) {
    TextList items = shaped_field(draft) ? split_items(draft, text) : (TextList){0};
    for (size_t i = 0; i < items.count; i++)
        if (shorthand_trailing_rating(draft, items.items[i]))
            return true;
    return false;
}

/* A bracket or comma after a name opens ratings only if they are ratings: not "Ataman (Platov)". */
static const char *trailing_words(Draft *draft, const char *kind, const char *text) {
    const char *mark = strstr(text, " - ");
    mark = mark ? mark : strpbrk(text, "(,:");
    if (mark && mark > text &&
        (text_equal(kind, "unit") ? strength_is_in(draft, mark)
                                  : words_try(draft, kind, mark).ratings > 0))
        return mark;
    return words_trailing(draft, kind, text);
}

static const char *name_before(const Draft *draft, const char *text, const char *end) {
    if (!end)
        return text;
    while (end > text && strchr(" ,:-", end[-1]))
        end--;
    return text_slice(draft->arena, text, (size_t)(end - text));
}

Element *shorthand_read_leader(Draft *draft, Element *formation, const char *text, Location where) {
    const char *rating = shorthand_trailing_rating(draft, text);
    const char *words = rating ? NULL : trailing_words(draft, "leader", text);
    const char *name = name_before(draft, text, rating ? rating : words);
    if (!*name && element_get(formation, "name"))
        name = draft_leader_in(draft, element_get(formation, "name"));
    Element *leader = draft_child(draft, formation, "leader", name, where);
    if (rating)
        draft_set(draft, leader, shaped_field(draft)->name, rating, where);
    if (words)
        words_read(draft, leader, words, false, where);
    return leader;
}

/* The size that the first word counts, as in "16 figures" and "16-figure"; or NULL. */
static const Field *names_size(const Draft *draft, const char *text) {
    const char *key = text_key(draft->arena, text_slice(draft->arena, text, strcspn(text, " ")));
    const Meaning *meaning = vocabulary_find(draft->vocabulary, key);
    const Kind *unit = kind_find(draft->rules, "unit");
    const Field *size = field_by_key(unit, key);
    size = size || !meaning || !meaning->counts || meaning->arm
               ? size
               : field_by_key(unit, meaning->counts);
    return size && draft_is_size(size) ? size : NULL;
}

/* In 4 FrLN and 3AsLC the digits are a size; in 1st Line and 6# gun they are not. */
static size_t size_length(const Draft *draft, const char *text) {
    size_t digits = strspn(text, "0123456789");
    return text[digits] == ' ' || (text[digits] == '-' && names_size(draft, text + digits + 1)) ||
                   isupper((unsigned char)text[digits])
               ? digits
               : 0;
}

/* Reads "4" or "640 men" from the start of the text, and returns what follows. */
static const char *read_size(Draft *draft, Element *unit, const char *text, Location where) {
    size_t digits = size_length(draft, text);
    if (!digits)
        return text;
    const char *rest = text + digits + (text[digits] == ' ' || text[digits] == '-');
    size_t length = strcspn(rest, " ");
    const Field *size = names_size(draft, rest);
    if (size && rest[length])
        rest += length + 1;
    else
        size = kind_find(draft->rules, "unit")->size;
    draft_set(draft, unit, size ? size->name : "men", text_slice(draft->arena, text, digits),
              where);
    return rest;
}

static void read_unit(Draft *draft, Element *formation, const char *text, Location where) {
    const Field *type = kind_find(draft->rules, "unit")->type;
    Element *unit = draft_unit(draft, formation, where);
    const char *rest = after_count(text);
    const char *count = text_slice(draft->arena, text, strspn(text, "0123456789"));
    if (rest && !text_equal(count, "1"))
        draft_set(draft, unit, "count", count, where);
    text = read_size(draft, unit, rest ? rest : text, where);
    const char *words = trailing_words(draft, "unit", text);
    const char *name = name_before(draft, text, words);
    /* "4 x 16-figure battalions" are called after their formation. */
    const Meaning *word =
        type ? NULL : vocabulary_find(draft->vocabulary, text_key(draft->arena, name));
    if (word && meaning_counts(word, "battalions regiments other") &&
        element_get(formation, "name"))
        name = element_get(formation, "name");
    draft_set(draft, unit, type ? type->name : "name", name, where);
    if (words)
        strength_read(draft, unit, words, where);
}

/* Among rated leaders, a bare name is a leader whose rating is missing. */
Element *shorthand_read_list(Draft *draft, Element *formation, const char *text, Location where) {
    const Element *last = formation->last_child;
    TextList items = split_items(draft, text);
    bool among_leaders = shorthand_has_leaders(draft, text);
    for (size_t i = 0; i < items.count; i++) {
        const char *item = items.items[i];
        bool is_name = !strchr(item, ' ') && !islower((unsigned char)*item);
        if (shorthand_trailing_rating(draft, item) ||
            (among_leaders && is_name && !is_digit(*item)))
            shorthand_read_leader(draft, formation, item, where);
        else if (!among_leaders || is_digit(*item))
            read_unit(draft, formation, item, where);
        else
            draft_unused_text(draft, where, "words", item);
    }
    return last ? last->next : formation->first_child;
}
