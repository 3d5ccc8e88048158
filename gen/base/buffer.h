/* Text or bytes built up piece by piece in an arena. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include "base/arena.h"

#include <stdarg.h>

/* Start with `Buffer buffer = {.arena = arena}`. The data always ends in a NUL. */
typedef struct {
    Arena *arena;
    char *data;
    size_t length, capacity;
} Buffer;

/* Room for `length` more bytes, which the caller fills and then counts in `length`. */
char *buffer_reserve(Buffer *buffer, size_t length);
void buffer_add_bytes(Buffer *buffer, const void *bytes, size_t length);
void buffer_add(Buffer *buffer, const char *text);
void buffer_add_char(Buffer *buffer, char character);
void buffer_add_codepoint(Buffer *buffer, int codepoint);
void buffer_format(Buffer *buffer, const char *format, ...) __attribute__((format(printf, 2, 3)));
void buffer_vformat(Buffer *buffer, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));
/* The text so far; "" when nothing was added. */
const char *buffer_text(const Buffer *buffer);

#endif
