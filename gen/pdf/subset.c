/* Writing the part of a TrueType font that a document uses. A PDF reaches glyphs by number, so the
   subset needs no names and no character map. */
#include "base/buffer.h"
#include "pdf/truetype.h"

/* Where the `head` table keeps the sum that makes the whole font's checksum come right. */
enum { HEAD_ADJUSTMENT = 8 };

Subset subset_create(Arena *arena, const TrueType *font) {
    Subset subset = {.arena = arena, .number_of = ARENA_ARRAY(arena, uint16_t, font->glyph_count)};
    LIST_PUSH(arena, subset.glyphs, 0);
    return subset;
}

unsigned subset_add(Subset *subset, unsigned glyph) {
    if (glyph && !subset->number_of[glyph]) {
        subset->number_of[glyph] = (uint16_t)subset->glyphs.count;
        LIST_PUSH(subset->arena, subset->glyphs, (uint16_t)glyph);
    }
    return subset->number_of[glyph];
}

static void set_number(Buffer *table, size_t at, size_t number, size_t length) {
    for (size_t i = 0; i < length && at + i < table->length; i++)
        table->data[at + i] = (char)(number >> 8 * (length - 1 - i));
}

static void add_number(Buffer *table, size_t number, size_t length) {
    buffer_add_bytes(table, "\0\0\0", length);
    set_number(table, table->length - length, number, length);
}

static void add_padded(Buffer *out, Bytes bytes) {
    buffer_add_bytes(out, bytes.data, bytes.length);
    add_number(out, 0, -bytes.length % 4);
}

/* In the order of their tags, as a font must list them. */
enum { CVT, FPGM, GLYF, HEAD, HHEA, HMTX, LOCA, MAXP, PREP, TABLES };
static const char *const tags[TABLES] = {"cvt ", "fpgm", "glyf", "head", "hhea",
                                         "hmtx", "loca", "maxp", "prep"};

static void add_glyph(Buffer *tables, Subset *subset, const TrueType *font, size_t glyph) {
    size_t last = font->width_count - 1;
    size_t bearing_at = glyph <= last ? 4 * glyph + 2 : 2 * (last + 1 + glyph);
    add_number(&tables[HMTX], truetype_number(font->widths, 4 * (glyph < last ? glyph : last), 2),
               2);
    add_number(&tables[HMTX], truetype_number(font->widths, bearing_at, 2), 2);
    Bytes outline = truetype_outline(font, (unsigned)glyph);
    size_t start = tables[GLYF].length;
    add_number(&tables[LOCA], start, 4);
    add_padded(&tables[GLYF], outline);
    for (size_t at = 0; (at = truetype_next_part(outline, at));)
        set_number(&tables[GLYF], start + at, subset_add(subset, truetype_number(outline, at, 2)),
                   2);
}

static Bytes joined(Arena *arena, const Buffer *tables) {
    enum { HEADER = 12, ENTRY = 16 };
    size_t count = 0;
    for (int i = 0; i < TABLES; i++)
        count += tables[i].length > 0;
    size_t power = count < 8 ? 2 : 3;
    Buffer file = {.arena = arena};
    add_number(&file, 0x10000, 4);
    add_number(&file, count, 2);
    add_number(&file, (size_t)ENTRY << power, 2);
    add_number(&file, power, 2);
    add_number(&file, ENTRY * count - ((size_t)ENTRY << power), 2);
    size_t offset = HEADER + ENTRY * count;
    size_t head = 0;
    uint32_t sum = 0;
    for (int i = 0; i < TABLES; i++) {
        if (!tables[i].length)
            continue;
        uint32_t checksum = truetype_checksum((Bytes){tables[i].data, tables[i].length});
        buffer_add(&file, tags[i]);
        add_number(&file, checksum, 4);
        add_number(&file, offset, 4);
        add_number(&file, tables[i].length, 4);
        head = i == HEAD ? offset : head;
        offset += (tables[i].length + 3) / 4 * 4;
        sum += checksum;
    }
    sum += truetype_checksum((Bytes){file.data, file.length});
    buffer_reserve(&file, offset);
    for (int i = 0; i < TABLES; i++)
        add_padded(&file, (Bytes){tables[i].data, tables[i].length});
    set_number(&file, head + HEAD_ADJUSTMENT, 0xB1B0AFBAU - sum, 4);
    return (Bytes){file.data, file.length};
}

Bytes subset_write(Subset *subset, const TrueType *font) {
    enum { HEAD_LONG_PLACES = 50, HHEA_WIDTHS = 34, MAXP_GLYPHS = 4 };
    Buffer tables[TABLES];
    for (int i = 0; i < TABLES; i++) {
        tables[i] = (Buffer){.arena = subset->arena};
        Bytes own = truetype_table(font->file, tags[i]);
        if (i != GLYF && i != HMTX && i != LOCA)
            buffer_add_bytes(&tables[i], own.data, own.length);
    }
    for (size_t i = 0; i < subset->glyphs.count; i++)
        add_glyph(tables, subset, font, subset->glyphs.items[i]);
    add_number(&tables[LOCA], tables[GLYF].length, 4);
    /* A font must have a table of outlines, even when it sets only spaces. */
    add_number(&tables[GLYF], 0, 4);
    set_number(&tables[HEAD], HEAD_ADJUSTMENT, 0, 4);
    set_number(&tables[HEAD], HEAD_LONG_PLACES, 1, 2);
    set_number(&tables[HHEA], HHEA_WIDTHS, subset->glyphs.count, 2);
    set_number(&tables[MAXP], MAXP_GLYPHS, subset->glyphs.count, 2);
    return joined(subset->arena, tables);
}
