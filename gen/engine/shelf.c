/* Each battle is read into its game as it would be for printing, so the numbers are the paper's. */
#include "engine/shelf.h"

#include "army/borrow.h"
#include "army/gameless.h"
#include "base/xml.h"
#include "engine/load.h"
#include "model/node.h"
#include "scenario/scenario.h"

#include <stdlib.h>

typedef struct {
    const char *name;
    const char *part_of; /* NULL for a whole battle */
    const char *date;
    const char *order;
} Battle;
typedef LIST(Battle) BattleList;

typedef void Show(Job *job, const Battle *battle, Army *army, void *target);

const Element *shelf_heading(Run *run, const char *name) {
    return xml_builtin_heading(run, army_locate(run->arena, "", name));
}

static const Element *shelf_file(Run *run, const char *name) {
    return xml_load(run, army_locate(run->arena, "", name), NOWHERE);
}

static int by_order(const void *first, const void *second) {
    return strcmp(((const Battle *)first)->order, ((const Battle *)second)->order);
}

static BattleList find_battles(Run *run) {
    BattleList battles = {0};
    TextList names = army_builtin_names(run->arena);
    for (size_t i = 0; i < names.count; i++) {
        const Element *heading = shelf_heading(run, names.items[i]);
        const Element *oob =
            heading && gameless_is(heading) ? shelf_file(run, names.items[i]) : NULL;
        const Element *scenario = oob ? element_child(oob, "scenario") : NULL;
        if (!scenario || !element_get(scenario, "date"))
            continue;
        Battle battle = {names.items[i], element_get(oob, "from"), element_get(scenario, "date"),
                         NULL};
        const Element *whole = battle.part_of ? shelf_file(run, battle.part_of) : oob;
        battle.order = text_format(
            run->arena, "%s %s %s", element_get(element_child(whole, "scenario"), "date"),
            battle.part_of ? battle.part_of : battle.name, battle.part_of ? battle.name : "");
        LIST_PUSH(run->arena, battles, battle);
    }
    if (battles.count)
        qsort(battles.items, battles.count, sizeof(Battle), by_order);
    return battles;
}

/* What is said of a battle while it is read is not shown, unless it cannot be read at all. */
static void show_battles(Job *job, Show *show, void *target) {
    Run *run = job->run;
    BattleList battles = find_battles(run);
    job->shelf_games = ARENA_NEW(run->arena, Hash);
    job->shelf_games->arena = run->arena;
    for (size_t i = 0; i < battles.count && !job_failed(job); i++) {
        Run before = *run;
        *run = *borrow_quiet_run(run);
        job->reading.file = army_locate(run->arena, "", battles.items[i].name);
        Army *army = load_army(job);
        if (army && army->whole && !job->refused)
            show(job, &battles.items[i], army, target);
        if (army)
            node_discard(army->root);
        Run heard = *run;
        *run = before;
        for (size_t k = 0; k < heard.messages.count && (!army || job->refused); k++)
            if (heard.messages.items[k].severity == SEVERITY_ERROR)
                job_refuse(job, "%s", heard.messages.items[k].text);
    }
}

/* A game that cannot hold a battle says so in a message that names a smaller part. */
static bool is_too_large(const Army *army) {
    const Run *run = army->rules->run;
    for (size_t i = 0; i < run->messages.count; i++)
        if (strstr(run->messages.items[i].text, node_text(army->root, "smaller-part")))
            return true;
    return false;
}

static const char *of_each_side(const Army *army, const char *value, const char *between) {
    Buffer text = {.arena = army->rules->run->arena};
    NodeList sides = node_children(army->root, "side");
    for (size_t i = 0; i < sides.count; i++)
        buffer_format(&text, "%s%s", i ? between : "", node_text(sides.items[i], value));
    return buffer_text(&text);
}

static void say_battle(Job *job, const Battle *battle, Army *army, void *target) {
    (void)target;
    const char *state = is_too_large(army)         ? ", too large"
                        : army->rules->run->errors ? ", not readable"
                                                   : "";
    job_say(job, "  %s%-*s %s  %-20s %-14s %s %s (%s%s)", battle->part_of ? "  " : "",
            battle->part_of ? 26 : 28, battle->name, battle->date,
            of_each_side(army, "name", " v "), node_text(scenario_map(army), "table-size"),
            of_each_side(army, "needed-count", " + "), node_text(army->root, "needed-words"),
            army->rules->id, state);
}

void shelf_say(Job *job) {
    job_say(job, "Battles and their episodes (name one in place of a file, and a game with --as)");
    show_battles(job, say_battle, NULL);
}

static void add_side(Json *json, Node *side) {
    static const char *const texts[] = {"name", "needed"};
    json_open(json, NULL, '{');
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        json_text(json, texts[i], node_text(side, texts[i]));
    json_number(json, "men", node_number(side, "all-men", 0));
    json_number(json, "commands", (double)node_descendants(side, "formation").count);
    json_close(json, '}');
}

static void add_battle(Job *job, const Battle *battle, Army *army, void *target) {
    (void)job;
    Json *json = target;
    Node *map = scenario_map(army);
    NodeList background = node_children(map->parent, "background");
    json_open(json, NULL, '{');
    json_text(json, "name", battle->name);
    json_text(json, "title", node_text(army->root, "title"));
    json_text(json, "part-of", battle->part_of);
    json_text(json, "date", battle->date);
    json_text(json, "background", background.count ? node_text(background.items[0], "text") : NULL);
    json_text(json, "source", node_text(map->parent, "source"));
    json_text(json, "table", node_text(map, "table-size"));
    json_text(json, "ruleset", army->rules->id);
    json_flag(json, "too-large", is_too_large(army));
    json_open(json, "sides", '[');
    NodeList sides = node_children(army->root, "side");
    for (size_t i = 0; i < sides.count; i++)
        add_side(json, sides.items[i]);
    json_close(json, ']');
    json_close(json, '}');
}

void shelf_json(Job *job, Json *json) {
    json_open(json, NULL, '{');
    json_open(json, "battles", '[');
    show_battles(job, add_battle, json);
    json_close(json, ']');
    json_close(json, '}');
}
