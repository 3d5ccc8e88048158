/* One run of the engine: its memory, and the messages that it has for the user. */
#ifndef BASE_RUN_H
#define BASE_RUN_H

#include "base/hash.h"
#include "base/text.h"

/* Any part may be missing. In a spreadsheet, `line` is the row and `column` counts from 1. */
typedef struct {
    const char *file;
    const char *sheet;
    int line;
    int column;
} Location;

#define NOWHERE ((Location){0})
#define WHOLE_FILE(path) ((Location){.file = (path)})

/* A note is advice on a sound file, which --strict lets pass. */
typedef enum { SEVERITY_NOTE, SEVERITY_WARNING, SEVERITY_ERROR } Severity;

typedef struct {
    Severity severity;
    Location where;
    const char *text; /* free of control characters */
    size_t order;
} Message;

typedef struct {
    const char *data; /* followed by a NUL that `length` does not count */
    size_t length;
} Bytes;

typedef struct {
    const char *path;
    Bytes bytes;
    Location asked_at;
} FileRead;

typedef struct {
    Arena *arena;
    LIST(FileRead) files_read; /* all but the built-in games and fonts */
    const char *root;          /* a folder whose files are within any file's reach, or NULL */
    Hash copies;               /* the absolute paths of the copies that it makes, by original */
    Hash *built_in;            /* the roots of the built-in XML files that it has parsed, by path */
    LIST(Message) messages;
    size_t sorted;
    Hash seen;
    Location own_ruleset; /* the user's, which answers for errors met in built-in templates */
    int errors, warnings, notes; /* how often one was reported, repeats included */
} Run;

Run *run_create(void);
void run_destroy(Run *run);

/* The text reads "who: what; what would work". A message is kept once however often it comes. */
void report(Run *run, Severity severity, Location where, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
#define report_error(run, ...) report(run, SEVERITY_ERROR, __VA_ARGS__)
#define report_warning(run, ...) report(run, SEVERITY_WARNING, __VA_ARGS__)
#define report_note(run, ...) report(run, SEVERITY_NOTE, __VA_ARGS__)
/* "note", "warning" or "error". */
const char *report_severity_name(Severity severity);
/* True once there are so many messages that looking for more is pointless. */
bool report_is_full(const Run *run);

/* Puts the messages that have come since the last sorting in order, by file and line. */
void report_sort(Run *run);
/* Whether a terminal could take the character for a command. */
bool report_is_control(int c);
/* `text` with each of those replaced by a question mark. */
const char *report_printable(Arena *arena, const char *text);
/* A spreadsheet's name for a column: A, B, ... AA. */
const char *report_column_name(Arena *arena, int column);

#endif
