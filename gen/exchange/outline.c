/* Each line is "Name - details". One with lines indented under it is a formation, and its details
   are its leader; any other is a unit. */
#include "exchange/outline.h"

#include "base/limits.h"
#include "exchange/sheet.h"
#include "exchange/shorthand.h"

#include <string.h>

typedef struct {
    const char *whole, *name, *details;
    int indent;
    Location where;
} Line;

typedef struct {
    Draft *draft;
    LIST(Line) lines;
    size_t next;
} Outline;

static const char *without_bullet(const char *text) {
    static const char *const bullets[] = {"- ",     "* ",     "+ ",     "\u2022",
                                          "\u25E6", "\u25AA", "\u2013 "};
    for (size_t i = 0; i < COUNT_OF(bullets); i++)
        if (text_starts_with(text, bullets[i]))
            return text + strlen(bullets[i]) + (text[strlen(bullets[i])] == ' ');
    return text;
}

/* A dash goes before a colon, and that before a bracket or comma, which may be part of a name. */
static void split_line(Arena *arena, Line *line) {
    static const char *const separators[] = {" - ", " -- ", " \u2013 ", "\u2014", ":", " (", ", "};
    line->name = line->whole;
    for (size_t i = 0; i < COUNT_OF(separators); i++) {
        const char *at = strstr(line->whole, separators[i]);
        if (!at || at == line->whole)
            continue;
        char *details = text_copy(arena, at + strlen(separators[i]));
        if (text_ends_with(separators[i], "(") && text_ends_with(details, ")"))
            details[strlen(details) - 1] = '\0';
        line->name = text_clean(arena, text_slice(arena, line->whole, (size_t)(at - line->whole)));
        line->details = text_is_blank(details) ? NULL : text_clean(arena, details);
        return;
    }
}

static bool gather_lines(Outline *outline, const char *text) {
    Arena *arena = outline->draft->arena;
    Location where = outline->draft->oob->where;
    while (*text && outline->lines.count <= MOST_ROWS) {
        size_t length = strcspn(text, "\r\n");
        char *raw = text_slice(arena, text, length);
        text += length + (text[length] != '\0') + text_starts_with(text + length, "\r\n");
        where.line++;
        /* A tab inside a pasted line parts the name from the rest. */
        char *tab = strchr(raw + strspn(raw, " \t-*"), '\t');
        if (tab && !text_is_blank(tab) && !strstr(raw, "\u2022"))
            *tab = ':';
        Line line = {without_bullet(text_clean(arena, raw)), NULL, NULL, sheet_indent(raw), where};
        if (*line.whole == '#' || !*text_key(arena, line.whole))
            continue;
        split_line(arena, &line);
        LIST_PUSH(arena, outline->lines, line);
    }
    if (outline->lines.count > MOST_ROWS)
        report_error(outline->draft->run, where,
                     "the list is past the limit of 100,000 units; split it");
    return outline->lines.count <= MOST_ROWS;
}

static bool has_children(const Outline *outline, size_t index) {
    return index + 1 < outline->lines.count &&
           outline->lines.items[index + 1].indent > outline->lines.items[index].indent;
}

static bool describes_unit(const Outline *outline, const Line *line) {
    Element trial = {.name = "unit"};
    return line->details && !shorthand_has_leaders(outline->draft, line->details) &&
           shorthand_read_words(outline->draft, &trial, line->details, line->where, false);
}

/* A top line with no leader and no level, over nothing but formations, names a side. */
static const char *side_named(const Outline *outline, size_t index) {
    const Line *line = &outline->lines.items[index];
    if (line->details)
        return text_equal(text_key(outline->draft->arena, line->name), "side") ? line->details
                                                                               : NULL;
    if (!has_children(outline, index) || draft_level_in(outline->draft, line->name))
        return NULL;
    return describes_unit(outline, line + 1) ? NULL : line->name;
}

static void read_leaf(Outline *outline, Element *parent, const Line *line) {
    Draft *draft = outline->draft;
    Element *formation = draft_holder(draft, parent, line->where);
    bool is_list = shorthand_is_counted(line->whole) || shorthand_has_leaders(draft, line->whole);
    Element *unit = NULL;
    if (is_list) {
        bool has_details = describes_unit(outline, line) && !shorthand_is_counted(line->details);
        unit = shorthand_read_list(draft, formation, has_details ? line->name : line->whole,
                                   line->where);
        unit = has_details ? unit : NULL;
    } else {
        unit = element_add(draft->arena, formation, "unit", line->where);
        draft_set(draft, unit, "name", line->name, line->where);
    }
    if (unit && line->details)
        shorthand_read_words(draft, unit, line->details, line->where, true);
}

static Element *read_formation(Outline *outline, Element *parent, const Line *line) {
    Draft *draft = outline->draft;
    Element *formation = element_add(draft->arena, parent, "formation", line->where);
    draft_set(draft, formation, "name", line->name, line->where);
    draft_level_from_name(draft, formation);
    if (line->details && shorthand_is_counted(line->details))
        shorthand_read_list(draft, formation, line->details, line->where);
    else if (line->details && *line->details >= '0' && *line->details <= '9')
        draft_unused(draft, line->where, "the totals on formations' lines");
    else if (line->details)
        shorthand_read_leader(draft, formation, line->details, line->where);
    return formation;
}

static void read_block(Outline *outline, Element *parent, int outer_indent, int depth) {
    Draft *draft = outline->draft;
    Element *side = NULL;
    while (outline->next < outline->lines.count && !report_is_full(draft->run) &&
           outline->lines.items[outline->next].indent > outer_indent) {
        size_t index = outline->next++;
        const Line *line = &outline->lines.items[index];
        const char *side_name = parent ? NULL : side_named(outline, index);
        bool is_unit = describes_unit(outline, line) || shorthand_is_counted(line->whole);
        bool has_list = line->details && shorthand_is_counted(line->details) &&
                        !shorthand_is_counted(line->whole);
        bool is_formation = has_children(outline, index) || has_list ||
                            (!is_unit && line->details && draft_level_in(draft, line->name));
        if (draft_is_total(draft, line->name) && !is_formation)
            continue;
        if (!parent && !side_name && !is_formation && !is_unit) {
            draft_unused(draft, line->where,
                         text_format(draft->arena, "the line \"%s\"",
                                     text_excerpt(draft->arena, line->whole)));
            continue;
        }
        if (!parent && (side_name || !side))
            side = draft_side(draft, side_name, line->where);
        Element *above = parent ? parent : side;
        if (depth > LIMIT_NESTING + 1)
            report_error(draft->run, line->where,
                         "the list is nested past the limit of 32; indent it less");
        else if (side_name || is_formation)
            read_block(outline, side_name ? side : read_formation(outline, above, line),
                       line->indent, depth + 1);
        else
            read_leaf(outline, above, line);
        if (depth > LIMIT_NESTING + 1)
            outline->next = outline->lines.count;
    }
}

void outline_read(Draft *draft, const char *text) {
    Outline outline = {.draft = draft};
    if (gather_lines(&outline, text))
        read_block(&outline, NULL, -1, 0);
}
