/* What a loaded ruleset is made of, and the nodes that it describes. */
#ifndef MODEL_MODEL_H
#define MODEL_MODEL_H

#include "base/element.h"

typedef struct Ruleset Ruleset;
typedef struct Kind Kind;
typedef struct Node Node;
typedef struct Chart Chart;
typedef struct Expression Expression;
typedef struct Phrase Phrase;
typedef struct Evaluator Evaluator;

typedef LIST(Node *) NodeList;

typedef enum { VALUE_NONE, VALUE_NUMBER, VALUE_TEXT, VALUE_FLAG, VALUE_NODES } ValueType;

typedef enum {
    ORIGIN_UNKNOWN, /* not asked for yet */
    ORIGIN_WORKING, /* being worked out: meeting it again is a circle */
    ORIGIN_INVALID, /* wrong, and already reported; whatever depends on it stays silent */
    ORIGIN_GIVEN,
    ORIGIN_SUGGESTED,
    ORIGIN_SUPPLIED, /* set by the program */
    ORIGIN_DERIVED,  /* inherited, a default or a formula */
} Origin;

typedef struct {
    ValueType type;
    Origin origin : 16;
    bool house; /* a house rule gives it, or something that it is worked out from */
    union {
        double number; /* 1 or 0 for a flag */
        const char *text;
        const NodeList *nodes;
    };
} Value;

/* In the order of the words in the ruleset grammar. */
typedef enum {
    TYPE_TEXT,
    TYPE_PROSE,
    TYPE_INTEGER,
    TYPE_NUMBER,
    TYPE_SIGNED,
    TYPE_PERCENT,
    TYPE_DISTANCE,
    TYPE_TIME,
    TYPE_CHOICE,
    TYPE_FLAG,
    TYPE_NUMBERS,
    TYPE_LIST,
} FieldType;

/* A rating, a derived value or a chart's column. Bounds that are not set are infinite. */
typedef struct Field {
    const char *name, *label, *help;
    Kind *kind;
    size_t slot;
    Element *source;
    FieldType type;
    bool writable; /* may stand in an order of battle */
    bool common;   /* known to every ruleset */
    bool optional; /* common, but only in a game that has no use of its own for the name */
    bool hidden;   /* built in, under a name that the game has taken for something else */
    bool required, inherited, open, exported;
    double min, max, usual_min, usual_max;
    TextList choices;
    TextList *keys; /* of its synonyms, once they have been needed */
    Hash choice_by_key;
    const Chart *choice_chart; /* that its choices are the rows of */
    const char *shape;
    LIST(struct Field *) parts;
    struct Field *whole;
    Expression *when, *formula, *suggestion, *inference;
} Field;

typedef struct {
    const Element *source;
    Expression *when, *test;
    Phrase *message;
    Severity severity;
} Check;

/* A sort of node: a unit, a leader, a wood on the map, or the rows of one chart. */
struct Kind {
    const char *name;
    Ruleset *rules;
    const char *parents; /* space-separated names of the kinds that it may stand in */
    const Element *source;
    const Chart *chart;
    bool writable;
    LIST(Field *) fields;
    Hash field_by_name;
    Hash hidden_by_name;       /* by the names that the program knows them by */
    LIST(Field *) game_fields; /* those that the game declares, in its order */
    /* The ratings that a list's shorthand gives, such as figures and class. Without a `size`, a
       unit's size is its men. */
    const Field *size, *type;
    LIST(Check) checks;
};

/* What the nodes of one army share. A ruleset keeps none of this, so it can serve many armies. */
typedef struct {
    Node *root;
    Arena *arena; /* holds the nodes, but not the texts in their values */
    bool blank;   /* there are no troops, only forms to fill in by pen */
    Hash charts;  /* its own copies of those that depend on the army */
    const struct Campaign *campaign;
    size_t nodes_shown;
    double steps;              /* taken by all its expressions so far */
    const Expression *dearest; /* which is blamed when the steps run out */
    double dearest_steps;
} ArmyState;

