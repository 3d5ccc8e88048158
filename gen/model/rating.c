/* Types, ranges, choices and shapes. */
#include "model/rating.h"

#include "base/buffer.h"
#include "base/limits.h"
#include "base/number.h"
#include "model/list.h"
#include "model/node.h"
#include "model/value.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

enum { LARGEST_NUMBER = 1000000000, LONGEST_PROSE = 20000, MOST_NUMBERS = 400 };

static Arena *arena_of(const Field *field) {
    return field->kind->rules->run->arena;
}

static bool is_whole(FieldType type) {
    return type == TYPE_INTEGER || type == TYPE_SIGNED || type == TYPE_PERCENT;
}

static bool parse_number(const Field *field, const char *text, Value *value) {
    TypedNumber typed;
    if (!number_read(text, &typed) || fabs(typed.value) > LARGEST_NUMBER)
        return false;
    if (field->type == TYPE_DISTANCE && *typed.suffix) {
        double unit = length_unit_points(typed.suffix);
        *value = value_number(round(100 * typed.value * unit / field->kind->rules->unit) / 100);
        return unit > 0;
    }
    *value = value_number(typed.value);
    if (*typed.suffix && !(field->type == TYPE_PERCENT && text_equal(typed.suffix, "%")))
        return false;
    return !is_whole(field->type) || (typed.value == floor(typed.value) && !typed.ambiguous);
}

static bool parse_flag(Arena *arena, const char *text, Value *value) {
    const char *key = text_key(arena, text);
    *value = value_flag(text_has_word("yes y true 1 x", key));
    return value_is_true(*value) || text_has_word("no n false 0", key);
}

static bool parse_numbers(Arena *arena, const char *text, Value *value) {
    NumberList numbers = value_as_list(arena, value_text(text));
    Buffer tidy = {.arena = arena};
    for (size_t i = 0; i < numbers.count; i++) {
        if (!(fabs(numbers.items[i]) <= LARGEST_NUMBER) || i == MOST_NUMBERS)
            return false;
        buffer_add(&tidy, i ? " " : "");
        buffer_add(&tidy, number_text(arena, numbers.items[i], 4));
    }
    *value = value_text(buffer_text(&tidy));
    return numbers.count > 0;
}

static const char *find_choice(const Field *field, const char *text) {
    const char *choice = hash_get(&field->choice_by_key, text);
    return choice ? choice : hash_get(&field->choice_by_key, text_key(arena_of(field), text));
}

static bool parse_list(const Field *field, const char *text, Value *value) {
    ListEntries entries = list_entries(arena_of(field), field, text);
    *value = list_value(arena_of(field), entries);
    for (size_t i = 0; i < entries.count; i++)
        if (!entries.items[i].choice)
            return false;
    return entries.count > 0;
}

bool rating_parse(const Field *field, const char *text, Value *value) {
    double minutes = 0;
    switch (field->type) {
    case TYPE_TEXT:
    case TYPE_PROSE:
        *value = value_text(text);
        return true;
    case TYPE_CHOICE:
        *value = value_text(find_choice(field, text));
        return value->type != VALUE_NONE;
    case TYPE_FLAG:
        return parse_flag(arena_of(field), text, value);
    case TYPE_NUMBERS:
        return parse_numbers(arena_of(field), text, value);
    case TYPE_LIST:
        return parse_list(field, text, value);
    case TYPE_TIME:
        *value = number_parse_clock(text, &minutes) ? value_number(minutes) : NO_VALUE;
        return value->type != VALUE_NONE;
    default:
        return parse_number(field, text, value);
    }
}

static const char *range_text(const Field *field, double min, double max) {
    Arena *arena = arena_of(field);
    const char *low = value_written(arena, field, value_number(min));
    const char *high = value_written(arena, field, value_number(max));
    if (isfinite(min) && isfinite(max))
        return min == max ? low : text_format(arena, "%s to %s", low, high);
    if (isfinite(min))
        return text_format(arena, "%s or more", low);
    return isfinite(max) ? text_format(arena, "%s or less", high) : NULL;
}

