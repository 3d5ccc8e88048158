/* Numbers, times and lengths, as typed and as printed. */
#include "base/number.h"
#include "unit.h"

#include <math.h>

typedef struct {
    const char *text;
    double value;
} Reading;

static void assert_reads(bool (*parse)(const char *, double *), const Reading *readings,
                         size_t count) {
    for (size_t i = 0; i < count; i++) {
        double value = NAN;
        bool read = parse(readings[i].text, &value);
        bool refuses = isnan(readings[i].value);
        if (read == refuses || (read && fabs(value - readings[i].value) > 1e-9))
            fail_msg("\"%s\" is %s as %g", readings[i].text, read ? "read" : "refused", value);
    }
}

static void numbers_are_read_as_people_type_them(void **state) {
    (void)state;
    static const Reading readings[] = {
        {" +1 ", 1},         {"\u22122", -2}, {"- 3", -3},           {"24,0", 24},
        {".5", 0.5},         {"1,120", 1120}, {"1 120", 1120},       {"0,125", 0.125},
        {"1.120,5", 1120.5}, {"2½", 2.5},     {"1.120.000", 1.12e6}, {"¾", 0.75},
        {"", NAN},           {"-", NAN},      {"12a", NAN},          {"1e3", NAN},
        {"nan", NAN},        {"inf", NAN},    {"0x10", NAN},         {"1.120E+03", 1120},
        {"2,5E-01", 0.25}};
    assert_reads(number_parse, readings, COUNT_OF(readings));
}

static void a_point_before_three_digits_is_ambiguous(void **state) {
    (void)state;
    TypedNumber number;
    assert_true(number_read("1.120 men", &number));
    assert_true(number.ambiguous);
    assert_string_equal(number.suffix, "men");
    assert_true(number_read("0.120", &number) && !number.ambiguous);
    assert_true(number_read("1.12", &number) && !number.ambiguous);
}

static void times_are_minutes_after_midnight(void **state) {
    (void)state;
    static const Reading readings[] = {{"17:30", 1050}, {"17.30", 1050},   {"5:30 PM", 1050},
                                       {"12am", 0},     {"12:15 pm", 735}, {"06:00:00", 360},
                                       {"24:00", 1440}, {"24:01", NAN},    {"7:60", NAN},
                                       {"7:5", NAN},    {"7", NAN},        {"13 pm", NAN}};
    assert_reads(number_parse_clock, readings, COUNT_OF(readings));
}

static void lengths_are_points(void **state) {
    (void)state;
    static const Reading readings[] = {{"12", 12},       {"0.5in", 36},  {"2\"", 144},
                                       {"1 ft", 864},    {"25.4mm", 72}, {"2.54 CM", 72},
                                       {"3 paces", NAN}, {"cm", NAN}};
    assert_reads(length_parse, readings, COUNT_OF(readings));
}

static void numbers_are_written_without_spare_digits(void **state) {
    Arena *arena = arena_of(state);
    assert_string_equal(number_text(arena, 100, 2), "100");
    assert_string_equal(number_text(arena, 0.05, 2), "0.05");
    assert_string_equal(number_text(arena, 6.35, 1), "6.4");
    assert_string_equal(number_text(arena, 9.999, 2), "10");
    assert_string_equal(number_text(arena, -0.001, 2), "0");
    assert_string_equal(number_display(arena, -1.5, false), "\u22121.5");
    assert_string_equal(number_display(arena, 2, true), "+2");
    assert_string_equal(number_display(arena, 0, true), "0");
}

static void the_clock_shows_midnight_as_24_and_then_wraps(void **state) {
    assert_string_equal(number_clock(arena_of(state), 305), "05:05");
    assert_string_equal(number_clock(arena_of(state), 1440), "24:00");
    assert_string_equal(number_clock(arena_of(state), 1470), "00:30");
}

static void any_double_makes_an_int(void **state) {
    (void)state;
    assert_int_equal(number_to_int(2.5), 3);
    assert_int_equal(number_to_int(NAN), 0);
    assert_int_equal(number_to_int(INFINITY), 1000000000);
    assert_int_equal(number_to_int(-1e300), -1000000000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        UNIT_TEST(numbers_are_read_as_people_type_them),
        UNIT_TEST(a_point_before_three_digits_is_ambiguous),
        UNIT_TEST(times_are_minutes_after_midnight),
        UNIT_TEST(lengths_are_points),
        UNIT_TEST(numbers_are_written_without_spare_digits),
        UNIT_TEST(the_clock_shows_midnight_as_24_and_then_wraps),
        UNIT_TEST(any_double_makes_an_int),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
