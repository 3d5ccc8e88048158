/* What is read from a unit's name is a suggestion, and is shown as one. */
#include "import/suggestions.h"

#include "base/number.h"
#include "import/leaders.h"
#include "import/traits.h"
#include "model/chart.h"
#include "model/node.h"
#include "model/value.h"

static Span name_of(const Draft *draft, const Element *element) {
    const char *name = element_get(element, "name");
    return tokens_cut(draft->vocabulary, name ? name : "");
}

/* A park or a grand battery may have an escort of foot. */
static bool could_be_battery(const Element *unit, const Traits *own) {
    double men = 0;
    return !own->grade && !(element_get(unit, "men") &&
                            number_parse(element_get(unit, "men"), &men) && men > MOST_GUNNERS);
}

static void suggest_arm(Draft *draft, Element *unit, const Traits *own, const Traits *formation) {
    const char *arm = own->arm;
    bool is_foot =
        own->is_on_foot || (own->sorts & IS_TROOPS && !text_equal(formation->arm, "cavalry"));
    if (!arm && !is_foot && !element_get(unit, "battalions") &&
        !(element_get(unit, "guns") && !element_get(unit, "men")))
        arm = text_equal(formation->arm, "artillery") && !could_be_battery(unit, own)
                  ? NULL
                  : formation->arm;
    const Attribute *old = element_attribute(unit, "arm");
    /* The game works the arm out from its own type, and a blank rating is none. */
    if (old && old->estimated && element_get(unit, "type"))
        element_set(draft->arena, unit, "arm", "", unit->where);
    else if (arm && !element_get(unit, "type"))
        draft_suggest(draft, unit, "arm", arm, unit->where);
}

void suggestions_give_arm(Draft *draft, Element *unit) {
    Traits own = traits_of(name_of(draft, unit));
    suggest_arm(draft, unit, &own, &(Traits){0});
}

/* A unit that is rated in the game's own terms needs no grade to suggest them from. */
static bool has_own_rating(const Kind *kind, const Element *unit) {
    for (size_t i = 0; i < unit->attributes.count; i++) {
        const Field *field = kind_field(kind, unit->attributes.items[i].name);
        if (field && !field->common && !draft_is_size(field) && field->type != TYPE_FLAG &&
            !text_equal(field->name, "battalions"))
            return true;
    }
    return false;
}

static void suggest_grade(Draft *draft, Element *unit, const char *grade) {
    if (grade && !has_own_rating(kind_find(draft->rules, "unit"), unit))
        draft_suggest(draft, unit, "grade", grade, unit->where);
}

void suggestions_give_grade(Draft *draft, Element *unit) {
    suggest_grade(draft, unit, traits_of(name_of(draft, unit)).grade);
}

/* "1/,2/18th Line" and "70th (1st and 2nd batts.)" have two battalions. */
static int parts_named(Span name) {
    int parts = 0;
    for (const Token *token = name.first; token < name.end; token++) {
        int slashes = 0;
        for (const char *at = token->start; token->kind == TOKEN_ORDINAL && at < token->end; at++)
            slashes += *at == '/';
        parts = slashes > parts && !token_is_code(token) ? slashes : parts;
        if (!meaning_counts(token->meaning, "battalions squadrons"))
            continue;
        int listed = 0;
        for (const Token *before = token - 1;
             before->kind == TOKEN_ORDINAL || before->kind == TOKEN_COMMA ||
             token_is(before, IS_AND);
             before--)
            listed += before->kind == TOKEN_ORDINAL;
        parts = listed > parts ? listed : parts;
    }
    return parts;
}

/* A column of battalions holds squadrons on the rows of cavalry. */
static void count_parts(Draft *draft, const Kind *kind, Element *unit, Span name) {
    const Field *battalions = kind_field(kind, "battalions");
    const char *arm = element_get(unit, "arm");
    int parts = parts_named(name);
    if (!battalions || text_equal(arm, "artillery"))
        return;
    if (parts > 1 && parts <= battalions->max && !element_get(unit, "battalions") &&
        !element_get(unit, "squadrons"))
        draft_set(draft, unit, "battalions", number_text(draft->arena, parts, 0), unit->where);
    Attribute *counted = (Attribute *)element_attribute(unit, "battalions");
    if (counted && text_equal(arm, "cavalry") && battalions->common &&
        !element_get(unit, "squadrons"))
        counted->name = "squadrons";
}

