/* Reading the players' names from a plain list, or from a school office's sheet. */
#include "scenario/player_names.h"

#include "base/buffer.h"
#include "base/encoding.h"
#include "base/limits.h"
#include "scenario/scenario.h"
#include "sheets/sheet.h"

/* A title or a date may stand above the headings. */
enum { ROWS_ABOVE_HEADINGS = 8 };

typedef enum { HOLDS_OTHER = -1, HOLDS_NAME, HOLDS_GIVEN, HOLDS_FAMILY, NAME_PARTS } Holds;

/* The words in headings such as "First name". A longer word must come before any that it starts
   with. */
static const struct {
    const char *key;
    Holds holds;
} heading_words[] = {
    {"first", HOLDS_GIVEN},   {"given", HOLDS_GIVEN},    {"fore", HOLDS_GIVEN},
    {"vor", HOLDS_GIVEN},     {"prenom", HOLDS_GIVEN},   {"last", HOLDS_FAMILY},
    {"family", HOLDS_FAMILY}, {"surname", HOLDS_FAMILY}, {"nachname", HOLDS_FAMILY},
    {"names", HOLDS_NAME},    {"name", HOLDS_NAME},      {"nom", HOLDS_NAME},
    {"students", HOLDS_NAME}, {"student", HOLDS_NAME},   {"pupils", HOLDS_NAME},
    {"pupil", HOLDS_NAME},    {"players", HOLDS_NAME},   {"player", HOLDS_NAME},
    {"learner", HOLDS_NAME},  {"full", HOLDS_NAME},      {"legal", HOLDS_NAME},
    {"preferred", HOLDS_NAME}};

static Holds column_holds(Arena *arena, const char *heading) {
    const char *rest = heading ? text_key(arena, heading) : "";
    bool seen[NAME_PARTS] = {false};
    do {
        size_t word = 0;
        while (word < COUNT_OF(heading_words) && !text_starts_with(rest, heading_words[word].key))
            word++;
        if (word == COUNT_OF(heading_words))
            return HOLDS_OTHER;
        seen[heading_words[word].holds] = true;
        rest += strlen(heading_words[word].key);
    } while (*rest);
    if (seen[HOLDS_GIVEN] == seen[HOLDS_FAMILY])
        return HOLDS_NAME;
    return seen[HOLDS_GIVEN] ? HOLDS_GIVEN : HOLDS_FAMILY;
}

typedef struct {
    const Sheet *sheet;
    size_t first_row;
    size_t headings;            /* how many cells the row of headings has; 0 when there is none */
    size_t columns[NAME_PARTS]; /* the first of each sort, counted from 1; 0 for none */
    size_t command;             /* likewise, the column that says who commands what */
} ClassList;

static size_t find_command(Arena *arena, const Row *row) {
    for (size_t column = 1; column <= row->cells.count; column++) {
        const char *heading = sheet_cell(row, column - 1).text;
        if (heading &&
            text_has_word("command commands commander formation", text_key(arena, heading)))
            return column;
    }
    return 0;
}

static ClassList find_headings(Arena *arena, const Sheet *sheet) {
    ClassList list = {.sheet = sheet};
    for (size_t i = 0; i < sheet->rows.count && i <= ROWS_ABOVE_HEADINGS && !list.headings; i++) {
        const Row *row = &sheet->rows.items[i];
        for (size_t column = row->cells.count; column > 0; column--) {
            Holds holds = column_holds(arena, sheet_cell(row, column - 1).text);
            /* Below the first row, a lone word such as Last is somebody's name and not a
               heading. */
            if (holds == HOLDS_OTHER || (i > 0 && holds != HOLDS_NAME && sheet_filled(row) == 1))
                continue;
            list.columns[holds] = column;
            list.headings = sheet_filled(row);
            list.first_row = i + 1;
        }
        list.command = sheet_filled(row) > 1 ? find_command(arena, row) : 0;
        /* Beside a Command column, the first other one has the names, whatever its heading. */
        if (list.command && !list.headings) {
            list.columns[HOLDS_NAME] = list.command == 1 ? 2 : 1;
            list.headings = sheet_filled(row);
            list.first_row = i + 1;
        }
    }
    return list;
}

/* A text file is offered once for each delimiter, and the right one cuts it into most cells. Of a
   workbook, the first sheet that shows is read. */
static ClassList choose_list(Arena *arena, SheetList sheets) {
    ClassList best = {0};
    for (size_t i = 0; i < sheets.count && !(best.sheet && best.sheet->name); i++) {
        if (sheets.items[i].hidden || !sheets.items[i].rows.count)
            continue;
        ClassList list = find_headings(arena, &sheets.items[i]);
        if (!best.sheet || list.headings > best.headings ||
            (list.headings == best.headings && list.sheet->cells > best.sheet->cells))
            best = list;
    }
    return best;
}

