/* From <rating> and its relatives to fields. */
#include "rules/field.h"

#include "base/buffer.h"
#include "base/number.h"
#include "expression/expression.h"
#include "model/chart.h"
#include "model/node.h"
#include "rules/grammar.h"
#include "rules/hiding.h"
#include "rules/symbol.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

enum { MOST_FIELDS = 200, LONGEST_MADE_NAME = 40 };

static Run *run_of(const Field *field) {
    return field->kind->rules->run;
}

Kind *kind_create(Ruleset *rules, const char *name, const char *parents) {
    Kind *kind = ARENA_NEW(rules->run->arena, Kind);
    *kind = (Kind){.name = name, .rules = rules, .parents = parents};
    kind->field_by_name.arena = kind->hidden_by_name.arena = rules->run->arena;
    return kind;
}

static bool is_usable_name(Run *run, const Kind *kind, const Element *source) {
    const char *name = element_get(source, "name");
    bool usable = islower((unsigned char)*name) &&
                  !name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-")];
    if (!usable)
        report_error(run, element_where(source, "name"),
                     "\"%s\" cannot name a %s; use small letters, digits and hyphens",
                     text_excerpt(run->arena, name), source->name);
    else if (kind->fields.count >= MOST_FIELDS)
        report_error(run, source->where, "a %s is past the limit of %d values; remove some",
                     kind->name, MOST_FIELDS);
    return usable && kind->fields.count < MOST_FIELDS;
}

static Field *add_field(Kind *kind, const char *name) {
    Arena *arena = kind->rules->run->arena;
    Field *field = ARENA_NEW(arena, Field);
    *field = (Field){
        .name = name, .kind = kind, .slot = kind->fields.count, .choice_by_key.arena = arena};
    field->keys = ARENA_NEW(arena, TextList);
    LIST_PUSH(arena, kind->fields, field);
    hash_put(&kind->field_by_name, name, field);
    Symbol *symbol = symbol_declare(kind->rules, name);
    LIST_PUSH(arena, symbol->fields, field);
    return field;
}

static void merge_declaration(Field *field, const Element *source) {
    Arena *arena = run_of(field)->arena;
    if (!field->source || !element_is(field->source, source->name))
        field->source = element_add(arena, NULL, source->name, source->where);
    field->source->where = source->where;
    for (size_t i = 0; i < source->attributes.count; i++) {
        const Attribute *attribute = &source->attributes.items[i];
        element_set(arena, field->source, attribute->name, attribute->value, attribute->where);
    }
    if (source->first_child)
        field->source->first_child = source->first_child;
}

/* Lists the field among the game's own, unless the game only adds `infer` to a common rating. */
static void count_as_the_games(Field *field, const Element *source) {
    Kind *kind = field->kind;
    for (size_t i = 0; i < kind->game_fields.count; i++)
        if (kind->game_fields.items[i] == field)
            return;
    if (!field->common || !element_get(source, "infer"))
        LIST_PUSH(run_of(field)->arena, kind->game_fields, field);
}

void field_declare_hidden(Kind *kind, const Element *source, Location taken_at) {
    Field *own = kind_field(kind, element_get(source, "name"));
    Field *field = add_field(kind, element_get(source, "name"));
    field->common = true;
    merge_declaration(field, source);
    hiding_hide(field, taken_at);
    if (own)
        hash_put(&kind->field_by_name, own->name, own);
}

void field_declare(Kind *kind, const Element *source, bool common) {
    Run *run = kind->rules->run;
    const char *name = element_get(source, "name");
    if (!is_usable_name(run, kind, source))
        return;
    Field *field = common ? hash_get(&kind->hidden_by_name, name) : NULL;
    field = field ? field : kind_field(kind, name);
    if (field && text_equal(field->source->where.file, source->where.file)) {
        report_error(run, source->where, "%s: a %s already has it, from line %d; rename one", name,
                     kind->name, field->source->where.line);
        return;
    }
    if (field && !common && hiding_is_called_for(field, source)) {
        hiding_hide(field, source->where);
        field = NULL;
    }
    if (!field) {
        field = add_field(kind, name);
        field->common = common;
    }
    merge_declaration(field, source);
    if (!common)
        count_as_the_games(field, source);
    for (const Element *part = source->first_child; part; part = part->next)
        if (element_is(part, "part"))
            field_declare(kind, part, common);
}

