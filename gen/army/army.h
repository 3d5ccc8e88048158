/* An order of battle: read, borrowed into, and checked against its ruleset. */
#ifndef ARMY_ARMY_H
#define ARMY_ARMY_H

#include "base/file.h"
#include "model/model.h"

/* Something in a list or sheet that is no part of the army, or a doubt about a line of it. */
typedef struct {
    Location where;
    const char *what; /* reads as: the remark "Enters on turn 2" */
    bool is_doubt;    /* `what` is then a sentence without its full stop */
} Passed;
typedef LIST(Passed) PassedList;

typedef struct {
    Ruleset *rules;
    const char *path;
    Element *source; /* with whatever it borrows copied in */
    Node *root;
    bool whole;  /* false when a limit stopped it being read */
    bool listed; /* it was read from a list or a sheet */
    PassedList passed_over;
    const Element *scenario_file; /* the <oob> that gives a list or a sheet its scenario, or NULL */
    const char *printed_ids; /* as army/printed_ids.h has them; NULL until labels are printed */
} Army;

/* How the army comes to its ruleset. All false is an XML file as it was written. */
typedef struct {
    bool listed;
    bool rerated; /* from another game */
    bool fit;     /* it is to be brought to the level that the game moves */
    bool interim; /* it is going on to another game, so its sizes need not suit this one */
    bool sound;   /* it is known to pass every check, and is wanted only for its size */
} Provenance;

TextList army_builtin_names(Arena *arena);
/* `path` when that is a file, and otherwise the shipped army called `name`, if there is one. */
const char *army_locate(Arena *arena, const char *path, const char *name);

/* Builds the nodes and reports every mistake. The army is usable when there was none. */
Army *army_build(Ruleset *rules, Element *source, const char *path, Provenance provenance);
/* Empty formations, for forms that are filled in by pen. */
Army *army_blank(Ruleset *rules);
/* The same army for another game, rated from the neutral men, arm, grade and ability. */
Army *army_rerate(const Army *army, Ruleset *rules, bool fit);

/* Gives each formation its `leader` and `superior`, and lets expressions see the changed tree. */
void army_refresh(Army *army);
/* Reports what is missing, out of place or against the ruleset's checks. */
void army_check(Army *army);

#endif
