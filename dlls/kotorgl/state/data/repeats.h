/* Drops a call that would set a piece of state to what the last one set it to. This serves state
 * that the layer has no other use for. The driver alone judges the arguments: a call that it
 * refused is dropped only until the error has been read, when everything is forgotten. */
#pragma once

#include <string.h>

#include "host/gl.h"

enum { REPEAT_BITS = 8, CALL_WORDS = 8 };

/* Which state is set, which function sets it, and the arguments. */
struct call_words {
    uint32_t words[CALL_WORDS];
};

struct repeats {
    uint32_t epoch;
    struct last_call {
        uint32_t epoch;
        struct call_words call;
    } last[1 << REPEAT_BITS][2]; /* in pairs, or two states could keep ousting each other */
};

/* For state of which there is one piece for each light, or for each unit. */
#define STATE_OF(owner, name) ((uint32_t)(owner) << 16 ^ (name))

/* A light's place is set through the matrix of the moment, so the same call can move it. */
static inline uint32_t light_state(GLenum light, GLenum pname)
{
    return pname == GL_POSITION || pname == GL_SPOT_DIRECTION ? 0 : STATE_OF(light, pname);
}

static inline uint32_t float_word(GLfloat value)
{
    uint32_t word;
    memcpy(&word, &value, sizeof word);
    return word;
}

static inline uint32_t vector_word(const void *vector, unsigned length, unsigned index)
{
    uint32_t word = 0;
    if (index < length)
        memcpy(&word, (const char *)vector + index * sizeof word, sizeof word);
    return word;
}

static inline void repeats_forget(struct repeats *repeats)
{
    repeats->epoch++;
}

static inline struct last_call *place_of_state(struct repeats *repeats, uint32_t state)
{
    struct last_call *pair = repeats->last[state * 0x9e3779b9u >> (32 - REPEAT_BITS)];

    if (pair[0].call.words[0] == state)
        return pair;
    return pair + (pair[1].call.words[0] == state || pair[0].epoch == repeats->epoch);
}

/* A state of 0 is never repeated. A call that may not execute now only makes its state unknown. */
static inline __attribute__((always_inline)) bool
repeats_last_call(struct repeats *repeats, bool executes, struct call_words call)
{
    if (!call.words[0])
        return false;

    struct last_call *last = place_of_state(repeats, call.words[0]);
    uint32_t difference = last->epoch ^ repeats->epoch;

#pragma GCC unroll 8
    for (int i = 0; i < CALL_WORDS; i++)
        difference |= last->call.words[i] ^ call.words[i];
    if (!difference && executes)
        return true;
    last->epoch = repeats->epoch - !executes;
#pragma GCC unroll 8
    for (int i = 0; i < CALL_WORDS; i++)
        last->call.words[i] = call.words[i];
    return false;
}
