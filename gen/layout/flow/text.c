/* Wrapping text. libharu's own wrapping cuts inside characters, so it is done here. */
#include "layout/flow/flow.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#define LEADING 1.2
#define BASELINE 0.93
#define SHRINK_STEP 0.5

/* A word, or the part of one that lies in one span, with the spaces before it. */
typedef struct {
    const Span *span;
    const char *start;
    size_t spaces, length; /* the length includes the spaces */
    double space_width, width;
    bool may_break, must_break; /* before it */
    bool opens_line;
    bool cut; /* too long for any line, so the rest of it follows */
} Word;
typedef LIST(Word) WordList;

static double measure(const Layout *layout, const Span *span, const char *start, size_t length) {
    if (span->drawing)
        return length ? span->font.size * span->ems * span->drawing->width / span->drawing->height
                      : 0;
    return span->font.size * layout->measure(layout->fonts, span->font.face, start, length);
}

static bool is_line_end(const Span *span) {
    return *span->text == '\n';
}

double text_natural_width(const Layout *layout, const Text *text) {
    double widest = text->spans.count ? 0 : text->blank;
    double width = 0;
    for (size_t i = 0; i < text->spans.count; i++) {
        const Span *span = &text->spans.items[i];
        width =
            is_line_end(span) ? 0 : width + measure(layout, span, span->text, strlen(span->text));
        widest = fmax(widest, width);
    }
    return widest;
}

/* A word ends at a space, or after a hyphen or slash between letters. */
static size_t word_length(const char *start) {
    size_t length = 0;
    for (; start[length] && start[length] != ' '; length++)
        if (length > 3 && strchr("-/", start[length - 1]) && (start[length] & 0xC0))
            break;
    return length;
}

/* The most whole characters that fit, and at least one. */
static size_t fitting_length(const Layout *layout, const Span *span, const char *start,
                             size_t length, double width) {
    const char *end = start;
    while (end < start + length) {
        const char *next = end;
        text_next(&next);
        width -= measure(layout, span, end, (size_t)(next - end));
        if (width < 0 && end > start)
            break;
        end = next;
    }
    return (size_t)(end - start);
}

/* A list that doubled as it grew would leave most of its memory unused. */
static WordList room_for_words(Arena *arena, SpanList spans) {
    size_t most = spans.count;
    for (size_t i = 0; i < spans.count; i++)
        for (const char *at = spans.items[i].text; *at; at++)
            most += *at == ' ';
    return (WordList){arena_take(arena, most * sizeof(Word)), 0, most};
}

/* Returns whether every word fitted without being cut. */
static bool split_words(const Layout *layout, SpanList spans, double width, WordList *words) {
    bool uncut = true;
    bool must_break = false;
    for (size_t i = 0; i < spans.count; i++) {
        const Span *span = &spans.items[i];
        must_break |= is_line_end(span);
        for (const char *at = span->text; *at && !is_line_end(span);) {
            Word word = {span, at, strspn(at, " "), .must_break = must_break};
            const char *letters = at + word.spaces;
            size_t length = word_length(letters);
            word.width = measure(layout, span, letters, length);
            if (word.width > width + HAIR) {
                length = fitting_length(layout, span, letters, length, width);
                word.width = measure(layout, span, letters, length);
                word.cut = true;
                uncut = false;
            }
            word.space_width = measure(layout, span, at, word.spaces);
            word.length = word.spaces + length;
            const Word *before = words->count ? &words->items[words->count - 1] : NULL;
            word.may_break =
                word.spaces || at != span->text || (before && before->length == before->spaces);
            LIST_PUSH(layout->arena, *words, word);
            must_break = false;
            at += word.length;
        }
    }
    return uncut;
}

static int break_lines(WordList words, double width) {
    int lines = 0;
    double used = 0;
    for (size_t i = 0; i < words.count; i++) {
        Word *word = &words.items[i];
        double joined = word->width;
        for (size_t k = i + 1; word->may_break && k < words.count; k++) {
            if (words.items[k].may_break || words.items[k].must_break)
                break;
            joined += words.items[k].width;
        }
        bool overflows = joined > 0 && used + word->space_width + joined > width + HAIR;
        word->opens_line = i == 0 || word->must_break || (overflows && used > 0);
        used = word->width + (word->opens_line ? 0 : used + word->space_width);
        lines += word->opens_line;
    }
    return lines;
}

