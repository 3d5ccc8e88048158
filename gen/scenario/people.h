/* The players who are known by name, and the commands that the organiser gave them. */
#ifndef SCENARIO_PEOPLE_H
#define SCENARIO_PEOPLE_H

#include "army/army.h"
#include "scenario/player_names.h"

typedef struct {
    const Element *line; /* a <player> with its `name` */
    Node *side;          /* NULL when it is left to the draw */
    NodeList commands;
    int table; /* from 1, if there is a side */
} Person;
typedef LIST(Person) PersonList;

/* Those on the roll, and then those whom a formation's `player` names. A Command on the roll goes
   before a formation's own. Mistakes are reported. */
PersonList people_gather(const Army *army, PlayerNames roll, int tables);

#endif
