/* Text helpers with which the command line and the page word their own messages. */
#include "engine/request.h"

#include <stdlib.h>

/* Copies the text out of the arena, which is then destroyed. */
static char *hand_over(Arena *arena, const char *text) {
    size_t size = strlen(text) + 1;
    char *copy = memcpy(memory_or_exit(malloc(size)), text, size);
    arena_destroy(arena);
    return copy;
}

const char *adjutant_nearest(const char *word, AdjutantWords candidates) {
    Arena *arena = arena_create();
    const char *nearest = text_nearest(arena, word, request_list(arena, candidates));
    const char *candidate = NULL;
    for (size_t i = 0; i < candidates.count; i++)
        if (text_equal(candidates.items[i], nearest))
            candidate = candidates.items[i];
    arena_destroy(arena);
    return candidate;
}

char *adjutant_advice(const char *word, AdjutantWords candidates) {
    Arena *arena = arena_create();
    return hand_over(arena, text_advice(arena, word, request_list(arena, candidates)));
}

char *adjutant_printable(const char *text) {
    Arena *arena = arena_create();
    return hand_over(arena, report_printable(arena, text));
}
