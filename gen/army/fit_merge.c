/* Merging battalions and regiments into the brigades that a game of big battles moves. */
#include "army/fit.h"
#include "army/gameless.h"
#include "army/sizes.h"
#include "base/number.h"
#include "model/node.h"
#include "model/value.h"

#include <math.h>

enum { MOST_NAMED_PARTS = 40, MOST_COMPANIES_ATTACHED = 6 };

static Arena *arena_of(const Node *node) {
    return node->kind->rules->run->arena;
}

static double all_men(Node *unit) {
    return fit_men(unit) * node_number(unit, "count", 1);
}

static double men_in(NodeList parts) {
    double men = 0;
    for (size_t i = 0; i < parts.count; i++)
        men += all_men(parts.items[i]);
    return men;
}

static void set_number(Element *unit, const Field *field, double number) {
    Arena *arena = field->kind->rules->run->arena;
    /* Men and battalions may pass the game's maximum, since a brigade that is too large is split
       later. */
    double most = text_has_word("men battalions", field->name) ? number : field->max;
    element_set(arena, unit, field->name, number_text(arena, round(fmin(number, most)), 0),
                unit->where);
}

/* The grade of the average man, where a unit with none counts as regular. */
static void merge_grade(Element *unit, NodeList parts, const Field *field) {
    double sum = 0;
    bool given = false;
    for (size_t i = 0; i < parts.count; i++) {
        given |= node_given(parts.items[i], field->name);
        for (size_t rank = 0; rank < field->choices.count; rank++)
            if (text_equal(node_text(parts.items[i], "grade-or-regular"),
                           field->choices.items[rank]))
                sum += (double)rank * all_men(parts.items[i]);
    }
    if (given)
        element_set(arena_of(parts.items[0]), unit, field->name,
                    field->choices.items[number_to_int(round(sum / men_in(parts)))], unit->where);
}

static void merge_by_adding(Element *unit, NodeList parts, const Field *field) {
    bool is_sub_units =
        text_equal(field->name, "battalions") &&
        (!field->common || text_equal(node_text(parts.items[0], "arm"), "infantry"));
    double sum = 0;
    for (size_t i = 0; i < parts.count; i++) {
        double own = value_as_number(node_value(parts.items[i], field));
        if (is_sub_units)
            own = fmax(own, fit_battalions(parts.items[i]));
        sum += node_number(parts.items[i], "count", 1) * fmax(own, is_sub_units);
    }
    if (sum > 0 && field->type == TYPE_FLAG)
        element_set(arena_of(parts.items[0]), unit, field->name, "yes", unit->where);
    else if (sum > 0)
        set_number(unit, field, sum);
}

/* A flag counts even when it was only suggested, since the name that suggested it is lost. */
static const char *stated(Node *unit, const Field *field) {
    const Attribute *attribute = field->inherited ? element_inherited(unit->source, field->name)
                                                  : element_attribute(unit->source, field->name);
    if (field->type == TYPE_FLAG && value_is_true(node_value(unit, field)))
        return "yes";
    return attribute ? attribute->value : "";
}

/* The value that most of the men have, which may be none. */
static void merge_by_majority(Element *unit, NodeList parts, const Field *field) {
    Arena *arena = arena_of(parts.items[0]);
    size_t silent = 0;
    while (silent < parts.count && !*stated(parts.items[silent], field))
        silent++;
    if (silent == parts.count)
        return;
    Hash men_by_value = {.arena = arena};
    const char *best = "";
    double most = 0;
    for (size_t i = 0; i < parts.count; i++) {
        const char *value = stated(parts.items[i], field);
        double *men = hash_get(&men_by_value, value);
        men = men ? men : ARENA_NEW(arena, double);
        hash_put(&men_by_value, value, men);
        *men += all_men(parts.items[i]);
        best = *men > most ? value : best;
        most = fmax(most, *men);
    }
    if (*best)
        element_set(arena, unit, field->name, best, unit->where);
}

