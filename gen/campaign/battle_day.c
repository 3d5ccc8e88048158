/* Borrowing for a battle. army/borrow.c does the formations, and this file the loans and units. */
#include "campaign/battle_day.h"

#include "campaign/event.h"
#include "campaign/event_grammar.h"
#include "campaign/measure.h"
#include "model/node.h"

static bool is_unit_line(const Element *element) {
    return element_is(element, "unit") && element_get(element, "use");
}

static bool is_left_out(const Element *element) {
    if (event_is_one(element) || is_unit_line(element))
        return true;
    if (element_is(element->parent, "battle") || element_is(element->parent, "events"))
        return !element_is(element, "side");
    return element_is(element, "record") && !element->parent->parent;
}

static void gather_unit_lines(Arena *arena, Element *scope, UnitLineList *lines) {
    const Element *written = scope->written;
    for (const Element *line = written ? written->first_child : NULL; line; line = line->next)
        if (is_unit_line(line))
            LIST_PUSH(arena, *lines, (UnitLine){line, scope});
    for (Element *child = scope->first_child; child; child = child->next)
        if (element_is(child, "side") || element_is(child, "formation"))
            gather_unit_lines(arena, child, lines);
}

UnitLineList day_unit_lines(Arena *arena, const Element *day) {
    UnitLineList lines = {0};
    gather_unit_lines(arena, (Element *)day, &lines);
    return lines;
}

static const Element *side_of(const Element *element) {
    while (element->parent && !element_is(element, "side"))
        element = element->parent;
    return element;
}

/* A unit that comes alone is led by the commander of its formation, unless it is put in another. */
static Element *borrow_unit(Run *run, Hash *escorts, Element *scope, const Element *lent) {
    Arena *arena = run->arena;
    if (element_is(scope, "formation"))
        return borrow_copy(run, scope, lent);
    const char *key = line_address(arena, lent->parent);
    Element *escort = hash_get(escorts, key);
    if (!escort) {
        escort = line_copy(arena, scope, lent->parent, false);
        escort->lender = lent->parent;
        for (const Element *leader = lent->parent->first_child; leader; leader = leader->next)
            if (element_is(leader, "leader"))
                borrow_copy(run, escort, leader);
        hash_put(escorts, key, escort);
    }
    return borrow_copy(run, escort, lent);
}

/* Looks for the unit in the formation that its line is written in. If that formation is not a
   borrowed one, the rest of the side is searched too, and then the whole campaign. */
static Element *find_unit(Season *lender, UnitIndex *present, Hash *escorts, UnitLine use) {
    Arena *arena = lender->run->arena;
    const char *name = element_get(use.line, "use");
    const Element *searched = use.scope;
    ElementList found = units_called(present, name, searched);
    bool may_fetch = !found.count && !use.scope->lender;
    if (may_fetch)
        found = units_called(present, name, side_of(use.scope));
    if (may_fetch && found.count == 1)
        borrow_move(arena, use.scope, (Element *)found.items[0]);
    if (may_fetch && !found.count) {
        searched = season_side(lender, line_side(use.scope));
        searched = searched ? searched : lender->oob;
        found = units_called(&lender->units, name, searched);
        if (found.count == 1) {
            Element *unit = borrow_unit(lender->run, escorts, use.scope, found.items[0]);
            units_add(present, unit, NULL);
            return unit;
        }
    }
    if (found.count == 1)
        return (Element *)found.items[0];
    units_report(lender->run, element_where(use.line, "use"), name, found,
                 lines_below(arena, searched, "unit"));
    return NULL;
}

/* A unit that has been renamed is known by its old name only to the campaign. */
static UnitIndex index_units(Season *lender, const Element *day, UnitLineList lines) {
    Arena *arena = lender->run->arena;
    UnitIndex present = {.by_key.arena = arena};
    Hash copies = {.arena = arena};
    ElementList units = lines_below(arena, day, "unit");
    for (size_t i = 0; i < units.count; i++) {
        units_add(&present, (Element *)units.items[i], NULL);
        hash_put(&copies, line_address(arena, units.items[i]->lender), (void *)units.items[i]);
    }
    for (size_t i = 0; i < lines.count; i++) {
        const char *name = element_get(lines.items[i].line, "use");
        if (units_called(&present, name, lines.items[i].scope).count)
            continue;
        ElementList known = units_called(&lender->units, name, lender->oob);
        for (size_t k = 0; k < known.count; k++) {
            Element *copy = hash_get(&copies, line_address(arena, known.items[k]));
            if (copy)
                units_add(&present, copy, name);
        }
    }
    return present;
}

