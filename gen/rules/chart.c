/* Loading charts. Each row is a node, and each column a field. */
#include "rules/chart.h"

#include "base/buffer.h"
#include "base/number.h"
#include "expression/phrase.h"
#include "model/chart.h"
#include "model/node.h"
#include "model/rating.h"
#include "rules/field.h"
#include "rules/ruleset.h"

#include <math.h>
#include <string.h>

static const char row_settings[] = "when also fallback";

void chart_declare(Ruleset *rules, const Element *source, bool common) {
    Arena *arena = rules->run->arena;
    const char *name = element_get(source, "name");
    Chart *chart = chart_find(rules, name);
    if (chart && text_equal(chart->source->where.file, source->where.file) && !source->written)
        report_error(rules->run, source->where, "the chart \"%s\" is also on line %d; rename one",
                     name, chart->source->where.line);
    if (!element_child(source, "column")) {
        report_error(rules->run, source->where, "%s: the chart has no <column>; add one", name);
        return;
    }
    common = chart ? chart->common : common;
    if (!chart) {
        chart = ARENA_NEW(arena, Chart);
        LIST_PUSH(arena, rules->charts, chart);
    }
    *chart = (Chart){.name = name,
                     .source = source,
                     .common = common,
                     .kind = kind_create(rules, "row", "oob"),
                     .row_by_key.arena = arena};
    chart->kind->chart = chart;
    for (const Element *column = source->first_child; column; column = column->next) {
        if (!element_is(column, "column"))
            continue;
        const char *title = element_get(column, "name");
        if (kind_field(chart->kind, title) || text_has_word(row_settings, title))
            report_error(rules->run, column->where, "%s: the name \"%s\" is taken; choose another",
                         name, title);
        else
            field_declare(chart->kind, column, false);
    }
}

const char *ruleset_plain_cell(Arena *arena, const char *text) {
    if (!strchr(text, '{'))
        return text;
    Buffer cell = {.arena = arena};
    for (; *text; text++)
        for (int times = strchr("{}", *text) ? 2 : 1; times > 0; times--)
            buffer_add_char(&cell, *text);
    return buffer_text(&cell);
}

static void read_range(const char *key, ChartRow *row) {
    TypedNumber low;
    row->low = row->high = NAN;
    if (!number_read(key, &low))
        return;
    const char *rest = low.suffix;
    if (!*rest || text_equal(rest, "+")) {
        row->low = low.value;
        row->high = *rest ? INFINITY : low.value;
        return;
    }
    int dash = text_next(&rest);
    if ((dash == '-' || dash == 0x2013) && number_parse(rest, &row->high))
        row->low = low.value;
}

static void index_row(Chart *chart, ChartRow *row) {
    Arena *arena = chart->row_by_key.arena;
    const Element *source = row->node->source;
    const char *key = element_get(source, chart->kind->fields.items[0]->name);
    read_range(key ? key : "", row);
    TextList names = text_split(arena, element_get(source, "also"), ",");
    if (key)
        LIST_PUSH(arena, names, key);
    for (size_t i = 0; i < names.count; i++) {
        const char *loose = text_key(arena, names.items[i]);
        if (!hash_get(&chart->row_by_key, loose))
            hash_put(&chart->row_by_key, loose, row->node);
        if (!hash_get(&chart->row_by_key, names.items[i]))
            hash_put(&chart->row_by_key, names.items[i], row->node);
    }
    const char *fallback = element_get(source, "fallback");
    if (text_equal(fallback, "yes"))
        chart->fallback = row->node;
    else if (fallback && !text_equal(fallback, "no"))
        report_error(chart->kind->rules->run, element_where(source, "fallback"),
                     "<entry>: fallback is \"%s\"; expected yes or no",
                     text_excerpt(arena, fallback));
}

static void store_cell(Node *row, const Field *column, const Attribute *cell) {
    rating_store(row, column, cell->value, cell->where, ORIGIN_GIVEN);
    Value *value = &row->values[column->slot];
    value->house = value->type != VALUE_NONE && is_house_rule(row->kind->rules, cell->where);
}

static void read_cell(const Chart *chart, ChartRow *row, const Attribute *cell) {
    Ruleset *rules = chart->kind->rules;
    const Field *column = kind_field(chart->kind, cell->name);
    if (!column)
        report_error(rules->run, cell->where, "%s", chart_unknown_column(chart, cell->name));
    else if (strchr(cell->value, '{'))
        row->cells[column->slot] = phrase_compile(
            &(Setting){.rules = rules, .where = cell->where, .kind = chart->kind}, cell->value);
    else
        store_cell(row->node, column, cell);
}

void chart_compile(Chart *chart) {
    Ruleset *rules = chart->kind->rules;
    Arena *arena = rules->run->arena;
    chart->node = node_add(NULL, kind_create(rules, "chart", ""), chart->source);
    chart->node->place = ++rules->chart_places;
    for (const Element *source = chart->source->first_child; source; source = source->next) {
        if (!element_is(source, "entry") || !chart->kind->fields.count)
            continue;
        Setting setting = {.rules = rules, .kind = chart->kind};
        ChartRow row = {.node = node_add(chart->node, chart->kind, source),
                        .when = expression_compile_attribute(setting, source, "when"),
                        .cells = ARENA_ARRAY(arena, Phrase *, chart->kind->fields.count)};
        for (size_t i = 0; i < source->attributes.count; i++)
            if (!text_has_word(row_settings, source->attributes.items[i].name))
                read_cell(chart, &row, &source->attributes.items[i]);
        row.node->place = ++rules->chart_places;
        chart->varies |= row.when != NULL;
        for (size_t i = 0; i < chart->kind->fields.count; i++)
            chart->varies |= row.cells[i] != NULL;
        index_row(chart, &row);
        LIST_PUSH(arena, chart->rows, row);
    }
    expression_show_tree(chart->node);
}