/* The old names, with the strengths and notes that they had. */
static const char *describe_parts(NodeList parts) {
    Arena *arena = arena_of(parts.items[0]);
    TextList names = {0};
    for (size_t i = 0; i < parts.count && i < MOST_NAMED_PARTS; i++) {
        Node *part = parts.items[i];
        const char *name = node_text(part, "name");
        const char *note = node_text(part, "note");
        if (node_int(part, "count", 1) > 1)
            name = text_format(arena, "%d x %s", node_int(part, "count", 1), name);
        LIST_PUSH(arena, names, note ? text_format(arena, "%s (%s)", name, note) : name);
    }
    if (parts.count > names.count)
        LIST_PUSH(arena, names, text_format(arena, "%zu more", parts.count - MOST_NAMED_PARTS));
    return text_join(arena, names, "and");
}

static void merge_men(Element *unit, NodeList parts, const Field *field) {
    set_number(unit, field, men_in(parts));
    Attribute *men = &unit->attributes.items[unit->attributes.count - 1];
    for (size_t i = 0; i < parts.count; i++) {
        const Attribute *own = element_attribute(parts.items[i]->source, "men");
        men->estimated |= !own || own->estimated;
    }
}

static void add_brigade(Element *holder, NodeList parts, const char *name) {
    Node *first = parts.items[0];
    Arena *arena = arena_of(first);
    const char *added = node_text(node_enclosing(first, "oob"), "added-on-merging");
    Element *unit = element_add(arena, holder, "unit", first->source->where);
    for (size_t i = 0; i < first->kind->fields.count; i++) {
        const Field *field = first->kind->fields.items[i];
        if (!field->writable || text_has_word("name short note count tag", field->name))
            continue;
        if (text_equal(field->name, "men"))
            merge_men(unit, parts, field);
        else if (text_equal(field->name, "grade"))
            merge_grade(unit, parts, field);
        else if (text_has_word("battalions squadrons guns", field->name) ||
                 text_has_word(added, field->name))
            merge_by_adding(unit, parts, field);
        else
            merge_by_majority(unit, parts, field);
    }
    element_set(arena, unit, "name", name, unit->where);
    element_set(arena, unit, "arm", node_text(first, "arm"), unit->where);
    if (parts.count > 1 || !text_equal(name, node_text(first, "name")))
        element_set(arena, unit, "note", describe_parts(parts), unit->where);
}

static bool is_brigade(Node *node) {
    if (!node_is(node, "formation"))
        return false;
    const char *level = node_text(node, "level");
    return level ? text_equal(level, "brigade")
                 : text_equal(node_text(node->parent, "level"), "division");
}

/* A brigade with its own arrival or player stays a formation, since a unit can have neither. */
static bool stays_formation(Node *brigade) {
    const char *arrives = node_text(brigade, gameless_arrival_rating(brigade->kind->rules));
    return !node_is(brigade->parent, "formation") || node_text(brigade, "player") ||
           (arrives && !text_same_name(arena_of(brigade), arrives, "start"));
}

static bool lies_in_brigade(Node *node) {
    return node->parent && (is_brigade(node->parent) || lies_in_brigade(node->parent));
}

static bool merges(Node *node) {
    return fit_may_change(node) && !text_equal(node_text(node, "arm"), "artillery");
}

static NodeList of_arm(NodeList units, const char *arm) {
    NodeList found = {0};
    for (size_t i = 0; i < units.count; i++)
        if (merges(units.items[i]) && text_equal(node_text(units.items[i], "arm"), arm))
            LIST_PUSH(arena_of(units.items[i]), found, units.items[i]);
    return found;
}

/* A brigade that becomes a unit has no command figure, so its commander's name goes with its own.
 */