static double read_bound(const Field *field, const char *attribute, double unset) {
    const char *text = element_get(field->source, attribute);
    double bound = unset;
    if (text && !number_parse(text, &bound))
        report_error(run_of(field), element_where(field->source, attribute),
                     "%s: %s is \"%s\"; expected a number", field->name, attribute, text);
    return bound;
}

static void add_choice(Field *field, const char *choice, const char *also) {
    Arena *arena = run_of(field)->arena;
    char *kept = text_copy(arena, text_clean(arena, choice));
    LIST_PUSH(arena, field->choices, kept);
    TextList spellings = text_split(arena, also, ",");
    LIST_PUSH(arena, spellings, kept);
    for (size_t i = 0; i < spellings.count; i++)
        if (*text_key(arena, spellings.items[i]))
            hash_put(&field->choice_by_key, text_key(arena, spellings.items[i]), kept);
    hash_put(&field->choice_by_key, kept, kept);
}

static void read_choices(Field *field) {
    const Element *source = field->source;
    TextList listed = text_split(run_of(field)->arena, element_get(source, "choices"), ",");
    for (size_t i = 0; i < listed.count; i++)
        add_choice(field, listed.items[i], NULL);
    for (const Element *choice = source->first_child; choice; choice = choice->next)
        if (element_is(choice, "choice"))
            add_choice(field, element_get(choice, "name"), element_get(choice, "also"));
    const char *name = element_get(source, "chart");
    const Chart *chart = name ? chart_find(field->kind->rules, name) : NULL;
    if (name && !chart)
        report_error(run_of(field), element_where(source, "chart"), "%s: %s", field->name,
                     chart_unknown(field->kind->rules, name));
    if (!chart || !chart->kind->fields.count)
        return;
    field->choice_chart = chart;
    for (const Element *row = chart->source->first_child; row; row = row->next) {
        const char *key = element_get(row, chart->kind->fields.items[0]->name);
        if (key && element_is(row, "entry"))
            add_choice(field, key, element_get(row, "also"));
    }
}

static void read_shape(Field *field) {
    Run *run = run_of(field);
    const char *shape = element_get(field->source, "shape");
    for (const char *at = shape ? strchr(shape, '{') : NULL; at; at = strchr(at + 1, '{')) {
        size_t length = strcspn(at + 1, "?}{");
        Field *part = kind_field(field->kind, text_slice(run->arena, at + 1, length));
        const char *end = at + 1 + length;
        if (!part || part->whole || !element_is(part->source, "part") ||
            !(*end == '}' || text_starts_with(end, "?}"))) {
            report_error(run, element_where(field->source, "shape"),
                         "%s: the shape names \"%.*s\"; write {name} once for each <part>",
                         field->name, (int)length, at + 1);
            return;
        }
        part->whole = field;
        LIST_PUSH(run->arena, field->parts, part);
    }
    field->shape = shape;
}

static bool says_yes(const Element *source, const char *attribute) {
    return text_equal(element_get(source, attribute), "yes");
}

