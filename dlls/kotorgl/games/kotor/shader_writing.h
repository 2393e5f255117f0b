/* Shorthand for writing a shader into a variable named "builder". Pure C. */
#pragma once

#include "emulate/ati/builder.h"

#define REG(n) (ATI_REG_0 + (n))
#define ALL(source) ((struct ati_argument){(source), ATI_REPLICATE_NONE, 0})
#define CHANNEL(source, channel) ((struct ati_argument){(source), ATI_REPLICATE_##channel, 0})
#define TRANSPARENCY(source) ((struct ati_argument){(source), ATI_REPLICATE_ALPHA, ATI_COMPLEMENT})
#define SIGNED(source) ((struct ati_argument){(source), ATI_REPLICATE_NONE, ATI_BIAS | ATI_DOUBLE})
#define PRIMARY ALL(ATI_PRIMARY_COLOR)
#define SECONDARY ALL(ATI_SECONDARY_COLOR)

/* NVIDIA's combiners clamp nearly everywhere, so every result here is saturated. */
#define OPERATE(half, op, destination, ...)                                               \
    ati_builder_operation(builder, half, op, destination, 0, ATI_SATURATE, ati_arity(op), \
                          (const struct ati_argument[]){__VA_ARGS__})
#define COLOR(op, ...) OPERATE(ATI_COLOR, ATI_##op, __VA_ARGS__)
#define ALPHA(op, ...) OPERATE(ATI_ALPHA, ATI_##op, __VA_ARGS__)

static inline void sample_units(struct ati_builder *builder, unsigned count)
{
    for (unsigned unit = 0; unit < count; unit++)
        ati_builder_routing(builder, ATI_SAMPLE, REG(unit), ATI_TEXTURE_0 + unit, ATI_SWIZZLE_STR);
}
