/* An index of formations by the names that people call them. */
#include "army/names.h"

typedef struct Entry {
    const Element *formation;
    void *item;
    const char *name;
    bool principal;
    struct Entry *next;
} Entry;

enum { MOST_CANDIDATES = 8 };

static void add_name(NameIndex *index, Entry entry) {
    Arena *arena = index->run->arena;
    if (text_is_blank(entry.name))
        return;
    Entry *kept = ARENA_NEW(arena, Entry);
    *kept = entry;
    kept->name = text_clean(arena, entry.name);
    const char *key = text_key(arena, kept->name);
    kept->next = hash_get(&index->by_key, key);
    if (!kept->next)
        LIST_PUSH(arena, index->names, kept->name);
    hash_put(&index->by_key, key, kept);
}

void names_add(NameIndex *index, const Element *formation, void *item) {
    index->by_key.arena = index->run->arena;
    const Element *commander = element_child(formation, "leader");
    add_name(index, (Entry){formation, item, element_get(formation, "name"), true, NULL});
    add_name(index, (Entry){formation, item, element_get(formation, "short"), false, NULL});
    for (const Element *leader = commander; leader; leader = leader->next)
        if (element_is(leader, "leader"))
            add_name(index, (Entry){formation, item, element_get(leader, "name"),
                                    leader == commander, NULL});
}

static const char *side_of(const Element *element) {
    while (element && !element_is(element, "side"))
        element = element->parent;
    const char *name = element ? element_get(element, "name") : NULL;
    return name ? name : "";
}

static const char *describe(Arena *arena, const Element *formation) {
    const Element *leader = element_child(formation, "leader");
    const char *name = element_get(formation, "name");
    const char *commander = leader ? element_get(leader, "name") : NULL;
    return text_format(arena, "\"%s\" (%s%s%s, line %d)", name ? name : "",
                       commander ? commander : "", commander ? ", " : "", side_of(formation),
                       formation->where.line);
}

static void report_missing(const NameIndex *index, const Entry *elsewhere, const char *name,
                           Location where) {
    Arena *arena = index->run->arena;
    const char *advice =
        elsewhere ? text_format(arena, "it is on the side \"%s\"", side_of(elsewhere->formation))
                  : text_advice(arena, name, index->names);
    report_error(index->run, where, "no formation or leader %sis called \"%s\"; %s",
                 elsewhere ? "of this side " : "", text_excerpt(arena, name), advice);
}

void *names_find(const NameIndex *index, const char *name, const char *side, Location where) {
    Arena *arena = index->run->arena;
    name = text_clean(arena, name);
    const Entry *entries = hash_get(&index->by_key, text_key(arena, name));
    LIST(const Entry *) best = {0};
    int best_rank = 0;
    for (const Entry *entry = entries; entry; entry = entry->next) {
        if (side && !text_equal(text_key(arena, side), text_key(arena, side_of(entry->formation))))
            continue;
        int rank = 2 * entry->principal + text_equal(entry->name, name);
        best.count = rank > best_rank ? 0 : best.count;
        best_rank = rank > best_rank ? rank : best_rank;
        if (rank == best_rank && (!best.count || best.items[best.count - 1]->item != entry->item))
            LIST_PUSH(arena, best, entry);
    }
    if (best.count == 1)
        return best.items[0]->item;
    TextList candidates = {0};
    for (size_t i = best.count; i > 0 && candidates.count < MOST_CANDIDATES; i--)
        LIST_PUSH(arena, candidates, describe(arena, best.items[i - 1]->formation));
    if (best.count)
        report_error(index->run, where,
                     "\"%s\" is ambiguous: it could be %s; use a name that only one of them has",
                     name, text_join(arena, candidates, "or"));
    else
        report_missing(index, entries, name, where);
    return NULL;
}