void field_define(Field *field) {
    const Element *source = field->source;
    int type = grammar_word_index(&ruleset_grammar, "type", element_get(source, "type"));
    const char *label = element_get(source, "label");
    field->label = label ? label : field->name;
    field->help = element_get(source, "help");
    field->writable = element_is(source, "rating");
    field->required = says_yes(source, "required");
    field->inherited = says_yes(source, "inherited");
    field->open = says_yes(source, "open");
    field->exported = (says_yes(source, "export") && !element_is(source, "constant")) ||
                      field->writable || element_is(source, "part") ||
                      (element_is(source, "value") && element_get(source, "is") && !field->common &&
                       !element_get(source, "export"));
    field->min = read_bound(field, "min", -INFINITY);
    field->max = read_bound(field, "max", INFINITY);
    field->usual_min = read_bound(field, "usual-min", -INFINITY);
    field->usual_max = read_bound(field, "usual-max", INFINITY);
    if (field->min > field->max)
        report_error(run_of(field), source->where, "%s: min is above max; swap them", field->name);
    read_choices(field);
    field->type = type >= 0 ? (FieldType)type : TYPE_TEXT;
    if (type < 0 && field->choices.count)
        field->type = TYPE_CHOICE;
    else if (type < 0 && element_is(source, "column"))
        field->type = TYPE_PROSE;
    else if (type < 0 && (isfinite(field->min) || isfinite(field->max)))
        field->type = TYPE_INTEGER;
    if (says_yes(source, "track") && type < 0 && !field->choices.count)
        field->type = TYPE_INTEGER;
    if (says_yes(source, "track") && field->type != TYPE_INTEGER)
        report_error(run_of(field), element_where(source, "track"),
                     "%s: a track is a number of boxes; give it type=\"integer\"", field->name);
    if ((field->type == TYPE_CHOICE || field->type == TYPE_LIST) && !field->choices.count)
        report_error(run_of(field), source->where, "%s: it has no choices; add choices=\"a, b\"",
                     field->name);
    read_shape(field);
    const char *shorthand = element_get(source, "shorthand");
    const Field **part = text_equal(shorthand, "size") ? &field->kind->size : &field->kind->type;
    if (shorthand && !*part)
        *part = field;
}

void field_compile(Field *field) {
    Setting setting = {.rules = field->kind->rules, .kind = field->kind};
    const Element *source = field->source;
    field->when = expression_compile_attribute(setting, source, "when");
    field->formula =
        expression_compile_attribute(setting, source, field->writable ? "default" : "is");
    field->suggestion = expression_compile_attribute(setting, source, "suggest");
    field->inference = expression_compile_attribute(setting, source, "infer");
}

bool field_goes_by(const Field *field, const char *key) {
    Arena *arena = run_of(field)->arena;
    TextList *keys = field->keys;
    if (!keys->count) {
        *keys = text_split(arena, element_get(field->source, "also"), ",");
        LIST_PUSH(arena, *keys, field->label);
        LIST_PUSH(arena, *keys, field->name);
        for (size_t i = 0; i < keys->count; i++)
            keys->items[i] = text_key(arena, keys->items[i]);
    }
    for (size_t i = 0; i < keys->count; i++)
        if (text_equal(keys->items[i], key))
            return true;
    return false;
}

const Field *field_by_key(const Kind *kind, const char *key) {
    const Field *by_synonym = NULL;
    for (size_t i = 0; kind && i < kind->fields.count; i++) {
        const Field *field = kind->fields.items[i];
        if (!field->writable || !field_goes_by(field, key))
            continue;
        if (text_equal(field->keys->items[field->keys->count - 1], key))
            return field;
        by_synonym = field;
    }
    return by_synonym;
}

const char *field_name_from(Arena *arena, const char *label) {
    TextList words = text_split(arena, label, " -_/()");
    Buffer name = {.arena = arena};
    for (size_t i = 0; i < words.count && name.length < LONGEST_MADE_NAME; i++) {
        bool parted = !name.length;
        for (const char *at = text_key(arena, words.items[i]); *at; at++) {
            if (!strchr("abcdefghijklmnopqrstuvwxyz0123456789", *at))
                continue;
            if (!parted)
                buffer_add_char(&name, '-');
            parted = true;
            buffer_add_char(&name, *at);
        }
    }
    return islower((unsigned char)*buffer_text(&name)) ? buffer_text(&name) : NULL;
}
