/* Turns the calls between glBeginFragmentShaderATI and glEndFragmentShaderATI into a shader.
 * Each returns a GL error code or 0, and a rejected call changes nothing. */
#pragma once

#include "emulate/ati/validate.h"

/* The counts are the driver's. Larger ones than the extension can use are fine. */
void ati_builder_begin(struct ati_builder *builder, unsigned coordinate_sets, unsigned image_units);

uint32_t ati_builder_routing(struct ati_builder *builder, enum ati_routing routing, uint32_t dst,
                             uint32_t source, uint32_t swizzle);

/* The argument count is the entry point's. The mask is ignored for the alpha half. */
uint32_t ati_builder_operation(struct ati_builder *builder, enum ati_half half, uint32_t op,
                               uint32_t dst, uint32_t mask, uint32_t modifiers,
                               unsigned argument_count, const struct ati_argument *arguments);

uint32_t ati_builder_constant(struct ati_builder *builder, uint32_t dst, const float value[4]);

/* Closes the definition even if it returns an error; builder->shader is then the result. */
uint32_t ati_builder_end(struct ati_builder *builder);
