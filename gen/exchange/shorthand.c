/* Reading shorthand. What the words mean comes from the ruleset's names, synonyms and choices. */
#include "exchange/shorthand.h"

#include "base/number.h"
#include "rules/field.h"
#include "rules/node.h"
#include "rules/rating.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_PHRASE = 4, LONGEST_ITEM = 400 };

static bool is_digit(char character) {
    return isdigit((unsigned char)character);
}

/* What follows "2 x" at the start of the text, or NULL. */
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

static bool is_thousands_comma(const char *start, const char *at) {
    return *at == ',' && at > start && is_digit(at[-1]) && strspn(at + 1, "0123456789") == 3;
}

static void add_item(Arena *arena, TextList *items, const char *start, const char *end) {
    while (end > start && strchr(" .", end[-1]))
        end--;
    start += strspn(start, " .");
    if (start < end)
        LIST_PUSH(arena, *items, text_slice(arena, start, (size_t)(end - start)));
}

/* Items part at commas outside brackets, and before a count whose comma is missing. */
static TextList split_items(Arena *arena, const char *text) {
    TextList items = {0};
    const char *start = text;
    int depth = 0;
    for (const char *at = text; *at; at++) {
        depth += (*at == '(') - (*at == ')');
        bool parts = (strchr(",;", *at) && !is_thousands_comma(text, at)) ||
                     (*at == ' ' && after_count(at + 1));
        if (parts && depth <= 0) {
            add_item(arena, &items, start, at);
            start = at + 1;
        }
    }
    add_item(arena, &items, start, start + strlen(start));
    return items;
}

static const Field *shaped_field(const Draft *draft) {
    const Kind *leader = kind_find(draft->rules, "leader");
    for (size_t i = 0; i < leader->fields.count; i++)
        if (leader->fields.items[i]->shape)
            return leader->fields.items[i];
    return NULL;
}

/* Where the rating starts that the text ends in, or NULL. */
static const char *trailing_rating(const Draft *draft, const char *text) {
    const Field *field = shaped_field(draft);
    if (!field || strlen(text) > LONGEST_ITEM)
        return NULL;
    Value *parts = ARENA_ARRAY(draft->arena, Value, field->parts.count);
    for (const char *at = strchr(text, ' '); at; at = strchr(at + 1, ' ')) {
        const char *end = rating_read_shape(field, at + 1, parts);
        if (end && !end[strspn(end, " .")])
            return at + 1;
    }
    return NULL;
}

bool shorthand_has_leaders(const Draft *draft, const char *text) {
    TextList items = shaped_field(draft) ? split_items(draft->arena, text) : (TextList){0};
    for (size_t i = 0; i < items.count; i++)
        if (trailing_rating(draft, items.items[i]))
            return true;
    return false;
}

typedef struct {
    Draft *draft;
    Element *element;
    TextList words;
    Location where;
} WordReader;

static const char *phrase_key(const WordReader *reader, size_t first, size_t length) {
    const char *phrase = "";
    for (size_t i = first; i < first + length; i++)
        phrase = text_format(reader->draft->arena, "%s %s", phrase, reader->words.items[i]);
    return text_key(reader->draft->arena, phrase);
}

static bool is_number(const char *word) {
    TypedNumber number;
    return number_read(word, &number) &&
           (!*number.suffix || *number.suffix == '%' || length_unit_points(number.suffix) > 0);
}

/* These return how many words they take at `first`, or 0. */
static size_t read_labelled(const WordReader *reader, size_t first, size_t length) {
    Draft *draft = reader->draft;
    bool number_leads = is_number(reader->words.items[first]);
    if (first + length >= reader->words.count)
        return 0;
    const Field *field = field_by_key(kind_find(draft->rules, reader->element->name),
                                      phrase_key(reader, first + number_leads, length));
    const char *text = reader->words.items[number_leads ? first : first + length];
    Value value;
    if (!field || field->type == TYPE_TEXT || field->type == TYPE_PROSE)
        return 0;
    bool takes_number = field->type != TYPE_CHOICE && field->type != TYPE_FLAG;
    if (takes_number ? !is_number(text) : number_leads || !rating_parse(field, text, &value))
        return 0;
    draft_set(draft, reader->element, field->name, text, reader->where);
    return length + 1;
}

/* The ruleset's own ratings come last among the fields, and are tried first. */
static size_t read_choice(const WordReader *reader, size_t first, size_t length) {
    const Kind *kind = kind_find(reader->draft->rules, reader->element->name);
    if (first + length > reader->words.count)
        return 0;
    const char *key = phrase_key(reader, first, length);
    for (size_t i = kind->fields.count; i > 0 && *key; i--) {
        const Field *field = kind->fields.items[i - 1];
        const char *value = hash_get(&field->choice_by_key, key);
        if (field->type == TYPE_FLAG && field_goes_by(field, key))
            value = "yes";
        if (value && field->writable && !element_get(reader->element, field->name)) {
            draft_set(reader->draft, reader->element, field->name, value, reader->where);
            return length;
        }
    }
    return 0;
}

