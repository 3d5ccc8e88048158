/* Each row of the reading gets an entry, which the correction changes. Only the lines with a
   changed entry are written afresh. */
#include "import/list/corrections.h"

#include "base/buffer.h"
#include "base/number.h"
#include "import/amounts.h"
#include "import/list/marks.h"
#include "model/node.h"

typedef struct Entry {
    const ReadRow *row;
    struct Entry *first; /* on its line */
    struct Entry *parent;
    const char *source; /* its line as it was written */
    const char *text;   /* its line, without the mark */
    Element *mark;      /* or NULL */
    const char *second; /* a new line after it, or NULL */

    bool is_changed, is_removed;

    bool is_parted; /* of a first entry: each row of the line gets a line of its own */
} Entry;

typedef struct {
    const Reading *reading;
    Arena *arena;
    Entry *entries;
    size_t count;
    const char *refusal;
} Corrector;

#define SIZES "men battalions squadrons guns"

static const char *role_of(const Entry *entry) {
    return entry->mark ? entry->mark->name : entry->row->role;
}

static bool is_command(const Entry *entry) {
    return entry && text_has_word("side formation", role_of(entry));
}

static const char *name_of(const Entry *entry) {
    const char *marked = entry->mark ? element_get(entry->mark, "name") : NULL;
    return marked && *marked ? marked : entry->row->piece ? entry->row->piece->name : entry->text;
}

static Entry *next_on_line(const Corrector *corrector, Entry *entry) {
    return entry + 1 < corrector->entries + corrector->count && entry[1].first == entry->first
               ? entry + 1
               : NULL;
}

static Element *mark_of(Corrector *corrector, Entry *entry) {
    const char *role = entry->row->role;
    if (!entry->mark)
        entry->mark = element_add(corrector->arena, NULL,
                                  text_has_word(MARK_ROLES, role) ? role : "skip", NOWHERE);
    entry->is_changed = true;
    return entry->mark;
}

static bool is_size(const Corrector *corrector, const char *key) {
    const Field *size = kind_find(corrector->reading->draft->rules, "unit")->size;
    return text_has_word(SIZES, key) || (size && text_equal(size->name, key));
}

/* ---- Giving each thing on a line a line of its own ---- */

static void copy_ratings(Corrector *corrector, Element *mark, const Element *element,
                         bool only_sizes) {
    for (size_t i = 0; element && i < element->attributes.count; i++) {
        Attribute rating = element->attributes.items[i];
        const char *key = element_is(element, "leader") && !element_is(mark, "leader") &&
                                  text_equal(rating.name, "name")
                              ? "leader"
                              : rating.name;
        if (only_sizes ? is_size(corrector, key) && !rating.estimated
                       : is_size(corrector, key) || !rating.estimated)
            marks_put(corrector->arena, mark, key, rating.value);
    }
}

/* The mark says whatever the thing took from the others on its line. */
static void give_own_line(Corrector *corrector, Entry *entry, bool is_braced) {
    const ReadRow *row = entry->row;
    const Entry *next = next_on_line(corrector, entry);
    const Piece *piece = row->piece ? row->piece : &(Piece){.margin = "", .text = ""};
    bool shares_piece = (entry > entry->first && entry[-1].row->piece == row->piece) ||
                        (next && next->row->piece == row->piece);
    const char *name = row->element ? element_get(row->element, "name") : NULL;
    entry->text = text_concat(corrector->arena, piece->margin,
                              !shares_piece ? piece->text
                              : name        ? name
                                            : "");
    entry->is_changed = true;
    if (!row->element)
        return;
    const char *under = entry->mark ? element_get(entry->mark, "under") : NULL;
    entry->mark = shares_piece ? NULL : entry->mark;
    Element *mark = mark_of(corrector, entry);
    if (name && !text_equal(piece->text, name))
        marks_put(corrector->arena, mark, "name", name);
    copy_ratings(corrector, mark, row->element, !shares_piece);
    if (row->leader && row->leader->where.line == row->line)
        copy_ratings(corrector, mark, row->leader, false);
    if (under || is_braced || (entry->parent && entry->parent->first == entry->first))
        marks_put(corrector->arena, mark, "under", "");
}

static bool has_brace(const Entry *entry) {
    return entry && strchr(entry->first->source, '{');
}