static void use_units(Season *lender, Element *day) {
    Arena *arena = lender->run->arena;
    UnitLineList lines = day_unit_lines(arena, day);
    if (!lines.count)
        return;
    UnitIndex present = index_units(lender, day, lines);
    Hash escorts = {.arena = arena};
    for (size_t i = 0; i < lines.count && !report_is_full(lender->run); i++) {
        const Element *line = lines.items[i].line;
        Element *unit = find_unit(lender, &present, &escorts, lines.items[i]);
        if (unit && unit->written)
            report_error(lender->run, line->where,
                         "%s: the unit is named twice, here and on line %d; keep one line for it",
                         units_name(unit), unit->written->where.line);
        if (!unit || unit->written)
            continue;
        unit->written = line;
        for (size_t k = 0; k < line->attributes.count; k++) {
            const Attribute *attribute = &line->attributes.items[k];
            if (!text_equal(attribute->name, "use"))
                line_set(arena, unit, attribute->name, attribute->value, attribute->where);
        }
    }
}

Element *day_set_out(Run *run, Season *lender, const Element *battle, Element *told) {
    if (!lender) {
        Element *day = borrow_resolve(run, battle, (Lender){0}, is_left_out);
        UnitLineList lines = day_unit_lines(run->arena, day);
        if (lines.count)
            report_error(run, lines.items[0].line->where,
                         "use=\"%s\" has nothing to borrow from; add from=\"FILE\" to <oob>",
                         text_excerpt(run->arena, element_get(lines.items[0].line, "use")));
        return day;
    }
    Run *own = lender->run;
    lender->run = run;
    MovedList moved = event_make_loans(lender, battle, told);
    Element *day = borrow_resolve(run, battle, (Lender){lender->oob, &lender->names}, is_left_out);
    if (lender->ledger->by_unit)
        use_units(lender, day);
    event_take_loans_back(moved);
    lender->run = own;
    return day;
}

ElementList day_casualties(const Season *lender, const Element *day) {
    Arena *arena = lender->run->arena;
    const Field *fate = kind_field(kind_find(lender->ledger->rules, "leader"), "fate");
    ElementList leaders =
        fate && fate->common ? lines_below(arena, day, "leader") : (ElementList){0};
    ElementList casualties = {0};
    for (size_t i = 0; i < leaders.count; i++) {
        const Element *leader = leaders.items[i];
        const Element *written = leader->written;
        if (!written || !leader->parent->lender || text_is_blank(element_get(written, "fate")))
            continue;
        const char *name = element_get(leader, "name");
        Element *event = element_add(arena, NULL, "casualty", written->where);
        event->written = written;
        season_name(lender, event, "formation", leader->parent->lender);
        line_put(arena, event, "leader", name ? name : element_get(leader->parent, "name"));
        line_put(arena, event, "fate", element_get(written, "fate"));
        line_put(arena, event, "successor", element_get(written, "successor"));
        LIST_PUSH(arena, casualties, event);
    }
    return casualties;
}

ElementList day_troops(Arena *arena, const Ruleset *rules, const Element *day) {
    ElementList all = lines_below(arena, day, rules->campaign ? "formation" : "unit");
    size_t kept = 0;
    for (size_t i = 0; i < all.count; i++)
        if (!rules->campaign || !text_is_blank(element_get(all.items[i], "sp")))
            all.items[kept++] = all.items[i];
    all.count = kept;
    return all;
}

bool day_restates(const Element *troops, const char *attribute) {
    return troops->written && troops->lender &&
           !text_is_blank(element_get(troops->written, attribute)) &&
           !(text_equal(attribute, "sp") && text_is_blank(element_get(troops->lender, "sp")));
}

static void check_strength(const Season *lender, const Element *troops, const char *attribute,
                           int known, Severity severity) {
    if (!day_restates(troops, attribute) || line_number(troops, attribute, known) == known)
        return;
    report(lender->run, severity, element_where(troops, attribute),
           "%s: %s is %s here, but the campaign has %d; take it out of this battle, and enter any "
           "real change as replacements or attrition",
           element_is(troops, "unit") ? units_name(troops) : season_label(lender, troops->lender),
           attribute, element_get(troops, attribute), known);
}

void day_check_strengths(Season *lender, const Element *day, Severity severity) {
    const Campaign *campaign = measure_campaign(lender);
    ElementList troops = day_troops(lender->run->arena, lender->ledger->rules, day);
    for (size_t i = 0; campaign && i < troops.count; i++) {
        const Element *one = troops.items[i];
        if (!one->lender || !one->written)
            continue;
        const char *kept = campaign->in_points ? "carried" : "short-by";
        check_strength(lender, one, kept, line_number(one->lender, kept, 0), severity);
        if (campaign->in_points)
            check_strength(lender, one, "sp", line_number(one->lender, "sp", 0), severity);
        else if (day_restates(one, campaign->counted->name))
            check_strength(lender, one, campaign->counted->name,
                           measure_full_size(lender, one->lender), severity);
    }
}
