/* A bump allocator over a chain of blocks. */
#include "base/arena.h"

#include "base/host.h"

#include <stdlib.h>
#include <string.h>

/* AddressSanitizer is told which bytes have been handed out, and each piece is followed by some
   that never are, so that an overrun is caught. No memory is used twice, so that a stale piece is
   too. */
#if defined(__SANITIZE_ADDRESS__) || defined(ARENA_GUARDED)
#include <sanitizer/asan_interface.h>
enum { BLOCK_BYTES = 15 * 1024, GUARD_BYTES = 16 };
#define FORBID(start, size) __asan_poison_memory_region(start, size)
#define ALLOW(start, size) __asan_unpoison_memory_region(start, size)
#else
enum { BLOCK_BYTES = 120 * 1024, GUARD_BYTES = 0 };
#define FORBID(start, size) ((void)0)
#define ALLOW(start, size) ((void)0)
#endif

typedef struct ArenaBlock {
    struct ArenaBlock *next;
    size_t size;
    _Alignas(max_align_t) char data[];
} Block;

typedef struct ArenaDeferred {
    struct ArenaDeferred *next;
    void (*release)(void *);
    void *object;
} Deferred;

void *memory_or_exit(void *allocated) {
    if (!allocated) {
        const AdjutantHost *host = host_current();
        if (host->out_of_memory)
            host->out_of_memory(host->context);
        abort();
    }
    return allocated;
}

Arena *arena_create(void) {
    return memory_or_exit(calloc(1, sizeof(Arena)));
}

void arena_reset(Arena *arena) {
    for (Deferred *deferred = arena->deferred; deferred; deferred = deferred->next)
        deferred->release(deferred->object);
    arena->deferred = NULL;
    Block *kept = arena->blocks;
    if (!kept)
        return;
    while (kept->next) {
        Block *block = kept->next;
        kept->next = block->next;
        free(block);
    }
    if (!GUARD_BYTES) {
        arena->next = kept->data;
        arena->left = kept->size;
    }
    FORBID(kept->data, kept->size);
}

void arena_empty(Arena *arena) {
    arena_reset(arena);
    free(arena->blocks);
    *arena = (Arena){0};
}

void arena_destroy(Arena *arena) {
    arena_empty(arena);
    free(arena);
}

static char *add_block(Block **place, size_t size) {
    Block *block = memory_or_exit(malloc(sizeof(Block) + size));
    *block = (Block){*place, size};
    *place = block;
    FORBID(block->data, size);
    return block->data;
}

/* Many arenas hold little, so their blocks start small. */
static size_t next_block_size(const Block *newest) {
    size_t size = newest ? 2 * newest->size : BLOCK_BYTES / 15;
    return size < BLOCK_BYTES ? size : BLOCK_BYTES;
}

void *arena_take_slowly(Arena *arena, size_t size) {
    size_t room = arena_room_for(size + GUARD_BYTES);
    Block *newest = arena->blocks;
    size_t left = newest ? (size_t)(newest->data + newest->size - arena->next) : 0;
    char *piece = arena->next;
    if (room > left && room > BLOCK_BYTES / 4 && newest) {
        /* A block made for one large piece goes second, so that the newest is used up. */
        piece = add_block(&newest->next, room);
    } else {
        if (room > left) {
            size_t usual = next_block_size(newest);
            left = room > usual ? room : usual;
            piece = add_block(&arena->blocks, left);
        }
        arena->next = piece + room;
        arena->left = GUARD_BYTES ? 0 : left - room;
    }
    ALLOW(piece, size + !size);
    return piece;
}

void arena_defer(Arena *arena, void (*release)(void *), void *object) {
    Deferred *deferred = ARENA_NEW(arena, Deferred);
    *deferred = (Deferred){arena->deferred, release, object};
    arena->deferred = deferred;
}

static void release_arena(void *arena) {
    arena_destroy(arena);
}

Arena *arena_inside(Arena *owner) {
    Arena *arena = arena_create();
    arena_defer(owner, release_arena, arena);
    return arena;
}

void *arena_grow(Arena *arena, void *items, size_t count, size_t *capacity, size_t item_size) {
    *capacity = count ? 2 * count : 4;
    void *larger = arena_take(arena, *capacity * item_size);
    return items ? memcpy(larger, items, count * item_size) : larger;
}
