/* Keeping doubts, wording their warnings, and questioning sizes. */
#include "import/doubts.h"

#include "base/buffer.h"
#include "base/number.h"
#include "base/places.h"
#include "import/amounts.h"
#include "import/traits.h"
#include "model/node.h"

static const char *const list_remedies[DOUBT_KINDS] = {
    [DOUBT_UNREAD] = "end the line with @unit, @formation or @skip to say what it is",
    [DOUBT_CROWDED] = "give each unit and formation a line of its own, or end the line with @unit",
    [DOUBT_NAME] = "end the line with a mark such as @unit name=\"14th Foot\", or with @skip",
    [DOUBT_STRAY] = "give the name with a mark such as @unit name=\"14th Foot\"",
    [DOUBT_ROLE] = "end the line with @side, @formation, @leader, @unit or @skip to say what it is",
    [DOUBT_PLACE] = "say where it belongs with a mark such as @unit under=\"1st Division\"",
    [DOUBT_EMPTY] = "indent its units under it, or end the line with @unit, @formation or @skip",
    [DOUBT_COMMANDER] = "say who leads with a mark such as @formation leader=\"Finch\", or @leader",
    [DOUBT_ARM] = "say which it is with a mark such as @unit arm=cavalry",
    [DOUBT_STRENGTH] = "say what is meant with a mark such as @unit men=640",
    [DOUBT_TOTAL] = "the units' own strengths are used, so check them against your source",
};

static const char *const table_remedies[DOUBT_KINDS] = {
    [DOUBT_NAME] = "check that each cell stands under its own heading",
    [DOUBT_STRENGTH] = "if the number counts something else, head its column so",
};

struct Doubts {
    struct {
        Places lines;
        const char *first;
    } kinds[DOUBT_KINDS];
    Hash seen; /* by kind and line, and for doubts_question_words by line alone */
};

static struct Doubts *doubts_of(Draft *draft) {
    if (!draft->doubts) {
        draft->doubts = ARENA_NEW(draft->arena, struct Doubts);
        draft->doubts->seen.arena = draft->arena;
    }
    return draft->doubts;
}

void doubts_add(Draft *draft, DoubtKind kind, Location where, const char *format, ...) {
    const char *key = text_format(draft->arena, "%d %d", kind, where.line);
    if ((kind != DOUBT_TOTAL && draft_mark(draft, where)) || hash_get(&doubts_of(draft)->seen, key))
        return;
    hash_put(&draft->doubts->seen, key, draft);
    if (kind != DOUBT_PLACE && kind != DOUBT_TOTAL)
        hash_put(&draft->doubts->seen, text_format(draft->arena, "%d", where.line), draft);
    Buffer text = {.arena = draft->arena};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&text, format, arguments);
    va_end(arguments);
    LIST_PUSH(draft->arena, draft->passed_over, (Passed){where, buffer_text(&text), true});
    Places *lines = &draft->doubts->kinds[kind].lines;
    lines->arena = draft->arena;
    if (!lines->count)
        draft->doubts->kinds[kind].first = buffer_text(&text);
    places_add(lines, NULL, where);
}

bool doubts_question_words(Draft *draft, Location where) {
    return hash_get(&doubts_of(draft)->seen, text_format(draft->arena, "%d", where.line)) != NULL;
}

const char *doubts_quoted(const Draft *draft, const char *text) {
    return text_format(draft->arena, "\"%s\"", text_excerpt(draft->arena, text ? text : ""));
}

void doubts_report(Draft *draft) {
    const struct Doubts *doubts = doubts_of(draft);
    for (DoubtKind kind = 0; kind < DOUBT_KINDS; kind++) {
        const Places *places = &doubts->kinds[kind].lines;
        const char *remedy =
            draft->is_list || !table_remedies[kind] ? list_remedies[kind] : table_remedies[kind];
        if (places->count)
            report_warning(
                draft->run, places->first, "%s; %s%s", doubts->kinds[kind].first, remedy,
                places->count > 1
                    ? text_format(draft->arena, "; this doubt is on %s",
                                  places_text(places, "line", draft->is_list ? "lines" : "rows"))
                    : "");
    }
}

typedef struct {
    Draft *draft;
    const Field *size; /* the game's own */
    size_t counted;    /* units of infantry and cavalry that have a size */
    Places small;      /* those with no more men than a unit has figures */
    const char *example;
} Sizes;

