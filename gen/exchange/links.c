/* A table in which each row is one thing, placed by its parent's id, its indentation or its level.
 */
#include "base/limits.h"
#include "base/number.h"
#include "exchange/record.h"
#include "rules/field.h"
#include "rules/node.h"

typedef struct Link {
    Record record;
    struct Link *parent;
    LIST(struct Link *) children;
    bool placed;
    size_t visitor; /* the search for a loop that first came this way */
} Link;

typedef struct {
    Draft *draft;
    Link *links;
    size_t count;
    int name, id, parent, element, side, level; /* columns */
} Linker;

static void adopt(const Linker *linker, Link *parent, Link *child) {
    child->parent = parent;
    if (parent)
        LIST_PUSH(linker->draft->arena, parent->children, child);
}

/* A spreadsheet may have turned the id 7 into 7.0. */
static const char *id_key(Arena *arena, const char *text) {
    double number = 0;
    bool is_decimal = text_ends_with(text, ".0") || text_ends_with(text, ",0");
    return is_decimal && number_parse(text, &number) ? number_text(arena, number, 0)
                                                     : text_upper(arena, text);
}

static void link_by_id(const Linker *linker) {
    Draft *draft = linker->draft;
    int key_column = linker->id >= 0 ? linker->id : linker->name;
    Hash by_id = {.arena = draft->arena};
    Hash shared = {.arena = draft->arena};
    for (size_t i = 0; i < linker->count; i++) {
        Link *link = &linker->links[i];
        const char *id = record_text(link->record, key_column);
        const char *key = id ? id_key(draft->arena, id) : NULL;
        const Link *first = key ? hash_get(&by_id, key) : NULL;
        if (first && linker->id >= 0)
            report_error(draft->run, record_where(link->record, key_column),
                         "the id \"%s\" is also on row %d; give each row its own",
                         text_excerpt(draft->arena, id), first->record.row->number);
        if (key)
            hash_put(first ? &shared : &by_id, key, link);
    }
    for (size_t i = 0; i < linker->count; i++) {
        Link *link = &linker->links[i];
        const char *id = record_text(link->record, linker->parent);
        const char *key = id ? id_key(draft->arena, id) : NULL;
        Link *parent = key ? hash_get(&by_id, key) : NULL;
        Location where = record_where(link->record, linker->parent);
        if (key && !parent && !text_has_word("NULL NONE 0", key))
            report_error(
                draft->run, where,
                "the parent \"%s\" is on no row; correct it, or leave it blank for the top",
                text_excerpt(draft->arena, id));
        else if (parent && linker->id < 0 && hash_get(&shared, key))
            report_error(draft->run, where,
                         "the parent \"%s\" is the name of several rows; add an id column",
                         text_excerpt(draft->arena, id));
        adopt(linker, parent, link);
    }
}

static Tier stated_tier(const Linker *linker, const Link *link) {
    const char *level = record_text(link->record, linker->level);
    return level ? headings_tier(text_key(linker->draft->arena, level)) : TIER_NONE;
}

static int depth_of(const Linker *linker, const Link *link, bool by_indent) {
    if (by_indent)
        return sheet_cell(link->record.row, (size_t)linker->name).indent;
    return stated_tier(linker, link) == TIER_NONE ? TIER_UNIT : stated_tier(linker, link);
}

static void link_by_depth(const Linker *linker) {
    bool by_indent = false;
    for (size_t i = 0; i < linker->count; i++)
        by_indent |=
            depth_of(linker, &linker->links[i], true) != depth_of(linker, linker->links, true);
    for (size_t i = 1; i < linker->count; i++) {
        Link *parent = &linker->links[i - 1];
        while (parent && depth_of(linker, parent, by_indent) >=
                             depth_of(linker, &linker->links[i], by_indent))
            parent = parent->parent;
        adopt(linker, parent, &linker->links[i]);
    }
}

/* In a file that `export` wrote, each heading is an attribute's own name. */
static Element *place_exported(const Linker *linker, const Link *link, Element *parent) {
    Draft *draft = linker->draft;
    Record record = link->record;
    const char *kind = record_text(record, linker->element);
    kind = kind ? text_key(draft->arena, kind) : "unit";
    Location where = record_where(record, -1);
    Element *element = draft->oob;
    if (!parent && !text_has_word("oob side scenario", kind))
        parent = draft_side(draft, NULL, where);
    if (parent || !text_equal(kind, "oob"))
        element = element_add(draft->arena, parent ? parent : draft->oob, kind, where);
    for (int column = 0; (size_t)column < record.table->columns.count; column++) {
        const Heading *heading = &record.table->columns.items[column];
        const char *text = sheet_cell(record.row, (size_t)column).text;
        if (!text || column == linker->id || column == linker->parent || column == linker->element)
            continue;
        const char *key = text_key(draft->arena, heading->title ? heading->title : "");
        const Field *field = field_by_key(kind_find(draft->rules, kind), key);
        if (field)
            draft_set(draft, element, field->name, text, record_where(record, column));
        else if (heading->holds != HOLDS_IGNORED)
            draft_unused(draft, record_where(record, column),
                         text_format(draft->arena, "the column \"%s\" for a %s",
                                     heading->title ? heading->title : "", kind));
    }
    return element;
}

