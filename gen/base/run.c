/* Collecting messages. */
#include "base/run.h"

#include "base/buffer.h"
#include "base/builtin.h"
#include "base/limits.h"

#include <stdlib.h>
#include <string.h>

Run *run_create(void) {
    Arena *arena = arena_create();
    Run *run = ARENA_NEW(arena, Run);
    run->arena = arena;
    run->seen.arena = arena;
    run->copies.arena = arena;
    run->built_in = ARENA_NEW(arena, Hash);
    run->built_in->arena = arena;
    return run;
}

void run_destroy(Run *run) {
    arena_destroy(run->arena);
}

bool report_is_control(int c) {
    bool reorders = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    return c < ' ' || (c >= 0x7F && c <= 0x9F) || reorders;
}

const char *report_printable(Arena *arena, const char *text) {
    Buffer safe = {.arena = arena};
    buffer_reserve(&safe, strlen(text));
    for (int c; (c = text_next(&text));)
        buffer_add_codepoint(&safe, report_is_control(c) ? '?' : c);
    return buffer_text(&safe);
}

const char *report_column_name(Arena *arena, int column) {
    char letters[8] = "";
    char *start = letters + sizeof letters - 1;
    for (; column > 0; column = (column - 1) / 26)
        *--start = (char)('A' + (column - 1) % 26);
    return text_copy(arena, start);
}

static void add_cell(Buffer *text, Location where) {
    if (!where.sheet && !where.column)
        return;
    buffer_add(text, " (");
    if (where.sheet)
        buffer_format(text, "sheet \"%s\"%s", where.sheet, where.line ? ", " : "");
    if (where.line)
        buffer_format(text, "row %d", where.line);
    if (where.column)
        buffer_format(text, ", column %s", report_column_name(text->arena, where.column));
    buffer_add(text, ")");
}

const char *report_severity_name(Severity severity) {
    static const char *const names[] = {"note", "warning", "error"};
    return names[severity];
}

bool report_is_full(const Run *run) {
    return run->errors >= LIMIT_MESSAGES;
}

void report(Run *run, Severity severity, Location where, const char *format, ...) {
    int *const counts[] = {&run->notes, &run->warnings, &run->errors};
    int *count = counts[severity];
    if (++*count > LIMIT_MESSAGES)
        return;
    Buffer text = {.arena = run->arena};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&text, format, arguments);
    va_end(arguments);
    if (severity == SEVERITY_ERROR && run->own_ruleset.file && where.file &&
        text_starts_with(where.file, BUILTIN_PREFIX "templates/")) {
        buffer_format(&text, " (the built-in %s met this in what your ruleset declares)",
                      strrchr(where.file, '/') + 1);
        where = run->own_ruleset;
    }
    add_cell(&text, where);
    if (*count == LIMIT_MESSAGES)
        buffer_add(&text, " (the limit of 20,000 messages is reached; mend these first)");
    const char *key = text_format(run->arena, "%s:%d:%s", where.file ? where.file : "", where.line,
                                  buffer_text(&text));
    if (hash_get(&run->seen, key))
        return;
    hash_put(&run->seen, key, run);
    Message message = {severity, where, report_printable(run->arena, buffer_text(&text)),
                       run->messages.count};
    LIST_PUSH(run->arena, run->messages, message);
}

static int by_place(const void *left, const void *right) {
    const Message *a = left;
    const Message *b = right;
    int files = strcmp(a->where.file ? a->where.file : "", b->where.file ? b->where.file : "");
    if (files)
        return files;
    if (a->where.line != b->where.line)
        return a->where.line - b->where.line;
    return a->order < b->order ? -1 : 1;
}

void report_sort(Run *run) {
    if (run->sorted < run->messages.count)
        qsort(run->messages.items + run->sorted, run->messages.count - run->sorted, sizeof(Message),
              by_place);
    run->sorted = run->messages.count;
}
