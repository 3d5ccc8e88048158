/* Memory that is handed out piece by piece and given back all at once. */
#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include <stddef.h>
#include <string.h>

typedef struct Arena {
    char *next;  /* the unused part of the newest block, from which arena_take cuts */
    size_t left; /* always 0 under AddressSanitizer, so that arena.c sees every piece */
    struct ArenaBlock *blocks;
    struct ArenaDeferred *deferred;
} Arena;

Arena *arena_create(void);
/* One that is destroyed when its owner is reset or destroyed. */
Arena *arena_inside(Arena *owner);
void arena_destroy(Arena *arena);
/* Gives everything back but keeps one block, so that a loop can reuse it. */
void arena_reset(Arena *arena);
/* The same, but keeps no block. */
void arena_empty(Arena *arena);

static inline size_t arena_room_for(size_t size) {
    enum { ALIGNMENT = 8 };
    return (size + !size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
}

void *arena_take_slowly(Arena *arena, size_t size) __attribute__((returns_nonnull));

/* Memory that the caller fills. Running out is fatal, so the result is never NULL. */
static inline __attribute__((returns_nonnull)) void *arena_take(Arena *arena, size_t size) {
    if (size >= arena->left)
        return arena_take_slowly(arena, size);
    size_t room = arena_room_for(size);
    void *piece = arena->next;
    arena->next += room;
    arena->left -= room;
    return piece;
}

/* The same, but zeroed. */
static inline __attribute__((returns_nonnull)) void *arena_alloc(Arena *arena, size_t size) {
    return memset(arena_take(arena, size), 0, size);
}

/* Makes the arena own a library's object: `release` runs when the arena is reset or destroyed. */
void arena_defer(Arena *arena, void (*release)(void *), void *object);
/* Passes on what a library allocated, and gives up through the host if that is NULL. */
void *memory_or_exit(void *allocated) __attribute__((returns_nonnull));

/* For LIST_PUSH: a larger copy of `items`. */
void *arena_grow(Arena *arena, void *items, size_t count, size_t *capacity, size_t item_size)
    __attribute__((returns_nonnull));

#define ARENA_NEW(arena, Type) ((Type *)arena_alloc(arena, sizeof(Type)))
#define ARENA_ARRAY(arena, Type, count) ((Type *)arena_alloc(arena, sizeof(Type) * (count)))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* A growing array. It starts zeroed; a push may move the items. */
#define LIST(Type)                                                                                 \
    struct {                                                                                       \
        Type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }
#define LIST_PUSH(arena, list, ...)                                                                \
    do {                                                                                           \
        if (!(list).items || (list).count >= (list).capacity)                                      \
            (list).items = arena_grow(arena, (list).items, (list).count, &(list).capacity,         \
                                      sizeof *(list).items);                                       \
        (list).items[(list).count] = __VA_ARGS__;                                                  \
        (list).count++;                                                                            \
    } while (0)

#endif
