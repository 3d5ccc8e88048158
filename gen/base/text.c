/* UTF-8 text, on utf8proc. Nothing here depends on the locale. */
#include "base/text.h"

#include "base/buffer.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { MOST_PARTS = 8, EXCERPT_CHARACTERS = 60, LONGEST_COMPARED = 63, MOST_LISTED = 24 };

char *text_slice(Arena *arena, const char *start, size_t length) {
    char *slice = arena_take(arena, length + 1);
    slice[length] = '\0';
    return memcpy(slice, start, length);
}

char *text_copy(Arena *arena, const char *text) {
    return text_slice(arena, text, strlen(text));
}

const char *text_concat(Arena *arena, const char *first, const char *second) {
    size_t length = strlen(first);
    size_t rest = strlen(second) + 1;
    char *joined = arena_take(arena, length + rest);
    memcpy(joined, first, length + 1);
    memcpy(joined + length, second, rest);
    return joined;
}

const char *text_format(Arena *arena, const char *format, ...) {
    Buffer buffer = {.arena = arena};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&buffer, format, arguments);
    va_end(arguments);
    return buffer_text(&buffer);
}

bool text_ends_with(const char *text, const char *suffix) {
    size_t length = strlen(text);
    size_t tail = strlen(suffix);
    if (length < tail)
        return false;
    for (text += length - tail; *suffix; text++, suffix++)
        if (tolower((unsigned char)*text) != tolower((unsigned char)*suffix))
            return false;
    return true;
}

size_t text_length_up_to(const char *text, size_t most) {
    size_t length = 0;
    while (length < most && text[length])
        length++;
    return length;
}

bool text_is_blank(const char *text) {
    return !text || text[strspn(text, " \t\r\n")] == '\0';
}

bool text_is_ascii(const char *text) {
    while (*text && !(*text & 0x80))
        text++;
    return !*text;
}

bool text_has_word(const char *words, const char *word) {
    if (!words || !*word)
        return false;
    for (const char *at = strchr(words, *word); at; at = strchr(at + 1, *word)) {
        size_t same = 0;
        while (word[same] && word[same] != ' ' && word[same] == at[same])
            same++;
        if (!word[same] && (at == words || at[-1] == ' ') && (!at[same] || at[same] == ' '))
            return true;
    }
    return false;
}

int text_next_wide(const char **cursor) {
    utf8proc_int32_t codepoint = 0;
    utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)*cursor, -1, &codepoint);
    *cursor += length > 0 ? length : 1;
    return length > 0 ? codepoint : 0xFFFD;
}

const char *text_first_bad_byte(const char *text) {
    while (*text) {
        const char *start = text;
        if (!(*text & 0x80))
            text++;
        else if (text_next(&text) == 0xFFFD && text == start + 1)
            return start;
    }
    return NULL;
}

const char *text_next_line(const char *text) {
    text += strcspn(text, "\r\n");
    return text + (*text != '\0') + text_starts_with(text, "\r\n");
}

size_t text_characters(const char *text) {
    size_t count = 0;
    while (text_next(&text))
        count++;
    return count;
}

static const char *composed(Arena *arena, const char *text) {
    utf8proc_uint8_t *mapped = NULL;
    if (utf8proc_map((const utf8proc_uint8_t *)text, 0, &mapped,
                     (utf8proc_option_t)(UTF8PROC_COMPOSE | UTF8PROC_NULLTERM | UTF8PROC_STABLE)) <
        0)
        return text;
    const char *copy = text_copy(arena, (const char *)mapped);
    free(mapped);
    return copy;
}

static bool is_space(int codepoint) {
    if (codepoint < 0x80)
        return codepoint <= ' ' || codepoint == 0x7F;
    utf8proc_category_t category = utf8proc_category(codepoint);
    return category == UTF8PROC_CATEGORY_CC ||
           (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_ZP);
}

