/* A line is doubted if its role or its place was a weak guess, or if it lacks what the others of
   its role have, since an author writes like things alike. */
#include "import/doubts.h"
#include "import/list/line.h"

enum {
    FEWEST_FOR_HABIT = 3, /* lines written one way, for each that is not */
    LONGEST_CHAIN = 3,
    MOST_PLAIN_COUNT = 8,
};

typedef struct {
    int with, without;
} Habit;

typedef struct {
    Draft *draft;
    Habit sized;           /* units of infantry and cavalry */
    Habit named_as_troops; /* units with a regiment's number or a word for troops */
    Habit led;             /* formations with a level */
    Habit small_counts;    /* units that open with a number */

    /* The lines so far. */
    const Line *above;   /* the last of the tree */
    const Line *heading; /* is no formation, but may head the units since */
    const Line *empty;   /* a formation that got no troops */
    int sides;
    bool has_shared; /* a strength among several units */
} Doubter;

static void count(Habit *habit, bool has_it) {
    habit->with += has_it;
    habit->without += !has_it;
}

static bool is_usual(Habit habit) {
    return habit.with >= FEWEST_FOR_HABIT * habit.without;
}

static void doubt(const Doubter *doubter, DoubtKind kind, const Line *line, const char *what) {
    doubts_add(doubter->draft, kind, line->bare.where, "%s %s",
               doubts_quoted(doubter->draft, line->name), what);
}

/* `format` has a %s for the other line's name. */
#define ABOUT(doubter, format, other)                                                              \
    text_format((doubter)->draft->arena, format, doubts_quoted((doubter)->draft, (other)->name))

static bool is_named_as_troops(const Line *line) {
    return line->traits.names_troops || line->traits.has_ordinal || line->traits.level ||
           line->role == ROLE_SHORTHAND || line->only_amounts;
}

static void learn(Doubter *doubter, const Line *line) {
    if (line_is_troops(line))
        count(&doubter->named_as_troops, is_named_as_troops(line));
    if (line_is_troops(line) && !line_is_artillery(line))
        count(&doubter->sized, line_is_sized(line));
    if (line->role == ROLE_FORMATION && line->traits.level)
        count(&doubter->led, element_child(line->element, "leader"));
    if (line->count_is_guessed)
        count(&doubter->small_counts, line->amounts.count <= MOST_PLAIN_COUNT);
}

/* ---- Roles ---- */

/* "2nd Brigade", "Reserve" or "Cavalry (Payne)". */
static bool is_named_as_formation(const Line *line) {
    const Traits *traits = &line->traits;
    bool has_person =
        traits->unknown ? strchr(line->name, '(') != NULL : line->details && !line->has_officer;
    return !traits->attached_to && !line->has_codes && !(traits->sorts & IS_BODY) &&
           !line_is_artillery(line) &&
           (traits->level || traits->sorts & IS_GROUP ||
            (traits->names_arm && traits->words - traits->unknown == 1 && has_person));
}

/* Why a line that is no formation may head the units after it, or NULL. */
static const char *reason_to_head(const Doubter *doubter, const Line *line) {
    const Line *next = line->next;
    const Traits *traits = &line->traits;
    if (line->bare.mark || line->shares_line || !next || next->bare.indent < line->bare.indent)
        return NULL;
    if (line->role == ROLE_LEADER)
        return line_is_troops(next) && line_is_troops(doubter->above) ? "it stands between units"
                                                                      : NULL;
    if (line_is_arm_alone(line) && (!line_is_artillery(line) || line_is_in_capitals(line)))
        return "it only names an arm";
    if (!line_is_troops(next) || next->shares_line)
        return NULL;
    if (line->role == ROLE_REMARK)
        return (traits->level && (traits->has_ordinal || line_is_command(doubter->above))) ||
                       (traits->sorts & IS_RANK && (traits->level || traits->sorts & IS_GROUP))
                   ? "it speaks of a formation"
                   : NULL;
    if (line->role != ROLE_UNIT)
        return NULL;
    double figures = line_is_artillery(line) ? 0 : amounts_sum(&line->amounts, "figures");
    if (figures > 0 && figures < FEWEST_FIGURES && !traits->has_ordinal &&
        amounts_sum(&next->amounts, "figures") > MOST_PLAIN_COUNT)
        return "it has only the figures of a commander";
    if (is_named_as_formation(line) && !line->is_summand && !line_is_artillery(next) &&
        !(traits->level ? next->traits.level != NULL
                        : is_named_as_formation(next) && !next->traits.level))
        return "it is named as formations are";
    bool is_bare = !line->amounts.all.count && !line_is_sized(line) && !line->has_codes;
    bool is_regiment = traits->has_ordinal && (traits->arm || traits->sorts & IS_TROOPS);
    bool stands_out = line_is_sized(next) ? !is_regiment && !line_is_artillery(line) &&
                                                doubter->sized.with >= 2 * doubter->sized.without
                                          : !is_named_as_troops(line) && next->traits.has_ordinal &&
                                                is_usual(doubter->named_as_troops);
    return is_bare && stands_out ? "it is written unlike the units after it" : NULL;
}