/* A single company or troop is far smaller than the usual unit of its arm. */
static void size_small_body(Draft *draft, Element *unit, Span name, const Traits *own) {
    const Field *size = kind_find(draft->rules, "unit")->size;
    if (text_equal(own->arm, "artillery") || element_get(unit, "guns") ||
        (size && element_get(unit, size->name)) || element_get(unit, "battalions"))
        return;
    for (const Token *token = name.first; token < name.end; token++)
        if (meaning_counts(token->meaning, "companies")
                ? !text_equal(element_get(unit, "arm"), "artillery")
                : !token->meaning->counts && token->meaning->men > 0 &&
                      text_equal(own->arm, "cavalry"))
            draft_suggest(draft, unit, "men", number_text(draft->arena, token->meaning->men, 0),
                          unit->where);
}

static bool is_same_nation(const Draft *draft, const char *a, const char *b) {
    const Chart *nations = chart_find(draft->rules, "nations");
    return nations && chart_row(nations, value_text(a), draft->arena) ==
                          chart_row(nations, value_text(b), draft->arena);
}

/* `from_names` is the nation that the names above have given, which a name lower down may change.
 */
static void read_unit(Draft *draft, Element *unit, const Traits *formation,
                      const char *from_names) {
    const Kind *kind = kind_find(draft->rules, "unit");
    tokens_forget(draft->vocabulary);
    Span name = name_of(draft, unit);
    Traits own = traits_of(name);
    suggest_arm(draft, unit, &own, formation);
    suggest_grade(draft, unit,
                  !own.grade && formation->sorts & IS_BODY ? formation->grade : own.grade);
    if (own.nation && from_names && !element_get(unit, "nation") &&
        !is_same_nation(draft, own.nation, from_names))
        draft_set(draft, unit, "nation", own.nation, unit->where);
    count_parts(draft, kind, unit, name);
    size_small_body(draft, unit, name, &own);
}

/* "French and Bavarians" is of no one nation, and a title says nothing of the troops. A coalition
   has a nation only if its own word gives one, as Anglo-Portuguese does. */
static const char *nation_in(Span name, const Traits *traits) {
    for (const Token *token = name.first; token < name.end; token++)
        if (token_is(token, IS_PARTY))
            return token->meaning->nation;
    return (traits->sorts & (IS_AND | IS_TITLE)) ? NULL : traits->nation;
}

/* Chasseurs ride if all the troops beside them do. */
static bool has_only_horse(const Draft *draft, const Element *command) {
    bool has_horse = false;
    for (const Element *child = command->first_child; child; child = child->next) {
        Traits traits = traits_of(name_of(draft, child));
        const char *arm = element_get(child, "arm") ? element_get(child, "arm") : traits.arm;
        has_horse |= element_is(child, "unit") && text_equal(arm, "cavalry");
        if (element_is(child, "formation") ||
            (element_is(child, "unit") &&
             (arm ? text_equal(arm, "infantry") : !traits.often_rides)))
            return false;
    }
    return has_horse;
}

/* `is_mounted` says that a formation above is of cavalry. */
static void read_command(Draft *draft, Element *command, const char *from_names, bool is_mounted) {
    const Element *mark = draft_mark(draft, command->where);
    if (element_is(command, "formation") &&
        !(mark && (element_get(mark, "name") || element_get(mark, "leader")))) {
        leaders_take_from_name(draft, command);
        if (draft->is_list && !draft_is_implied(draft, command))
            leaders_find_namesake(draft, command);
    }
    Span name = name_of(draft, command);
    Traits traits = traits_of(name);
    const char *nation = nation_in(name, &traits);
    if ((is_mounted || (draft->is_list && has_only_horse(draft, command))) && !traits.arm &&
        !traits.is_on_foot)
        traits.arm = "cavalry";
    if (element_get(command, "nation")) {
        from_names = NULL;
    } else if (nation && (from_names ? !is_same_nation(draft, nation, from_names)
                                     : !element_inherited(command, "nation"))) {
        draft_set(draft, command, "nation", nation, command->where);
        from_names = nation;
    }
    if (element_is(command, "side"))
        traits = (Traits){0};
    for (Element *child = command->first_child; child; child = child->next) {
        if (element_is(child, "unit"))
            read_unit(draft, child, &traits, from_names);
        else if (element_is(child, "formation"))
            read_command(draft, child, from_names, text_equal(traits.arm, "cavalry"));
    }
}

void suggestions_from_names(Draft *draft) {
    for (Element *side = draft->oob->first_child; side; side = side->next)
        if (element_is(side, "side"))
            read_command(draft, side, NULL, false);
}
