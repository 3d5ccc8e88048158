/* The other game's units stand in as elements under the battle's formations, so that they are found
   by name as a campaign's own units are. */
#include "campaign/other_game.h"

#include "base/number.h"
#include "campaign/battle_day.h"
#include "model/node.h"

/* What a formation fielded and lost in the other game. Guns are left out, as they hold no
   points. */
typedef struct {
    int fielded, lost;
} Tally;

typedef struct {
    Season *battle;
    const Campaign *game;
    UnitIndex index;
    ElementList units;
    Hash tallies; /* by the address of a formation of the battle */
} Counting;

static Tally *tally_of(Counting *counting, const Element *formation) {
    Arena *arena = counting->tallies.arena;
    const char *key = line_address(arena, formation);
    if (!hash_get(&counting->tallies, key))
        hash_put(&counting->tallies, key, ARENA_NEW(arena, Tally));
    return hash_get(&counting->tallies, key);
}

static void add_units(Counting *counting, Node *fielded, Element *formation) {
    Arena *arena = counting->tallies.arena;
    NodeList units = node_children(fielded, "unit");
    const int *before = units_namesakes_before(arena, units);
    for (size_t i = 0; i < units.count; i++) {
        const char *name = units_name(units.items[i]->source);
        int size = campaign_size(counting->game, units.items[i]);
        bool has_guns = text_equal(node_text(units.items[i], "arm"), "artillery");
        for (int copy = 1; copy <= node_int(units.items[i], "count", 1); copy++) {
            Element *unit = element_add(arena, NULL, "unit", formation->where);
            unit->parent = formation;
            line_put(arena, unit, "name",
                     before[i] < 0 ? name : units_numbered(arena, name, before[i] + copy));
            line_put_number(arena, unit, "size", size);
            line_put(arena, unit, "guns", has_guns ? "yes" : NULL);
            units_add(&counting->index, unit, NULL);
            LIST_PUSH(arena, counting->units, unit);
            tally_of(counting, formation)->fielded += has_guns ? 0 : size;
        }
    }
}

static bool is_twin(Arena *arena, const Element *own, Node *fielded) {
    bool is_destroyed = line_number(own, "sp", 1) == 0 && !element_child(own, "formation");
    return element_is(own, fielded->kind->name) && !is_destroyed &&
           line_same_name(arena, element_get(own, "name"), node_text(fielded, "name"));
}

/* The two trees are in the same order, but fielding and fitting may have taken formations out. */
static void pair_formations(Counting *counting, const Node *fielded, const Element *own) {
    Arena *arena = counting->tallies.arena;
    Element *next = own->first_child;
    for (size_t i = 0; i < fielded->children.count; i++) {
        Node *child = fielded->children.items[i];
        if (!node_is(child, "side") && !node_is(child, "formation"))
            continue;
        Element *twin = next;
        while (twin && !is_twin(arena, twin, child))
            twin = twin->next;
        if (!twin)
            continue;
        next = twin->next;
        add_units(counting, child, twin);
        pair_formations(counting, child, twin);
    }
}

static Element *find_unit(const Counting *counting, UnitLine use) {
    Run *run = counting->battle->run;
    const char *name = element_get(use.line, "use");
    ElementList found = units_called(&counting->index, name, use.scope);
    if (found.count == 1)
        return (Element *)found.items[0];
    ElementList offered = {0};
    for (size_t i = 0; i < counting->units.count; i++)
        if (borrow_encloses(use.scope, counting->units.items[i]))
            LIST_PUSH(run->arena, offered, counting->units.items[i]);
    units_report(run, element_where(use.line, "use"), name, found, offered);
    return NULL;
}

static void count_line(Counting *counting, UnitLine use) {
    Run *run = counting->battle->run;
    Element *unit = find_unit(counting, use);
    if (!unit)
        return;
    const char *typed = element_get(use.line, "lost");
    int lost = text_is_blank(typed) ? 0 : line_number(use.line, "lost", -1);
    int size = line_number(unit, "size", 0);
    if (use.line->attributes.count > 1 + (typed != NULL))
        report_error(run, use.line->where, "%s: in another game, a unit's line takes only lost",
                     units_name(unit));
    else if (unit->written)
        report_error(run, use.line->where,
                     "%s: the unit is named twice, here and on line %d; keep one line for it",
                     units_name(unit), unit->written->where.line);
    else if (lost < 0 || lost > size)
        report_error(run, element_where(use.line, "lost"),
                     "%s: lost is %s, but it has only %s; expected 0 to %d", units_name(unit),
                     text_excerpt(run->arena, typed), campaign_amount(counting->game, size), size);
    else if (lost && element_get(unit, "guns"))
        report_note(run, use.line->where,
                    "%s: a battery's losses cost no strength points; if it was lost altogether, "
                    "write <guns-lost>",
                    units_name(unit));
    else if (lost && text_is_blank(element_get(unit->parent, "sp")))
        report_error(run, use.line->where,
                     "%s: its formation has no strength points to lose; give it sp=\"N\"",
                     units_name(unit));
    else
        tally_of(counting, unit->parent)->lost += lost;
    unit->written = use.line;
}

static void sum_formation(Counting *counting, Element *formation) {
    Run *run = counting->battle->run;
    const Tally *tally = tally_of(counting, formation);
    int own = line_number(formation, "lost", 0);
    int lost = own + tally->lost;
    Location where = element_where(formation, "lost");
    const char *who = season_label(counting->battle, formation);
    if (own && tally->lost) {
        report_error(run, where,
                     "%s: it has losses of its own and of its units; keep one or the other", who);
    } else if (lost > tally->fielded) {
        report_error(run, where, "%s: lost is %d, but in %s it fields only %s; expected 0 to %d",
                     who, lost, counting->game->rules->title,
                     campaign_amount(counting->game, tally->fielded), tally->fielded);
    } else if (lost) {
        line_set(run->arena, formation, "lost", number_text(run->arena, lost, 0), where);
        line_set(run->arena, formation, "counted-from", number_text(run->arena, tally->fielded, 0),
                 where);
    }
}

void other_game_count(Season *battle, const Army *fielded) {
    Arena *arena = battle->run->arena;
    Counting counting = {battle, campaign_of(fielded), .index.by_key.arena = arena,
                         .tallies.arena = arena};
    if (!counting.game)
        return;
    pair_formations(&counting, fielded->root, battle->oob);
    battle->other_units = counting.units;
    UnitLineList lines = day_unit_lines(arena, battle->oob);
    for (size_t i = 0; i < lines.count && !report_is_full(battle->run); i++)
        count_line(&counting, lines.items[i]);
    ElementList formations = day_troops(arena, battle->ledger->rules, battle->oob);
    for (size_t i = 0; i < formations.count; i++)
        sum_formation(&counting, (Element *)formations.items[i]);
}