static const char *brigade_name(Node *brigade, bool with_leader) {
    const char *name = node_who(brigade);
    const Element *leader = element_child(brigade->source, "leader");
    const char *commander = leader && with_leader ? element_get(leader, "name") : NULL;
    return commander && !strstr(name, commander)
               ? text_format(arena_of(brigade), "%s (%s)", name, commander)
               : name;
}

/* Batteries stay apart, and take with them what they had from their brigade. */
static void add_unmerged(Element *holder, Node *unit) {
    Element *source = (Element *)unit->source;
    for (size_t i = 0; i < unit->kind->fields.count; i++) {
        const Field *field = unit->kind->fields.items[i];
        const Attribute *had = field->inherited ? element_inherited(source, field->name) : NULL;
        if (had && had != element_inherited(holder, field->name))
            element_set(arena_of(unit), source, field->name, had->value, had->where);
    }
    element_append(holder, source);
}

/* Puts a unit for each arm of the brigade, and then its batteries, into `holder`. */
static void add_merged_brigade(Element *holder, Node *brigade) {
    NodeList units = node_descendants(brigade, "unit");
    NodeList foot = of_arm(units, "infantry");
    NodeList horse = of_arm(units, "cavalry");
    const char *name = brigade_name(brigade, holder != brigade->source);
    Element *before = holder->last_child;
    if (foot.count)
        add_brigade(holder, foot, name);
    if (horse.count)
        add_brigade(holder, horse,
                    foot.count ? text_format(arena_of(brigade), "%s, cavalry", name) : name);
    Element *first = before ? before->next : holder->first_child;
    const char *note = node_text(brigade, "note");
    if (note && holder != brigade->source) {
        const char *parts = element_get(first, "note");
        element_set(arena_of(brigade), first, "note",
                    parts ? text_format(arena_of(brigade), "%s; %s", parts, note) : note,
                    first->where);
    }
    for (size_t i = 0; i < units.count; i++)
        if (!merges(units.items[i]))
            add_unmerged(holder, units.items[i]);
}

static bool has_units_to_merge(Node *formation) {
    for (size_t i = 0; i < formation->children.count; i++) {
        Node *child = formation->children.items[i];
        if ((merges(child) && text_has_word("infantry cavalry", node_text(child, "arm"))) ||
            has_units_to_merge(child))
            return true;
    }
    return false;
}

/* "1st Division infantry", but neither "Light Cavalry cavalry" nor, in a real battle, whose
   generals are known by name, "Dragoons cavalry". */
static const char *unbrigaded_name(Node *formation, const char *arm) {
    Arena *arena = arena_of(formation);
    const char *name = node_who(formation);
    NodeList leaders = node_children(formation, "leader");
    if (leaders.count && gameless_is(formation->army->root->source))
        return text_format(arena, "%s's %s", node_who(leaders.items[0]), arm);
    return strstr(text_key(arena, name), arm) ? name : text_format(arena, "%s %s", name, arm);
}

/* Where the list names no brigades, the small units of one arm are dealt, in order, into brigades
   of about equal size. */
static void add_unbrigaded(Element *holder, Node *formation, const char *arm) {
    Arena *arena = arena_of(formation);
    NodeList units = of_arm(formation->children, arm);
    NodeList small = {0};
    for (size_t i = 0; i < units.count; i++) {
        if (fit_men(units.items[i]) < sizes_usual(units.items[i], "in-brigade"))
            LIST_PUSH(arena, small, units.items[i]);
        else
            element_append(holder, (Element *)units.items[i]->source);
    }
    double left = men_in(small);
    int brigades =
        small.count
            ? number_to_int(fmax(1, round(left / sizes_usual(small.items[0], "in-brigade"))))
            : 0;
    for (size_t next = 0, made = 0; next < small.count; made++) {
        NodeList parts = {small.items + next, 0, 0};
        double wanted = left / fmax(1, brigades - (double)made);
        double men = 0;
        do
            men += all_men(small.items[next + parts.count++]);
        while (next + parts.count < small.count &&
               men + all_men(small.items[next + parts.count]) / 2 < wanted);
        const char *name = unbrigaded_name(formation, arm);
        if (parts.count == 1 && node_int(parts.items[0], "count", 1) == 1)
            element_append(holder, (Element *)parts.items[0]->source);
        else
            add_brigade(holder, parts,
                        brigades > 1 ? text_format(arena, "%s %zu", name, made + 1) : name);
        next += parts.count;
        left -= men;
    }
}

