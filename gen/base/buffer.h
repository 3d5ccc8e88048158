/* Text or bytes built up piece by piece in an arena. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include "base/arena.h"

#include <stdarg.h>
#include <string.h>

/* Start with `Buffer buffer = {.arena = arena}`. The data always ends in a NUL. */
typedef struct {
    Arena *arena;
    char *data;
    size_t length, capacity;
} Buffer;

void buffer_grow(Buffer *buffer, size_t length);

/* Room for `length` more bytes, which the caller fills and then counts in `length`. */
static inline char *buffer_reserve(Buffer *buffer, size_t length) {
    if (!buffer->data || buffer->length + length >= buffer->capacity)
        buffer_grow(buffer, length);
    return buffer->data + buffer->length;
}

static inline void buffer_add_bytes(Buffer *buffer, const void *bytes, size_t length) {
    char *end = buffer_reserve(buffer, length);
    if (length)
        memcpy(end, bytes, length);
    end[length] = '\0';
    buffer->length += length;
}

static inline void buffer_add(Buffer *buffer, const char *text) {
    buffer_add_bytes(buffer, text, strlen(text));
}

static inline void buffer_add_char(Buffer *buffer, char character) {
    buffer_add_bytes(buffer, &character, 1);
}

void buffer_add_codepoint(Buffer *buffer, int codepoint);
void buffer_format(Buffer *buffer, const char *format, ...) __attribute__((format(printf, 2, 3)));
void buffer_vformat(Buffer *buffer, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));
/* The text so far; "" when nothing was added. */
const char *buffer_text(const Buffer *buffer);

#endif
