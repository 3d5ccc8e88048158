/* Writing JSON. Nothing here reads it, which would call for a library. */
#include "base/json.h"

#include "base/number.h"
#include "base/text.h"

#include <math.h>

static void add_string(Buffer *out, const char *text) {
    buffer_add_char(out, '"');
    for (int codepoint; (codepoint = text_next(&text));) {
        if (codepoint == '"' || codepoint == '\\')
            buffer_format(out, "\\%c", codepoint);
        else if (codepoint < ' ' || (codepoint >= 0x7F && codepoint <= 0x9F))
            buffer_format(out, "\\u%04x", (unsigned)codepoint);
        else
            buffer_add_codepoint(out, codepoint);
    }
    buffer_add_char(out, '"');
}

static void new_line(Json *json) {
    buffer_add_char(&json->out, '\n');
    for (int level = 0; level < json->depth; level++)
        buffer_add(&json->out, "  ");
}

static void start_item(Json *json, const char *key) {
    if (json->has_items)
        buffer_add_char(&json->out, ',');
    if (json->depth)
        new_line(json);
    if (key) {
        add_string(&json->out, key);
        buffer_add(&json->out, ": ");
    }
    json->has_items = true;
}

void json_open(Json *json, const char *key, char bracket) {
    start_item(json, key);
    buffer_add_char(&json->out, bracket);
    json->depth++;
    json->has_items = false;
}

void json_close(Json *json, char bracket) {
    json->depth--;
    if (json->has_items)
        new_line(json);
    buffer_add_char(&json->out, bracket);
    json->has_items = true;
    if (!json->depth)
        buffer_add_char(&json->out, '\n');
}

void json_text(Json *json, const char *key, const char *text) {
    start_item(json, key);
    if (text)
        add_string(&json->out, text);
    else
        buffer_add(&json->out, "null");
}

void json_number(Json *json, const char *key, double number) {
    start_item(json, key);
    buffer_add(&json->out, isfinite(number) ? number_text(json->out.arena, number, 6) : "null");
}

void json_flag(Json *json, const char *key, bool flag) {
    start_item(json, key);
    buffer_add(&json->out, flag ? "true" : "false");
}
