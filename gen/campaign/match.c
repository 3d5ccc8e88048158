/* A file and an entry are compared as they would both have been on the entry's day, so that it does
   not matter by which of their names they call the same troops. */
#include "campaign/match.h"

#include "base/buffer.h"
#include "campaign/aftermath.h"
#include "campaign/battle_day.h"
#include "campaign/event_grammar.h"
#include "campaign/ledger.h"

/* An entry reduced to two sets of texts: the troops that took part, and what happened to them. */
typedef struct {
    Hash concerned, befell;
    TextList concerned_keys, befell_keys;
} Facts;

static void add_fact(Hash *set, TextList *keys, const char *key) {
    if (!hash_get(set, key))
        LIST_PUSH(set->arena, *keys, key);
    hash_put(set, key, set);
}

static size_t shared(TextList keys, const Hash *set) {
    size_t count = 0;
    for (size_t i = 0; i < keys.count; i++)
        count += hash_get(set, keys.items[i]) != NULL;
    return count;
}

static const char *formation_key(const Season *season, const Element *formation) {
    Element names = {0};
    aftermath_name(season, &names, formation->lender ? formation->lender : formation);
    return aftermath_key(season->run->arena, &names);
}

static void add_loss(Facts *facts, const char *who, const Element *line) {
    int lost = line ? line_number(line, "lost", 0) : 0;
    if (lost)
        add_fact(&facts->befell, &facts->befell_keys,
                 text_format(facts->befell.arena, "%s%d", who, lost));
}

static void add_forces(Facts *facts, Season *season, const Element *battle) {
    Arena *arena = season->run->arena;
    const Element *day = day_set_out(borrow_quiet_run(season->run), season, battle, NULL);
    ElementList troops = day_troops(arena, season->ledger->rules, day);
    for (size_t i = 0; i < troops.count; i++) {
        const Element *one = troops.items[i];
        bool is_unit = element_is(one, "unit");
        const Element *own = one->lender ? one->lender : one;
        Element home = {.lender = is_unit ? own->parent : own};
        add_fact(&facts->concerned, &facts->concerned_keys, formation_key(season, &home));
        add_loss(facts, formation_key(season, one), is_unit ? one->written : one);
    }
    /* A campaign in points may fight a battle in another game, whose units then have the losses. */
    if (season->ledger->by_unit)
        return;
    UnitLineList lines = day_unit_lines(arena, day);
    for (size_t i = 0; i < lines.count; i++)
        add_loss(facts,
                 text_format(arena, "%s%s=", formation_key(season, lines.items[i].scope),
                             text_key(arena, element_get(lines.items[i].line, "use"))),
                 lines.items[i].line);
}

static const char *subject_of(const Season *season, const Element *event) {
    static const char *const names[] = {"unit", "leader", "battery"};
    Arena *arena = season->run->arena;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *owner = element_get(event, i == 0 ? "formation" : "from");
        if (element_get(event, names[i]))
            return text_format(arena, "%s %s", text_key(arena, element_get(event, names[i])),
                               text_key(arena, owner ? owner : ""));
    }
    if (event->first_child)
        return units_name(event->first_child);
    const Element *formation = season_seek(season, event, "formation");
    return formation ? season_label(season, formation)
                     : text_key(arena, element_get(event, "formation"));
}

static void add_events(Facts *facts, const Season *season, const Element *file) {
    Arena *arena = season->run->arena;
    ElementList events = events_in(arena, file);
    for (size_t i = 0; i < events.count; i++) {
        const Element *event = events.items[i];
        const char *subject = subject_of(season, event);
        add_fact(&facts->concerned, &facts->concerned_keys, subject);
        add_fact(&facts->befell, &facts->befell_keys,
                 text_format(arena, "%s %s %d", event->name, subject,
                             line_number(event, "sp", line_number(event, "amount", 0))));
    }
}

static Facts facts_of(Season *season, const Element *file) {
    Facts facts = {.concerned.arena = season->run->arena, .befell.arena = season->run->arena};
    if (lines_have_forces(file))
        add_forces(&facts, season, file);
    else
        add_events(&facts, season, file);
    return facts;
}

