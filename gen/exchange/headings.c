/* Headings match whatever their case, spacing and punctuation. Those for structure are here; a
   rating's synonyms are in its ruleset. */
#include "exchange/headings.h"

#include "base/number.h"
#include "exchange/draft.h"
#include "rules/field.h"
#include "rules/node.h"

#include <string.h>

enum { ROWS_SEARCHED = 40 };

static const struct {
    const char *keys, *level;
} tiers[TIER_COUNT] = {
    {"side force team coalition", NULL},
    {"army", "army"},
    {"wing", "wing"},
    {"corps", "corps"},
    {"formation command", NULL},
    {"division div divisional", "division"},
    {"brigade bde", "brigade"},
    {"regiment regt", NULL},
    {"unit battalion bn", NULL},
};

static const struct {
    const char *keys;
    Holds holds;
} structure[] = {
    {"ignore", HOLDS_IGNORED},
    {"name", HOLDS_NAME},
    {"id key ref unitid", HOLDS_ID},
    {"parent parentid superior superiorid reportsto parentunit", HOLDS_PARENT},
    {"element", HOLDS_ELEMENT},
    {"leader commander general officer co leadername commandername", HOLDS_LEADER},
    {"composition startingstrength attachedartillery units", HOLDS_LIST},
};

Tier headings_tier(const char *key) {
    for (Tier tier = 0; tier < TIER_COUNT; tier++)
        if (text_has_word(tiers[tier].keys, key))
            return tier;
    return TIER_NONE;
}

const char *headings_level(Tier tier) {
    return tiers[tier].level;
}

static Heading understand_key(const Ruleset *rules, const char *key) {
    Heading heading = {.tier = headings_tier(key)};
    if (text_has_word("ruleset format", key))
        heading.holds = HOLDS_IGNORED;
    if (heading.tier != TIER_NONE)
        heading.holds = HOLDS_TIER;
    for (size_t i = 0; i < COUNT_OF(structure); i++)
        if (text_has_word(structure[i].keys, key))
            heading.holds = structure[i].holds;
    if (heading.holds || !*key)
        return heading;
    heading.unit_field = field_by_key(kind_find(rules, "unit"), key);
    heading.leader_field = field_by_key(kind_find(rules, "leader"), key);
    heading.formation_field = field_by_key(kind_find(rules, "formation"), key);
    heading.army_field = field_by_key(kind_find(rules, "oob"), key);
    if (heading.unit_field || heading.leader_field || heading.formation_field || heading.army_field)
        heading.holds = HOLDS_RATING;
    return heading;
}

/* "Corps Commander", "Unit Name", "Leader Rating": the first word says whose the rest is. */
static Heading understand_owned(const Ruleset *rules, const char *owner, const char *rest) {
    Heading whose = understand_key(rules, owner);
    Heading heading = understand_key(rules, rest);
    if (whose.holds != HOLDS_TIER && whose.holds != HOLDS_LEADER)
        return (Heading){.tier = TIER_NONE};
    if (heading.holds == HOLDS_NAME)
        return whose;
    heading.tier = whose.tier;
    heading.army_field = NULL;
    if (whose.holds == HOLDS_LEADER || whose.tier < TIER_BRIGADE)
        heading.unit_field = NULL;
    if (whose.holds == HOLDS_LEADER || whose.tier == TIER_UNIT)
        heading.formation_field = NULL;
    if (heading.holds != HOLDS_LEADER && !heading.unit_field && !heading.leader_field &&
        !heading.formation_field)
        return (Heading){.tier = TIER_NONE};
    return heading;
}

static Heading understand(const Ruleset *rules, const char *title) {
    Arena *arena = rules->run->arena;
    title = text_excerpt(arena, title);
    Heading heading = understand_key(rules, text_key(arena, title));
    if (heading.holds)
        return heading;
    TextList parts = text_split(arena, title, "()[]");
    TextList words = text_split(arena, parts.count ? parts.items[0] : "", " _-/");
    const char *first = NULL;
    const char *rest = "";
    for (size_t i = 0; i < words.count; i++) {
        const char *key = text_key(arena, words.items[i]);
        if (words.count > 1 && text_has_word("# no nr num number of total value", key))
            continue;
        key += *key == '#';
        rest = first ? text_format(arena, "%s%s", rest, key) : rest;
        first = first ? first : key;
    }
    if (first)
        heading = understand_key(rules, text_format(arena, "%s%s", first, rest));
    if (!heading.holds && first)
        heading = understand_owned(rules, first, rest);
    if (parts.count > 1 && length_unit_points(parts.items[1]) > 0)
        heading.length_unit = parts.items[1];
    return heading;
}

/* A map names its column by the heading or by the letter. */
static bool map_fits(Arena *arena, const char *map, const char *title, size_t index) {
    const char *column = text_slice(arena, map, (size_t)(strrchr(map, '=') - map));
    return text_equal(column, report_column_name(arena, (int)index + 1)) ||
           (title && text_equal(text_key(arena, column), text_key(arena, title)));
}

