/* An order of battle being put together from a list, and what has been left out of it. */
#ifndef IMPORT_DRAFT_H
#define IMPORT_DRAFT_H

#include "army/army.h"
#include "import/thresholds.h"
#include "import/vocabulary.h"

/* Words or a number that a list gives, and that nothing could be made of. */
typedef struct {
    Location where;
    const char *sort, *text;
} Leftover;

/* How one thing in a list was read. */
typedef struct {
    Location where;
    int last_line;             /* of those that it is written on */
    const char *margin, *text; /* that would give it a line of its own */
    const char *name;          /* by which under= finds it */
    const char *role, *why;    /* as in a mark, or "total" or "continued" */
    const char *why_there;     /* the reason for its parent, or NULL */
    const char *shape;         /* the same for lines that are written and read alike */
    const Element *element;    /* the first that it added, or NULL */
} Piece;

/* A total that the file gives, beside the sum that it should match. */
typedef struct {
    Location where;
    const char *counts; /* men, guns, or what the game counts */
    double stated, found;
    bool differs;
} TotalCheck;

typedef struct {
    Run *run;
    Arena *arena;
    const Ruleset *rules;
    const Vocabulary *vocabulary;
    Element *oob;
    Hash children; /* by parent and name */
    Hash marks;    /* by line */
    Hash implied;  /* the sides and formations that the file does not name */
    TextList unused;
    Hash unused_seen;
    Location first_unused;
    PassedList passed_over; /* the unused, and what is rightly no part of the army */
    LIST(Leftover) leftovers;
    LIST(Piece) pieces;
    LIST(TotalCheck) checks;
    struct Doubts *doubts;
    struct Totals *totals;
    int units;
    bool is_table, is_list, is_exported;
    const char *vague_heading; /* of a column of men that does not say "men" */
    /* Guesses that have had their message. */
    bool took_bare_number, took_bracketed_number, took_subordinate;
    bool has_small_strengths; /* most look like figures or points */
    bool abandoned;           /* too little was read to be worth checking */
} Draft;

Draft draft_start(const Vocabulary *vocabulary, const char *file);
/* Drops sides that got nothing, and names all that was left unused in one message. */
void draft_finish(Draft *draft);
/* `what` reads as: the column "Colour". */
void draft_unused(Draft *draft, Location where, const char *what);
/* The same, from its parts: `sort` is "column" and `text` is Colour. */
void draft_unused_text(Draft *draft, Location where, const char *sort, const char *text);
/* These list something for `show`, without a message. */
void draft_pass_over(Draft *draft, Location where, const char *what);
void draft_pass_over_text(Draft *draft, Location where, const char *sort, const char *text);

void draft_keep_mark(Draft *draft, Element *mark);
/* The mark on that line, or NULL. */
const Element *draft_mark(const Draft *draft, Location where);
/* Whether draft_side or draft_holder supplied it, for want of one in the file. */
bool draft_is_implied(const Draft *draft, const Element *element);
/* A key for a table of elements. */
const char *draft_key(const Draft *draft, const Element *element);

/* The child of that kind and name, which is added if there is none yet. */
Element *draft_child(Draft *draft, Element *parent, const char *kind, const char *name,
                     Location where);
/* Adds a unit. One too many abandons the draft. */
Element *draft_unit(Draft *draft, Element *formation, Location where);
/* False once reading more would be pointless. */
bool draft_goes_on(const Draft *draft);
/* The side of that name; for NULL, the one side of a list that names none. */
Element *draft_side(Draft *draft, const char *name, Location where);
/* Where units and leaders go: `parent` itself, or for a side a formation under the side's name. */
Element *draft_holder(Draft *draft, Element *parent, Location where);
/* Sets an attribute, and reports a second value that disagrees with the first. */
void draft_set(Draft *draft, Element *element, const char *name, const char *value, Location where);
/* Sets an attribute as a suggestion, unless it is set. draft_set replaces a suggestion. */
void draft_suggest(Draft *draft, Element *element, const char *name, const char *value,
                   Location where);
/* Sets the level that a name such as "1st Division" states, unless there is one. */
void draft_level_from_name(Draft *draft, Element *formation);
/* The level that one of the name's words states, or NULL. */
const char *draft_level_in(const Draft *draft, const char *name);

/* Says, once, that a number with no word is taken as men. */
void draft_note_bare_number(Draft *draft, const char *number, Location where);
/* Whether a name such as "Grand total" or "1st Division total" marks a row of sums. */
bool draft_is_total(const Draft *draft, const char *name);
/* The leader that a formation's name gives: Ricard for "8. Ricard"; else the name itself. */
const char *draft_leader_in(const Draft *draft, const char *name);

/* Whether a unit's rating is its `men` or its size in the game. */
bool draft_is_size(const Field *field);

#endif