/* A formation that is named as a regiment is, or by a number alone, and holds no battalions. */
static bool may_be_no_formation(const Doubter *doubter, const Line *line) {
    const Traits *traits = &line->traits;
    const Line *next = line->next;
    if (line->role != ROLE_FORMATION || line->bare.mark || traits->level ||
        traits->sorts & IS_GROUP || line->is_shorthand || !next)
        return false;
    Span name = tokens_cut(doubter->draft->vocabulary, line->name);
    return name.first->kind == TOKEN_NUMBER ||
           (traits->has_ordinal && traits->names_troops &&
            !(traits->sorts & IS_BODY && line_is_troops(next)) && !(next->traits.sorts & IS_BODY));
}

static void look_at_role(Doubter *doubter, const Line *line) {
    Arena *arena = doubter->draft->arena;
    const char *role = text_equal(role_in_mark(line->role), "skip")
                           ? "left out"
                           : text_concat(arena, "read as a ", role_in_mark(line->role));
    const char *reason = reason_to_head(doubter, line);
    if (line->is_guess)
        doubt(doubter, DOUBT_ROLE, line,
              text_format(arena, "is %s only because %s", role, line->why));
    else if (reason)
        doubt(doubter, DOUBT_ROLE, line,
              text_format(arena, "is %s, but may be a heading, as %s", role, reason));
    else if (line->role == ROLE_FORMATION && line->shares_line && line_is_troops(doubter->above) &&
             !line->traits.level)
        doubt(doubter, DOUBT_ROLE, line, "is read as a formation, but follows a unit on its line");
    else if (may_be_no_formation(doubter, line))
        doubt(doubter, DOUBT_ROLE, line, "is read as a formation, but is named as a regiment is");
    else if (line->role == ROLE_SIDE && line->element->where.line == line->bare.where.line &&
             ++doubter->sides > 2)
        doubt(doubter, DOUBT_ROLE, line, "is read as a side, though there are two already");
    if (reason || line_is_command(line) ||
        (line_is_troops(line) && line_is_troops(doubter->above) &&
         doubter->above->parent != line->parent))
        doubter->heading = reason ? line : NULL;
}

/* ---- Places ---- */

/* Where units are not set in, nothing says that a formation has ended before its superior's guns.
 */
static bool may_be_attached(const Line *line, const Line *above) {
    const Line *holder = line->parent;
    if (!holder || !above)
        return false;
    /* Its other units were all on its own line. */
    if (above->bare.where.line == holder->bare.where.line && above != holder &&
        !line->shares_line && line->bare.indent <= holder->bare.indent &&
        !text_ends_with(above->bare.text, ","))
        return true;
    if (!line_is_troops(above) || above->parent != holder || line->shares_line ||
        line->bare.indent != holder->bare.indent || holder->bare.heading || !holder->traits.level ||
        (line->traits.words > 1 && !text_equal(holder->traits.level, "brigade")) ||
        !holder->parent || !holder->parent->traits.level)
        return false;
    const Line *next = line->next;
    for (int i = 0; line_is_troops(next) && i < MOST_PARTS; i++)
        next = next->next;
    return line->traits.arm && !text_equal(line->traits.arm, "infantry") &&
           !text_equal(line->traits.arm, above->traits.arm) &&
           !text_equal(line->traits.arm, holder->traits.arm) &&
           !(next && next->parent == holder->parent &&
             text_equal(next->traits.level, holder->traits.level));
}

/* With no level and no indentation, a formation after units may belong with them or stand apart. */
static bool is_placed_blindly(const Line *line, const Line *above) {
    return line->role == ROLE_FORMATION && !line->traits.level && !line->leads &&
           !line->bare.heading && !line->traits.attached_to && !line->shares_line &&
           line->parent->role == ROLE_FORMATION && !line_stands_over(line->parent, line) &&
           line_is_troops(above) && above->parent && above->parent != line->parent &&
           above->parent->traits.level &&
           (above->bare.indent == line->bare.indent ||
            text_equal(above->parent->traits.level, "brigade"));
}

