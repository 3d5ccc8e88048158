/* From the command line's FILE and options to a checked army. */
#ifndef CLI_LOAD_H
#define CLI_LOAD_H

#include "army/army.h"
#include "cli/command.h"

typedef struct {
    const char *path;
    const char *name; /* for messages */
    Bytes bytes;      /* as saved */
    Bytes text;       /* in UTF-8; none for a workbook */
    Element *xml;     /* NULL for a spreadsheet or an outline */
} Input;

/* Reads a file, standard input or a shipped army, and parses it if it is XML. */
bool load_input(Invocation *call, const char *name, Input *input);
/* The ruleset of that name, with --units and --scale applied. */
Ruleset *load_ruleset(Invocation *call, const char *name, Location asked_at);
/* NULL when there is too little to go on. Otherwise the army may still have mistakes, which
   call_failed tells. */
Army *load_army_from(Invocation *call, const Input *input);
Army *load_army(Invocation *call, const char *name);

#endif
