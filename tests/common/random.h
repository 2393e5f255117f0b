/* A seeded generator that gives the same numbers natively and under Wine. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct random {
    uint64_t state;
};

/* Knuth's 64-bit linear congruential generator, of which only the high bits are any good. */
static inline uint32_t random_bits(struct random *random)
{
    random->state = random->state * 6364136223846793005u + 1442695040888963407u;
    return random->state >> 32;
}

static inline uint32_t random_below(struct random *random, uint32_t limit)
{
    return (uint64_t)random_bits(random) * limit >> 32;
}

static inline bool one_in(struct random *random, uint32_t chances)
{
    return random_below(random, chances) == 0;
}

static inline float random_between(struct random *random, float low, float high)
{
    return low + (high - low) * random_below(random, 1 << 16) / (1 << 16);
}
