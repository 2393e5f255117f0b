#include "ati_generator.h"

#include <string.h>

enum { ALL_CHANNELS = ATI_MASK_RGB | ATI_MASK_ALPHA };

struct generator {
    struct random *random;
    bool for_mesa, in_last_pass;
    struct call *next;
    struct ati_builder builder;
    unsigned written[ATI_REGISTER_COUNT]; /* channels, in this pass */
    uint32_t latest;                      /* the register written last */
};

static bool try_call(struct generator *g, const struct call *call)
{
    if (record_call(&g->builder, call))
        return false;
    *g->next++ = *call;
    return true;
}

/* Mostly the latest result, so that little of a shader is dead code. */
static uint32_t pick_register(struct generator *g)
{
    return one_in(g->random, 2) ? g->latest : REG(random_below(g->random, ATI_REGISTER_COUNT));
}

static bool may_read(struct generator *g, unsigned channels_written)
{
    return channels_written == ALL_CHANNELS ||
           (!g->for_mesa && one_in(g->random, channels_written ? 2 : 16));
}

/* Mesa routes in the order of the destinations, and reads registers that it has just replaced. */
static bool mesa_would_misroute(const struct generator *g, unsigned number, uint32_t source)
{
    return source < REG(number) && g->written[source - ATI_REG_0];
}

static struct call pick_route(struct generator *g, unsigned number, const unsigned *earlier)
{
    struct call call = {.dst = REG(number), .swizzle = ATI_SWIZZLE_STR};
    call.kind = one_in(g->random, 2) ? CALL_PASS : CALL_SAMPLE;
    if (one_in(g->random, 2))
        call.swizzle += random_below(g->random, 4);

    for (int attempt = 0; attempt < 3; attempt++) {
        call.source = pick_register(g);
        if (may_read(g, earlier[call.source - ATI_REG_0]) &&
            !(g->for_mesa && mesa_would_misroute(g, number, call.source)))
            return call;
    }
    call.source = SET(random_below(g->random, ATI_COORDINATE_SET_COUNT));
    return call;
}

static void add_routing(struct generator *g)
{
    unsigned earlier[ATI_REGISTER_COUNT];
    memcpy(earlier, g->written, sizeof earlier);
    memset(g->written, 0, sizeof g->written);

    /* A second pass needs one route to start it. */
    unsigned certain = random_below(g->random, ATI_REGISTER_COUNT);
    for (unsigned number = 0; number < ATI_REGISTER_COUNT; number++) {
        if (number != certain && one_in(g->random, 4))
            continue;
        struct call call;
        do
            call = pick_route(g, number, earlier);
        while (!try_call(g, &call));
        g->written[number] = ALL_CHANNELS;
    }
    g->latest = REG(certain);
}

static uint32_t pick_source(struct generator *g)
{
    static const uint32_t others[] = {ATI_ZERO, ATI_ONE, ATI_PRIMARY_COLOR, ATI_SECONDARY_COLOR};
    for (int attempt = 0; attempt < 3 && !one_in(g->random, 5); attempt++) {
        uint32_t source = pick_register(g);
        if (may_read(g, g->written[source - ATI_REG_0]))
            return source;
    }
    if (one_in(g->random, 2))
        return CON(random_below(g->random, ATI_CONSTANT_COUNT));
    return others[random_below(g->random, g->in_last_pass ? 4 : 2)];
}

static struct call pick_operation(struct generator *g, enum call_kind kind, uint32_t partner_op)
{
    struct call call = {.kind = kind, .op = ATI_MOV + random_below(g->random, 12)};
    if (ati_is_dot_product(partner_op) && one_in(g->random, 2))
        call.op = partner_op;
    call.dst = REG(random_below(g->random, ATI_REGISTER_COUNT));
    call.mask = one_in(g->random, 3) ? random_below(g->random, 8) : 0;
    call.modifiers = one_in(g->random, 3) ? 1u << random_below(g->random, 6) : 0;
    call.modifiers |= one_in(g->random, 8) ? ATI_SATURATE : 0;
    call.argument_count = ati_arity(call.op);
    for (unsigned i = 0; i < call.argument_count; i++) {
        struct ati_argument *argument = &call.arguments[i];
        argument->source = pick_source(g);
        if (one_in(g->random, 3))
            argument->replicate = ATI_REPLICATE_RED + random_below(g->random, 4);
        if (one_in(g->random, 2))
            argument->modifiers = random_below(g->random, 16);
    }
    return call;
}

static bool mesa_would_miscompute(const struct call *call, const struct call *partner)
{
    if (call->op == ATI_DOT2_ADD || (call->kind == CALL_ALPHA && ati_is_dot_product(call->op)))
        return true;
    for (unsigned i = 0; i < call->argument_count; i++) {
        const struct ati_argument *argument = &call->arguments[i];
        if (i > 0 && argument->source == ATI_ZERO && argument->modifiers)
            return true;
        if (argument->source == partner->dst && argument->replicate &&
            argument->replicate != ATI_REPLICATE_ALPHA)
            return true;
    }
    return false;
}

/* The partner is the colour operation that an alpha operation would join, or all zero. */
static struct call add_operation(struct generator *g, enum call_kind kind,
                                 const struct call *partner, bool is_output)
{
    for (;;) {
        struct call call = pick_operation(g, kind, partner->op);
        if (is_output) {
            call.dst = REG(0);
            call.mask = 0;
        }
        /* The output needs an alpha operation, and Mesa has no right one to follow a DOT4. */
        if (g->for_mesa &&
            (mesa_would_miscompute(&call, partner) || (is_output && call.op == ATI_DOT4)))
            continue;
        if (try_call(g, &call))
            return call;
    }
}

static void add_arithmetic(struct generator *g)
{
    const struct call none = {0};
    bool after_alpha = true;

    for (unsigned left = 1 + random_below(g->random, ATI_SLOTS_PER_PASS); left > 0; left--) {
        bool is_output = g->in_last_pass && left == 1;
        struct call color = none;
        if (is_output || !after_alpha || !one_in(g->random, 6))
            color = add_operation(g, CALL_COLOR, &none, is_output);
        after_alpha = is_output || !color.op || !one_in(g->random, 4);
        if (g->for_mesa && color.op == ATI_DOT4)
            after_alpha = false;
        if (after_alpha) {
            struct call alpha = add_operation(g, CALL_ALPHA, &color, is_output);
            g->written[alpha.dst - ATI_REG_0] |= ATI_MASK_ALPHA;
            g->latest = alpha.dst;
        }
        if (color.op) {
            g->written[color.dst - ATI_REG_0] |= color.mask ? color.mask : ATI_MASK_RGB;
            g->latest = color.dst;
        }
    }
}

void generate_script(struct random *random, enum repertoire repertoire,
                     struct call calls[MAX_CALLS])
{
    struct generator g = {
        .random = random,
        .for_mesa = repertoire == WHAT_MESA_GETS_RIGHT,
        .next = calls,
        .latest = REG(0),
    };
    begin_recording(&g.builder);

    for (unsigned left = 1 + random_below(random, ATI_PASS_COUNT); left > 0; left--) {
        g.in_last_pass = left == 1;
        add_routing(&g);
        add_arithmetic(&g);
    }
    for (unsigned number = 0; number < ATI_CONSTANT_COUNT; number++) {
        struct call call = {.kind = CALL_CONSTANT, .dst = CON(number)};
        for (int i = 0; i < 4; i++)
            call.value[i] = random_between(random, -0.5f, 1.5f);
        if (one_in(random, 2))
            try_call(&g, &call);
    }
    *g.next = (struct call){.kind = CALL_END};
}