static void part_alone(Corrector *corrector, Entry *first) {
    if (first->is_parted || !next_on_line(corrector, first))
        return;
    first->is_parted = true;
    for (Entry *entry = first; entry; entry = next_on_line(corrector, entry))
        give_own_line(corrector, entry, has_brace(entry) && entry->parent);
}

/* Once a brace is broken, each of its rows names its label. */
static void part_brace(Corrector *corrector, Entry *label) {
    Entry *top = label;
    while (top > corrector->entries && top[-1].parent == label)
        top--;

    for (Entry *entry = top; entry < corrector->entries + corrector->count &&
                             (entry == label || entry->parent == label);
         entry++) {
        part_alone(corrector, entry->first);
        if (entry != label)
            marks_put(corrector->arena, mark_of(corrector, entry), "under", "");
    }
}

static void part_line(Corrector *corrector, Entry *first) {
    if (first->is_parted || !next_on_line(corrector, first))
        return;
    Entry *label = text_equal(first->row->role, "formation") ? first : first->parent;
    if (has_brace(first) && has_brace(label))
        part_brace(corrector, label);
    part_alone(corrector, first);
}

/* A mark is for its whole line, so a line of several things is parted before one of them is marked.
   A formation keeps the troops that its own words give, and any line keeps the sum at its end. */
static Element *own_mark(Corrector *corrector, Entry *entry) {
    for (Entry *other = next_on_line(corrector, entry->first); other;
         other = next_on_line(corrector, other))
        if (entry != entry->first ||
            !(text_equal(other->row->role, "total") ||
              (is_command(entry) && other->row->piece == entry->row->piece)))
            part_line(corrector, entry->first);
    return mark_of(corrector, entry);
}

/* ---- Roles and fields ---- */

static void put_size(Corrector *corrector, const Entry *entry, Amount amount) {
    const Ruleset *rules = corrector->reading->draft->rules;
    const char *arm = entry->row->element ? element_get(entry->row->element, "arm") : NULL;
    bool is_guns = amount.number <= MOST_PARTS && text_equal(arm, "artillery");
    const char *counts = amount.counted ? amount.counted->counts : is_guns ? "guns" : "men";
    const Field *field = marks_field(rules, "unit", counts);
    if (!field && amount.counted && amount.counted->men > 0) {
        field = marks_field(rules, "unit", "men");
        amount.number *= amount.counted->men;
    }
    if (field)
        marks_put(corrector->arena, entry->mark, field->name,
                  number_text(corrector->arena, amount.number, 0));
    else
        corrector->refusal =
            text_format(corrector->arena, "this game has no use for a number of %s", counts);
}

/* "640", "2 battalions" or "24 figures" replaces every size that the line had. */
static void set_strength(Corrector *corrector, const Entry *entry, const char *text) {
    Draft draft = draft_start(corrector->reading->draft->vocabulary, "");
    Span span = tokens_cut(draft.vocabulary, text_clean(draft.arena, text));
    Amounts amounts = {0};
    amounts_take(&draft, span, &amounts);
    if (*tokens_text(draft.arena, span))
        corrector->refusal = text_format(
            draft.arena,
            "\"%s\" is not understood as a strength; write it as 640, 2 battalions or 6 guns",
            text_excerpt(draft.arena, text));
    const Element *element = entry->row->element;
    for (size_t i = 0; element && i < element->attributes.count; i++)
        if (is_size(corrector, element->attributes.items[i].name))
            marks_put(draft.arena, entry->mark, element->attributes.items[i].name, "");
    if (is_command(entry))
        marks_put(draft.arena, entry->mark, "men", "");
    for (size_t i = 0; i < amounts.all.count; i++)
        put_size(corrector, entry, amounts.all.items[i]);
    if (amounts.count > 0)
        marks_put(draft.arena, entry->mark, "count", number_text(draft.arena, amounts.count, 0));
}

static bool takes_key(const Corrector *corrector, const char *role, const char *key) {
    return marks_is_own_key(role, key) || marks_field(corrector->reading->draft->rules, role, key);
}

/* The row of a formation's commander, if he has a line of his own. */
static Entry *leader_below(const Corrector *corrector, Entry *entry) {
    const Element *leader = entry->row->leader;
    for (Entry *other = entry + 1; leader && other < corrector->entries + corrector->count &&
                                   other->row->line <= leader->where.line;
         other++)
        if (other->row->element == leader)
            return other;
    return NULL;
}

