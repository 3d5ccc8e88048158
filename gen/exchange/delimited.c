/* CSV and its relatives, through libcsv. */
#include "exchange/sheet.h"

#include <csv.h>
#include <string.h>

enum { SNIFFED_BYTES = 16384 };

typedef struct {
    Run *run;
    Sheet sheet;
    int row, column;
    bool failed;
} Reader;

static void on_cell(void *bytes, size_t length, void *data) {
    Reader *reader = data;
    reader->column++;
    if (length && !reader->failed)
        reader->failed = !sheet_put(reader->run, &reader->sheet, reader->row, reader->column,
                                    (Cell){.text = text_slice(reader->run->arena, bytes, length)});
}

static void on_row(int terminator, void *data) {
    (void)terminator;
    Reader *reader = data;
    reader->row++;
    reader->column = 0;
}

/* Spaces that open a row may be indentation, so only those after a delimiter are passed over. */
static int never(unsigned char character) {
    (void)character;
    return 0;
}

static Bytes tidied(Arena *arena, Bytes text, char delimiter) {
    char *start = arena_alloc(arena, text.length + 1);
    char *out = start;
    for (const char *at = text.data; *at; at++) {
        if (*at != '\r' || at[1] != '\n')
            *out++ = (char)(*at == '\r' ? '\n' : *at);
        size_t spaces = strspn(at + 1, *at == delimiter || *at == '"' ? " " : "");
        char next = at[1 + spaces];
        bool pads_quote =
            *at == delimiter ? next == '"' : next == delimiter || strchr("\r\n", next);
        at += pads_quote ? spaces : 0;
    }
    return (Bytes){start, (size_t)(out - start)};
}

static bool read_with(Run *run, const char *file, Bytes text, char delimiter, SheetList *sheets) {
    Reader reader = {.run = run, .sheet.file = file, .row = 1};
    struct csv_parser parser;
    /* Strict mode would reject 6" gun. */
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)delimiter);
    csv_set_space_func(&parser, never);
    csv_set_blk_size(&parser, 1 << 20);
    text = tidied(run->arena, text, delimiter);
    for (size_t done = 0; done < text.length && !reader.failed; done += SNIFFED_BYTES)
        csv_parse(&parser, text.data + done,
                  text.length - done < SNIFFED_BYTES ? text.length - done : SNIFFED_BYTES, on_cell,
                  on_row, &reader);
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    if (csv_fini(&parser, on_cell, on_row, &reader) != 0)
        reader.sheet.unclosed_quote = reader.row;
    csv_free(&parser);
    LIST_PUSH(run->arena, *sheets, reader.sheet);
    return !reader.failed;
}

bool sheets_from_text(Run *run, const char *file, Bytes text, SheetList *sheets) {
    size_t sniffed = text.length < SNIFFED_BYTES ? text.length : SNIFFED_BYTES;
    for (const char *delimiter = "\t;|,"; *delimiter; delimiter++) {
        bool is_last_resort = !delimiter[1] && !sheets->count;
        if ((is_last_resort || memchr(text.data, *delimiter, sniffed)) &&
            !read_with(run, file, text, *delimiter, sheets))
            return false;
    }
    return true;
}