static bool is_unit(const Linker *linker, const Link *link) {
    Tier tier = stated_tier(linker, link);
    if (link->children.count)
        return false;
    if (tier >= TIER_REGIMENT || record_has_unit_values(link->record, false))
        return true;
    int leader = headings_column(link->record.table, HOLDS_LEADER, TIER_NONE);
    int list = headings_column(link->record.table, HOLDS_LIST, TIER_NONE);
    const char *name = record_text(link->record, linker->name);
    return tier == TIER_NONE && !record_text(link->record, leader) &&
           !record_text(link->record, list) && !(name && draft_level_in(linker->draft, name));
}

/* A unit's own colonel does not command the formation that it is in. */
static void leave_out_colonel(const Linker *linker, Record record) {
    int column = headings_column(record.table, HOLDS_LEADER, TIER_NONE);
    if (!record_text(record, column))
        return;
    draft_unused(linker->draft, record_where(record, column), "the commanders of single units");
    record.row->cells.items[column].text = NULL;
}

static Element *place_described(const Linker *linker, const Link *link, Element *parent) {
    Draft *draft = linker->draft;
    Record record = link->record;
    const char *name = record_text(record, linker->name);
    Location where = record_where(record, linker->name);
    Tier tier = stated_tier(linker, link);
    bool is_side = tier == TIER_SIDE && !parent;
    Subject subject = {.formation = parent, .unit_name = name, .unit_where = where};
    if (!parent)
        subject.formation =
            draft_side(draft, is_side ? name : record_text(record, linker->side), where);
    subject.is_unit = !is_side && is_unit(linker, link);
    /* The column says what the row is, which for these is not a formation's level. */
    if (tier != TIER_NONE && (subject.is_unit || !headings_level(tier)))
        record.row->cells.items[linker->level].text = NULL;
    if (subject.is_unit)
        leave_out_colonel(linker, record);
    if (!is_side && !subject.is_unit) {
        subject.formation = element_add(draft->arena, subject.formation, "formation", where);
        if (name)
            draft_set(draft, subject.formation, "name", name, where);
    }
    record_fill(record, &subject);
    if (!is_side && !subject.is_unit)
        draft_level_from_name(draft, subject.formation);
    return subject.formation;
}

static void place(const Linker *linker, Link *link, Element *parent, int depth) {
    link->placed = true;
    if (depth > LIMIT_NESTING + 3) {
        report_error(linker->draft->run, record_where(link->record, -1),
                     "formations are nested past the limit of 32; flatten the tree");
        linker->draft->abandoned = true;
        return;
    }
    Element *element =
        (linker->element >= 0 ? place_exported : place_described)(linker, link, parent);
    for (size_t i = 0; i < link->children.count && !linker->draft->abandoned; i++)
        place(linker, link->children.items[i], element, depth + 1);
}

/* A row that no root leads to is in a loop, or under one. */
static void report_loops(const Linker *linker) {
    for (size_t i = 0; i < linker->count && !linker->draft->abandoned; i++) {
        Link *link = &linker->links[i];
        for (; !link->placed; link = link->parent) {
            link->placed = true;
            link->visitor = i + 1;
        }
        if (link->visitor == i + 1)
            report_error(linker->draft->run, record_where(link->record, linker->parent),
                         "this row's parent, on row %d, leads back to it in a loop; leave the "
                         "parent of the top one blank",
                         link->parent->record.row->number);
    }
}

void table_read_links(RecordList records) {
    const Table *table = records.items[0].table;
    Draft *draft = records.items[0].draft;
    Linker linker = {draft,
                     ARENA_ARRAY(draft->arena, Link, records.count),
                     records.count,
                     headings_name_column(table),
                     headings_column(table, HOLDS_ID, TIER_NONE),
                     headings_column(table, HOLDS_PARENT, TIER_NONE),
                     headings_column(table, HOLDS_ELEMENT, TIER_NONE),
                     headings_column(table, HOLDS_TIER, TIER_SIDE),
                     table->level_column};
    for (size_t i = 0; i < records.count; i++)
        linker.links[i].record = records.items[i];
    if (linker.parent >= 0)
        link_by_id(&linker);
    else
        link_by_depth(&linker);
    for (size_t i = 0; i < linker.count && !draft->abandoned; i++)
        if (!linker.links[i].parent)
            place(&linker, &linker.links[i], NULL, 0);
    report_loops(&linker);
}