/* Refills the formation's element: leaders, then brigades, then whatever else it held. */
void fit_merge(Node *formation) {
    if (lies_in_brigade(formation) || !has_units_to_merge(formation))
        return;
    bool is_own_unit = is_brigade(formation);
    if (is_own_unit && !stays_formation(formation))
        return;
    Element *source = (Element *)formation->source;
    for (Element *child = element_take_children(source), *next = NULL; child; child = next) {
        next = child->next;
        if (!element_is(child, "unit") && !element_is(child, "formation"))
            element_append(source, child);
    }
    if (is_own_unit) {
        add_merged_brigade(source, formation);
        return;
    }
    add_unbrigaded(source, formation, "infantry");
    add_unbrigaded(source, formation, "cavalry");
    for (size_t i = 0; i < formation->children.count; i++) {
        Node *child = formation->children.items[i];
        if (is_brigade(child) && !stays_formation(child) && has_units_to_merge(child))
            add_merged_brigade(source, child);
        else if (node_is(child, "formation") || (node_is(child, "unit") && !merges(child)))
            element_append(source, (Element *)child->source);
    }
}

static bool is_company(Node *unit) {
    return fit_men(unit) < sizes_usual(unit, "smallest-unit");
}

static bool may_join(Node *unit) {
    return merges(unit) && node_given(unit, "men") && node_int(unit, "count", 1) == 1;
}

/* The weakest battalion or regiment of the company's arm; NULL when its formation has none. */
static Node *find_host(Node *formation, const char *arm) {
    Node *host = NULL;
    NodeList units = of_arm(formation->children, arm);
    for (size_t i = 0; i < units.count; i++)
        if (may_join(units.items[i]) && !is_company(units.items[i]) &&
            (!host || fit_men(units.items[i]) < fit_men(host)))
            host = units.items[i];
    return host;
}

static void attach(Node *host, Node *company) {
    Arena *arena = arena_of(host);
    Element *source = (Element *)host->source;
    double men = 0;
    number_parse(element_get(source, "men"), &men);
    const char *note = element_get(source, "note");
    const char *added = text_format(arena, "With %s (%s men).", node_text(company, "name"),
                                    number_text(arena, fit_men(company), 0));
    /* A borrowed unit shares its attributes with the file that lent it. */
    Element own = {0};
    for (size_t i = 0; i < source->attributes.count; i++)
        LIST_PUSH(arena, own.attributes, source->attributes.items[i]);
    source->attributes = own.attributes;
    element_set(arena, source, "men", number_text(arena, men + fit_men(company), 0), source->where);
    element_set(arena, source, "note", note ? text_format(arena, "%s %s", note, added) : added,
                source->where);
}

/* A detached company is too small to be a unit on the table, so it serves with a battalion. */
void fit_attach_companies(Node *formation) {
    Element *source = (Element *)formation->source;
    Node *foot = find_host(formation, "infantry");
    Node *horse = find_host(formation, "cavalry");
    size_t index = 0;
    int attached = 0;
    for (Element *child = element_take_children(source), *next = NULL; child; child = next) {
        next = child->next;
        Node *node = index < formation->children.count ? formation->children.items[index] : NULL;
        bool is_known = node && node->source == child;
        index += is_known;
        Node *host = NULL;
        if (is_known && may_join(node) && is_company(node))
            host = text_equal(node_text(node, "arm"), "infantry") ? foot : horse;
        if (host && attached++ < MOST_COMPANIES_ATTACHED)
            attach(host, node);
        else
            element_append(source, child);
    }
}
