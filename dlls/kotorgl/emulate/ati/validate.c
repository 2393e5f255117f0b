#include "emulate/ati/validate.h"

unsigned ati_pass_for_routing(const struct ati_shader *shader)
{
    return shader->last_pass + (shader->passes[shader->last_pass].slot_count > 0);
}

unsigned ati_slot_for_operation(const struct ati_pass *pass, enum ati_half half)
{
    unsigned count = pass->slot_count;
    bool follows_color = count && !pass->slots[count - 1].halves[ATI_ALPHA].op;
    return half == ATI_ALPHA && follows_color ? count - 1 : count;
}

/* Throughout a shader, a coordinate set supplies either r or q as its third component. */
static bool mixes_r_and_q(const struct ati_shader *shader, uint32_t source, uint32_t swizzle)
{
    for (unsigned pass = 0; pass <= shader->last_pass; pass++) {
        for (unsigned i = 0; i < ATI_REGISTER_COUNT; i++) {
            const struct ati_route *route = &shader->passes[pass].routes[i];
            if (route->source == source &&
                ati_swizzle_uses_q(route->swizzle) != ati_swizzle_uses_q(swizzle))
                return true;
        }
    }
    return false;
}

uint32_t ati_validate_routing(const struct ati_builder *builder, enum ati_routing routing,
                              uint32_t dst, uint32_t source, uint32_t swizzle)
{
    if (routing != ATI_PASS_COORDINATES && routing != ATI_SAMPLE)
        return ATI_INVALID_ENUM;
    if (!ati_is_register(dst) || dst - ATI_REG_0 >= builder->image_units)
        return ATI_INVALID_ENUM;
    if (!ati_is_register(source) && source - ATI_TEXTURE_0 >= builder->coordinate_sets)
        return ATI_INVALID_ENUM;
    if (swizzle < ATI_SWIZZLE_STR || swizzle > ATI_SWIZZLE_STQ_DQ)
        return ATI_INVALID_ENUM;

    const struct ati_shader *shader = &builder->shader;
    unsigned pass = ati_pass_for_routing(shader);
    if (pass == ATI_PASS_COUNT || shader->passes[pass].routes[dst - ATI_REG_0].routing)
        return ATI_INVALID_OPERATION;
    if (ati_is_register(source) && (pass == 0 || ati_swizzle_uses_q(swizzle)))
        return ATI_INVALID_OPERATION;
    return mixes_r_and_q(shader, source, swizzle) ? ATI_INVALID_OPERATION : ATI_NO_ERROR;
}

static bool is_destination_modifier(uint32_t modifiers)
{
    uint32_t scale = modifiers & ~(uint32_t)ATI_SATURATE;
    return scale <= ATI_SCALE_EIGHTH && !(scale & (scale - 1));
}

static bool is_argument(const struct ati_argument *argument)
{
    uint32_t source = argument->source, replicate = argument->replicate;
    if (replicate && (replicate < ATI_REPLICATE_RED || replicate > ATI_REPLICATE_ALPHA))
        return false;
    return ati_is_register(source) || ati_is_constant(source) || source == ATI_ZERO ||
           source == ATI_ONE || source == ATI_PRIMARY_COLOR || source == ATI_SECONDARY_COLOR;
}

static bool reads_secondary_alpha(enum ati_half half, uint32_t op,
                                  const struct ati_argument *argument)
{
    if (argument->source != ATI_SECONDARY_COLOR)
        return false;
    if (argument->replicate == ATI_REPLICATE_NONE)
        return half == ATI_ALPHA || op == ATI_DOT4;
    return argument->replicate == ATI_REPLICATE_ALPHA;
}

static bool has_three_constants(unsigned count, const struct ati_argument *arguments)
{
    if (count < 3)
        return false;
    uint32_t a = arguments[0].source, b = arguments[1].source, c = arguments[2].source;
    return ati_is_constant(a) && ati_is_constant(b) && ati_is_constant(c) && a != b && b != c &&
           a != c;
}

/* An alpha dot product only copies its partner's result, and a colour DOT4 needs both halves. */
static bool can_pair(uint32_t color_op, uint32_t alpha_op)
{
    return color_op == alpha_op || (!ati_is_dot_product(alpha_op) && color_op != ATI_DOT4);
}

uint32_t ati_validate_operation(const struct ati_builder *builder, enum ati_half half, uint32_t op,
                                uint32_t dst, uint32_t modifiers, unsigned argument_count,
                                const struct ati_argument *arguments)
{
    if ((half != ATI_COLOR && half != ATI_ALPHA) || argument_count > ATI_MAX_ARGUMENTS ||
        !arguments)
        return ATI_INVALID_VALUE;
    /* Surplus arguments pass, as in Mesa: KOTOR issues a MOV through the two-argument call. */
    if (!ati_arity(op) || ati_arity(op) > argument_count)
        return ATI_INVALID_ENUM;
    if (!ati_is_register(dst) || !is_destination_modifier(modifiers))
        return ATI_INVALID_ENUM;
    for (unsigned i = 0; i < argument_count; i++) {
        if (!is_argument(&arguments[i]))
            return ATI_INVALID_ENUM;
    }

    const struct ati_pass *pass = &builder->shader.passes[builder->shader.last_pass];
    unsigned slot = ati_slot_for_operation(pass, half);
    if (slot == ATI_SLOTS_PER_PASS)
        return ATI_INVALID_OPERATION;
    if (half == ATI_ALPHA && !can_pair(pass->slots[slot].halves[ATI_COLOR].op, op))
        return ATI_INVALID_OPERATION;
    for (unsigned i = 0; i < argument_count; i++) {
        if (reads_secondary_alpha(half, op, &arguments[i]))
            return ATI_INVALID_OPERATION;
    }
    return has_three_constants(argument_count, arguments) ? ATI_INVALID_OPERATION : ATI_NO_ERROR;
}

uint32_t ati_validate_constant(uint32_t dst, const float value[4])
{
    if (!ati_is_constant(dst))
        return ATI_INVALID_ENUM;
    return value ? ATI_NO_ERROR : ATI_INVALID_VALUE;
}

uint32_t ati_validate_end(const struct ati_builder *builder)
{
    const struct ati_shader *shader = &builder->shader;
    if (shader->last_pass > 0 && builder->first_pass_names_a_color)
        return ATI_INVALID_OPERATION;
    /* The specification is silent on a last pass with no arithmetic; this is Mesa's answer. */
    return shader->passes[shader->last_pass].slot_count ? ATI_NO_ERROR : ATI_INVALID_OPERATION;
}