const char *rating_expectation(const Field *field) {
    Arena *arena = arena_of(field);
    const char *range = range_text(field, field->min, field->max);
    const char *example = element_get(field->source, "example");
    TextList some = {field->choices.items, 5, 0};
    switch (field->type) {
    case TYPE_TEXT:
    case TYPE_PROSE:
        return example ? text_format(arena, "something like %s", example) : "text";
    case TYPE_CHOICE:
        if (field->choices.count > 24)
            return text_format(arena, "one such as %s", text_join(arena, some, "or"));
        return text_join(arena, field->choices, "or");
    case TYPE_LIST:
        if (field->choices.count > 24)
            return text_format(arena, "several such as %s, with commas between",
                               text_join(arena, some, "and"));
        return text_format(arena, "any of %s, with commas between",
                           text_join(arena, field->choices, "and"));
    case TYPE_FLAG:
        return "yes or no";
    case TYPE_TIME:
        return "a time such as 17:30";
    case TYPE_NUMBERS:
        return text_format(arena, "numbers%s%s with spaces between", range ? " of " : "",
                           range ? range : "");
    default:
        return range ? range : "a number";
    }
}

static const char *read_choice_part(const Field *part, const char *text, Value *value) {
    for (size_t length = text_length_up_to(text, 16); length > 0; length--) {
        bool cuts_character = ((unsigned char)text[length] & 0xC0) == 0x80;
        if (cuts_character || strchr(" ().,;+-", text[length - 1]) || strchr(".,;", *text))
            continue;
        if (rating_parse(part, text_slice(arena_of(part), text, length), value))
            return text + length;
    }
    return NULL;
}

static const char *read_part(const Field *part, const char *text, Value *value) {
    if (part->type == TYPE_CHOICE)
        return read_choice_part(part, text, value);
    const char *end = text + strspn(text, "+- \u2212\u2013");
    end += strspn(end, "0123456789");
    if (*end == '.' && isdigit((unsigned char)end[1]))
        end += 1 + strspn(end + 1, "0123456789");
    const char *digits = text_slice(arena_of(part), text, (size_t)(end - text));
    return rating_parse(part, digits, value) ? end : NULL;
}

/* Punctuation in a shape may be left out, and an inch mark may be of any sort. */
static const char *skip_literal(const char *text, char literal) {
    static const char *const inch_marks[] = {"''", "\u201D", "\u201C", "\u2033", "\u2019\u2019"};
    for (size_t i = 0; literal == '"' && i < COUNT_OF(inch_marks); i++)
        if (text_starts_with(text, inch_marks[i]))
            return text + strlen(inch_marks[i]);
    return text + (*text == literal);
}

const char *rating_read_shape(const Field *field, const char *text, Value *parts) {
    size_t index = 0;
    for (const char *shape = field->shape; *shape; shape++) {
        text += strspn(text, " ");
        if (*shape != '{') {
            text = skip_literal(text, *shape);
            continue;
        }
        shape = strchr(shape, '}');
        const char *end = read_part(field->parts.items[index], text, &parts[index]);
        if (!end && shape[-1] != '?')
            return NULL;
        if (!end)
            parts[index] = NO_VALUE;
        text = end ? end : text;
        index++;
    }
    return text;
}

static const char *write_shape(const Field *field, const Value *parts) {
    Buffer tidy = {.arena = arena_of(field)};
    size_t index = 0;
    for (const char *shape = field->shape; *shape; shape++) {
        if (*shape != '{') {
            buffer_add_char(&tidy, *shape);
            continue;
        }
        shape = strchr(shape, '}');
        const Field *part = field->parts.items[index];
        if (part->type == TYPE_SIGNED && value_as_number(parts[index]) == 0)
            buffer_add(&tidy, "+");
        buffer_add(&tidy, value_written(tidy.arena, part, parts[index++]));
    }
    return text_clean(tidy.arena, buffer_text(&tidy));
}

