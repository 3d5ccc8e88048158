/* The record, and a battle's new strengths, as changes to the text of an XML file. */
#include "campaign/record.h"

#include "base/number.h"
#include "base/xml_edit.h"
#include "campaign/battle_day.h"
#include "campaign/entry.h"
#include "campaign/event_grammar.h"
#include "campaign/ledger.h"
#include "rules/ruleset.h"

typedef struct {
    const char *name, *value; /* a NULL value clears it */
} Setting;

typedef struct {
    XmlEditor xml;
    NameIndex lent; /* the formations of the file that this one borrows from */
} Editor;

static void add_on_one_line(Buffer *out, const char *text) {
    for (; *text; text++) {
        if (*text == '\n' || *text == '\r')
            buffer_format(out, "&#%d;", *text);
        else
            buffer_add_char(out, *text);
    }
}

static void write_element(Buffer *out, const Element *element, int depth) {
    Buffer line = {.arena = out->arena};
    buffer_format(&line, "%*s<%s", 2 * depth, "", element->name);
    for (size_t i = 0; i < element->attributes.count; i++)
        xml_add_attribute(&line, element->attributes.items[i].name,
                          element->attributes.items[i].value);
    buffer_add(&line, element->first_child ? ">" : "/>");
    bool holds_words = element->first_child && !element->first_child->name;
    if (holds_words) {
        xml_add_text(&line, element_text(out->arena, element));
        buffer_format(&line, "</%s>", element->name);
    }
    add_on_one_line(out, buffer_text(&line));
    buffer_add_char(out, '\n');
    if (holds_words || !element->first_child)
        return;
    for (const Element *child = element->first_child; child; child = child->next)
        if (child->name)
            write_element(out, child, depth + 1);
    buffer_format(out, "%*s</%s>\n", 2 * depth, "", element->name);
}

const char *record_lines(Arena *arena, const Element *element, int depth) {
    Buffer lines = {.arena = arena};
    if (element)
        write_element(&lines, element, depth);
    return buffer_text(&lines);
}

const char *record_in_xml(Arena *arena, const Element *record) {
    const char *lines = record_lines(arena, record, 1);
    const char *entries = text_next_line(lines);
    return text_format(arena,
                       "%.*s    <!-- The armies above are as they began. These entries bring them "
                       "up to date. -->\n%s",
                       (int)(entries - lines), lines, entries);
}

/* `oob` is the root after borrowing. */
static Editor editor_open(Run *run, const Element *oob) {
    Editor editor = {.xml = {.arena = run->arena, .root = oob->written}, .lent.run = run};
    if (oob->lender)
        borrow_index(&editor.lent, oob->lender);
    return editor;
}

/* A formation that came with its borrowed superior has no tag in this file until given one. */
static void add_tag(Editor *editor, const Element *formation, const char *attributes) {
    const Element *superior = formation;
    while (!superior->written)
        superior = superior->parent;
    const char *name = names_unique(&editor->lent, formation->lender, superior->lender);
    if (!name) {
        report_error(editor->lent.run, formation->where,
                     "%s: others have the same name, so its new strength cannot be written down; "
                     "give it a name or a leader of its own",
                     element_get(formation, "name") ? element_get(formation, "name") : "formation");
        return;
    }
    Buffer tag = {.arena = editor->xml.arena};
    buffer_add(&tag, "<formation");
    xml_add_attribute(&tag, "use", name);
    buffer_format(&tag, "%s/>", attributes);
    xml_edit_add_child(&editor->xml, superior->written, buffer_text(&tag));
}

static void change_formation(Editor *editor, const Element *formation, const Setting *changes,
                             size_t count) {
    Buffer added = {.arena = editor->xml.arena};
    for (size_t i = 0; i < count; i++) {
        const char *old = element_get(formation, changes[i].name);
        const char *value = changes[i].value;
        if (value ? text_equal(old, value) : text_is_blank(old))
            continue;
        /* Removing the attribute would let the lending file's value through, so 0 is written. */
        if (!value && formation->lender && element_get(formation->lender, changes[i].name))
            value = "0";
        if (formation->written)
            xml_edit_attribute(&editor->xml, formation->written, changes[i].name, value);
        else if (value)
            xml_add_attribute(&added, changes[i].name, value);
    }
    if (added.length)
        add_tag(editor, formation, buffer_text(&added));
}

/* A picture that the copy could not reach has been copied beside it. */
static void move_pictures(XmlEditor *editor, const Run *run, const Element *element,
                          const char *path) {
    Arena *arena = editor->arena;
    const char *name = element_is(element, "map") ? "image" : "picture";
    if (!text_is_blank(element_get(element, name))) {
        const char *picture = path_beside(arena, element->where.file, element_get(element, name));
        const char *copy = hash_get(&run->copies, picture);
        xml_edit_attribute(editor, element, name, path_from(arena, path, copy ? copy : picture));
    }
    for (const Element *child = element->first_child; child; child = child->next)
        if (!event_is_one(child) && !element_get(child, "fate"))
            move_pictures(editor, run, child, path);
}

static void move_references(XmlEditor *editor, const Army *army, const char *path) {
    Arena *arena = editor->arena;
    const Element *oob = army->source->written;
    const char *lender = army->source->lender ? army->source->lender->where.file : NULL;
    if (lender && file_is_builtin(lender) && file_is_builtin(army->path))
        xml_edit_attribute(editor, oob, "from", entry_reference(arena, path, lender));
    if (text_equal(path, "-") || file_is_builtin(army->path) ||
        file_same(path_beside(arena, path, "."), path_beside(arena, army->path, ".")))
        return;
    if (element_get(oob, "ruleset"))
        xml_edit_attribute(editor, oob, "ruleset", ruleset_reference(army->rules, path));
    if (lender && !file_is_builtin(lender))
        xml_edit_attribute(editor, oob, "from", entry_reference(arena, path, lender));
    move_pictures(editor, army->rules->run, oob, path);
}

