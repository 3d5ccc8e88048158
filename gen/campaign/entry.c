/* From a file to an entry, and back. */
#include "campaign/entry.h"

#include "base/builtin.h"
#include "campaign/battle_day.h"
#include "rules/ruleset.h"

/* Attributes of an entry that are not simply copied to or from the root of its file. */
static const char own_attributes[] =
    "number held draw pursuit as fit men-per-figure figures-per-base file";

/* Leaves out each strength that only repeats the campaign's. If the entry kept it, it would
   override a later correction to an earlier battle. */
static void copy_without_repeats(Arena *arena, Element *parent, const Element *written,
                                 const Hash *troops_of) {
    static const char *const names[] = {"sp", "carried", "short-by"};
    Element *copy = line_copy(arena, parent, written, false);
    const Element *troops = hash_get(troops_of, line_address(arena, written));
    for (size_t i = 0; troops && i < COUNT_OF(names); i++)
        if (day_restates(troops, names[i]) &&
            line_number(written, names[i], -1) == line_number(troops->lender, names[i], 0))
            line_set(arena, copy, names[i], NULL, NOWHERE);
    for (const Element *child = written->first_child; child; child = child->next)
        copy_without_repeats(arena, copy, child, troops_of);
}

static void add_share(const Season *battle, Element *entry, const Element *formation) {
    Arena *arena = battle->run->arena;
    Element *share = element_add(arena, entry, "share", formation->where);
    aftermath_name(battle->lender, share, formation->lender);
    line_put(arena, share, "lost", element_get(formation, "lost"));
    line_put(arena, share, "of", element_get(formation, "counted-from"));
}

static Element *start_entry(const Season *battle, Ending ending) {
    Arena *arena = battle->run->arena;
    const ArmyFile *file = battle->ledger->file;
    bool is_battle = lines_have_forces(file->root);
    const char *title = element_get(file->root, "title");
    Element *entry = element_add(arena, NULL, is_battle ? "battle" : "events",
                                 element_where(file->root, "title"));
    line_put(arena, entry, "title", title ? text_clean(arena, title) : NULL);
    if (!is_battle)
        line_put(arena, entry, "file", path_stem(arena, file->path));
    else if (ending.held)
        line_put(arena, entry, "held", ending.held);
    else
        line_put(arena, entry, "draw", "yes");
    if (ending.pursuit)
        line_put_number(arena, entry, "pursuit", ending.pursuit);
    if (is_battle && !ending.carries)
        line_put(arena, entry, "carry-losses", "no");
    for (size_t i = 0; i < file->root->attributes.count; i++) {
        const Attribute *attribute = &file->root->attributes.items[i];
        if (!text_has_word("format ruleset from title corrects carry-losses", attribute->name))
            LIST_PUSH(arena, entry->attributes, *attribute);
    }
    return entry;
}

Element *entry_make(const Season *battle, Ending ending) {
    Arena *arena = battle->run->arena;
    const ArmyFile *file = battle->ledger->file;
    Element *entry = start_entry(battle, ending);
    ElementList troops = day_troops(arena, battle->ledger->rules, battle->oob);
    Hash troops_of = {.arena = arena};
    for (size_t i = 0; i < troops.count; i++)
        hash_put(&troops_of, line_address(arena, troops.items[i]->written),
                 (void *)troops.items[i]);
    for (const Element *child = file->root->first_child; child; child = child->next)
        copy_without_repeats(arena, entry, child, &troops_of);
    for (size_t i = 0; i < troops.count; i++)
        if (troops.items[i]->lender && element_get(troops.items[i], "counted-from"))
            add_share(battle, entry, troops.items[i]);
    return entry;
}

const char *entry_reference(Arena *arena, const char *path, const char *lender) {
    if (file_is_builtin(lender))
        return text_slice(arena, lender + strlen(BUILTIN_PREFIX "oob/"),
                          strlen(lender) - strlen(BUILTIN_PREFIX "oob/.xml"));
    size_t bundle = path_bundle_end(lender);
    const char *name = path_from(arena, path, bundle ? text_slice(arena, lender, bundle) : lender);
    return name + (text_starts_with(name, "./") ? strlen("./") : 0);
}

Element *entry_as_file(const Ledger *campaign, const Element *entry, size_t number,
                       const char *path) {
    Arena *arena = campaign->run->arena;
    const char *source = campaign->file->path;
    Element *oob = element_add(arena, NULL, "oob", NOWHERE);
    line_put(arena, oob, "from", entry_reference(arena, path, source));
    if (!campaign->file->is_sheet && !element_get(campaign->today->oob, "ruleset"))
        line_put(arena, oob, "ruleset", ruleset_reference(campaign->rules, path));
    for (size_t i = 0; i < entry->attributes.count; i++)
        if (!text_has_word(own_attributes, entry->attributes.items[i].name))
            LIST_PUSH(arena, oob->attributes, entry->attributes.items[i]);
    if (number)
        line_put_number(arena, oob, "corrects", (int)number);
    for (const Element *child = entry->first_child; child; child = child->next)
        if (!child->name || !text_has_word("result share struck-out", child->name))
            line_copy(arena, oob, child, true);
    return oob;
}

void entry_name_in_full(Season *before, Element *oob) {
    Arena *arena = before->run->arena;
    const Element *day = day_set_out(borrow_quiet_run(before->run), before, oob, NULL);
    ElementList troops = lines_below(arena, day, "formation");
    ElementList units = lines_below(arena, day, "unit");
    for (size_t i = 0; i < units.count; i++)
        LIST_PUSH(arena, troops, units.items[i]);
    for (size_t i = 0; i < troops.count; i++) {
        const Element *one = troops.items[i];
        if (one->written && one->lender)
            line_set(arena, (Element *)one->written, "use",
                     element_is(one, "unit") ? units_name(one->lender)
                                             : season_label(before, one->lender),
                     one->where);
    }
    /* They go first, since fates are played before the other events. */
    ElementList casualties = day_casualties(before, day);
    for (size_t i = 0; i < casualties.count; i++)
        borrow_detach((Element *)casualties.items[i]->written);
    Element *rest = element_take_children(oob);
    for (size_t i = 0; i < casualties.count; i++)
        element_append(oob, (Element *)casualties.items[i]);
    for (Element *next = NULL; rest; rest = next) {
        next = rest->next;
        element_append(oob, rest);
    }
}
