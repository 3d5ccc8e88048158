/* Random numbers that are the same for a seed on every machine, which rand()'s are not. */
#ifndef SCENARIO_RANDOM_H
#define SCENARIO_RANDOM_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

/* Each `stream` of a seed is independent of the others. */
Random random_start(int seed, size_t stream);
/* From 0 up to but not including 1. */
double random_fraction(Random *random);
size_t random_below(Random *random, size_t limit);

#endif