static void look_at_unit(Sizes *sizes, const Element *unit, const char *name) {
    Draft *draft = sizes->draft;
    const Attribute *given = element_attribute(unit, "men");
    double men = 0;
    if (sizes->size && element_get(unit, sizes->size->name))
        return;
    if (!given || given->estimated || !number_parse(given->value, &men) || men < 1 ||
        text_equal(element_get(unit, "arm"), "artillery") || element_get(unit, "guns") ||
        draft_mark(draft, unit->where))
        return;
    sizes->counted++;
    if (men > MOST_FIGURES && men <= LARGEST_UNIT)
        return;
    Traits traits = traits_of_text(draft->vocabulary, name);
    const char *who = text_excerpt(draft->arena, name);
    if (men > LARGEST_UNIT) {
        if (!traits.level && !(traits.sorts & IS_GROUP))
            doubts_add(draft, DOUBT_STRENGTH, given->where,
                       "%s: %s men are more than any regiment had", who,
                       number_grouped(draft->arena, men));
        return;
    }
    if (!sizes->small.count)
        sizes->example = text_format(draft->arena, "%s: no %s has %.0f men", who,
                                     traits.level ? traits.level : "battalion or regiment", men);
    places_add(&sizes->small, NULL, given->where);
    if (men < FEWEST_IN_UNIT || traits.level || (draft->is_list && draft->took_bare_number))
        doubts_add(draft, DOUBT_STRENGTH, given->where,
                   "%s: %.0f is too few men for a unit, and may count figures, bases or battalions",
                   who, men);
}

static bool amounts_are_in(Draft *draft, const char *name) {
    Amounts amounts = {0};
    amounts_take(draft, tokens_cut(draft->vocabulary, name), &amounts);
    return amounts_men(&amounts) >= SURELY_MEN ||
           (amounts.all.count && amounts.all.items[0].counted);
}

static void look_at(Sizes *sizes, const Element *element) {
    Draft *draft = sizes->draft;
    const char *name = element_get(element, "name");
    double number = 0;
    if (name && element_is(element, "unit"))
        look_at_unit(sizes, element, name);
    else if (name && element_is(element, "leader") && strpbrk(name, "0123456789") &&
             !text_equal(name, element_get(element->parent, "name")) && amounts_are_in(draft, name))
        doubts_add(draft, DOUBT_NAME, element->where,
                   "there is a number in the name of the leader \"%s\", which may be a strength",
                   text_excerpt(draft->arena, name));
    else if (name && element_is(element, "formation") && !element->first_child &&
             number_parse(name, &number) && number >= SURELY_MEN)
        doubts_add(draft, DOUBT_NAME, element->where,
                   "%s looks like a strength, but is read as the name of a formation", name);
    for (const Element *child = element->first_child; child; child = child->next)
        look_at(sizes, child);
}

static void refuse_small_army(const Sizes *sizes) {
    Draft *draft = sizes->draft;
    const char *remedy = "this game counts real men, so give those";
    if (sizes->size && draft->vague_heading)
        remedy = text_format(draft->arena,
                             "if they are %s, add --map \"%s=%s\", and if they are men, "
                             "head the column Men",
                             sizes->size->name, draft->vague_heading, sizes->size->name);
    else if (sizes->size)
        remedy = text_format(draft->arena,
                             "write \"%s\", \"bases\" or \"men\" after each to say what it counts",
                             sizes->size->name);
    else if (draft->vague_heading)
        remedy = text_format(draft->arena,
                             "this game counts real men, so give those, or add --map "
                             "\"%s=ignore\" for the usual sizes",
                             draft->vague_heading);
    report_error(draft->run, sizes->small.first,
                 "%s, and the strengths of %s look like figures or points; %s", sizes->example,
                 places_text(&sizes->small, "unit", "units"), remedy);
}

void doubts_of_sizes(Draft *draft) {
    Sizes sizes = {
        .draft = draft, .size = kind_find(draft->rules, "unit")->size, .small.arena = draft->arena};
    look_at(&sizes, draft->oob);
    if (!draft->is_list && (draft->took_bare_number || draft->vague_heading) &&
        2 * sizes.small.count > sizes.counted) {
        draft->has_small_strengths = true;
        refuse_small_army(&sizes);
    }
}
