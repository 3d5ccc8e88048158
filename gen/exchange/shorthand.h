/* The hobby's shorthand: 2 x 4 FrLN; Maurin 4" A (5) +0; 16 figures veteran infantry. */
#ifndef EXCHANGE_SHORTHAND_H
#define EXCHANGE_SHORTHAND_H

#include "exchange/draft.h"

/* Whether the text opens with a count, as in 2 x 4 FrLN. */
bool shorthand_is_counted(const char *text);
/* Whether a rating in its ruleset's shape ends one of the text's items. */
bool shorthand_has_leaders(const Draft *draft, const char *text);
/* Adds the units and leaders of a list with commas. Returns the last unit, or NULL. */
Element *shorthand_read_list(Draft *draft, Element *formation, const char *text, Location where);
/* Adds, or finds again, the leader of that name, with any ratings that follow the name. */
Element *shorthand_read_leader(Draft *draft, Element *formation, const char *text, Location where);
/* Sets the ratings that the words give. Returns how many it found; `element` may be a scratch one.
 */
int shorthand_read_words(Draft *draft, Element *element, const char *text, Location where,
                         bool note_unused);

#endif
