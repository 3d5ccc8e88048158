/* What the files that use libharu share. */
#ifndef PDF_HARU_H
#define PDF_HARU_H

#include "base/buffer.h"
#include "layout/impose.h"
#include "pdf/fonts.h"

/* With HPDF_SHARED unset, hpdf.h brings in the object headers too. */
#include <hpdf.h>
#include <zlib.h>

typedef struct Pdf {
    Arena *arena;
    Fonts *fonts;
    HPDF_Doc document;
    HPDF_STATUS first_error;
    HPDF_Dict resources, font_resources, objects;
    LIST(const void *) stored; /* the drawings and images that are objects of their own */
    z_stream deflater;
    Buffer content, packed;
    bool mono;
    LIST(Bookmark) bookmarks_due;
    HPDF_Outline open_bookmarks[8];
} Pdf;

typedef struct {
    Face face;
    unsigned id;
} Glyph;

/* The glyph for a character, which joins its font's subset. */
Glyph fonts_use(Fonts *fonts, Face face, int codepoint);
/* Adds the subsets to the document as F0, F1 and F2, and empties them for the next. */
void fonts_embed(Pdf *pdf);

/* Compresses `bytes` into a stream object. */
void pdf_fill_stream(Pdf *pdf, HPDF_Dict stream, Bytes bytes);
HPDF_Dict pdf_new_stream(Pdf *pdf, Bytes bytes);
void pdf_add_numbers(HPDF_Dict dictionary, const char *key, const double *numbers, size_t count);
/* The number in the name of the object that holds a repeated drawing, or an image. */
int pdf_store_drawing(Pdf *pdf, const Drawing *drawing);
int pdf_store_image(Pdf *pdf, const Image *image);

/* Appends the operators that draw `drawing` with its top left corner at (0, top). */
void content_write(Pdf *pdf, Buffer *out, const Drawing *drawing, double top);

#endif
