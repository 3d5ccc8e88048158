/* Putting a draft's elements back in the order of the file's lines. */
#include "import/reading.h"

#include "base/number.h"
#include "model/node.h"

#include <stdlib.h>

typedef struct {
    Reading reading;
    Arena *arena;
    Hash pieces; /* by their elements */
} Gathering;

double reading_number(const Element *element, const char *name) {
    const Attribute *attribute = element && name ? element_attribute(element, name) : NULL;
    double number = 0;
    return attribute && !attribute->estimated && number_parse(attribute->value, &number) ? number
                                                                                         : 0;
}

static ReadRow *add_row(Gathering *gathering, ReadRow row) {
    ReadRow *added = ARENA_NEW(gathering->arena, ReadRow);
    *added = row;
    added->index = gathering->reading.rows.count;
    added->depth = row.parent ? row.parent->depth + 1 : 0;
    LIST_PUSH(gathering->arena, gathering->reading.rows, added);
    return added;
}

static ReadSum sum_of_unit(const Draft *draft, const Element *unit) {
    const Field *size = kind_find(draft->rules, "unit")->size;
    double count = reading_number(unit, "count") > 0 ? reading_number(unit, "count") : 1;
    return (ReadSum){count, count * reading_number(unit, "men"),
                     count * reading_number(unit, size ? size->name : NULL),
                     count * reading_number(unit, "guns")};
}

/* A commander who is named on his formation's own line has no row. */
static ReadRow *row_for(Gathering *gathering, const Element *element, ReadRow *parent,
                        const ReadRow *before) {
    const Draft *draft = gathering->reading.draft;
    const Piece *piece = hash_get(&gathering->pieces, draft_key(draft, element));
    int line = element->where.line;
    bool is_on_parents_line = parent && parent->line == line;
    if (element_is(element, "leader") && parent && !parent->leader) {
        parent->leader = element;
        if (!piece && is_on_parents_line)
            return NULL;
    }
    if (draft_is_implied(draft, element) ||
        !text_has_word("side formation leader unit", element->name))
        return NULL;
    if (!piece)
        piece = before && before->line == line ? before->piece
                : is_on_parents_line           ? parent->piece
                                               : NULL;
    return add_row(gathering, (ReadRow){.line = line,
                                        .role = element->name,
                                        .piece = piece,
                                        .element = element,
                                        .parent = parent});
}

static ReadSum add_members(Gathering *gathering, const Element *holder, ReadRow *parent) {
    ReadSum sum = {0};
    const ReadRow *before = NULL;
    for (const Element *child = holder->first_child; child; child = child->next) {
        ReadRow *row = child->name ? row_for(gathering, child, parent, before) : NULL;
        ReadSum own = element_is(child, "unit") ? sum_of_unit(gathering->reading.draft, child)
                                                : add_members(gathering, child, row ? row : parent);
        sum = (ReadSum){sum.units + own.units, sum.men + own.men, sum.size + own.size,
                        sum.guns + own.guns};
        if (row)
            row->sum = own;
        before = row;
    }
    return sum;
}

static int by_place(const void *a, const void *b) {
    const ReadRow *first = *(const ReadRow *const *)a;
    const ReadRow *second = *(const ReadRow *const *)b;
    if (first->line != second->line)
        return first->line - second->line;
    if (first->piece && second->piece && first->piece != second->piece)
        return first->piece < second->piece ? -1 : 1;
    return first->index < second->index ? -1 : 1;
}

/* What added nothing to the army: titles, totals, remarks, headings. */
static void add_other_rows(Gathering *gathering, const Import *import) {
    const Reading *reading = &gathering->reading;
    const Draft *draft = reading->draft;
    const Sheet *sheet = import->table.sheet;
    size_t last =
        sheet && sheet->rows.count ? (size_t)sheet->rows.items[sheet->rows.count - 1].number : 0;
    last = last > reading->lines.count ? last : reading->lines.count;
    bool *has_row = ARENA_ARRAY(gathering->arena, bool, last + 1);
    bool *is_continued = ARENA_ARRAY(gathering->arena, bool, last + 1);
    bool *is_placed = ARENA_ARRAY(gathering->arena, bool, draft->pieces.count + 1);
    for (size_t i = 0; i < reading->rows.count; i++)
        if (reading->rows.items[i]->piece)
            is_placed[reading->rows.items[i]->piece - draft->pieces.items] = true;
    for (size_t i = 0; i < draft->pieces.count; i++) {
        const Piece *piece = &draft->pieces.items[i];
        if (!is_placed[i])
            add_row(gathering,
                    (ReadRow){.line = piece->where.line, .role = piece->role, .piece = piece});
        for (int line = piece->where.line + 1; line <= piece->last_line && (size_t)line <= last;
             line++)
            is_continued[line] = true;
    }
    for (size_t i = 0; i < reading->rows.count; i++)
        if ((size_t)reading->rows.items[i]->line <= last)
            has_row[reading->rows.items[i]->line] = true;
    for (size_t i = 0; i < (sheet ? sheet->rows.count : reading->lines.count); i++) {
        int line = sheet ? sheet->rows.items[i].number : (int)i + 1;
        bool is_headings = sheet && i == import->table.row && !import->table.headless;
        if (!has_row[line] && !is_headings && (sheet || !text_is_blank(reading->lines.items[i])))
            add_row(gathering,
                    (ReadRow){.line = line, .role = is_continued[line] ? "continued" : "skip"});
    }
}

Reading reading_of(const Import *import) {
    const Draft *draft = import->draft;
    Gathering gathering = {
        .reading.draft = draft, .arena = draft->arena, .pieces.arena = draft->arena};
    Reading *reading = &gathering.reading;
    for (const char *at = import->text.data; at && *at; at = text_next_line(at))
        LIST_PUSH(draft->arena, reading->lines, text_slice(draft->arena, at, strcspn(at, "\r\n")));
    /* A side that is named twice belongs to its first line. */
    for (size_t i = draft->pieces.count; i > 0; i--)
        if (draft->pieces.items[i - 1].element)
            hash_put(&gathering.pieces, draft_key(draft, draft->pieces.items[i - 1].element),
                     &draft->pieces.items[i - 1]);
    reading->sum = add_members(&gathering, draft->oob, NULL);
    add_other_rows(&gathering, import);
    if (reading->rows.count)
        qsort(reading->rows.items, reading->rows.count, sizeof(ReadRow *), by_place);
    for (size_t i = 0; i < reading->rows.count; i++)
        reading->rows.items[i]->index = i;
    return *reading;
}
