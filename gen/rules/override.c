/* A misspelt change would otherwise be a new declaration that nothing uses, and the game would
   print with the old number. */
#include "rules/override.h"

#include "base/file.h"
#include "model/chart.h"
#include "model/node.h"

static bool says_yes(const Element *source, const char *attribute) {
    return text_equal(element_get(source, attribute), "yes");
}

static const Inclusion *inclusion_of(const Overriding *overriding, const char *file) {
    for (size_t i = 0; i < overriding->inclusions.count; i++)
        if (text_equal(overriding->inclusions.items[i].path, file))
            return &overriding->inclusions.items[i];
    return NULL;
}

/* Notes a declaration that undoes an included file's, because the <include> stands above it. */
static void note_undone(const Overriding *overriding, Location old, const Element *source) {
    const Inclusion *inclusion = inclusion_of(overriding, old.file);
    if (inclusion && text_equal(inclusion->where.file, source->where.file))
        report_note(overriding->rules->run, inclusion->where,
                    "<include>: what %s says of \"%s\" overrides nothing, because line %d declares "
                    "it again; move the <include> below that line",
                    inclusion->path, element_get(source, "name"), source->where.line);
}

/* `surely` says that it cannot be a new declaration, even if no earlier name is like it. */
static void report_unmatched(const Overriding *overriding, const Element *source, TextList earlier,
                             bool surely) {
    Run *run = overriding->rules->run;
    const char *name = element_get(source, "name");
    bool included = inclusion_of(overriding, source->where.file) != NULL;
    if (says_yes(source, "add") || file_is_builtin(source->where.file) ||
        !(overriding->extending || included))
        return;
    if (!(overriding->extending && surely) && !text_nearest(run->arena, name, earlier))
        return;
    report(run, overriding->extending ? SEVERITY_ERROR : SEVERITY_NOTE, source->where,
           "there is no %s \"%s\" to change, so this overrides nothing; %s; for a new one write "
           "add=\"yes\"",
           source->name, text_excerpt(run->arena, name), text_advice(run->arena, name, earlier));
}

static bool is_named_in_its_file(Arena *arena, const Element *source) {
    const char *text = source->parent->text;
    const char *name = element_get(source, "name");
    return text && (strstr(text, text_concat(arena, "$", name)) ||
                    strstr(text, text_format(arena, "'%s'", name)) ||
                    strstr(text, text_format(arena, "chart=\"%s\"", name)));
}

static bool says_what_it_holds(const Element *rating) {
    return element_get(rating, "type") || element_get(rating, "choices") ||
           element_get(rating, "chart") || element_get(rating, "track") || rating->first_child ||
           (element_get(rating, "min") && element_get(rating, "max"));
}

static void check_new_field(const Overriding *overriding, const Kind *kind, const Element *source) {
    Arena *arena = overriding->rules->run->arena;
    if (file_is_builtin(source->where.file) || is_named_in_its_file(arena, source))
        return;
    TextList earlier = {0};
    for (size_t i = 0; i < kind->game_fields.count; i++) {
        const Field *field = kind->game_fields.items[i];
        if (element_is(field->source, source->name) &&
            (overriding->extending || !text_equal(field->source->where.file, source->where.file)))
            LIST_PUSH(arena, earlier, field->name);
    }
    bool surely = element_is(source, "constant") ||
                  (element_is(source, "value") && !element_get(source, "is")) ||
                  (element_is(source, "rating") && !says_what_it_holds(source));
    report_unmatched(overriding, source, earlier, surely);
}

void override_check_field(const Overriding *overriding, Kind *const *kinds, size_t count,
                          const Element *source) {
    bool matched = false;
    for (size_t k = 0; k < count; k++) {
        const Field *field = kind_field(kinds[k], element_get(source, "name"));
        matched |= field != NULL;
        for (size_t i = 0; field && i < source->attributes.count; i++) {
            const Attribute *new = &source->attributes.items[i];
            const Attribute *old = element_attribute(field->source, new->name);
            if (old && !text_equal(new->name, "on") && !text_equal(old->value, new->value))
                note_undone(overriding, old->where, source);
        }
    }
    if (count && !matched)
        check_new_field(overriding, kinds[0], source);
}

/* ---- Charts ---- */

static void copy_attributes(Arena *arena, Element *to, const Element *from, const char *except) {
    for (size_t i = 0; i < from->attributes.count; i++) {
        const Attribute *attribute = &from->attributes.items[i];
        if (!text_has_word(except, attribute->name))
            element_set(arena, to, attribute->name, attribute->value, attribute->where);
    }
}

static Element *add_copy(Arena *arena, Element *parent, const Element *from, const char *except) {
    Element *copy = element_add(arena, parent, from->name, from->where);
    copy_attributes(arena, copy, from, except);
    return copy;
}