static TextList split_words(Arena *arena, const char *text) {
    char *spaced = text_copy(arena, text);
    for (char *at = spaced; *at; at++)
        if (strchr(",;:=()[]", *at) && !is_thousands_comma(spaced, at))
            *at = ' ';
    return text_split(arena, spaced, " ");
}

static void note_word(const WordReader *reader, const char *word) {
    Draft *draft = reader->draft;
    double number = 0;
    bool could_be_men = element_is(reader->element, "unit") && number_parse(word, &number) &&
                        number > 0 && !element_get(reader->element, "men");
    if (could_be_men && !draft->took_bare_number)
        report_warning(draft->run, reader->where,
                       "a number with no word after it, such as %s here, is taken as men; write "
                       "\"%s figures\" if that is meant",
                       word, word);
    draft->took_bare_number |= could_be_men;
    if (could_be_men)
        draft_set(draft, reader->element, "men", word, reader->where);
    else if (*text_key(draft->arena, word))
        draft_unused(
            draft, reader->where,
            text_format(draft->arena, "the word \"%s\"", text_excerpt(draft->arena, word)));
}

int shorthand_read_words(Draft *draft, Element *element, const char *text, Location where,
                         bool note_unused) {
    WordReader reader = {draft, element, split_words(draft->arena, text), where};
    int found = 0;
    for (size_t first = 0; first < reader.words.count && first < LONGEST_ITEM;) {
        size_t taken = 0;
        for (size_t length = LONGEST_PHRASE; length > 0 && !taken; length--)
            taken = read_labelled(&reader, first, length);
        for (size_t length = LONGEST_PHRASE; length > 0 && !taken; length--)
            taken = read_choice(&reader, first, length);
        if (!taken && note_unused)
            note_word(&reader, reader.words.items[first]);
        found += taken || is_number(reader.words.items[first]);
        first += taken ? taken : 1;
    }
    return found;
}

/* A bracket or comma after a name opens ratings only if they are ratings: not "Ataman (Platov)". */
static const char *trailing_words(Draft *draft, const char *kind, const char *text,
                                  Location where) {
    const char *mark = strpbrk(text, "(,:");
    Element trial = {.name = kind};
    if (!mark || mark == text || !shorthand_read_words(draft, &trial, mark, where, false))
        return NULL;
    return trial.attributes.count || text_equal(kind, "unit") ? mark : NULL;
}

static const char *name_before(const Draft *draft, const char *text, const char *end) {
    if (!end)
        return text;
    while (end > text && strchr(" ,:-", end[-1]))
        end--;
    return text_slice(draft->arena, text, (size_t)(end - text));
}

Element *shorthand_read_leader(Draft *draft, Element *formation, const char *text, Location where) {
    const char *rating = trailing_rating(draft, text);
    const char *words = rating ? NULL : trailing_words(draft, "leader", text, where);
    Element *leader = draft_child(draft, formation, "leader",
                                  name_before(draft, text, rating ? rating : words), where);
    if (rating)
        draft_set(draft, leader, shaped_field(draft)->name, rating, where);
    if (words)
        shorthand_read_words(draft, leader, words, where, true);
    return leader;
}

/* In 4 FrLN and 3AsLC the digits are a size; in 1st Line and 6# gun they are not. */
static size_t size_length(const char *text) {
    size_t digits = strspn(text, "0123456789");
    return text[digits] == ' ' || isupper((unsigned char)text[digits]) ? digits : 0;
}

static Element *read_unit(Draft *draft, Element *formation, const char *text, Location where) {
    const Field *size = draft_shorthand_field(draft->rules, "size");
    const Field *type = draft_shorthand_field(draft->rules, "type");
    Element *unit = element_add(draft->arena, formation, "unit", where);
    const char *rest = after_count(text);
    const char *count = text_slice(draft->arena, text, strspn(text, "0123456789"));
    if (rest && !text_equal(count, "1"))
        draft_set(draft, unit, "count", count, where);
    text = rest ? rest : text;
    size_t digits = size_length(text);
    if (digits)
        draft_set(draft, unit, size ? size->name : "men", text_slice(draft->arena, text, digits),
                  where);
    text += digits + (text[digits] == ' ');
    const char *words = trailing_words(draft, "unit", text, where);
    draft_set(draft, unit, type ? type->name : "name", name_before(draft, text, words), where);
    if (words)
        shorthand_read_words(draft, unit, words, where, true);
    return unit;
}

/* Among rated leaders, a bare name is a leader whose rating is missing. */
Element *shorthand_read_list(Draft *draft, Element *formation, const char *text, Location where) {
    TextList items = split_items(draft->arena, text);
    bool among_leaders = shorthand_has_leaders(draft, text);
    Element *last = NULL;
    for (size_t i = 0; i < items.count; i++) {
        const char *item = items.items[i];
        if (!among_leaders || is_digit(*item))
            last = read_unit(draft, formation, item, where);
        else if (trailing_rating(draft, item) || !strchr(item, ' '))
            shorthand_read_leader(draft, formation, item, where);
        else
            draft_unused(
                draft, where,
                text_format(draft->arena, "the words \"%s\"", text_excerpt(draft->arena, item)));
    }
    return last;
}
