/* A shader definition as a list of calls, which a test can give to the builder or to GL. */
#pragma once

#include <stddef.h>

#include "emulate/ati/builder.h"

enum call_kind { CALL_END, CALL_PASS, CALL_SAMPLE, CALL_COLOR, CALL_ALPHA, CALL_CONSTANT };

struct call {
    enum call_kind kind;
    uint32_t dst;
    uint32_t source, swizzle;
    uint32_t op, mask, modifiers;
    unsigned argument_count;
    struct ati_argument arguments[ATI_MAX_ARGUMENTS];
    float value[4];
    uint32_t error; /* what the call should raise */
};

/* Room for every route, operation and constant, and the end. */
enum {
    MAX_CALLS =
        ATI_PASS_COUNT * (ATI_REGISTER_COUNT + 2 * ATI_SLOTS_PER_PASS) + ATI_CONSTANT_COUNT + 1
};

#define REG(n) (ATI_REG_0 + (n))
#define CON(n) (ATI_CON_0 + (n))
#define SET(n) (ATI_TEXTURE_0 + (n))

/* The formatter would spread each of these initialisers over three lines. */
/* clang-format off */
#define SCRIPT(...) ((const struct call[]){__VA_ARGS__, {.kind = CALL_END}})

#define ARG(from) {from, ATI_REPLICATE_NONE, 0}
#define CHANNEL(from, channel) {from, ATI_REPLICATE_##channel, 0}
#define MODIFIED(from, bits) {from, ATI_REPLICATE_NONE, bits}

/* These give a call's fields without braces, so that more can follow: {COLOR(...), .mask = 1}. */
#define ROUTE(what, n, from, how) \
    .kind = (what), .dst = REG(n), .source = (from), .swizzle = ATI_SWIZZLE_##how
#define PASS(n, from, how) ROUTE(CALL_PASS, n, from, how)
#define SAMPLE(n, from, how) ROUTE(CALL_SAMPLE, n, from, how)
#define OPERATE(half, code, n, ...)                                                      \
    .kind = (half), .op = (code), .dst = REG(n), .arguments = {__VA_ARGS__},             \
    .argument_count = sizeof((struct ati_argument[]){__VA_ARGS__}) / sizeof(struct ati_argument)
#define COLOR(name, n, ...) OPERATE(CALL_COLOR, ATI_##name, n, __VA_ARGS__)
#define ALPHA(name, n, ...) OPERATE(CALL_ALPHA, ATI_##name, n, __VA_ARGS__)
#define CONSTANT(n, ...) .kind = CALL_CONSTANT, .dst = CON(n), .value = {__VA_ARGS__}

/* Two whole calls: the same operation in both halves of a slot. */
#define BOTH(name, n, ...) {COLOR(name, n, __VA_ARGS__)}, {ALPHA(name, n, __VA_ARGS__)}
/* clang-format on */

/* Starts a definition with all eight coordinate sets and all six units. */
void begin_recording(struct ati_builder *builder);
uint32_t record_call(struct ati_builder *builder, const struct call *call);

/* Records the calls up to and including the end, whatever errors they raise. */
struct ati_shader record_script(const struct call *calls);
