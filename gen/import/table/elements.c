/* From a row's cells to elements. */
#include "import/table/record.h"

#include "base/limits.h"
#include "base/number.h"
#include "import/shorthand.h"
#include "import/strength.h"
#include "import/totals.h"
#include "import/traits.h"
#include "import/words.h"
#include "model/node.h"
#include "model/rating.h"
#include "model/value.h"

/* Cells are read in this order whatever the order of the columns, so that the commander is the
   first leader, and a rating's own column goes before a word in another. */
typedef enum {
    STEP_TIER_LEADER,
    STEP_LEADER,
    STEP_COMMAND_RATING,
    STEP_LIST,
    STEP_UNIT_RATING,
    STEP_UNIT_WORDS,
    STEP_NONE
} Step;

typedef struct {
    Record record;
    const Subject *subject;
    LIST(Element *) units;            /* those that the row's ratings are for */
    Element *leaders[TIER_COUNT + 1]; /* by tier, after the one for no tier */
} Filling;

static const Heading *heading_of(Record record, int column) {
    return &record.table->columns.items[column];
}

static bool holds_list(Record record, int column) {
    const Heading *heading = heading_of(record, column);
    const char *text = record_text(record, column);
    if (!text || heading->holds != HOLDS_RATING)
        return text && heading->holds == HOLDS_LIST;
    if (!heading->unit_field)
        return false;
    if (heading->unit_field->type == TYPE_PROSE)
        return shorthand_has_leaders(record.draft, text);
    return shorthand_is_counted(text) && (heading->unit_field->type == TYPE_CHOICE ||
                                          !words_give(record.draft, heading->unit_field, text));
}

bool record_has_list(Record record) {
    for (int i = 0; (size_t)i < record.table->columns.count; i++)
        if (holds_list(record, i))
            return true;
    return false;
}

bool record_has_unit_values(Record record, bool naming) {
    const Field *type = naming ? kind_find(record.draft->rules, "unit")->type : NULL;
    for (int i = 0; (size_t)i < record.table->columns.count; i++) {
        const Heading *heading = heading_of(record, i);
        if (heading->unit_field && !heading->formation_field && !heading->leader_field &&
            record_text(record, i) &&
            !(heading->is_guess && text_equal(record_text(record, i), "0")) &&
            (!naming || heading->unit_field == type) && !holds_list(record, i))
            return true;
    }
    return false;
}

static void leave_cell(Record record, int column, const char *rows) {
    Draft *draft = record.draft;
    draft_unused(draft, record_where(record, column),
                 text_format(draft->arena, "\"%s\" on rows that %s",
                             heading_of(record, column)->title, rows));
}

/* The formation or side that a column speaks of; NULL when the row lies in none of its tier. */
static Element *owner_of(const Filling *filling, Tier tier) {
    const Subject *subject = filling->subject;
    return tier == TIER_NONE || !subject->tiers[TIER_SIDE] ? subject->formation
                                                           : subject->tiers[tier];
}

static Element *commanded_by(const Filling *filling, int column) {
    Tier tier = heading_of(filling->record, column)->tier;
    Element *owner = owner_of(filling, tier == TIER_NONE ? filling->subject->commanded : tier);
    if (!owner && tier != TIER_NONE) {
        leave_cell(filling->record, column, "lie in no such formation");
        return NULL;
    }
    return draft_holder(filling->record.draft, owner ? owner : filling->subject->formation,
                        record_where(filling->record, column));
}

static bool gives_role(Record record) {
    for (int i = 0; (size_t)i < record.table->columns.count; i++) {
        const Field *field = heading_of(record, i)->leader_field;
        if (field && text_equal(field->name, "role") && record_text(record, i))
            return true;
    }
    return false;
}

static void add_leader(Filling *filling, int column) {
    Record record = filling->record;
    Draft *draft = record.draft;
    Location where = record_where(record, column);
    Element *formation = commanded_by(filling, column);
    if (!formation)
        return;
    Element *leader = shorthand_read_leader(draft, formation, record_text(record, column), where);
    filling->leaders[heading_of(record, column)->tier + 1] = leader;
    if (!filling->subject->is_unit || draft->took_subordinate || leader->where.line != where.line ||
        gives_role(record) || leader == element_child(formation, "leader"))
        return;
    draft->took_subordinate = true;
    report_warning(draft->run, where,
                   "%s: a second commander for %s is taken as a subordinate; if the column names "
                   "each unit's colonel, head it \"Unit Commander\" to leave it out",
                   element_get(leader, "name"), element_get(formation, "name"));
}