static void set_field(Corrector *corrector, Entry *entry, Attribute field) {
    const Field *size = kind_find(corrector->reading->draft->rules, "unit")->size;
    const char *key = !text_equal(field.name, "size") ? field.name : size ? size->name : "men";
    Entry *leader =
        text_equal(key, "leader") && field.value ? leader_below(corrector, entry) : NULL;
    if (leader && *field.value)
        marks_put(corrector->arena, own_mark(corrector, leader), "name", field.value);
    else if (leader)
        own_mark(corrector, leader)->name = "skip";
    else if (text_equal(key, "strength") && takes_key(corrector, entry->mark->name, "men"))
        set_strength(corrector, entry, field.value ? field.value : "");
    else if (takes_key(corrector, entry->mark->name, key))
        marks_put(corrector->arena, entry->mark, key, field.value);
    else
        corrector->refusal = text_format(
            corrector->arena, "\"%s\" cannot be set on line %d; say first what the line is",
            text_excerpt(corrector->arena, key), entry->row->line);
}

static void set(Corrector *corrector, Entry *entry, const Correction *correction) {
    /* No mark says that a line goes on from the one above. */
    if (!correction->role && !correction->fields.attributes.count &&
        text_equal(role_of(entry), "continued"))
        return;
    Element *mark = own_mark(corrector, entry);
    /* What was asked for the lines like it was an earlier change, and not this one. */
    marks_put(corrector->arena, mark, "alike", NULL);
    mark->name = correction->role ? correction->role : mark->name;
    if (entry->first->is_parted && element_is(mark, "skip"))
        mark->attributes.count = 0;
    /* Any other line that is skipped keeps its pairs, in case it is wanted again. */
    for (size_t i = mark->attributes.count; i > 0 && !element_is(mark, "skip"); i--)
        if (!takes_key(corrector, mark->name, mark->attributes.items[i - 1].name))
            marks_put(corrector->arena, mark, mark->attributes.items[i - 1].name, NULL);
    for (size_t i = 0; i < correction->fields.attributes.count; i++)
        set_field(corrector, entry, correction->fields.attributes.items[i]);
}

/* ---- Moving ---- */

static void move(Corrector *corrector, Entry *entry, Entry *parent) {
    if (!entry->row->element)
        return;
    const Entry *above = parent;
    while (above && above != entry)
        above = above->parent;
    if (above || (parent && !is_command(parent))) {
        corrector->refusal = "a line can only go under a side or a formation that is no part of it";
        return;
    }
    Element *mark = own_mark(corrector, entry);
    if (parent && element_is(mark, "side"))
        mark->name = "formation";
    entry->parent = parent;
    marks_put(corrector->arena, mark, "under", "");
}

/* `last_command` has, for each entry and then for the top, its last formation that is not moving.
 */
static void step(Corrector *corrector, Entry *entry, Entry *const *last_command, bool is_in) {
    Entry *parent = entry->parent;
    Entry *sibling = last_command[parent ? parent->row->index : corrector->count];
    if (is_in && sibling)
        move(corrector, entry, sibling);
    else if (is_in)
        corrector->refusal = "there is no formation beside this line, above it, to move it into; "
                             "make a line above it a formation first";
    else if (parent && !text_equal(role_of(parent), "side"))
        move(corrector, entry, parent->parent);
    else
        corrector->refusal = "this line is already at the top of its side";
}

/* What stands under a chosen formation goes along with it. */
static void move_chosen(Corrector *corrector, const Correction *correction) {
    Entry **last_command = ARENA_ARRAY(corrector->arena, Entry *, corrector->count + 1);

    for (size_t i = 0; i < corrector->count; i++) {
        Entry *entry = &corrector->entries[i];
        size_t above = entry->parent ? entry->parent->row->index : corrector->count;
        bool goes_along = false;
        for (const Entry *holder = entry->parent; holder; holder = holder->parent)
            goes_along |= correction->is_chosen[holder->row->index];
        if (!goes_along && !correction->is_chosen[i] && is_command(entry))
            last_command[above] = entry;
        if (goes_along || !correction->is_chosen[i] || !entry->row->element)
            continue;
        if (text_equal(correction->action, "under"))
            move(corrector, entry,
                 correction->parent ? &corrector->entries[correction->parent->index] : NULL);
        else
            step(corrector, entry, last_command, text_equal(correction->action, "in"));
    }
}

