/* A table with a column for each level of command. */
#include "exchange/record.h"

typedef struct {
    int columns[TIER_COUNT];
    /* A column that says its value again on every row means "none" by a blank. In any other, a
       blank means "as above". */
    bool repeats[TIER_COUNT];
    const char *names[TIER_COUNT];
    Location places[TIER_COUNT];
    int unit_column;
} Tiers;

static bool any_row_has_unit_values(RecordList records) {
    for (size_t i = 0; i < records.count; i++)
        if (record_has_unit_values(records.items[i], false))
            return true;
    return false;
}

/* With no column for units, the regiments are the units, or in a game of brigades the brigades. */
static void choose_unit_column(Tiers *tiers, RecordList records) {
    const Table *table = records.items[0].table;
    tiers->unit_column = tiers->columns[TIER_UNIT];
    tiers->columns[TIER_UNIT] = -1;
    if (tiers->unit_column < 0)
        tiers->unit_column = headings_column(table, HOLDS_NAME, TIER_NONE);
    else if (headings_column(table, HOLDS_NAME, TIER_NONE) >= 0)
        draft_unused(records.items[0].draft, record_where(records.items[0], -1),
                     "the column \"Name\"");
    Tier lowest = tiers->columns[TIER_REGIMENT] >= 0 ? TIER_REGIMENT : TIER_BRIGADE;
    if (tiers->unit_column < 0 && any_row_has_unit_values(records)) {
        tiers->unit_column = tiers->columns[lowest];
        tiers->columns[lowest] = -1;
    }
}

static Tiers survey(RecordList records) {
    Tiers tiers = {0};
    for (Tier tier = 0; tier < TIER_COUNT; tier++) {
        int column = headings_column(records.items[0].table, HOLDS_TIER, tier);
        tiers.columns[tier] = column;
        for (size_t i = 1; column >= 0 && i < records.count; i++)
            tiers.repeats[tier] |= text_equal(record_text(records.items[i], column),
                                              record_text(records.items[i - 1], column));
    }
    choose_unit_column(&tiers, records);
    return tiers;
}

static void advance(Tiers *tiers, Record record) {
    Arena *arena = record.draft->arena;
    bool changed_above = false;
    bool stated_above = false;
    for (Tier tier = 0; tier < TIER_COUNT; tier++) {
        const char *name = record_text(record, tiers->columns[tier]);
        const char *old = tiers->names[tier];
        if (!name && (changed_above || (stated_above && tiers->repeats[tier])))
            tiers->names[tier] = NULL;
        if (!name)
            continue;
        changed_above |= !old || !text_equal(text_upper(arena, name), text_upper(arena, old));
        stated_above = true;
        tiers->names[tier] = name;
        tiers->places[tier] = record_where(record, tiers->columns[tier]);
    }
}

static Subject find_subject(const Tiers *tiers, Record record) {
    Draft *draft = record.draft;
    Location row = record_where(record, -1);
    Subject subject = {.unit_name = record_text(record, tiers->unit_column),
                       .unit_where = record_where(record, tiers->unit_column)};
    subject.formation = draft_side(draft, tiers->names[TIER_SIDE], row);
    subject.tiers[TIER_SIDE] = subject.formation;
    for (Tier tier = TIER_SIDE + 1; tier < TIER_COUNT; tier++) {
        if (!tiers->names[tier])
            continue;
        Element *formation = draft_child(draft, subject.formation, "formation", tiers->names[tier],
                                         tiers->places[tier]);
        if (headings_level(tier) && !element_get(formation, "level") &&
            !record_text(record, record.table->level_column))
            draft_set(draft, formation, "level", headings_level(tier), tiers->places[tier]);
        subject.formation = subject.tiers[tier] = formation;
    }
    /* On a formation's own row, unit values without a unit's name are subtotals. */
    bool opens = subject.formation->where.line == row.line && tiers->unit_column >= 0;
    subject.is_unit = subject.unit_name || record_has_unit_values(record, opens);
    return subject;
}

/* With nothing but commanders to go by, each has a formation of his own. */
static void use_leaders_as_formations(Tiers *tiers, const Table *table) {
    for (Tier tier = TIER_SIDE + 1; tier < TIER_COUNT; tier++)
        if (tiers->columns[tier] >= 0)
            return;
    tiers->columns[TIER_FORMATION] = headings_column(table, HOLDS_LEADER, TIER_NONE);
}

void table_read_tiers(RecordList records) {
    Tiers tiers = survey(records);
    use_leaders_as_formations(&tiers, records.items[0].table);
    for (size_t i = 0; i < records.count && !report_is_full(records.items[i].draft->run); i++) {
        advance(&tiers, records.items[i]);
        Subject subject = find_subject(&tiers, records.items[i]);
        record_fill(records.items[i], &subject);
    }
}
