/* The players' names, from a text file or a spreadsheet. */
#ifndef SCENARIO_PLAYER_NAMES_H
#define SCENARIO_PLAYER_NAMES_H

#include "base/element.h"

/* A <player> for each name, with its `name` and perhaps its `command`. */
typedef LIST(const Element *) PlayerNames;

/* Mistakes are reported. */
PlayerNames player_names_read(Run *run, const char *path);

#endif
