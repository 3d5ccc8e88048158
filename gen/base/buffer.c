/* Growing text. */
#include "base/buffer.h"

#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

void buffer_grow(Buffer *buffer, size_t length) {
    buffer->capacity = 2 * buffer->length + length + 24;
    char *larger = arena_alloc(buffer->arena, buffer->capacity);
    if (buffer->data)
        memcpy(larger, buffer->data, buffer->length);
    buffer->data = larger;
}

void buffer_add_codepoint(Buffer *buffer, int codepoint) {
    if (codepoint < 0x80) {
        buffer_add_char(buffer, (char)codepoint);
        return;
    }
    utf8proc_uint8_t bytes[4];
    size_t length = (size_t)utf8proc_encode_char(codepoint, bytes);
    buffer_add_bytes(buffer, bytes, length);
}

void buffer_vformat(Buffer *buffer, const char *format, va_list arguments) {
    enum { USUAL_LENGTH = 256 };
    char usual[USUAL_LENGTH];
    va_list trial;
    va_copy(trial, arguments);
    int length = vsnprintf(usual, sizeof usual, format, trial);
    va_end(trial);
    if (length < USUAL_LENGTH) {
        buffer_add_bytes(buffer, usual, length > 0 ? (size_t)length : 0);
        return;
    }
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