static void change_unit(Editor *editor, const Outcome *outcome) {
    const Element *unit = outcome->troops;
    if (!unit->written || !element_get(unit->written, "lost"))
        return;
    int missing = line_number(unit, "short-by", 0) + outcome->battle_loss;
    xml_edit_attribute(&editor->xml, unit->written, "lost", NULL);
    if (missing)
        xml_edit_attribute(&editor->xml, unit->written, "short-by",
                           number_text(editor->xml.arena, missing, 0));
}

/* What happened that day must not happen again when the copy is fought. Its loans may stand. */
static void clear_the_day(Editor *editor, const Season *battle) {
    Arena *arena = editor->xml.arena;
    const Element *root = editor->xml.root;
    ElementList events = events_in(arena, root);
    for (size_t i = 0; i < events.count; i++)
        if (!element_is(events.items[i], "lend"))
            xml_edit_replace(&editor->xml, events.items[i], "");
    ElementList leaders = lines_below(arena, battle->oob, "leader");
    for (size_t i = 0; i < leaders.count; i++)
        if (leaders.items[i]->lender && leaders.items[i]->written &&
            element_get(leaders.items[i]->written, "fate"))
            xml_edit_replace(&editor->xml, leaders.items[i]->written, "");
    ElementList formations = lines_below(arena, root, "formation");
    for (size_t i = 0; i < formations.count; i++)
        if (!event_is_one(formations.items[i]->parent))
            xml_edit_attribute(&editor->xml, formations.items[i], "broken", NULL);
    UnitLineList lines = day_unit_lines(arena, battle->oob);
    for (size_t i = 0; i < lines.count && battle->ledger->rules->campaign; i++)
        xml_edit_replace(&editor->xml, lines.items[i].line, "");
    xml_edit_attribute(&editor->xml, root, "corrects", NULL);
}

Buffer record_copy_battle(const Season *battle, const Aftermath *aftermath, const char *path) {
    Run *run = battle->run;
    Editor editor = editor_open(run, battle->oob);
    move_references(&editor.xml, battle->army, path);
    clear_the_day(&editor, battle);
    for (size_t i = 0; i < aftermath->outcomes.count; i++) {
        const Outcome *outcome = &aftermath->outcomes.items[i];
        const Setting changes[] = {
            {"sp", number_text(run->arena, outcome->now, 0)},
            {"lost", NULL},
            {"pursuit", NULL},
            {"carried", outcome->carried ? number_text(run->arena, outcome->carried, 0) : NULL}};
        if (element_is(outcome->troops, "unit"))
            change_unit(&editor, outcome);
        else
            change_formation(&editor, outcome->troops, changes, COUNT_OF(changes));
    }
    return xml_edit_finish(&editor.xml);
}

/* Moves the strengths in a migrated record's <opening> lines onto the formations themselves. */
static void write_openings_in(Editor *editor, Ledger *campaign, Element *record) {
    Arena *arena = campaign->run->arena;
    Ledger *as_written = ARENA_NEW(arena, Ledger);
    *as_written = *campaign;
    as_written->record = NULL;
    const Season *written = ledger_season(as_written, 0);
    const Season *opening = ledger_season(campaign, 0);
    *editor = editor_open(campaign->run, written->oob);
    for (Element *line = NULL; (line = element_child(record, "opening")); borrow_detach(line)) {
        const Element *formation = season_seek(written, line, "formation");
        const Element *began = season_seek(opening, line, "formation");
        if (!formation || !began)
            continue;
        const Setting changes[] = {{"sp", element_get(began, "sp")},
                                   {"start-sp", element_get(began, "start-sp")}};
        change_formation(editor, formation, changes, COUNT_OF(changes));
    }
}

static bool has_same_tag(Arena *arena, const Element *a, const Element *b) {
    return text_equal(record_lines(arena, line_copy(arena, NULL, a, false), 0),
                      record_lines(arena, line_copy(arena, NULL, b, false), 0));
}

/* Entries that stay as they are keep their text, and so do the comments between them. */
static void revise_entries(XmlEditor *editor, const Element *old, const Element *record) {
    Arena *arena = editor->arena;
    const Element *new = record->first_child;
    for (const Element *entry = old->first_child; entry; entry = entry->next) {
        const char *lines = record_lines(arena, new, 2);
        if (!text_equal(lines, record_lines(arena, entry, 2)))
            xml_edit_replace(editor, entry, lines);
        new = new ? new->next : NULL;
    }
    for (; new; new = new->next)
        xml_edit_append(editor, old, record_lines(arena, new, 2));
}

Buffer record_write(Ledger *campaign, Element *record) {
    Arena *arena = campaign->run->arena;
    const ArmyFile *file = campaign->file;
    Editor editor = {.xml = {.arena = arena, .root = file->root}};
    if (element_child(record, "opening"))
        write_openings_in(&editor, campaign, record);
    const Element *old = file->record;
    const char *lines = record->first_child ? record_in_xml(arena, record) : "";
    if (!old)
        xml_edit_append(&editor.xml, file->root, lines);
    else if (old->first_child && record->first_child && has_same_tag(arena, old, record))
        revise_entries(&editor.xml, old, record);
    else
        xml_edit_replace(&editor.xml, old, lines);
    return xml_edit_finish(&editor.xml);
}
