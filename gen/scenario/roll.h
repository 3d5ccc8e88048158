/* The players' names, from a text file or a sheet saved as CSV. */
#ifndef SCENARIO_ROLL_H
#define SCENARIO_ROLL_H

#include "base/element.h"

/* Each name is a value with its place in the file. */
typedef LIST(Attribute) Roll;

/* Mistakes are reported. */
Roll roll_read(Run *run, const char *path);

#endif