struct Node {
    const Kind *kind;
    const Element *source;
    Value *values; /* one for each of the kind's fields */
    /* When a selection leaves a superior out, `parent` still leads to it. */
    Node *parent;
    NodeList children;
    ArmyState *army; /* NULL for the rows of a chart that all armies share */
    /* Until it is mustered, a unit with a count stands in expressions as that many copies, each of
       which takes its ratings from the original. */
    NodeList copies;
    Node *original;
    size_t place; /* in the order of the files, with charts before armies */
    void *mirror; /* its stand-in for XPath */
};

/* A row is found by its name, or by a number from `low` to `high`. */
typedef struct {
    Node *node;
    double low, high;
    Expression *when;
    Phrase **cells; /* by column; NULL where the cell has no placeholder */
} ChartRow;

struct Chart {
    const char *name;
    const Element *source;
    Kind *kind;
    Node *node;
    LIST(ChartRow) rows;
    Hash row_by_key;
    Node *fallback;
    bool common;
    bool varies; /* it has a `when` or a placeholder, so each army needs its own copy */
};

typedef struct {
    const char *label, *singular;
    Expression *value;
} Total;

typedef struct {
    const char *name, *title, *path;
    const Element *source;
    LIST(Attribute) parts; /* files whose parts and styles replace the template's own */
    bool usual, needs_army;
} Aid;

/* On the paper, this follows whatever a house rule has changed. */
#define HOUSE_MARK "\u2021"

typedef enum { HOUSE_NUMBER, HOUSE_CELL, HOUSE_ROW, HOUSE_DROPPED, HOUSE_RATING } HouseChange;

/* One thing that a ruleset with house="yes" changes or adds. */
typedef struct {
    HouseChange change;
    const char *name;         /* of the constant, chart or rating */
    const char *row, *column; /* for a rating, `row` is what it is on */
    const char *before;       /* as it was written; NULL for something new */
    const Element *source;
} HouseRule;

/* Every field of one name, whichever kind it is on. */
typedef struct Symbol {
    const char *name;
    const Kind *kind; /* when the name is a kind's own */
    LIST(const Field *) fields;
    /* When the game has taken a built-in name: what the name still means in the common files, and
       the declaration that took it. */
    const struct Symbol *built_in;
    Location taken_at;
} Symbol;

/* A value may be a formula, and a formula reads values. The model asks for formulas through these
   functions, which expression/ provides. */
typedef struct {
    Value (*evaluate)(const Expression *expression, Node *node, Arena *arena);
    Value (*fill_cell)(const Phrase *cell, Node *row, const Field *column, Arena *arena);
    void (*show_tree)(Node *top);
} Formulas;

struct Ruleset {
    Run *run;
    const char *id;   /* a built-in's name, or the folder's */
    const char *path; /* of ruleset.xml */
    TextList lineage; /* that path, then those of the rulesets that it extends */
    const char *title;
    const Element *source;
    LIST(Kind *) kinds;
    LIST(Chart *) charts;
    LIST(Aid) aids;
    LIST(Total) totals;
    LIST(const Element *) uniques;
    const Element *campaign;
    TextList house_files; /* those of the lineage that say house="yes" */
    LIST(HouseRule) house_rules;
    Hash symbols;
    TextList symbol_names;
    /* Points in the unit of the ruleset's distances, and in the unit they are printed in. */
    double unit, printed_unit;
    double scale;
    double men_per_figure; /* for suggestions; 0 for the game's own scale */
    size_t chart_places;   /* taken by its charts and their rows */
    const Formulas *formulas;
    Evaluator *evaluator;
    /* True while a game with nothing of the user's in it is loaded. Its formulas have no mistakes
       to report, so each is compiled when it is first used. */
    bool formulas_can_wait;
};

#endif