static bool wrap(const Layout *layout, SpanList spans, double width, int lines, WordList *words) {
    if (!words->items)
        *words = room_for_words(layout->arena, spans);
    words->count = 0;
    bool uncut = split_words(layout, spans, width, words);
    return break_lines(*words, width) <= lines && uncut;
}

static SpanList shrunk(Arena *arena, SpanList spans, double smallest, bool *changed) {
    SpanList smaller = {0};
    for (size_t i = 0; i < spans.count; i++) {
        Span span = spans.items[i];
        if (span.font.size > smallest) {
            span.font.size = fmax(span.font.size - SHRINK_STEP, smallest);
            *changed = true;
        }
        LIST_PUSH(arena, smaller, span);
    }
    return smaller;
}

/* Leaves the spans as small as they became, and returns whether they fit. */
static bool shrink_to_fit(const Layout *layout, SpanList *spans, double width, int lines,
                          double smallest, WordList *words) {
    for (bool changed = true; changed;) {
        if (wrap(layout, *spans, width, lines, words))
            return true;
        changed = false;
        *spans = shrunk(layout->arena, *spans, fmax(smallest, SMALLEST_TEXT), &changed);
    }
    return false;
}

/* A morale of 16 that was cut to "1…" could be read as 1. */
static bool splits_a_number(const char *text, size_t length) {
    return isdigit((unsigned char)text[length - 1]) && isdigit((unsigned char)text[length]);
}

/* The first so many bytes of the spans, in whole characters and numbers, and an ellipsis. */
static SpanList cut_short(Arena *arena, SpanList spans, size_t bytes) {
    SpanList kept = {0};
    Font font = spans.items[0].font;
    for (size_t i = 0; i < spans.count && bytes > 0; i++) {
        Span span = spans.items[i];
        size_t length = text_length_up_to(span.text, bytes);
        bytes -= length;
        while (!bytes && length > 0 &&
               ((span.text[length] & 0xC0) == 0x80 || span.text[length - 1] == ' ' ||
                splits_a_number(span.text, length)))
            length--;
        span.text = text_slice(arena, span.text, length);
        font = span.font;
        if (length)
            LIST_PUSH(arena, kept, span);
    }
    LIST_PUSH(arena, kept, (Span){.text = "…", .font = font});
    return kept;
}

static void cut_to_fit(const Layout *layout, SpanList spans, double width, int lines,
                       WordList *words) {
    size_t fitting = 0;
    size_t too_many = 0;
    for (size_t i = 0; i < spans.count; i++)
        too_many += strlen(spans.items[i].text);
    while (too_many > fitting + 1) {
        size_t middle = (fitting + too_many) / 2;
        if (wrap(layout, cut_short(layout->arena, spans, middle), width, lines, words))
            fitting = middle;
        else
            too_many = middle;
    }
    wrap(layout, cut_short(layout->arena, spans, fitting), width, lines, words);
}

static WordList fit_words(const Layout *layout, const Text *text, double width) {
    WordList words = {0};
    SpanList spans = text->spans;
    if (wrap(layout, spans, width, text->lines, &words) || !text->lines)
        return words;
    if (text->shorter) {
        spans = (SpanList){0};
        LIST_PUSH(layout->arena, spans,
                  (Span){.text = text->shorter, .font = text->spans.items[0].font});
    }
    for (size_t i = 0; i < text->forms.count; i++) {
        if (shrink_to_fit(layout, &spans, width, text->lines, text->smallest_form, &words))
            return words;
        spans = text->forms.items[i];
    }
    if (!shrink_to_fit(layout, &spans, width, text->lines, text->smallest, &words) && text->cuts &&
        spans.count)
        cut_to_fit(layout, spans, width, text->lines, &words);
    return words;
}

/* Its middle is level with that of a capital letter. */
static void draw_in_line(Flow *flow, const Span *span, double x, double baseline) {
    double height = span->font.size * span->ems;
    Point corner = {x, baseline - 0.355 * span->font.size - height / 2};
    draw_group(flow->layout, &flow->drawing, corner, span->drawing)->group.scale =
        height / span->drawing->height;
}

