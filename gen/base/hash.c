/* Open addressing with FNV-1a. libxml2's tables would serve, but cannot live in an arena. */
#include "base/hash.h"

#include <stdint.h>
#include <string.h>

struct HashEntry {
    const char *key;
    void *value;
};

static HashEntry *find(const Hash *hash, const char *key) {
    uint64_t code = 0xCBF29CE484222325U;
    for (const char *at = key; *at; at++)
        code = (code ^ (unsigned char)*at) * 0x100000001B3U;
    size_t slot = (size_t)(code ^ (code >> 32)) & (hash->capacity - 1);
    while (hash->entries[slot].key && strcmp(hash->entries[slot].key, key) != 0)
        slot = (slot + 1) & (hash->capacity - 1);
    return &hash->entries[slot];
}

void *hash_get(const Hash *hash, const char *key) {
    return hash->capacity ? find(hash, key)->value : NULL;
}

static void grow(Hash *hash) {
    Hash old = *hash;
    hash->capacity = old.capacity ? 2 * old.capacity : 16;
    hash->entries = ARENA_ARRAY(hash->arena, HashEntry, hash->capacity);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.entries[i].key)
            *find(hash, old.entries[i].key) = old.entries[i];
}

void hash_put(Hash *hash, const char *key, void *value) {
    if (2 * hash->count >= hash->capacity)
        grow(hash);
    HashEntry *entry = find(hash, key);
    hash->count += !entry->key;
    *entry = (HashEntry){key, value};
}