static bool check_number(Node *node, const Field *field, double number, const char *text,
                         Location where) {
    Run *run = node->kind->rules->run;
    if (number < field->min || number > field->max) {
        report_error(run, where, "%s: %s is %s; expected %s", node_who(node), field->name,
                     text_excerpt(run->arena, text), rating_expectation(field));
        return false;
    }
    if (number < field->usual_min || number > field->usual_max)
        report_warning(run, where, "%s: %s is %s; %s is usual", node_who(node), field->name, text,
                       range_text(field, field->usual_min, field->usual_max));
    return true;
}

static bool check_range(Node *node, const Field *field, Value value, const char *text,
                        Location where) {
    if (value.type == VALUE_NUMBER)
        return check_number(node, field, value.number, text, where);
    NumberList numbers = {0};
    if (field->type == TYPE_NUMBERS)
        numbers = value_as_list(arena_of(field), value);
    for (size_t i = 0; i < numbers.count; i++)
        if (!check_number(node, field, numbers.items[i], text, where))
            return false;
    return true;
}

static void report_unreadable(Node *node, const Field *field, const char *text, Location where) {
    Run *run = node->kind->rules->run;
    const char *advice = text_format(run->arena, "expected %s", rating_expectation(field));
    TypedNumber typed;
    if (field->type == TYPE_CHOICE)
        advice = text_advice(run->arena, text, field->choices);
    else if (is_whole(field->type) && number_read(text, &typed) && typed.ambiguous)
        advice = "the point may mark thousands or a fraction, so write the number without it";
    else if (is_whole(field->type) && !isfinite(field->max) && number_read(text, &typed) &&
             typed.value > LARGEST_NUMBER)
        advice = "that is past the limit of 1,000,000,000 for any number";
    else if (is_whole(field->type) && (isfinite(field->min) || isfinite(field->max)))
        advice = text_format(run->arena, "expected a whole number, %s", rating_expectation(field));
    report(run, field->open ? SEVERITY_WARNING : SEVERITY_ERROR, where, "%s: %s is \"%s\"%s; %s",
           node_who(node), field->name, text_excerpt(run->arena, text),
           field->open ? ", which is not listed and prints as typed" : "", advice);
}

static Value read_shaped(Node *node, const Field *field, const char *text, Location where) {
    Value *parts = ARENA_ARRAY(arena_of(field), Value, field->parts.count);
    const char *end = rating_read_shape(field, text, parts);
    if (!end || end[strspn(end, " .")]) {
        report_unreadable(node, field, text, where);
        return INVALID_VALUE;
    }
    bool valid = true;
    for (size_t i = 0; i < field->parts.count; i++) {
        const Field *part = field->parts.items[i];
        const char *written = value_written(arena_of(field), part, parts[i]);
        valid = check_range(node, part, parts[i], written, where) && valid;
        parts[i].origin = ORIGIN_SUPPLIED;
        node->values[part->slot] = parts[i];
    }
    return valid ? value_text(write_shape(field, parts)) : INVALID_VALUE;
}

static Value read_rating(Node *node, const Field *field, const char *text, Location where) {
    Run *run = node->kind->rules->run;
    size_t longest =
        field->type == TYPE_PROSE || field->type == TYPE_NUMBERS || field->type == TYPE_LIST
            ? LONGEST_PROSE
            : LIMIT_NAME_CHARACTERS;
    if (strlen(text) > longest && text_characters(text) > longest) {
        report_error(run, where, "%s: %s is past the limit of %zu characters; shorten it",
                     node_who(node), field->name, longest);
        return INVALID_VALUE;
    }
    if (field->shape)
        return read_shaped(node, field, text, where);
    if (field->type == TYPE_LIST)
        return list_read(node, field, text, where);
    Value value;
    if (!rating_parse(field, text, &value)) {
        report_unreadable(node, field, text, where);
        return field->open ? value_text(text) : INVALID_VALUE;
    }
    return check_range(node, field, value, text, where) ? value : INVALID_VALUE;
}

void rating_store(Node *node, const Field *field, const char *text, Location where, Origin origin) {
    text = text_clean(arena_of(field), text);
    if (!*text)
        return;
    Value value = read_rating(node, field, text, where);
    if (value.origin != ORIGIN_INVALID)
        value.origin = origin;
    node->values[field->slot] = value;
}
