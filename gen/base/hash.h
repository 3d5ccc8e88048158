/* A table from text to pointers. */
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include "base/arena.h"

typedef struct HashEntry HashEntry;

/* Start with `Hash hash = {.arena = arena}`. Keys are not copied. */
typedef struct {
    Arena *arena;
    HashEntry *entries;
    size_t count, capacity;
} Hash;

/* NULL when the key is absent. */
void *hash_get(const Hash *hash, const char *key);
void hash_put(Hash *hash, const char *key, void *value);

#endif
