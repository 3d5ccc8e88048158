/* Reading the players' names, one to a line. */
#include "scenario/roll.h"

#include "base/buffer.h"
#include "base/encoding.h"
#include "base/limits.h"
#include "scenario/scenario.h"

#include <string.h>

static bool is_heading(Arena *arena, const char *line) {
    TextList words = text_split(arena, line, " ,");
    for (size_t i = 0; i < words.count; i++)
        if (!text_has_word("name names surname forename first last full given family firstname "
                           "lastname student students pupil pupils player players",
                           text_key(arena, words.items[i])))
            return false;
    return true;
}

/* A row of a sheet becomes "Surname, Name", without the quotes round its cells. */
static const char *tidy_name(Arena *arena, const char *line) {
    TextList cells = text_split(arena, line, ",;\t");
    Buffer name = {.arena = arena};
    bool quoted = false;
    for (size_t i = 0; i < cells.count; i++) {
        const char *cell = cells.items[i] + (*cells.items[i] == '"');
        quoted |= cell != cells.items[i];
        bool closes = quoted && text_ends_with(cell, "\"");
        quoted &= !closes;
        if (strlen(cell) > closes)
            buffer_format(&name, "%s%.*s", name.length ? ", " : "", (int)strlen(cell) - closes,
                          cell);
    }
    return text_clean(arena, buffer_text(&name));
}

Roll roll_read(Run *run, const char *path) {
    Roll roll = {0};
    Bytes bytes;
    if (!file_read(run, path, NOWHERE, &bytes) || !encoding_to_utf8(run, path, bytes, &bytes))
        return roll;
    Location where = WHOLE_FILE(path);
    for (const char *at = bytes.data; *at; at = text_next_line(at)) {
        const char *name = tidy_name(run->arena, text_slice(run->arena, at, strcspn(at, "\r\n")));
        where.line++;
        if (text_characters(name) > LIMIT_NAME_CHARACTERS)
            report_error(run, where,
                         "\"%s\" is past the limit of 200 characters; put one name on each line",
                         text_excerpt(run->arena, name));
        if (!*name || (!roll.count && is_heading(run->arena, name)))
            continue;
        Element *player = element_add(run->arena, NULL, "player", where);
        element_set(run->arena, player, "name", name, where);
        LIST_PUSH(run->arena, roll, player);
    }
    if (roll.count < FEWEST_PLAYERS || roll.count > MOST_PLAYERS)
        report_error(run, WHOLE_FILE(path), "it has %zu names; expected %d to %d, one to a line",
                     roll.count, FEWEST_PLAYERS, MOST_PLAYERS);
    return roll;
}