/* Artillery holds no cavalry or brigades, and no level holds its equal or its better. */
static bool is_under_lesser(const Line *line, const Line *parent) {
    if (line_is_troops(line))
        return line_is_artillery(parent) && text_equal(line->traits.arm, "cavalry");
    if (line->role != ROLE_FORMATION || !line->traits.level || line->traits.serves ||
        line->traits.attached_to)
        return false;
    if (line_is_artillery(parent))
        return !line_is_artillery(line);
    return parent->traits.level && !text_equal(parent->traits.level, "army") &&
           level_rank(line->traits.level) <= level_rank(parent->traits.level);
}

/* Whether it ends a chain of formations that have one member each, and no level to explain it. */
static bool ends_chain(const Line *line) {
    int length = 0;
    for (; line && line->role == ROLE_FORMATION && line->members == 1 && !line->traits.level &&
           length < LONGEST_CHAIN;
         line = line->parent)
        length++;
    return length == LONGEST_CHAIN;
}

static void look_at_place(Doubter *doubter, const Line *line) {
    const Line *parent = line->parent;
    const Line *empty = doubter->empty;
    if (line->role == ROLE_FORMATION && empty && parent == empty->parent && line->traits.level &&
        empty->traits.level && level_rank(line->traits.level) <= level_rank(empty->traits.level))
        doubter->empty = empty = NULL;
    if (line_is_troops(line) && doubter->heading && doubter->heading != line)
        doubt(doubter, DOUBT_PLACE, line,
              ABOUT(doubter, "may belong under %s, which is not read as a formation",
                    doubter->heading));
    else if (line->role == ROLE_FORMATION && line->members && empty && parent == empty->parent)
        doubt(doubter, DOUBT_PLACE, line,
              ABOUT(doubter, "may belong under %s, which has no troops", empty));
    else if (parent && !parent->bare.mark && !line->shares_line && line_is_troops(line) &&
             (parent->is_guess || may_be_no_formation(doubter, parent)))
        doubt(doubter, DOUBT_PLACE, line,
              ABOUT(doubter, "is put under %s, which may be no formation", parent));
    else if (parent && (is_placed_blindly(line, doubter->above) || is_under_lesser(line, parent) ||
                        (line_is_troops(line) && may_be_attached(line, doubter->above))))
        doubt(doubter, DOUBT_PLACE, line,
              ABOUT(doubter, "is put under %s, but may belong elsewhere", parent));
    else if (ends_chain(line))
        doubt(doubter, DOUBT_PLACE, line,
              "ends a chain of formations with one member each, which may belong side by side");
}

/* ---- Formations and units ---- */

/* He is a rank, or an unknown name after the word that says what the formation is. */
static bool may_name_commander(const Draft *draft, const Line *line) {
    Span words = tokens_cut(draft->vocabulary, line->is_shorthand ? line->name : line->whole);
    bool follows_kind = false;
    for (Token *token = words.first; token < words.end; token++) {
        if (token_is(token, IS_RANK) ||
            (follows_kind && traits_is_person((Span){token, token + 1}) &&
             !token->meaning->heading))
            return true;
        follows_kind |=
            token->meaning->level || token->meaning->is_arm || token_is(token, IS_GROUP);
    }
    return false;
}

static void look_at_formation(Doubter *doubter, const Line *line) {
    bool has_members = false;
    for (const Element *child = line->element->first_child; child; child = child->next)
        has_members |= !element_is(child, "leader");
    if (!has_members && doubter->draft->units) {
        doubt(doubter, DOUBT_EMPTY, line, "is read as a formation, but has no troops");
        doubter->empty = line->bare.mark || line_is_artillery(line) ? NULL : line;
    }
    if (element_child(line->element, "leader") ||
        (text_equal(line->traits.level, "army") && line->traits.unknown < 2))
        return;
    if (may_name_commander(doubter->draft, line))
        doubt(doubter, DOUBT_COMMANDER, line, "has no commander, though its line may name him");
    else if (line->traits.level && !line->traits.serves && !line->traits.attached_to &&
             is_usual(doubter->led))
        doubt(doubter, DOUBT_COMMANDER, line,
              "has no commander, though nearly all the other formations have one");
}

/* As "22 figures, Veteran" does under a unit that has no strength. */
static bool may_size(const Line *line, const Line *above) {
    return line && above && line->role == ROLE_UNIT && !line->bare.mark && !line->shares_line &&
           line_is_troops(above) && !line_is_sized(above) && !above->bare.mark &&
           amounts_give_size(&line->amounts) && !line->traits.has_ordinal &&
           strchr("0123456789", *line->whole) && !line->traits.names_troops;
}

