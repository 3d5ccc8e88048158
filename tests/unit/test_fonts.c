/* Font subsets. */
#include "pdf/document.h"
#include "unit.h"

/* These glyphs make a subset of the size at which libharu fails unaided. */
static void a_subset_of_any_size_is_embedded(void **state) {
    Run *run = *state;
    Fonts *fonts = fonts_create(run->arena);
    Layout layout = {run->arena, run, fonts_measure, fonts, 1, NULL};
    Drawing page = {.width = 200, .height = 100};
    draw_label(&layout, &page, (Point){20, 50}, ALIGN_LEFT, (Font){FACE_REGULAR, COLOUR_INK, 9},
               "cba128");
    Pdf *pdf = pdf_create(run->arena, fonts, "Test", DUPLEX_NONE, false);
    pdf_sink(pdf).page(pdf, &page);
    Bytes file;
    assert_true(pdf_finish(pdf, run, &file));
    assert_true(text_starts_with(file.data, "%PDF-"));
}

int main(void) {
    const struct CMUnitTest tests[] = {UNIT_TEST(a_subset_of_any_size_is_embedded)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