static bool same_meaning(const Heading *a, const Heading *b) {
    return a->holds == b->holds && a->tier == b->tier && a->unit_field == b->unit_field &&
           a->leader_field == b->leader_field && a->formation_field == b->formation_field &&
           a->army_field == b->army_field;
}

static bool is_special(const Heading *heading) {
    const Field *fields[] = {heading->unit_field, heading->leader_field, heading->formation_field};
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        if (fields[i] && !fields[i]->common)
            return true;
    return false;
}

static Table read_headings(const Ruleset *rules, const Sheet *sheet, size_t index, TextList maps) {
    Arena *arena = rules->run->arena;
    const Row *row = &sheet->rows.items[index];
    Table table = {.sheet = sheet, .row = index, .level_column = -1};
    bool names_something = false;
    for (size_t i = 0; i < row->cells.count; i++) {
        const char *title = row->cells.items[i].text;
        Heading heading = understand(rules, title ? title : "");
        bool mapped = false;
        for (size_t m = 0; m < maps.count; m++) {
            if (title && map_fits(arena, maps.items[m], title, i)) {
                heading = understand(rules, strrchr(maps.items[m], '=') + 1);
                mapped = true;
            }
        }
        heading.title = title;
        /* Of two columns for one thing the first is read, unless a map chooses the second. */
        for (size_t k = 0; k < i && heading.holds > HOLDS_IGNORED && heading.holds < HOLDS_LIST;
             k++)
            if (same_meaning(&table.columns.items[k], &heading))
                (mapped ? &table.columns.items[k] : &heading)->holds = HOLDS_NOTHING;
        LIST_PUSH(arena, table.columns, heading);
        table.known += heading.holds != HOLDS_NOTHING;
        if (heading.formation_field && text_equal(heading.formation_field->name, "level"))
            table.level_column = (int)i;
        table.special += is_special(&heading);
        names_something |=
            heading.holds == HOLDS_TIER || heading.holds == HOLDS_NAME ||
            heading.holds == HOLDS_LEADER ||
            (heading.unit_field && heading.unit_field == draft_shorthand_field(rules, "type"));
    }
    if (!names_something || table.known < 2)
        table.known = 0;
    return table;
}

Table headings_find(const Ruleset *rules, const Sheet *sheet, TextList maps) {
    Table best = {.sheet = sheet};
    for (size_t i = 0; i < sheet->rows.count && i < ROWS_SEARCHED; i++) {
        Table table = read_headings(rules, sheet, i, maps);
        if (table.known > best.known)
            best = table;
        /* Once a row is mostly understood, what follows it is data. */
        if (2 * (size_t)best.known > best.columns.count && best.known > 2)
            break;
    }
    return best;
}

static TextList map_targets(const Ruleset *rules) {
    static const char *const kinds[] = {"formation", "leader", "unit"};
    Arena *arena = rules->run->arena;
    TextList names = text_split(
        arena, "side corps division brigade unit commander id parent composition ignore", " ");
    for (size_t k = 0; k < COUNT_OF(kinds); k++) {
        TextList own = field_names(kind_find(rules, kinds[k]), true);
        for (size_t i = 0; i < own.count; i++)
            LIST_PUSH(arena, names, own.items[i]);
    }
    return names;
}

void headings_check_maps(const Ruleset *rules, const Table *table, TextList maps) {
    Run *run = rules->run;
    for (size_t m = 0; m < maps.count; m++) {
        const char *map = maps.items[m];
        const char *field = strrchr(map, '=') + 1;
        TextList titles = {0};
        bool found = !table->known;
        for (size_t i = 0; i < table->columns.count; i++) {
            const char *title = table->columns.items[i].title;
            found |= title && map_fits(run->arena, map, title, i);
            if (title)
                LIST_PUSH(run->arena, titles, title);
        }
        const char *column = text_slice(run->arena, map, (size_t)(field - 1 - map));
        if (!understand(rules, field).holds)
            report_error(run, NOWHERE, "--map %s: there is no field \"%s\"; %s", map, field,
                         text_advice(run->arena, field, map_targets(rules)));
        if (!found)
            report_error(run, WHOLE_FILE(table->sheet->file),
                         "--map %s: there is no column \"%s\"; %s", map, column,
                         text_advice(run->arena, column, titles));
    }
}

int headings_column(const Table *table, Holds holds, Tier tier) {
    for (size_t i = 0; i < table->columns.count; i++)
        if (table->columns.items[i].holds == holds && table->columns.items[i].tier == tier)
            return (int)i;
    return -1;
}

int headings_name_column(const Table *table) {
    int column = headings_column(table, HOLDS_NAME, TIER_NONE);
    column = column >= 0 ? column : headings_column(table, HOLDS_TIER, TIER_UNIT);
    return column >= 0 ? column : headings_column(table, HOLDS_TIER, TIER_FORMATION);
}
