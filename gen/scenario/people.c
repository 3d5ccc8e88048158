/* Reading who commands what. */
#include "scenario/people.h"

#include "army/choose.h"
#include "army/muster.h"
#include "model/node.h"
#include "scenario/scenario.h"

typedef struct {
    const Army *army;
    Run *run;
    int tables;
    PersonList people;
} Gathering;

static const char *name_of(const Person *person) {
    return element_get(person->line, "name");
}

/* Only the first `among` are searched. The person is added if the name is not theirs. */
static Person *find_person(Gathering *gathering, const Element *line, size_t among) {
    Arena *arena = gathering->run->arena;
    for (size_t i = 0; i < among; i++)
        if (text_same_name(arena, name_of(&gathering->people.items[i]), element_get(line, "name")))
            return &gathering->people.items[i];
    LIST_PUSH(arena, gathering->people, (Person){.line = line});
    return &gathering->people.items[gathering->people.count - 1];
}

static const Person *holder_of(const Gathering *gathering, const Node *formation, int table) {
    for (size_t i = 0; i < gathering->people.count; i++) {
        const Person *person = &gathering->people.items[i];
        for (size_t k = 0; k < person->commands.count && person->table == table; k++)
            if (person->commands.items[k] == formation)
                return person;
    }
    return NULL;
}

static bool join_side(const Gathering *gathering, Person *person, Node *side, Location where) {
    if (person->side && person->side != side) {
        report_error(gathering->run, where,
                     "%s is on both sides, %s and %s; give each player commands on one side",
                     name_of(person), node_who(person->side), node_who(side));
        return false;
    }
    person->side = side;
    person->table = person->table ? person->table : 1;
    return true;
}

/* The second player to be given a command plays it at the second table, and so on. */
static void give(const Gathering *gathering, Person *person, Node *formation, Location where) {
    if (!join_side(gathering, person, node_enclosing(formation, "side"), where))
        return;
    while (!person->commands.count && person->table < gathering->tables &&
           holder_of(gathering, formation, person->table))
        person->table++;
    const Person *rival = holder_of(gathering, formation, person->table);
    if (!rival)
        LIST_PUSH(gathering->run->arena, person->commands, formation);
    else if (rival != person)
        report_error(gathering->run, where,
                     "%s is given to both %s and %s; give one of them a formation under it",
                     node_who(formation), name_of(rival), name_of(person));
}

static Node *side_called(const Army *army, const char *name) {
    Arena *arena = army->rules->run->arena;
    NodeList sides = node_children(army->root, "side");
    for (size_t i = 0; i < sides.count; i++)
        if (text_equal(text_key(arena, name), text_key(arena, node_who(sides.items[i]))) &&
            node_children(sides.items[i], "formation").count)
            return sides.items[i];
    return NULL;
}

/* A game of brigades makes "Pack's Brigade" a unit, and then its commander is only in its name. */
static Node *unit_that_mentions(const Army *army, const char *name) {
    Arena *arena = army->rules->run->arena;
    NodeList units = node_descendants(army->root, "unit");
    for (size_t i = 0; i < units.count && text_characters(name) > 3; i++)
        if (strstr(text_key(arena, node_who(units.items[i])), text_key(arena, name)))
            return units.items[i];
    return NULL;
}

static void give_named(const Gathering *gathering, Person *person, const char *name,
                       const NameIndex *index, Location where) {
    const Army *army = gathering->army;
    Node *side = side_called(army, name);
    if (side) {
        join_side(gathering, person, side, where);
        return;
    }
    Node *unit = names_has(index, name, NULL) ? NULL : unit_that_mentions(army, name);
    NodeList found =
        unit ? (NodeList){&unit, 1, 1} : choose_named(army, (TextList){&name, 1, 1}, NULL, where);
    for (size_t i = 0; i < found.count; i++) {
        if (node_is(found.items[i], "formation"))
            give(gathering, person, found.items[i], where);
        else
            report_error(gathering->run, where,
                         "\"%s\" is one unit in this game, and no command; name its formation, %s",
                         text_excerpt(gathering->run->arena, name),
                         node_who(found.items[i]->parent));
    }
}

static void read_roll(Gathering *gathering, PlayerNames roll) {
    NameIndex index = army_index(gathering->army);
    for (size_t i = 0; i < roll.count; i++) {
        const char *cell = element_get(roll.items[i], "command");
        /* A class may have two pupils of one name, but a name with a command is one player. */
        Person *person = find_person(gathering, roll.items[i], cell ? gathering->people.count : 0);
        TextList names = cell && names_has(&index, cell, NULL)
                             ? (TextList){&cell, 1, 1}
                             : text_split(gathering->run->arena, cell, ",;+&");
        for (size_t k = 0; k < names.count; k++)
            give_named(gathering, person, names.items[k], &index,
                       element_where(roll.items[i], "command"));
    }
}

static void read_formations(Gathering *gathering) {
    Arena *arena = gathering->run->arena;
    const Field *field = kind_field(kind_find(gathering->army->rules, "formation"), "player");
    if (!field || !field->common)
        return;
    NodeList formations = node_descendants(gathering->army->root, "formation");
    for (size_t i = 0; i < formations.count && gathering->people.count <= MOST_PLAYERS; i++) {
        Node *formation = formations.items[i];
        const char *name = node_text(formation, "player");
        if (!name || holder_of(gathering, formation, 1))
            continue;
        Location where = node_where(formation, "player");
        Element *line = element_add(arena, NULL, "player", where);
        element_set(arena, line, "name", name, where);
        give(gathering, find_person(gathering, line, gathering->people.count), formation, where);
        if (gathering->people.count > MOST_PLAYERS)
            report_error(gathering->run, where, "there are more than %d players; name fewer",
                         MOST_PLAYERS);
    }
}

PersonList people_gather(const Army *army, PlayerNames roll, int tables) {
    Gathering gathering = {.army = army, .run = army->rules->run, .tables = tables};
    read_roll(&gathering, roll);
    read_formations(&gathering);
    return gathering.people;
}