static void name_command(Hash *commands, Entry *entry) {
    if (is_command(entry) && entry->row->piece)
        marks_name_command(commands, entry->parent ? name_of(entry->parent) : "", name_of(entry),
                           entry);
}

/* The sides and formations so far, and the first and the last of each name in the whole list. */
typedef struct {
    Hash above, firsts, lasts;
} Commands;

static bool leads_to(const Commands *commands, const char *way, const Entry *parent) {
    const char *key = marks_under_key(commands->above.arena, NULL, way);
    return hash_get(&commands->above, key) ? hash_get(&commands->above, key) == parent
                                           : hash_get(&commands->firsts, key) == parent &&
                                                 hash_get(&commands->lasts, key) == parent;
}

/* The value of under= that leads to the parent from here, or NULL if none does. */
static const char *way_to(const Corrector *corrector, const Commands *commands,
                          const Entry *parent) {
    if (!parent)
        return "";
    const char *path = text_format(corrector->arena, "%s > %s",
                                   parent->parent ? name_of(parent->parent) : "", name_of(parent));
    return leads_to(commands, name_of(parent), parent) ? name_of(parent)
           : leads_to(commands, path, parent)          ? path
                                                       : NULL;
}

/* Every under= follows its formation through a change of name, and goes if that is one no longer.
 */
static void write_parent(Corrector *corrector, Commands *commands, Entry *entry) {
    const char *old = entry->mark && entry->row->element ? element_get(entry->mark, "under") : NULL;
    bool is_orphan = entry->parent && !is_command(entry->parent);
    bool is_stale = old && (entry->is_changed || (entry->parent && entry->parent->is_changed) ||
                            strchr(old, '>'));
    const char *way = is_stale && !is_orphan ? way_to(corrector, commands, entry->parent) : NULL;
    if (is_stale && !is_orphan && !way)
        corrector->refusal = text_format(
            corrector->arena, "two formations are called \"%s\"; rename one of them first",
            name_of(entry->parent));
    else if (is_stale && !text_equal(old, way))
        marks_put(corrector->arena, mark_of(corrector, entry), "under", way);
    name_command(&commands->above, entry);
}

static void write_parents(Corrector *corrector) {
    Hash empty = {.arena = corrector->arena};
    Commands commands = {empty, empty, empty};
    for (size_t i = 0; i < corrector->count; i++) {
        name_command(&commands.firsts, &corrector->entries[corrector->count - 1 - i]);
        name_command(&commands.lasts, &corrector->entries[i]);
    }
    for (Entry *entry = corrector->entries; entry < corrector->entries + corrector->count; entry++)
        write_parent(corrector, &commands, entry);
}

/* ---- Joining and splitting ---- */

static void append_line(Buffer *text, Entry *entry) {
    const char *margin = entry->row->piece ? entry->row->piece->margin : "";
    const char *more = entry->text + (text_starts_with(entry->text, margin) ? strlen(margin) : 0);
    while (text->length && strchr(" \t", text->data[text->length - 1]))
        text->length--;
    more += strspn(more, " \t");
    /* A word may have been broken at the end of the line. */
    bool is_broken = text->length > 1 && text->data[text->length - 1] == '-' &&
                     text->data[text->length - 2] != ' ' && *more >= 'a' && *more <= 'z';
    text->length -= is_broken;
    buffer_format(text, "%s%s", is_broken ? "" : " ", more);
    entry->is_removed = true;
}

static void join(Corrector *corrector, Entry *first, const Entry *last) {
    Entry *end = corrector->entries + corrector->count;
    if (first != last && first->first == last->first) {
        mark_of(corrector, first->first);
        return;
    }
    Buffer text = {.arena = corrector->arena};
    Entry *line = first->first;
    buffer_add(&text, line->text);
    for (Entry *entry = first + 1; entry < end && (entry <= last || !line->is_changed); entry++) {
        if (entry != entry->first)
            continue;
        append_line(&text, entry);
        line->is_changed = true;
    }
    line->text = buffer_text(&text);
    if (!line->is_changed)
        corrector->refusal = "there is no line after this one to join to it";
}