/* The leader that the row names for the column, or else the commander of its formation. */
static Element *leader_for(const Filling *filling, int column) {
    Draft *draft = filling->record.draft;
    const Heading *heading = heading_of(filling->record, column);
    if (filling->leaders[heading->tier + 1])
        return filling->leaders[heading->tier + 1];
    for (int tier = TIER_COUNT; heading->tier == TIER_NONE && tier > 0; tier--)
        if (filling->leaders[tier])
            return filling->leaders[tier];
    Element *formation = commanded_by(filling, column);
    Element *leader = formation ? element_child(formation, "leader") : NULL;
    if (leader || !formation)
        return leader;
    const char *name = element_get(formation, "name");
    name = name ? name : "";
    return draft_child(draft, formation, "leader",
                       heading->leader_field->shape ? draft_leader_in(draft, name) : name,
                       record_where(filling->record, column));
}

static void leave_misfit(Record record, int column) {
    Arena *arena = record.draft->arena;
    draft_unused(record.draft, record_where(record, column),
                 text_format(arena, "\"%s\" under \"%s\"",
                             text_excerpt(arena, record_text(record, column)),
                             heading_of(record, column)->title));
}

static bool fits(const Element *element, const Field *field, const char *text) {
    const char *old = element_get(element, field->name);
    return (!old || text_equal(old, text)) && rating_parse(field, text, &(Value){0}) &&
           (field->type != TYPE_TEXT || text_characters(text) <= LIMIT_NAME_CHARACTERS);
}

static void put_rating(Record record, Element *element, const Field *field, int column) {
    const char *text = record_text(record, column);
    const char *unit = heading_of(record, column)->length_unit;
    if (unit && field->type == TYPE_DISTANCE && number_parse(text, &(double){0}))
        text = text_format(record.draft->arena, "%s %s", text, unit);
    if (element && heading_of(record, column)->is_guess && !fits(element, field, text))
        leave_misfit(record, column);
    else if (element)
        draft_set(record.draft, element, field->name, text, record_where(record, column));
}

static void rate_command(const Filling *filling, int column) {
    Record record = filling->record;
    const Heading *heading = heading_of(record, column);
    const Field *field = heading->formation_field;
    Element *owner = owner_of(filling, heading->tier);
    if (field && !owner)
        leave_cell(record, column, "lie in no such formation");
    else if (field && kind_field(kind_find(record.draft->rules, owner->name), field->name))
        put_rating(record, owner, field, column);
    else if (field)
        put_rating(record, draft_holder(record.draft, owner, record_where(record, column)), field,
                   column);
    else if (heading->leader_field)
        put_rating(record, leader_for(filling, column), heading->leader_field, column);
    else
        put_rating(record, record.draft->oob, heading->army_field, column);
}

/* What a formation's first row says of its nation goes for the formations that it opens too. */
static void pass_upwards(const Filling *filling, int column) {
    const Heading *heading = heading_of(filling->record, column);
    if (heading->tier != TIER_NONE || !heading->unit_field || !heading->unit_field->inherited)
        return;
    int line = filling->record.row->number;
    for (Element *above = filling->subject->formation; above->parent; above = above->parent)
        if (above->where.line == line && !element_get(above, heading->unit_field->name))
            put_rating(filling->record, above, heading->unit_field, column);
}

/* A Type of Cuirassiers says that they are heavy, in the games that care. */
static void offer_implied(Record record, Element *unit, int column) {
    Draft *draft = record.draft;
    if (!text_equal(heading_of(record, column)->unit_field->name, "arm"))
        return;
    const char *implied = traits_of_text(draft->vocabulary, record_text(record, column)).implies;
    if (implied)
        words_offer(draft, unit, implied, record_where(record, column));
}

static void read_words(Record record, Element *unit, int column) {
    strength_read(record.draft, unit, record_text(record, column), record_where(record, column));
}