static void draw_words(Flow *flow, const Box *box, Room room, const Word *words, size_t count) {
    while (count > 1 && words[count - 1].length == words[count - 1].spaces)
        count--;
    double size = 0;
    double letters = 0;
    double width = -words[0].space_width;
    for (size_t i = 0; i < count; i++) {
        size = fmax(size, words[i].span->font.size * fmax(1, words[i].span->ems / LEADING));
        letters = fmax(letters, words[i].span->font.size);
        width += words[i].space_width + words[i].width;
        flow->cut_a_word |= words[i].cut;
    }
    strip_begin(flow, box);
    /* A tall drawing deepens the line equally above and below the letters. */
    double baseline = flow->y + BASELINE * letters + LEADING * (size - letters) / 2;
    double x = room.x + align_offset(room.align, room.width, width);
    Mark *mark = NULL;
    for (size_t i = 0; i < count; i++) {
        size_t skipped = i ? 0 : words[i].spaces;
        double advance = words[i].width + (i ? words[i].space_width : 0);
        if (words[i].span->drawing) {
            draw_in_line(flow, words[i].span, x, baseline);
            x += advance;
            mark = NULL;
            continue;
        }
        if (!mark || words[i].span != words[i - 1].span) {
            mark = draw_mark(flow->layout, &flow->drawing, MARK_TEXT, x, baseline);
            mark->text.start = words[i].start + skipped;
            mark->text.font = words[i].span->font;
        }
        mark->text.length += words[i].length - skipped;
        mark->width += advance;
        x += advance;
    }
    if (flow->baseline == 0)
        flow->baseline = baseline;
    strip_end(flow, LEADING * size);
}

static void draw_blank(Flow *flow, const Box *box, Room room) {
    double size = box->text.font.size;
    double length = fmin(box->text.blank, room.width);
    strip_begin(flow, box);
    double x = room.x + align_offset(room.align, room.width, length);
    double y = flow->y + (BASELINE + 0.1) * size;
    draw_line(flow->layout, &flow->drawing, (Point){x, y}, (Point){x + length, y},
              STROKE(COLOUR_GREY, 0.4));
    if (flow->baseline == 0)
        flow->baseline = flow->y + BASELINE * size;
    strip_end(flow, LEADING * size);
}

/* Most text fits on one line, and needs no splitting: each span is then one word. */
static bool flow_short_text(Flow *flow, const Box *box, Room room) {
    enum { MOST_SPANS = 24 };
    Word words[MOST_SPANS];
    size_t count = box->text.spans.count;
    const Span *spans = box->text.spans.items;
    while (count > 1 && text_equal(spans[count - 1].text, " "))
        count--;
    if (!count || count > MOST_SPANS || *spans->text == ' ')
        return false;
    double width = 0;
    for (size_t i = 0; i < count; i++) {
        size_t length = strlen(spans[i].text);
        while (i + 1 == count && length > 1 && spans[i].text[length - 1] == ' ')
            length--;
        words[i] = (Word){&spans[i], spans[i].text, .length = length,
                          .width = measure(flow->layout, &spans[i], spans[i].text, length)};
        width += words[i].width;
        if (is_line_end(&spans[i]) || width > room.width + HAIR)
            return false;
    }
    draw_words(flow, box, room, words, count);
    return true;
}

void flow_text(Flow *flow, const Box *box, Room room) {
    if (!box->text.spans.count) {
        if (box->text.blank > 0)
            draw_blank(flow, box, room);
        return;
    }
    if (flow_short_text(flow, box, room))
        return;
    WordList words = fit_words(flow->layout, &box->text, room.width);
    size_t first_strip = flow->strips.count;
    for (size_t start = 0, end = 1; start < words.count; start = end++) {
        while (end < words.count && !words.items[end].opens_line)
            end++;
        draw_words(flow, box, room, words.items + start, end - start);
    }
    /* No line is left alone at the top or the foot of a column. */
    if (flow->strips.count >= first_strip + 2) {
        flow->strips.items[first_strip].keep_with_next = true;
        flow->strips.items[flow->strips.count - 2].keep_with_next = true;
    }
}