static long long total_lost(const Element *element) {
    long long total = line_number(element, "lost", 0);
    for (const Element *child = element->first_child; child; child = child->next)
        if (child->name && text_has_word("side formation unit", child->name))
            total += total_lost(child);
    return total;
}

typedef struct {
    Likeness likeness;
    bool is_exact; /* the same befell the same troops */
} Comparison;

static bool is_other_file(const ArmyFile *file, const Element *entry, Arena *arena) {
    const char *name = element_get(entry, "file");
    return name && !text_equal(name, path_stem(arena, file->path));
}

static Comparison compare(Season *season, const ArmyFile *file, const Element *entry,
                          bool has_title) {
    Facts new = facts_of(season, file->root);
    Facts old = facts_of(season, entry);
    size_t common = shared(new.concerned_keys, &old.concerned);
    size_t repeated = shared(new.befell_keys, &old.befell);
    bool is_within = common == new.concerned_keys.count || common == old.concerned_keys.count;
    bool has_forces = common == new.concerned_keys.count &&common == old.concerned_keys.count;
    bool is_exact =
        has_forces && repeated == new.befell_keys.count &&repeated == old.befell_keys.count;
    if (!has_title)
        return (Comparison){is_exact ? MATCH_TWIN : MATCH_NONE, is_exact};
    if (common && (size_t)line_number(file->root, "corrects", 0) == season->told.count + 1)
        return (Comparison){MATCH_SAME, true};
    if (has_forces && !is_exact && is_other_file(file, entry, season->run->arena))
        return (Comparison){MATCH_OTHER_FILE, false};
    if (has_forces)
        return (Comparison){MATCH_SAME, is_exact};
    if (is_within && repeated)
        return (Comparison){MATCH_KIN, false};
    /* The same title from another file is no match, since "Replacements" may be entered every
       week. */
    return (Comparison){
        is_other_file(file, entry, season->run->arena) ? MATCH_NONE : MATCH_NAMESAKE, false};
}

static bool has_title_of(Arena *arena, const Element *file, const Element *entry) {
    const char *title = element_get(file, "title");
    const char *other = element_get(entry, "title");
    if (text_is_blank(title))
        return text_is_blank(other) &&
               (element_get(entry, "included") || element_get(file, "corrects"));
    /* The first release could not write two hyphens together. */
    return element_get(entry, "included")
               ? line_same_name(arena, title, other)
               : other && text_same_name(arena, text_clean(arena, title), text_clean(arena, other));
}

bool match_find(Ledger *campaign, const ArmyFile *file, Match *match) {
    Arena *arena = campaign->run->arena;
    bool is_battle = lines_have_forces(file->root);
    long long lost = total_lost(file->root);
    size_t named = (size_t)line_number(file->root, "corrects", 0);
    size_t alike = 0;
    bool is_exact = false;
    Season *season = ledger_season(campaign, 0);
    for (size_t i = 0; season && i < campaign->entries.count; i++) {
        const Element *entry = campaign->entries.items[i];
        bool has_title = has_title_of(arena, file->root, entry);
        Comparison found = {MATCH_NONE, false};
        if (has_title && is_battle && element_get(entry, "included"))
            found.likeness = MATCH_INCLUDED;
        else if (is_battle == element_is(entry, "battle") &&
                 (has_title || (lost && lost == total_lost(entry))))
            found = compare(season, file, entry, has_title);
        alike += found.likeness == MATCH_SAME;
        bool is_settled = match->likeness == MATCH_SAME && is_exact &&
                          (match->number == named || !found.is_exact);
        if (found.likeness && found.likeness >= match->likeness && !is_settled) {
            *match = (Match){.likeness = found.likeness, .number = i + 1};
            is_exact = found.is_exact;
        }
        if (!ledger_advance(season))
            return false;
    }
    if (alike > 1 && match->number != named)
        match->likeness = MATCH_SEVERAL;
    campaign->today = season;
    return season != NULL;
}