/* On a row that names no unit, a size is the total of its formation. */
static bool state_total(const Filling *filling, int column) {
    Record record = filling->record;
    const Heading *heading = heading_of(record, column);
    Amounts amounts = {0};
    double number = 0;
    if (!text_has_word("men guns battalions squadrons", heading->unit_field->name))
        return false;
    if (number_parse(record_text(record, column), &number))
        amounts_add(record.draft, &amounts, number, heading->unit_field->name);
    else
        amounts_take(record.draft,
                     tokens_cut(record.draft->vocabulary, record_text(record, column)), &amounts);
    if (amounts.all.count && heading->counted)
        amounts.all.items[0].counted = heading->counted;
    Element *owner = owner_of(filling, heading->tier);
    const char *regiment =
        record_text(record, headings_column(record.table, HOLDS_TIER, TIER_REGIMENT));
    if (regiment && owner && !text_equal(element_get(owner, "name"), regiment))
        draft_pass_over_text(record.draft, record_where(record, column), "total for", regiment);
    else if (amounts.all.count && owner)
        totals_state(record.draft, owner, &amounts, record_where(record, column));
    return amounts.all.count && owner;
}

/* The columns for each arm are read together, since a row may have men of several. */
static void add_men_by_arm(const Filling *filling) {
    Record record = filling->record;
    Amounts amounts = {0};
    for (int i = 0; (size_t)i < record.table->columns.count; i++) {
        double number = 0;
        if (heading_of(record, i)->counted && record_text(record, i) &&
            number_parse(record_text(record, i), &number) && number > 0)
            LIST_PUSH(record.draft->arena, amounts.all,
                      (Amount){number, heading_of(record, i)->counted, false});
    }
    if (amounts.all.count && filling->units.count == 1)
        strength_give(record.draft, filling->units.items[0], &amounts, NULL,
                      record_where(record, -1));
}

static void rate_units(const Filling *filling, int column, Step step) {
    Record record = filling->record;
    const Field *field = heading_of(record, column)->unit_field;
    if ((!filling->units.count && state_total(filling, column)) ||
        (filling->units.count == 1 && heading_of(record, column)->counted))
        return;
    if (!filling->units.count)
        leave_cell(record, column, "name no unit");
    if (filling->units.count > 1 && draft_is_size(field)) {
        leave_cell(record, column, "list several units");
        return;
    }
    for (size_t i = 0; i < filling->units.count; i++) {
        if (step == STEP_UNIT_WORDS)
            read_words(record, filling->units.items[i], column);
        else
            put_rating(record, filling->units.items[i], field, column);
        offer_implied(record, filling->units.items[i], column);
    }
}

static void add_list(Filling *filling, const char *text, Location where, bool takes_ratings) {
    Draft *draft = filling->record.draft;
    Element *formation = draft_holder(draft, filling->subject->formation, where);
    Element *added = shorthand_read_list(draft, formation, text, where);
    for (; takes_ratings && added; added = added->next)
        if (element_is(added, "unit"))
            LIST_PUSH(draft->arena, filling->units, added);
}

static void add_unit(Filling *filling) {
    Draft *draft = filling->record.draft;
    const Subject *subject = filling->subject;
    Location where = subject->unit_where;
    if (subject->unit_name && shorthand_is_counted(subject->unit_name)) {
        add_list(filling, subject->unit_name, where, true);
        return;
    }
    Element *unit = draft_unit(draft, draft_holder(draft, subject->formation, where), where);
    if (subject->unit_name)
        draft_set(draft, unit, "name", subject->unit_name, where);
    LIST_PUSH(draft->arena, filling->units, unit);
}

/* "4 bns" or "c. 600", but not 1.120, which may be a slip for either of two numbers. */
static bool is_amount(Draft *draft, const char *text) {
    Span span = tokens_cut(draft->vocabulary, text);
    Amounts amounts = {0};
    amounts_take(draft, span, &amounts);
    return span.end - span.first > 1 && amounts_give_size(&amounts) &&
           !*tokens_text(draft->arena, span) &&
           (amounts.all.count == 1 || amounts.all.items[0].counted);
}

/* "Light cavalry" under Arm, "640 men" under Strength, or "Veteran" under Quality. A Type may be
   anything, so only a slip of the pen is an error there. */
static bool is_wordy(Record record, int column) {
    Draft *draft = record.draft;
    const Heading *heading = heading_of(record, column);
    const Field *field = heading->unit_field;
    const char *text = record_text(record, column);
    if (field->open || field->type == TYPE_LIST || rating_parse(field, text, &(Value){0}))
        return false;
    if (words_give(draft, field, text) || (draft_is_size(field) && is_amount(draft, text)))
        return true;
    Traits traits = traits_of_text(draft->vocabulary, text);
    if (text_equal(field->name, "grade")
            ? traits.grade && !traits.unknown
            : text_equal(field->name, "arm") && traits.arm && !traits.unknown)
        return true;
    WordCount words = words_try(draft, "unit", text);
    if (words.ratings && !words.numbers && !words.others)
        return true;
    return text_ends_with(heading->title, "type") && field->type == TYPE_CHOICE && !words.numbers &&
           (words.ratings || !text_nearest(draft->arena, text, field->choices));
}

