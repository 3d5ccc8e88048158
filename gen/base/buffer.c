/* Growing text. */
#include "base/buffer.h"

#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

char *buffer_reserve(Buffer *buffer, size_t length) {
    if (!buffer->data || buffer->length + length >= buffer->capacity) {
        buffer->capacity = 2 * buffer->length + length + 24;
        char *larger = arena_alloc(buffer->arena, buffer->capacity);
        if (buffer->data)
            memcpy(larger, buffer->data, buffer->length);
        buffer->data = larger;
    }
    return buffer->data + buffer->length;
}

void buffer_add_bytes(Buffer *buffer, const void *bytes, size_t length) {
    char *end = buffer_reserve(buffer, length);
    if (length)
        memcpy(end, bytes, length);
    end[length] = '\0';
    buffer->length += length;
}

void buffer_add(Buffer *buffer, const char *text) {
    buffer_add_bytes(buffer, text, strlen(text));
}

void buffer_add_char(Buffer *buffer, char character) {
    buffer_add_bytes(buffer, &character, 1);
}

void buffer_add_codepoint(Buffer *buffer, int codepoint) {
    utf8proc_uint8_t bytes[4];
    buffer_add_bytes(buffer, bytes, (size_t)utf8proc_encode_char(codepoint, bytes));
}

void buffer_vformat(Buffer *buffer, const char *format, va_list arguments) {
    va_list trial;
    va_copy(trial, arguments);
    int length = vsnprintf(NULL, 0, format, trial);
    va_end(trial);
    if (length < 0)
        return;
    vsnprintf(buffer_reserve(buffer, (size_t)length), (size_t)length + 1, format, arguments);
    buffer->length += (size_t)length;
}

void buffer_format(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(buffer, format, arguments);
    va_end(arguments);
}

const char *buffer_text(const Buffer *buffer) {
    return buffer->length ? buffer->data : "";
}
