/* The advice that gathers many formations into one message. The rest is in playable.xml. */
#include "scenario/playable.h"

#include "army/gameless.h"
#include "army/sizes.h"
#include "base/places.h"
#include "model/node.h"
#include "model/value.h"

#include <math.h>

void playable_fit_distances(Army *army) {
    Ruleset *rules = army->rules;
    double share = node_number(army->root, "table-scale", 1);
    if (share == 1)
        return;
    const char *note = node_text(army->root, "table-scale-note");
    if (note)
        report_note(rules->run, NOWHERE, "%s", note);
    rules->scale *= share;
    node_set(army->root, "scale", value_number(rules->scale));
    node_set(army->root, "converted", value_flag(true));
    army->root->army->charts = (Hash){.arena = rules->run->arena};
    node_refresh(army->root);
}

static void note_overworked(Army *army, NodeList formations) {
    Run *run = army->rules->run;
    Places places = {.arena = run->arena};
    for (size_t i = 0; i < formations.count; i++) {
        Node *formation = formations.items[i];
        int most = node_link(formation, "leader") ? node_int(formation, "most-moved", -1) : -1;
        int units = most < 0 ? 0 : node_int(formation, "own-units", 0);
        if (most >= 0 && units > most)
            places_add(&places,
                       text_format(run->arena, "%s can move %d of his %d",
                                   node_who(node_link(formation, "leader")), most, units),
                       formation->source->where);
    }
    if (places.count)
        report_note(run, places.first, "%s %s more units than can ever move in one turn; %s",
                    places_text(&places, "commander", "commanders"),
                    places.count > 1 ? "have" : "has", node_text(army->root, "command-remedy"));
}

static bool rates_stand_ins(const Ruleset *rules) {
    const Kind *leader = kind_find(rules, "leader");
    for (size_t i = 0; i < leader->game_fields.count; i++) {
        const Field *field = leader->game_fields.items[i];
        if (field->writable && !field->common && (field->suggestion || field->formula))
            return true;
    }
    return false;
}

/* Notes the formations that will get a stand-in commander, except in a one-sided list that names no
   leaders at all. */
static void note_stand_ins(Army *army, NodeList formations) {
    Run *run = army->rules->run;
    Places places = {.arena = run->arena};
    for (size_t i = 0; i < formations.count; i++)
        if (!node_link(formations.items[i], "leader"))
            places_add(&places, node_who(formations.items[i]), formations.items[i]->source->where);
    bool is_list = places.count == formations.count && node_children(army->root, "side").count < 2;
    if (places.count && !is_list && node_flag(army->root, "stand-ins-command") &&
        rates_stand_ins(army->rules))
        report_note(run, places.first,
                    "%s %s no commander, so %s an average one who can command like any other; name "
                    "the commander, or put the units directly under the formation above",
                    places_text(&places, "formation", "formations"),
                    places.count > 1 ? "name" : "names",
                    places.count > 1 ? "each is given" : "it is given");
}

/* A game's smallest unit may stand for far more men than a small battle's brigades had. */
static void note_enlarged(Army *army) {
    Run *run = army->rules->run;
    const Field *size = kind_find(army->rules, "unit")->size;
    NodeList units = size ? node_descendants(army->root, "unit") : (NodeList){0};
    Places places = {.arena = run->arena};
    for (size_t i = 0; i < units.count; i++) {
        Value value = node_value(units.items[i], size);
        double exact = node_number(units.items[i], "uncut-size", value_as_number(value));
        if (value.origin == ORIGIN_SUGGESTED && value.number >= fmax(2 * exact, exact + 2))
            places_add(&places, node_who(units.items[i]), units.items[i]->source->where);
    }
    if (places.count)
        report_note(run, places.first,
                    "%s %s under half the smallest size in this game, and so %s stronger on the "
                    "table than on the day; lower --men-per-figure to even that out",
                    places_text(&places, "unit", "units"), places.count > 1 ? "are" : "is",
                    places.count > 1 ? "are" : "is");
}

void playable_advise(Army *army) {
    NodeList formations = node_descendants(army->root, "formation");
    note_overworked(army, formations);
    note_stand_ins(army, formations);
    if (gameless_is(army->source) && !node_flag(army->root, "base-holds"))
        note_enlarged(army);
}