/* Whether a cell under a heading that was only guessed at says nothing, or does not fit. */
static bool is_misfit(Record record, int column) {
    const Heading *heading = heading_of(record, column);
    const Field *field = heading->unit_field;
    const char *text = record_text(record, column);
    Value value = NO_VALUE;
    if (!heading->is_guess || !field || field->type == TYPE_TEXT || field->type == TYPE_PROSE)
        return false;
    bool parses = rating_parse(field, text, &value);
    if (parses && value.type == VALUE_NUMBER && value.number == 0)
        return true;
    if (parses ? value.type != VALUE_NUMBER ||
                     (value.number >= field->min && value.number <= field->max)
               : !heading->counted && (is_wordy(record, column) || is_amount(record.draft, text)))
        return false;
    leave_misfit(record, column);
    return true;
}

static Step step_for(const Filling *filling, int column) {
    Record record = filling->record;
    const Heading *heading = heading_of(record, column);
    if (!record_text(record, column) || heading->holds < HOLDS_LEADER)
        return STEP_NONE;
    if (heading->holds == HOLDS_LEADER)
        return heading->tier == TIER_NONE ? STEP_LEADER : STEP_TIER_LEADER;
    if (holds_list(record, column))
        return sheet_cell(record.row, (size_t)column).merged ? STEP_NONE : STEP_LIST;
    if (is_misfit(record, column))
        return STEP_NONE;
    bool is_formations =
        heading->formation_field && heading->tier != TIER_NONE && owner_of(filling, heading->tier);
    bool is_shared = heading->formation_field || heading->leader_field || heading->army_field;
    if (!heading->unit_field || is_formations || (is_shared && !filling->subject->is_unit))
        return STEP_COMMAND_RATING;
    bool is_count = heading->is_guess &&
                    !rating_parse(heading->unit_field, record_text(record, column), &(Value){0});
    return is_count || is_wordy(record, column) ? STEP_UNIT_WORDS : STEP_UNIT_RATING;
}

static void fill_cell(Filling *filling, int column, Step step) {
    if (step <= STEP_LEADER) {
        add_leader(filling, column);
    } else if (step == STEP_LIST) {
        add_list(filling, record_text(filling->record, column),
                 record_where(filling->record, column), !filling->subject->is_unit);
    } else {
        pass_upwards(filling, column);
        if (step == STEP_COMMAND_RATING)
            rate_command(filling, column);
        else
            rate_units(filling, column, step);
    }
}

void record_fill(Record record, const Subject *subject) {
    Filling filling = {.record = record, .subject = subject};
    Step steps[MOST_COLUMNS];
    int count = (int)record.table->columns.count;
    for (int column = 0; column < count; column++)
        steps[column] = step_for(&filling, column);
    for (Step step = 0; step < STEP_NONE; step++) {
        if (step == STEP_LIST && subject->is_unit)
            add_unit(&filling);
        for (int column = 0; column < count; column++)
            if (steps[column] == step)
                fill_cell(&filling, column, step);
    }
    add_men_by_arm(&filling);
}

void record_rate_unit(Record record, Element *unit) {
    Subject subject = {.formation = unit, .commanded = TIER_NONE, .is_unit = true};
    Filling filling = {.record = record, .subject = &subject};
    LIST_PUSH(record.draft->arena, filling.units, unit);
    for (Step step = STEP_UNIT_RATING; step < STEP_NONE; step++)
        for (int column = 0; (size_t)column < record.table->columns.count; column++)
            if (step_for(&filling, column) == step)
                rate_units(&filling, column, step);
    add_men_by_arm(&filling);
}

void record_state_totals(Record record, Element *formation) {
    Subject subject = {.formation = formation, .commanded = TIER_NONE};
    for (int column = 0; (size_t)column < record.table->columns.count; column++)
        if (heading_of(record, column)->unit_field && record_text(record, column))
            state_total(&(Filling){.record = record, .subject = &subject}, column);
}