static bool is_invisible(int codepoint) {
    return codepoint >= 0x80 && (utf8proc_category(codepoint) == UTF8PROC_CATEGORY_CF ||
                                 codepoint == 0xFFFE || codepoint == 0xFFFF);
}

/* U+00C0 to U+023F, the accented letters of most names, which are composed as they stand. */
static bool is_latin_letter(const char *at) {
    unsigned char first = (unsigned char)at[0];
    return first >= 0xC3 && first <= 0xC8 && ((unsigned char)at[1] & 0xC0) == 0x80;
}

static bool is_already_clean(const char *text) {
    for (const char *at = text; *at; at++) {
        bool stray_space = *at == ' ' && (at == text || at[1] == ' ' || !at[1]);
        if (is_latin_letter(at))
            at++;
        else if ((unsigned char)*at < ' ' || (unsigned char)*at > '~' || stray_space)
            return false;
    }
    return true;
}

const char *text_clean(Arena *arena, const char *text) {
    if (is_already_clean(text))
        return text;
    Buffer clean = {.arena = arena};
    buffer_reserve(&clean, strlen(text));
    enum { FIRST_COMBINING_MARK = 0x300 };
    bool space_due = false;
    bool may_compose = false;
    for (int codepoint; (codepoint = text_next(&text));) {
        may_compose |= codepoint >= FIRST_COMBINING_MARK;
        if (is_space(codepoint)) {
            space_due = clean.length > 0;
        } else if (!is_invisible(codepoint)) {
            if (space_due)
                buffer_add_char(&clean, ' ');
            buffer_add_codepoint(&clean, codepoint);
            space_due = false;
        }
    }
    return may_compose ? composed(arena, buffer_text(&clean)) : buffer_text(&clean);
}

const char *text_upper(Arena *arena, const char *text) {
    Buffer upper = {.arena = arena};
    buffer_reserve(&upper, strlen(text));
    for (int codepoint; (codepoint = text_next(&text));) {
        if (codepoint < 0x80)
            buffer_add_char(&upper, (char)toupper(codepoint));
        else if (codepoint == 0xDF)
            buffer_add(&upper, "SS");
        else
            buffer_add_codepoint(&upper, utf8proc_toupper(codepoint));
    }
    return buffer_text(&upper);
}

bool text_same_name(Arena *arena, const char *a, const char *b) {
    return a && b && (text_equal(a, b) || text_equal(text_upper(arena, a), text_upper(arena, b)));
}

/* Adds what counts of one character, whose accents and case are gone already. */
static char *add_to_key(char *end, int codepoint, char next) {
    if (codepoint >= 0x80) {
        utf8proc_category_t category = utf8proc_category(codepoint);
        if (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO)
            end += utf8proc_encode_char(codepoint, (utf8proc_uint8_t *)end);
    } else if (codepoint >= 'A' && codepoint <= 'Z') {
        *end++ = (char)(codepoint - 'A' + 'a');
    } else if ((codepoint >= 'a' && codepoint <= 'z') || (codepoint >= '0' && codepoint <= '9') ||
               codepoint == '#' || codepoint == '+' ||
               (codepoint == '-' && next >= '0' && next <= '9')) {
        *end++ = (char)codepoint;
    }
    return end;
}

/* Most letters are ASCII, so utf8proc is asked only about the others. */
const char *text_key(Arena *arena, const char *text) {
    const int options = UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK;
    Buffer key = {.arena = arena};
    const char *last = text + strlen(text);
    char *end = buffer_reserve(&key, (size_t)(last - text));
    while (*text) {
        if (!(*text & 0x80)) {
            end = add_to_key(end, text[0], text[1]);
            text++;
            continue;
        }
        utf8proc_int32_t parts[MOST_PARTS];
        utf8proc_ssize_t count = utf8proc_decompose_char(text_next(&text), parts, MOST_PARTS,
                                                         (utf8proc_option_t)options, NULL);
        key.length = (size_t)(end - key.data);
        size_t parts_room = count > 0 ? 4 * (size_t)count : 0;
        end = buffer_reserve(&key, parts_room + (size_t)(last - text));
        for (utf8proc_ssize_t i = 0; i < count && i < MOST_PARTS; i++)
            end = add_to_key(end, parts[i], *text);
    }
    *end = '\0';
    return key.data;
}

