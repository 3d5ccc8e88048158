/* Tidying text, matching names, and reading files in any encoding. */
#include "base/encoding.h"
#include "unit.h"

#define RAW(literal) ((Bytes){literal, sizeof(literal) - 1})

static void cleaning_trims_composes_and_drops_the_invisible(void **state) {
    Arena *arena = arena_of(state);
    assert_string_equal(text_clean(arena, " 1st \t\n Line\u00A0"), "1st Line");
    assert_string_equal(text_clean(arena, "Blu\u0308cher"), "Bl\u00FCcher");
    assert_string_equal(text_clean(arena, "\uFEFFNe\u200By"), "Ney");
    assert_string_equal(text_clean(arena, "a\x1B[0m"), "a [0m");
}

static void keys_ignore_case_accents_and_punctuation_but_not_signs(void **state) {
    Arena *arena = arena_of(state);
    assert_string_equal(text_key(arena, "13e Légère"), "13elegere");
    assert_string_equal(text_key(arena, "Saint-Cyr"), "saintcyr");
    assert_string_equal(text_key(arena, "КУТУЗОВ"), "кутузов");
    assert_string_equal(text_key(arena, "12# (-1, +2)"), "12#-1+2");
    assert_string_equal(text_upper(arena, "Preußen é"), "PREUSSEN É");
}

static void an_excerpt_is_cut_between_characters(void **state) {
    Arena *arena = arena_of(state);
    const char *sixty = text_format(arena, "%059dé", 0);
    assert_string_equal(text_excerpt(arena, sixty), sixty);
    assert_string_equal(text_excerpt(arena, text_format(arena, "%sé", sixty)),
                        text_format(arena, "%s...", sixty));
}

static void the_nearest_name_is_a_slip_away(void **state) {
    Arena *arena = arena_of(state);
    TextList names = text_split(arena, " morale,, quality , initiative,men", ",");
    assert_string_equal(text_nearest(arena, "moarle", names), "morale");
    assert_string_equal(text_nearest(arena, "QUALTY", names), "quality");
    assert_string_equal(text_nearest(arena, "init", names), "initiative");
    assert_null(text_nearest(arena, "colour", names));
    assert_null(text_nearest(arena, "", names));
    assert_string_equal(text_advice(arena, "colour", names),
                        "expected morale, quality, initiative or men");
}

static void every_encoding_gives_the_same_text(void **state) {
    const Bytes files[] = {RAW("Blü"),
                           RAW("\xEF\xBB\xBF"
                               "Blü"),
                           RAW("Bl\xFC"),
                           RAW("Blü\x1A"),
                           RAW("B\0l\0\xFC\0"),
                           RAW("\xFF\xFE"
                               "B\0l\0\xFC\0"),
                           RAW("\0B\0l\0\xFC"),
                           RAW("\xFE\xFF\0B\0l\0\xFC")};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        Bytes text;
        assert_true(encoding_to_utf8(*state, "army.csv", files[i], &text));
        assert_string_equal(text.data, "Blü");
        assert_int_equal(text.length, 4);
    }
}

static void an_xml_declaration_names_the_encoding(void **state) {
    Bytes text;
    assert_true(encoding_to_utf8(*state, "army.xml",
                                 RAW("<?xml version='1.0' encoding='ISO-8859-2'?>D\xB1"), &text));
    assert_true(text_ends_with(text.data, "?>Dą"));
}

static void a_stray_byte_and_binary_data_are_refused(void **state) {
    Bytes text;
    assert_false(encoding_to_utf8(*state, "army.csv", RAW("Légère\r\nNey\rBl\xFC"), &text));
    assert_last_error(*state, 3, "a character on this line is not");
    assert_false(encoding_to_utf8(*state, "army.csv", RAW("PK\0\0\0\0\3\4"), &text));
    assert_last_error(*state, 0, "not a text file");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        UNIT_TEST(cleaning_trims_composes_and_drops_the_invisible),
        UNIT_TEST(keys_ignore_case_accents_and_punctuation_but_not_signs),
        UNIT_TEST(an_excerpt_is_cut_between_characters),
        UNIT_TEST(the_nearest_name_is_a_slip_away),
        UNIT_TEST(every_encoding_gives_the_same_text),
        UNIT_TEST(an_xml_declaration_names_the_encoding),
        UNIT_TEST(a_stray_byte_and_binary_data_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
