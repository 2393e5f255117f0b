#include "emulate/ati/builder.h"

#include <string.h>

void ati_builder_begin(struct ati_builder *builder, unsigned coordinate_sets, unsigned image_units)
{
    memset(builder, 0, sizeof *builder);
    builder->coordinate_sets =
        coordinate_sets < ATI_COORDINATE_SET_COUNT ? coordinate_sets : ATI_COORDINATE_SET_COUNT;
    builder->image_units = image_units;
}

uint32_t ati_builder_routing(struct ati_builder *builder, enum ati_routing routing, uint32_t dst,
                             uint32_t source, uint32_t swizzle)
{
    uint32_t error = ati_validate_routing(builder, routing, dst, source, swizzle);
    if (error)
        return error;

    struct ati_shader *shader = &builder->shader;
    unsigned number = dst - ATI_REG_0;
    shader->last_pass = ati_pass_for_routing(shader);
    shader->passes[shader->last_pass].routes[number] = (struct ati_route){routing, source, swizzle};
    if (routing == ATI_SAMPLE)
        shader->sampled_units |= 1u << number;
    return ATI_NO_ERROR;
}

static uint32_t channels_written(enum ati_half half, uint32_t mask)
{
    if (half == ATI_ALPHA)
        return ATI_MASK_ALPHA;
    return mask & ATI_MASK_RGB ? mask & ATI_MASK_RGB : ATI_MASK_RGB;
}

static bool names_a_color(unsigned count, const struct ati_argument *arguments)
{
    for (unsigned i = 0; i < count; i++) {
        if (arguments[i].source == ATI_PRIMARY_COLOR || arguments[i].source == ATI_SECONDARY_COLOR)
            return true;
    }
    return false;
}

uint32_t ati_builder_operation(struct ati_builder *builder, enum ati_half half, uint32_t op,
                               uint32_t dst, uint32_t mask, uint32_t modifiers,
                               unsigned argument_count, const struct ati_argument *arguments)
{
    uint32_t error =
        ati_validate_operation(builder, half, op, dst, modifiers, argument_count, arguments);
    if (error)
        return error;

    struct ati_pass *pass = &builder->shader.passes[builder->shader.last_pass];
    unsigned slot = ati_slot_for_operation(pass, half);
    pass->slot_count = slot + 1;

    struct ati_operation *operation = &pass->slots[slot].halves[half];
    *operation = (struct ati_operation){
        .op = op,
        .destination = dst - ATI_REG_0,
        .mask = channels_written(half, mask),
        .modifiers = modifiers,
    };
    if (half == ATI_COLOR || !ati_is_dot_product(op))
        memcpy(operation->arguments, arguments, ati_arity(op) * sizeof *arguments);

    if (builder->shader.last_pass == 0 && names_a_color(argument_count, arguments))
        builder->first_pass_names_a_color = true;
    return ATI_NO_ERROR;
}

uint32_t ati_builder_constant(struct ati_builder *builder, uint32_t dst, const float value[4])
{
    uint32_t error = ati_validate_constant(dst, value);
    if (error)
        return error;

    unsigned number = dst - ATI_CON_0;
    memcpy(builder->shader.constants[number], value, sizeof builder->shader.constants[number]);
    builder->shader.local_constants |= 1u << number;
    return ATI_NO_ERROR;
}

static unsigned constants_read(const struct ati_slot *slot)
{
    unsigned mask = 0;
    for (unsigned half = ATI_COLOR; half <= ATI_ALPHA; half++) {
        for (unsigned i = 0; i < ATI_MAX_ARGUMENTS; i++) {
            uint32_t source = slot->halves[half].arguments[i].source;
            if (ati_is_constant(source))
                mask |= 1u << (source - ATI_CON_0);
        }
    }
    return mask;
}

uint32_t ati_builder_end(struct ati_builder *builder)
{
    struct ati_shader *shader = &builder->shader;
    unsigned read = 0;
    for (unsigned pass = 0; pass <= shader->last_pass; pass++) {
        for (unsigned slot = 0; slot < shader->passes[pass].slot_count; slot++)
            read |= constants_read(&shader->passes[pass].slots[slot]);
    }
    shader->global_constants = read & ~shader->local_constants;
    /* After an error the result is undefined. Mesa runs what was defined, and so do we. */
    shader->drawable = true;
    return ati_validate_end(builder);
}
