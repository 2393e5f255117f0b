/* Turns the calls between glBeginFragmentShaderATI and glEndFragmentShaderATI into a shader.
 * Each returns a GL error code or 0, and a rejected call changes nothing. */
#pragma once

#include "ati/shader.h"

struct ati_recorder {
    struct ati_shader shader;
    uint32_t coordinate_sets, image_units;
    bool first_pass_names_a_color;
};

/* The counts are the driver's. Larger ones than the extension can use are fine. */
void ati_record_begin(struct ati_recorder *recorder, unsigned coordinate_sets,
                      unsigned image_units);

uint32_t ati_record_routing(struct ati_recorder *recorder, enum ati_routing routing, uint32_t dst,
                            uint32_t source, uint32_t swizzle);

/* The argument count is the entry point's. The mask is ignored for the alpha half. */
uint32_t ati_record_operation(struct ati_recorder *recorder, enum ati_half half, uint32_t op,
                              uint32_t dst, uint32_t mask, uint32_t modifiers,
                              unsigned argument_count, const struct ati_argument *arguments);

uint32_t ati_record_constant(struct ati_recorder *recorder, uint32_t dst, const float value[4]);

/* Closes the definition even if it returns an error; recorder->shader is then the result. */
uint32_t ati_record_end(struct ati_recorder *recorder);
