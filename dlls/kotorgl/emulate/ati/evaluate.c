#include "emulate/ati/evaluate.h"

#include <string.h>

enum { RED, GREEN, BLUE, ALPHA, CHANNEL_COUNT };

struct registers {
    float values[ATI_REGISTER_COUNT][CHANNEL_COUNT];
    /* Until a pass writes a register it reads as zero. A partial write uncovers the other channels
     * as the first pass left them. */
    bool written[ATI_REGISTER_COUNT];
};

struct fragment {
    const struct ati_shader *shader;
    const struct ati_inputs *inputs;
    struct registers registers;
};

static void route_register(const struct fragment *fragment, const struct ati_route *route,
                           unsigned unit, float result[CHANNEL_COUNT])
{
    const struct ati_inputs *inputs = fragment->inputs;
    const float *source = ati_is_register(route->source)
                              ? fragment->registers.values[route->source - ATI_REG_0]
                              : inputs->coordinates[route->source - ATI_TEXTURE_0];
    bool uses_q = ati_swizzle_uses_q(route->swizzle);
    float routed[] = {source[0], source[1], source[uses_q ? 3 : 2], source[uses_q ? 2 : 3]};

    if (route->swizzle == ATI_SWIZZLE_STR_DR || route->swizzle == ATI_SWIZZLE_STQ_DQ) {
        routed[2] = routed[3] = 1 / routed[2];
        routed[0] *= routed[2];
        routed[1] *= routed[2];
    }
    if (route->routing == ATI_PASS_COORDINATES)
        memcpy(result, routed, sizeof routed);
    else if (inputs->sample)
        inputs->sample(inputs->context, unit, routed, result);
    else
        memcpy(result, (const float[]){0, 0, 0, 1}, sizeof routed);
}

static float read_source(const struct fragment *fragment, uint32_t source, unsigned channel)
{
    if (ati_is_register(source) && fragment->registers.written[source - ATI_REG_0])
        return fragment->registers.values[source - ATI_REG_0][channel];
    if (ati_is_constant(source)) {
        unsigned number = source - ATI_CON_0;
        return fragment->shader->local_constants & 1u << number
                   ? fragment->shader->constants[number][channel]
                   : fragment->inputs->constants[number][channel];
    }
    if (source == ATI_PRIMARY_COLOR)
        return fragment->inputs->primary[channel];
    if (source == ATI_SECONDARY_COLOR)
        return fragment->inputs->secondary[channel];
    return source == ATI_ONE ? 1 : 0;
}

static float read_argument(const struct fragment *fragment, const struct ati_argument *argument,
                           unsigned channel)
{
    if (argument->replicate != ATI_REPLICATE_NONE)
        channel = argument->replicate - ATI_REPLICATE_RED;

    float value = read_source(fragment, argument->source, channel);
    if (argument->modifiers & ATI_COMPLEMENT)
        value = 1 - value;
    if (argument->modifiers & ATI_BIAS)
        value -= 0.5f;
    if (argument->modifiers & ATI_DOUBLE)
        value *= 2;
    return argument->modifiers & ATI_NEGATE ? -value : value;
}

static float dot_product(const struct fragment *fragment, const struct ati_argument *arguments,
                         unsigned channel_count)
{
    float sum = 0;
    for (unsigned channel = 0; channel < channel_count; channel++)
        sum += read_argument(fragment, &arguments[0], channel) *
               read_argument(fragment, &arguments[1], channel);
    return sum;
}

static float compute(const struct fragment *fragment, const struct ati_operation *operation,
                     unsigned channel)
{
    const struct ati_argument *arguments = operation->arguments;
    float a = read_argument(fragment, &arguments[0], channel);
    float b = read_argument(fragment, &arguments[1], channel);
    float c = read_argument(fragment, &arguments[2], channel);

    switch (operation->op) {
    case ATI_ADD:
        return a + b;
    case ATI_MUL:
        return a * b;
    case ATI_SUB:
        return a - b;
    case ATI_DOT3:
        return dot_product(fragment, arguments, 3);
    case ATI_DOT4:
        return dot_product(fragment, arguments, 4);
    case ATI_MAD:
        return a * b + c;
    case ATI_LERP:
        return a * b + (1 - a) * c;
    case ATI_CND:
        return c > 0.5f ? a : b;
    case ATI_CND0:
        return c >= 0 ? a : b;
    case ATI_DOT2_ADD:
        return dot_product(fragment, arguments, 2) + read_argument(fragment, &arguments[2], BLUE);
    default:
        return a;
    }
}

static float modify_result(float value, uint32_t modifiers)
{
    static const float factors[] = {2, 4, 8, 0.5f, 0.25f, 0.125f}; /* by bit */
    for (unsigned bit = 0; bit < sizeof factors / sizeof factors[0]; bit++) {
        if (modifiers & 1u << bit)
            value *= factors[bit];
    }
    if (modifiers & ATI_SATURATE)
        return value > 1 ? 1 : value > 0 ? value : 0;
    return value;
}

static void run_slot(struct fragment *fragment, const struct ati_slot *slot)
{
    struct registers next = fragment->registers;
    for (unsigned channel = 0; channel < CHANNEL_COUNT; channel++) {
        const struct ati_operation *writer = &slot->halves[channel == ALPHA];
        if (!(writer->mask & 1u << channel))
            continue;
        const struct ati_operation *producer =
            ati_is_dot_product(writer->op) ? &slot->halves[ATI_COLOR] : writer;
        next.values[writer->destination][channel] =
            modify_result(compute(fragment, producer, channel), writer->modifiers);
        next.written[writer->destination] = true;
    }
    fragment->registers = next;
}

static void run_pass(struct fragment *fragment, const struct ati_pass *pass)
{
    struct registers routed = fragment->registers;
    for (unsigned i = 0; i < ATI_REGISTER_COUNT; i++) {
        routed.written[i] = pass->routes[i].routing != ATI_UNROUTED;
        if (routed.written[i])
            route_register(fragment, &pass->routes[i], i, routed.values[i]);
    }
    fragment->registers = routed;
    for (unsigned i = 0; i < pass->slot_count; i++)
        run_slot(fragment, &pass->slots[i]);
}

void ati_evaluate(const struct ati_shader *shader, const struct ati_inputs *inputs, float color[4])
{
    struct fragment fragment = {.shader = shader, .inputs = inputs};
    for (unsigned pass = 0; pass <= shader->last_pass; pass++)
        run_pass(&fragment, &shader->passes[pass]);
    for (unsigned channel = 0; channel < CHANNEL_COUNT; channel++)
        color[channel] = read_source(&fragment, ATI_REG_0, channel);
}
