#include "debug/shading.h"

#include <stdio.h>
#include <string.h>

#include "ati/translate.h"
#include "ati/variants.h"
#include "state/context.h"

/* The one that GL samples: the complete one of highest priority. Failing that, the highest. */
static int choose_target(struct context *context, GLuint unit, unsigned candidates)
{
    for (int target = TARGET_CUBE; target >= 0; target--) {
        if (candidates >> target & 1 &&
            texture_is_complete(context, bound_texture(context, unit, target)))
            return target;
    }
    return candidates ? 31 - __builtin_clz(candidates) : -1;
}

static unsigned candidate_targets(const struct context *context, GLuint unit,
                                  enum shading_kind kind)
{
    const struct texture_unit *state = &context->textures.units[unit];
    unsigned targets = 0;

    if (kind == SHADING_FIXED && quirks.confine_high_cube_maps && unit >= 4)
        return state->enables.wanted & ~(1u << TARGET_CUBE);
    if (kind == SHADING_FIXED || kind == SHADING_ATI)
        return state->enables.wanted;
    for (int target = 0; target < ENABLED_TARGET_COUNT; target++)
        targets |= (state->bound[target] != NULL) << target;
    return targets;
}

static struct unit_use use_of(struct context *context, GLuint unit, enum shading_kind kind)
{
    const struct shader_definition *shader = &context->ati->bound->definition;
    struct unit_use use = {.target = -1};

    if (unit < context->textures.units_in_use)
        use.target = choose_target(context, unit, candidate_targets(context, unit, kind));
    if (use.target >= 0)
        use.texture = bound_texture(context, unit, use.target);
    /* For fixed function, binding texture 0 is a common way of switching a unit off. */
    if (kind == SHADING_FIXED)
        use.is_sampled = use.texture && use.texture->object.name;
    else if (kind == SHADING_ATI)
        use.is_sampled = (shader->shader.sampled_units & ~shader->flat_units) >> unit & 1;

    if (use.is_sampled && !use.texture)
        use.problem = "no target is enabled";
    else if (use.is_sampled && !texture_is_complete(context, use.texture))
        use.problem =
            use.texture->object.name ? "the texture is incomplete" : "no texture is bound";
    return use;
}

static void name_variant(struct context *context, char *text, size_t size)
{
    static const char *const fogs[] = {"off", "linear", "exp", "exp2"};
    const struct ati_variant variant = ati_current_variant(context);
    size_t length = 0;

    for (unsigned unit = 0; unit < ATI_REGISTER_COUNT; unit++) {
        const char *target = ati_target_name(variant.targets[unit]);
        if (!target)
            target = variant.targets[unit] == ATI_TARGET_FLAT_NORMAL ? "flat" : "none";
        if (context->ati->bound->definition.shader.sampled_units >> unit & 1)
            length += snprintf(text + length, size - length, "%u:%s ", unit, target);
    }
    snprintf(text + length, size - length, "fog:%s", fogs[variant.fog]);
}

struct shading shading_of(struct context *context, GLuint glsl_program)
{
    const struct switches *enables = &context->enables.switches;
    const struct object *own = context->programs.bound[STAGE_FRAGMENT];
    const struct shader_label label = ati_shader_label(context->ati->bound);
    struct shading shading = {SHADING_FIXED, .name = "fixed function"};

    if (glsl_program) {
        shading.kind = SHADING_GLSL;
        snprintf(shading.name, sizeof shading.name, "GLSL program %u", glsl_program);
    } else if (switch_is_on(enables, CAP_FRAGMENT_PROGRAM)) {
        shading.kind = SHADING_ARB_PROGRAM;
        snprintf(shading.name, sizeof shading.name, "ARB program %u", own ? own->name : 0);
    } else if (ati_shader_applies(context)) {
        shading.kind = SHADING_ATI;
        snprintf(shading.name, sizeof shading.name, "%s", label.text);
        name_variant(context, shading.variant, sizeof shading.variant);
    } else if (switch_is_on(enables, CAP_ATI_SHADER) && context->ati->bound->object.name) {
        snprintf(shading.variant, sizeof shading.variant, "in place of %s", label.text);
    }
    for (GLuint unit = 0; unit < MAX_REPORTED_UNITS; unit++)
        shading.units[unit] = use_of(context, unit, shading.kind);
    return shading;
}
