/* What every unit test starts from: cmocka, a fresh run and a few assertions. */
#ifndef TESTS_UNIT_H
#define TESTS_UNIT_H

#include "base/file.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#define assert_near(actual, expected) assert_float_equal(actual, expected, 1e-3)
/* Each test has a run of its own as its state. */
#define UNIT_TEST(test) cmocka_unit_test_setup_teardown(test, start_run, end_run)

static inline int start_run(void **state) {
    *state = run_create();
    return 0;
}

static inline int end_run(void **state) {
    run_destroy(*state);
    return 0;
}

static inline Arena *arena_of(void **state) {
    return ((Run *)*state)->arena;
}

static inline Bytes bytes_of(const char *text) {
    return (Bytes){text, strlen(text)};
}

static inline void assert_last_error(const Run *run, int line, const char *words) {
    assert_int_not_equal(run->errors, 0);
    const Message *message = &run->messages.items[run->messages.count - 1];
    if (message->where.line != line || !strstr(message->text, words))
        fail_msg("expected \"%s\" on line %d, not \"%s\" on line %d", words, line, message->text,
                 message->where.line);
}

#endif