const char *text_excerpt(Arena *arena, const char *text) {
    const char *end = text;
    for (int count = 0; count < EXCERPT_CHARACTERS; count++)
        text_next(&end);
    return *end ? text_format(arena, "%.*s...", (int)(end - text), text) : text;
}

TextList text_split(Arena *arena, const char *text, const char *separators) {
    TextList pieces = {0};
    while (text && *text) {
        /* Without the space after a comma, most pieces are clean already. */
        text += strspn(text, " ");
        size_t length = strcspn(text, separators);
        const char *piece = text_clean(arena, text_slice(arena, text, length));
        if (*piece)
            LIST_PUSH(arena, pieces, piece);
        text += length + (text[length] != '\0');
    }
    return pieces;
}

const char *text_join(Arena *arena, TextList list, const char *conjunction) {
    Buffer joined = {.arena = arena};
    for (size_t i = 0; i < list.count; i++) {
        if (i > 0 && i + 1 == list.count)
            buffer_format(&joined, " %s ", conjunction);
        else if (i > 0)
            buffer_add(&joined, ", ");
        buffer_add(&joined, list.items[i]);
    }
    return buffer_text(&joined);
}

static int least(int a, int b) {
    return a < b ? a : b;
}

/* Edits between two keys, or `enough` if there are that many or more. Swapping neighbours counts
   as one. */
static int edit_distance(const char *a, const char *b, int enough) {
    int rows = (int)text_length_up_to(a, LONGEST_COMPARED);
    int columns = (int)text_length_up_to(b, LONGEST_COMPARED);
    if (abs(rows - columns) >= enough)
        return enough;
    int cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1];
    cost[0][0] = 0;
    for (int i = 0; i <= rows; i++) {
        int cheapest = i;
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            int best = least(cost[i - 1][j], cost[i][j - 1]) + 1;
            best = least(best, cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = least(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
            cheapest = least(cheapest, best);
        }
        if (cheapest >= enough)
            return enough;
    }
    return cost[rows][columns];
}

const char *text_nearest(Arena *arena, const char *word, TextList candidates) {
    Arena *scratch = arena_create();
    const char *key = text_key(arena, text_excerpt(arena, word));
    int allowed = (int)strlen(key) / 3 + (strlen(key) > 2);
    int best = allowed + 1;
    const char *nearest = NULL;
    for (size_t i = 0; i < candidates.count; i++) {
        const char *other = text_key(scratch, candidates.items[i]);
        int distance = edit_distance(key, other, best);
        if (strlen(key) >= 3 && text_starts_with(other, key))
            distance = least(distance, allowed);
        if (strlen(key) >= 5 && text_ends_with(other, key))
            distance = least(distance, 1);
        if (distance < best) {
            best = distance;
            nearest = candidates.items[i];
        }
    }
    arena_destroy(scratch);
    return nearest;
}

const char *text_advice(Arena *arena, const char *word, TextList candidates) {
    const char *nearest = text_nearest(arena, word, candidates);
    if (nearest && candidates.count > 1 && candidates.count <= MOST_LISTED / 3)
        return text_format(arena, "did you mean \"%s\"? (expected %s)", nearest,
                           text_join(arena, candidates, "or"));
    if (nearest)
        return text_format(arena, "did you mean \"%s\"?", nearest);
    if (candidates.count == 0)
        return "none is possible here";
    if (candidates.count <= MOST_LISTED)
        return text_format(arena, "expected %s", text_join(arena, candidates, "or"));
    candidates.count = MOST_LISTED / 2;
    return text_format(arena, "expected one such as %s", text_join(arena, candidates, "or"));
}
