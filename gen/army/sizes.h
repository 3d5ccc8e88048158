/* The size of a unit that gives no head count, and advice on sizes that do not suit the game. */
#ifndef ARMY_SIZES_H
#define ARMY_SIZES_H

#include "army/army.h"

/* A number from the chart of usual sizes, for the unit's arm. */
double sizes_usual(Node *unit, const char *column);
/* How many battalions, squadrons or guns the unit says that it has; 0 when it does not say. */
double sizes_count(Node *unit, const char *rating);
/* The usual men in one of a unit's battalions, squadrons or guns. */
double sizes_men_in_one(const Ruleset *rules, const char *count);
/* Whether the rating counts what a history book does. A game's own `battalions` does, for foot. */
bool sizes_is_neutral_count(const Field *count, const char *arm);
/* The men that those counts come to; 0 when it has none. */
double sizes_counted_men(Node *unit);
/* Whether the game moves brigades, and not battalions. */
bool sizes_moves_brigades(Node *node);

/* Keeps an estimate as a suggestion. Men that only lead to the game's own size are kept as
   supplied, so that they are never exported as if they were known. */
void sizes_store_estimate(Node *unit, const Field *field, const char *text, Location where);
/* Says which arm a unit's guns or squadrons point to. It must come before its arm is asked for. */
void sizes_hint_arm(Node *unit);
/* Estimates the men of each unit that cannot be rated without them. */
void sizes_estimate(Army *army);
/* Applies --figures-per-base, which goes before what the file says. 0 is for no option. */
void sizes_choose_base(const Ruleset *rules, Element *oob, int figures);
/* Rounds each suggested number of figures to whole bases, if the army says what a base holds. */
void sizes_round_to_bases(Army *army);
/* Warns of an army at the wrong level for its game. */
void sizes_advise(Army *army, bool fitted);

#endif