static void remove_child(Element *parent, const Element *unwanted) {
    for (Element *child = element_take_children(parent), *next = NULL; child; child = next) {
        next = child->next;
        if (child != unwanted)
            element_append(parent, child);
    }
}

Element *override_find_row(Arena *arena, const Element *chart, const char *key, TextList *keys) {
    const char *column = element_get(element_child(chart, "column"), "name");
    Element *loose = NULL;
    for (Element *row = chart->first_child; row; row = row->next) {
        const char *own = element_is(row, "entry") ? element_get(row, column) : NULL;
        if (!own)
            continue;
        if (text_equal(own, key))
            return row;
        if (!loose && text_equal(text_key(arena, own), text_key(arena, key)))
            loose = row;
        LIST_PUSH(arena, *keys, own);
    }
    return loose;
}

/* A row that gets another first cell still answers to the old one, by which formulas look it up. */
static void change_cells(const Chart *old, Element *row, const Element *change,
                         const char *column) {
    Arena *arena = old->kind->rules->run->arena;
    const Attribute *becomes =
        kind_field(old->kind, "becomes") ? NULL : element_attribute(change, "becomes");
    copy_attributes(arena, row, change, becomes ? text_concat(arena, "becomes ", column) : column);
    if (!becomes)
        return;
    const char *also = element_get(row, "also");
    element_set(arena, row, "also",
                text_format(arena, "%s, %s", element_get(row, column), also ? also : ""),
                row->where);
    element_set(arena, row, column, becomes->value, becomes->where);
    row->written = change;
}

static void change_row(const Chart *old, Element *chart, const Element *change) {
    Run *run = old->kind->rules->run;
    Arena *arena = run->arena;
    const char *column = element_get(element_child(chart, "column"), "name");
    const char *key = element_get(change, column);
    if (!key) {
        report_error(run, change->where, "<entry>: it does not say which row; add %s=\"...\"",
                     column);
        return;
    }
    TextList keys = {0};
    Element *row = override_find_row(arena, chart, key, &keys);
    bool adds = says_yes(change, "add") && !kind_field(old->kind, "add");
    if (adds && row)
        report_error(run, change->where,
                     "the chart \"%s\" already has the row \"%s\"; to change it remove add=\"yes\"",
                     old->name, text_excerpt(arena, key));
    else if (adds)
        add_copy(arena, chart, change, "add");
    else if (!row)
        report_error(run, change->where,
                     "the chart \"%s\" has no row \"%s\" to change; %s; for a new row write "
                     "add=\"yes\"",
                     old->name, text_excerpt(arena, key), text_advice(arena, key, keys));
    else if (says_yes(change, "remove") && !kind_field(old->kind, "remove"))
        remove_child(chart, row);
    else
        change_cells(old, row, change, column);
}

static const Element *changed_chart(const Chart *old, const Element *source) {
    Arena *arena = old->kind->rules->run->arena;
    Element *chart = add_copy(arena, NULL, old->source, "");
    chart->where = source->where;
    chart->written = source;
    copy_attributes(arena, chart, source, "");
    /* The first shade that fits a cell is the one that counts. */
    for (const Element *shade = source->first_child; shade; shade = shade->next)
        if (element_is(shade, "shade"))
            add_copy(arena, chart, shade, "");
    for (const Element *child = old->source->first_child; child; child = child->next)
        add_copy(arena, chart, child, "");
    for (const Element *change = source->first_child; change; change = change->next)
        if (element_is(change, "entry"))
            change_row(old, chart, change);
    return chart;
}

/* One game may have charts with similar names, but a replacement has the same columns too. */
static bool has_columns_of(const Chart *chart, const Element *source) {
    for (const Element *column = source->first_child; column; column = column->next)
        if (element_is(column, "column") && !kind_field(chart->kind, element_get(column, "name")))
            return false;
    return true;
}

const Element *override_chart(const Overriding *overriding, const Element *source) {
    const Ruleset *rules = overriding->rules;
    Arena *arena = rules->run->arena;
    const char *name = element_get(source, "name");
    const Chart *old = chart_find(rules, name);
    bool whole = element_child(source, "column") != NULL;
    if (old && !whole)
        return changed_chart(old, source);
    if (!whole && (overriding->extending || inclusion_of(overriding, source->where.file))) {
        report_error(rules->run, source->where, "%s; a new chart needs a <column>",
                     chart_unknown(rules, name));
        return NULL;
    }
    TextList earlier = {0};
    for (size_t i = 0; i < rules->charts.count; i++) {
        const Chart *chart = rules->charts.items[i];
        if (!chart->common && !text_equal(chart->source->where.file, source->where.file) &&
            (overriding->extending || has_columns_of(chart, source)))
            LIST_PUSH(arena, earlier, chart->name);
    }
    if (old)
        note_undone(overriding, old->source->where, source);
    else if (!file_is_builtin(source->where.file) && !is_named_in_its_file(arena, source))
        report_unmatched(overriding, source, earlier, false);
    return source;
}