/* "6 pieces (4 guns and 2 howitzers)" counts them twice, and more than a battery may be two. */
static bool has_odd_guns(const Amounts *amounts) {
    int counts[2] = {0};
    for (size_t i = 0; i < amounts->all.count; i++) {
        Amount each = amounts->all.items[i];
        counts[each.bracketed] += each.counted && meaning_counts(each.counted, "guns");
    }
    return (counts[0] && counts[1]) ||
           (counts[0] + counts[1] > 1 && amounts_sum(amounts, "guns") > LARGEST_BATTERY);
}

static void look_at_strength(Doubter *doubter, const Line *line) {
    bool is_shared = line->shares_strength && !line->amounts.each;
    const Habit counts = doubter->small_counts;
    const char *what = NULL;
    if (line->size_is_guessed)
        what = "is given the number before it as its figures";
    else if (is_shared && !doubter->has_shared)
        what = "and the other units on its line have one strength, which is shared evenly, as on "
               "any later lines like it";
    else if (may_size(line, doubter->above))
        what = "is read as a unit, but may only give the strength of the line above";
    else if (may_size(line->next, line))
        what = "has no strength, but the next line may give it";
    else if (has_odd_guns(&line->amounts))
        what = "has several counts of guns, which are added up as one battery";
    else if (amounts_men(&line->amounts) > LARGEST_REGIMENT && !line->traits.level &&
             !(line->traits.sorts & IS_GROUP) && line->traits.has_ordinal)
        what = "has more men than a regiment, so the number may be a total";
    else if (line->count_is_guessed && line->amounts.count > 1 &&
             (counts.with < FEWEST_FOR_HABIT || counts.without))
        what = "is given the number before it as a count of units, but it may be a regiment's";
    else if (!line_is_sized(line) && !line->amounts.all.count && !line_is_artillery(line) &&
             is_usual(doubter->sized))
        what = "has no strength, though nearly all the other units have";
    doubter->has_shared |= is_shared;
    if (what)
        doubt(doubter, DOUBT_STRENGTH, line, what);
}

static void look_at_unit(Doubter *doubter, const Line *line) {
    const Element *unit = line->element;
    const Line *parent = line->parent;
    bool is_told = element_get(unit, "arm") || element_get(unit, "type") ||
                   element_get(unit, "battalions") || element_get(unit, "squadrons") ||
                   element_get(unit, "guns");
    look_at_strength(doubter, line);
    if (!is_told && (line->traits.often_rides
                         ? !line->traits.is_on_foot
                         : !is_named_as_troops(line) && is_usual(doubter->named_as_troops)))
        doubt(doubter, DOUBT_ARM, line, "is read as infantry, but nothing says that it is");
    else if (parent && text_equal(parent->traits.arm, "cavalry") &&
             (line->traits.arm ? text_equal(line->traits.arm, "infantry")
                               : line->traits.is_on_foot))
        doubt(doubter, DOUBT_ARM, line,
              ABOUT(doubter, "is read as infantry, but stands under %s", parent));
    if (line->has_general && !line->traits.level)
        doubt(doubter, DOUBT_COMMANDER, line,
              "is read as a unit, so the general beside it gets no card");
}

void doubts_of_lines(Draft *draft, LineList lines) {
    Doubter doubter = {.draft = draft};
    for (size_t i = 0; i < lines.count; i++)
        learn(&doubter, &lines.items[i]);
    for (const Line *line = lines.items; line < lines.items + lines.count; line++) {
        tokens_forget(draft->vocabulary);
        look_at_role(&doubter, line);
        if (!line_is_in_tree(line))
            continue;
        if (line->role != ROLE_LEADER)
            look_at_place(&doubter, line);
        if (line->role == ROLE_FORMATION)
            look_at_formation(&doubter, line);
        else if (line->role == ROLE_UNIT)
            look_at_unit(&doubter, line);
        doubter.above = line;
    }
}

/* A rule that leaves a doubt on half of the lines that it decides does not suit this author. */
void doubts_of_rules(Draft *draft, LineList lines) {
    Hash doubted = {.arena = draft->arena};
    for (int pass = 0; pass < 2; pass++) {
        for (const Line *line = lines.items; line < lines.items + lines.count; line++) {
            if (!line_is_in_tree(line) || line->shares_line)
                continue;
            if (!hash_get(&doubted, line->why))
                hash_put(&doubted, line->why, ARENA_NEW(draft->arena, Habit));
            Habit *habit = hash_get(&doubted, line->why);
            bool has_doubt = doubts_question_words(draft, line->bare.where);
            if (!pass)
                count(habit, has_doubt);
            else if (!has_doubt && habit->with > 1 && habit->with + 1 >= habit->without)
                doubts_add(draft, DOUBT_ROLE, line->bare.where,
                           "%s is read in the same way as several doubtful lines, so check it too",
                           doubts_quoted(draft, line->name));
        }
    }
}
