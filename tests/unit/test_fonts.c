/* Font subsets. */
#include "pdf/document.h"
#include "unit.h"

/* About one subset in a thousand has the size at which libharu fails unaided. */
static void a_subset_of_any_size_is_embedded(void **state) {
    Run *run = *state;
    Fonts *fonts = fonts_create(run->arena);
    unsigned letters = 1;
    for (int round = 0; round < 2500; round++) {
        Arena *arena = arena_create();
        char text[27] = "";
        letters = letters * 1664525 + 1013904223;
        for (int letter = 0; letter < 26; letter++)
            text[letter] = (char)(letters >> (letter + 6) & 1 ? 'a' + letter : '.');
        Layout layout = {arena, run, fonts_measure, fonts, 1, NULL};
        Drawing page = {.width = 200, .height = 100};
        draw_label(&layout, &page, (Point){20, 50}, ALIGN_LEFT, (Font){FACE_REGULAR, COLOUR_INK, 9},
                   text);
        Pdf *pdf = pdf_create(arena, fonts, "Test", DUPLEX_NONE, false);
        pdf_sink(pdf).page(pdf, &page);
        Bytes file;
        assert_true(pdf_finish(pdf, run, &file));
        arena_destroy(arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {UNIT_TEST(a_subset_of_any_size_is_embedded)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
