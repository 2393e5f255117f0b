/* The error rules of GL_ATI_fragment_shader. Each check returns a GL error code or 0. A call that
 * breaks rules of both kinds gets GL_INVALID_ENUM. */
#pragma once

#include "emulate/ati/shader.h"

/* A definition that is still open. */
struct ati_builder {
    struct ati_shader shader;
    uint32_t coordinate_sets, image_units;
    bool first_pass_names_a_color;
};

/* The pass that a routing call would belong to; ATI_PASS_COUNT if there is none left. */
unsigned ati_pass_for_routing(const struct ati_shader *shader);

/* The slot that an operation would belong to; ATI_SLOTS_PER_PASS if there is none left. */
unsigned ati_slot_for_operation(const struct ati_pass *pass, enum ati_half half);

uint32_t ati_validate_routing(const struct ati_builder *builder, enum ati_routing routing,
                              uint32_t dst, uint32_t source, uint32_t swizzle);

uint32_t ati_validate_operation(const struct ati_builder *builder, enum ati_half half, uint32_t op,
                                uint32_t dst, uint32_t modifiers, unsigned argument_count,
                                const struct ati_argument *arguments);

/* Also right for a global constant. */
uint32_t ati_validate_constant(uint32_t dst, const float value[4]);

uint32_t ati_validate_end(const struct ati_builder *builder);
