/* SplitMix64. */
#include "scenario/random.h"

static uint64_t next(Random *random) {
    uint64_t bits = random->state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

Random random_start(int seed, size_t stream) {
    Random random = {(uint64_t)seed << 32 | stream};
    return (Random){next(&random)};
}

double random_fraction(Random *random) {
    return (double)(next(random) >> 11) / 9007199254740992.0;
}

size_t random_below(Random *random, size_t limit) {
    return (size_t)(random_fraction(random) * (double)limit);
}