/* Joins the pieces with commas. Addresses, numbers and forms such as 9B are left out, unless there
   is nothing else. */
static const char *without_records(Arena *arena, const char *text) {
    TextList pieces = text_split(arena, text, ",;\t");
    Buffer name = {.arena = arena};
    for (size_t i = 0; i < pieces.count; i++)
        if (!strpbrk(pieces.items[i], "@0123456789"))
            buffer_format(&name, "%s%s", name.length ? ", " : "", pieces.items[i]);
    return text_clean(arena, name.length || !pieces.count ? buffer_text(&name) : pieces.items[0]);
}

static const char *cell_text(const Row *row, size_t column) {
    const char *text = column ? sheet_cell(row, column - 1).text : NULL;
    return text ? text : "";
}

/* "Amira Khan" or "Khan, Amira", in the order of the columns. */
static const char *name_in_row(Arena *arena, const ClassList *list, const Row *row) {
    if (list->headings < 2) {
        Buffer cells = {.arena = arena};
        for (size_t column = 1; column <= row->cells.count; column++)
            buffer_format(&cells, "%s,", cell_text(row, column));
        return without_records(arena, buffer_text(&cells));
    }
    size_t whole = list->columns[HOLDS_NAME];
    size_t given = list->columns[HOLDS_GIVEN];
    size_t family = list->columns[HOLDS_FAMILY];
    if (whole && !given)
        return without_records(arena, cell_text(row, whole));
    family = family ? family : whole;
    if (given < family)
        return text_clean(
            arena, text_format(arena, "%s %s", cell_text(row, given), cell_text(row, family)));
    return without_records(
        arena, text_format(arena, "%s,%s", cell_text(row, family), cell_text(row, given)));
}

/* When it is the last column, "Ann,Leith,Cole" gives Ann both, although no quotes join them. */
static const char *command_in_row(Arena *arena, const ClassList *list, const Row *row) {
    Buffer cells = {.arena = arena};
    size_t last = list->command == list->headings ? row->cells.count : list->command;
    for (size_t column = list->command; column && column <= last; column++)
        if (*cell_text(row, column))
            buffer_format(&cells, "%s%s", cells.length ? ", " : "", cell_text(row, column));
    return text_clean(arena, buffer_text(&cells));
}

static bool read_sheets(Run *run, const char *path, SheetList *sheets) {
    Bytes bytes;
    if (!file_read(run, path, NOWHERE, &bytes))
        return false;
    if (sheets_is_workbook(path, bytes))
        return sheets_from_workbook(run, path, bytes, sheets);
    return encoding_to_utf8(run, path, bytes, &bytes) && sheets_from_text(run, path, bytes, sheets);
}

PlayerNames player_names_read(Run *run, const char *path) {
    PlayerNames roll = {0};
    SheetList sheets = {0};
    if (!read_sheets(run, path, &sheets))
        return roll;
    ClassList list = choose_list(run->arena, sheets);
    if (list.sheet && list.sheet->unclosed_quote) {
        report_error(run, (Location){.file = path, .line = list.sheet->unclosed_quote},
                     "a quotation mark opens here and never closes; remove it");
        return roll;
    }
    for (size_t i = list.first_row; list.sheet && i < list.sheet->rows.count; i++) {
        const Row *row = &list.sheet->rows.items[i];
        const char *name = name_in_row(run->arena, &list, row);
        Location where = {.file = path, .sheet = list.sheet->name, .line = row->number};
        if (text_characters(name) > LIMIT_NAME_CHARACTERS)
            report_error(run, where,
                         "\"%s\" is past the limit of 200 characters; put one name on each line",
                         text_excerpt(run->arena, name));
        if (!*name || row->hidden ||
            (list.headings > 1 && column_holds(run->arena, name) != HOLDS_OTHER))
            continue;
        Element *player = element_add(run->arena, NULL, "player", where);
        element_set(run->arena, player, "name", name, where);
        const char *command = command_in_row(run->arena, &list, row);
        if (*command)
            element_set(run->arena, player, "command", command, where);
        LIST_PUSH(run->arena, roll, player);
    }
    if (roll.count < FEWEST_PLAYERS || roll.count > MOST_PLAYERS)
        report_error(run, WHOLE_FILE(path), "it has %zu name%s; expected %d to %d, one to a line",
                     roll.count, roll.count == 1 ? "" : "s", FEWEST_PLAYERS, MOST_PLAYERS);
    return roll;
}
