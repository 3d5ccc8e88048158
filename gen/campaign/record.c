/* Writing new strengths into the user's own files. */
#include "base/number.h"
#include "base/xml_edit.h"
#include "campaign/aftermath.h"
#include "rules/node.h"
#include "rules/ruleset.h"

#include <string.h>
#include <zlib.h>

typedef struct {
    const char *name, *value; /* a NULL value clears it */
} Change;

/* A formation that came with its borrowed superior has no tag in this file until it is given one.
 */
static void change_formation(XmlEditor *editor, const Element *formation, const Change *changes,
                             size_t count) {
    Buffer added = {.arena = editor->arena};
    for (size_t i = 0; i < count; i++) {
        const char *old = element_get(formation, changes[i].name);
        const char *value = changes[i].value;
        if (value ? text_equal(old, value) : text_is_blank(old))
            continue;
        /* A loss that the lending file holds can only be cancelled from here. */
        if (!value && formation->lender && element_get(formation->lender, changes[i].name))
            value = "0";
        if (formation->written)
            xml_edit_attribute(editor, formation->written, changes[i].name, value);
        else if (value)
            xml_add_attribute(&added, changes[i].name, value);
    }
    if (!added.length)
        return;
    Buffer tag = {.arena = editor->arena};
    buffer_add(&tag, "<formation");
    xml_add_attribute(&tag, "use", element_get(formation, "name"));
    buffer_format(&tag, "%s/>", buffer_text(&added));
    while (!formation->written)
        formation = formation->parent;
    xml_edit_add_child(editor, formation->written, buffer_text(&tag));
}

static void move_references(XmlEditor *editor, const Army *army, const char *path) {
    Arena *arena = editor->arena;
    const Element *oob = army->source->written;
    if (text_equal(path, "-") ||
        file_same(path_beside(arena, path, "."), path_beside(arena, army->path, ".")))
        return;
    if (element_get(oob, "ruleset"))
        xml_edit_attribute(editor, oob, "ruleset", ruleset_reference(army->rules, path));
    const char *lender = army->source->lender ? army->source->lender->where.file : NULL;
    if (lender)
        xml_edit_attribute(editor, oob, "from",
                           file_is_builtin(lender) ? path_stem(arena, lender)
                                                   : path_from(arena, path, lender));
    const Element *scenario = element_child(oob, "scenario");
    const Element *map = scenario ? element_child(scenario, "map") : NULL;
    if (map && element_get(map, "image"))
        xml_edit_attribute(
            editor, map, "image",
            path_from(arena, path, path_beside(arena, army->path, element_get(map, "image"))));
}

Buffer aftermath_rewrite(const Army *army, const Aftermath *aftermath, const char *path) {
    XmlEditor editor = {.arena = army->rules->run->arena, .root = army->source->written};
    move_references(&editor, army, path);
    for (size_t i = 0; i < aftermath->outcomes.count; i++) {
        const Outcome *outcome = &aftermath->outcomes.items[i];
        const Change changes[] = {{"sp", number_text(editor.arena, outcome->points_left, 0)},
                                  {"lost", NULL},
                                  {"pursuit", NULL}};
        change_formation(&editor, outcome->formation->source, changes, COUNT_OF(changes));
    }
    return xml_edit_finish(&editor);
}

/* The battle is known by its title and its losses, so that renaming its file changes nothing. */
static const char *battle_mark(const Army *army, const Aftermath *aftermath) {
    Buffer facts = {.arena = army->rules->run->arena};
    const char *title = node_text(army->root, "title");
    buffer_format(&facts, "%s:", title ? title : "");
    for (size_t i = 0; i < aftermath->outcomes.count; i++)
        buffer_format(&facts, "%s=%d;", node_who(aftermath->outcomes.items[i].formation),
                      aftermath->outcomes.items[i].lost);
    return text_format(facts.arena, "Losses of battle %08lx are included",
                       crc32(0, (const Bytef *)facts.data, (uInt)facts.length));
}

bool aftermath_is_recorded(const Army *army, const Aftermath *aftermath) {
    const Element *lender = army->source->lender;
    return lender && strstr(lender->text, battle_mark(army, aftermath));
}

Buffer aftermath_carry_back(const Army *army, const Aftermath *aftermath) {
    Run *run = army->rules->run;
    XmlEditor editor = {.arena = run->arena, .root = army->source->lender->written};
    for (size_t i = 0; i < aftermath->outcomes.count; i++) {
        const Outcome *outcome = &aftermath->outcomes.items[i];
        const Element *formation = outcome->formation->source;
        const Change changes[] = {{"sp", number_text(run->arena, outcome->points_left, 0)},
                                  {"lost", NULL},
                                  {"pursuit", NULL},
                                  {"start-sp", element_get(formation, "start-sp")}};
        if (formation->lender)
            change_formation(&editor, formation->lender, changes, COUNT_OF(changes));
        else
            report_warning(run, formation->where,
                           "%s: it is not borrowed, so the campaign file has no place for its "
                           "strength; add it there",
                           node_who(outcome->formation));
    }
    Buffer text = xml_edit_finish(&editor);
    const char *line_end = xml_edit_line_end(&editor);
    char *title = text_copy(
        run->arena, node_text(army->root, "title") ? node_text(army->root, "title") : "untitled");
    for (char *hyphens = strstr(title, "--"); hyphens; hyphens = strstr(hyphens, "--"))
        *hyphens = ' ';
    buffer_format(&text, "%s<!-- %s (%s). -->%s", text_ends_with(text.data, "\n") ? "" : line_end,
                  battle_mark(army, aftermath), title, line_end);
    return text;
}