static void split(Corrector *corrector, Entry *entry, const char *before) {
    Entry *line = entry->first;
    const char *margin = line->row->piece ? line->row->piece->margin : "";
    const char *rest =
        before && text_starts_with(line->text, before) ? line->text + strlen(before) : "";
    rest += strspn(rest, " \t,;");
    if (!before && next_on_line(corrector, line)) {
        part_line(corrector, line);
    } else if (before && *rest && strlen(before) > strlen(margin)) {
        line->second = text_concat(corrector->arena, margin, rest);
        line->text = before;
        line->is_changed = true;
    } else {
        corrector->refusal = "choose a place between two words of the line at which to split it";
    }
}

/* ---- The text ---- */

static void start_entries(Corrector *corrector) {
    const Reading *reading = corrector->reading;
    for (size_t i = 0; i < corrector->count; i++) {
        Entry *entry = &corrector->entries[i];
        const ReadRow *row = reading->rows.items[i];
        bool is_first = !i || entry[-1].row->line != row->line;
        Marked marked = is_first
                            ? marks_split(corrector->arena, reading->lines.items[row->line - 1])
                            : (Marked){.text = ""};
        *entry = (Entry){.row = row,
                         .first = is_first ? entry : entry[-1].first,
                         .source = marked.text,
                         .text = marked.text,
                         .mark = marked.mark,
                         .parent = row->parent ? &corrector->entries[row->parent->index] : NULL};
    }
}

static void write_line(const Corrector *corrector, Buffer *out, Entry *first, const char *ending) {
    const char *joint = "";
    for (Entry *entry = first; entry;
         entry = first->is_parted ? next_on_line(corrector, entry) : NULL) {
        buffer_format(out, "%s%s", joint, marks_join(corrector->arena, entry->text, entry->mark));
        joint = ending;
        if (entry->second)
            buffer_format(out, "%s%s", ending, entry->second);
    }
}

static const char *written(const Corrector *corrector, const char *text) {
    const char *ending = strstr(text, "\r\n") ? "\r\n" : "\n";
    Buffer out = {.arena = corrector->arena};
    Entry *entry = corrector->entries;
    int rewritten_to = 0; /* a line that is parted takes along the lines that it ran on into */
    for (int line = 1; *text; line++, text = text_next_line(text)) {
        while (entry + 1 < corrector->entries + corrector->count && entry->row->line < line)
            entry++;
        Entry *own = entry->row->line == line ? entry : NULL;
        const char *end = text + strcspn(text, "\r\n");
        if (line <= rewritten_to || (own && own->is_removed))
            continue;
        if (own && own->is_changed)
            write_line(corrector, &out, own, ending);
        else
            buffer_add_bytes(&out, text, (size_t)(end - text));
        buffer_add_bytes(&out, end, (size_t)(text_next_line(text) - end));
        rewritten_to = own && own->is_parted ? own->row->piece->last_line : 0;
    }
    return buffer_text(&out);
}

static void correct_row(Corrector *corrector, Entry *entry, const Correction *correction) {
    if (text_equal(correction->action, "set")) {
        set(corrector, entry, correction);
    } else if (text_equal(correction->action, "split")) {
        split(corrector, entry, correction->before);
    } else if (text_equal(correction->action, "clear")) {
        entry->first->mark = NULL;
        entry->first->is_changed = true;
    }
}

const char *corrections_apply(const Reading *reading, const char *text,
                              const Correction *correction, const char **refusal) {
    Arena *arena = reading->draft->arena;
    size_t count = reading->rows.count;
    Corrector corrector = {reading, arena, ARENA_ARRAY(arena, Entry, count + 1), count, NULL};
    Entry *first = NULL;
    const Entry *last = NULL;
    start_entries(&corrector);
    for (size_t i = 0; i < count; i++) {
        if (!correction->is_chosen[i])
            continue;
        last = &corrector.entries[i];
        first = first ? first : &corrector.entries[i];
        correct_row(&corrector, &corrector.entries[i], correction);
    }
    if (!first)
        corrector.refusal = "choose a line first";
    else if (text_equal(correction->action, "join"))
        join(&corrector, first, last);
    else if (text_has_word("in out under", correction->action))
        move_chosen(&corrector, correction);
    write_parents(&corrector);
    *refusal = corrector.refusal;
    return corrector.refusal ? NULL : written(&corrector, text);
}
