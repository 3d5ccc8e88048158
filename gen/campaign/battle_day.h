/* The troops on the field on the day of a battle: what its file borrows, after its loans. */
#ifndef CAMPAIGN_BATTLE_DAY_H
#define CAMPAIGN_BATTLE_DAY_H

#include "campaign/season.h"

/* A copy of a file or an entry with all that it borrows written out in it, and without its events
   and its record. `lender` may be NULL, and is left as it was. Lines that tell of the loans are
   added to `told`, unless that is NULL. Mistakes are reported to `run`. */
Element *day_set_out(Run *run, Season *lender, const Element *battle, Element *told);

/* A <unit use="NAME">, and the formation or side of the day that it is written in. */
typedef struct {
    const Element *line;
    Element *scope;
} UnitLine;
typedef LIST(UnitLine) UnitLineList;
UnitLineList day_unit_lines(Arena *arena, const Element *day);

/* A <casualty> for each leader of a borrowed formation whose line gives him a `fate`. Its `written`
   is that line. */
ElementList day_casualties(const Season *lender, const Element *day);

/* The formations that hold points, or the units where each keeps its own losses. */
ElementList day_troops(Arena *arena, const Ruleset *rules, const Element *day);
/* Whether the file gives that strength for troops that have one in the campaign already. */
bool day_restates(const Element *troops, const char *attribute);
/* Reports each strength that the battle gives otherwise than the campaign has it. */
void day_check_strengths(Season *lender, const Element *day, Severity severity);

#endif
