#include "debug/shading.h"

#include <stdio.h>
#include <string.h>

#include "debug/asking.h"
#include "emulate/ati/translate.h"
#include "emulate/ati/variants.h"
#include "state/quirks.h"
#include "state/texture_images.h"
#include "state/texture_units.h"

enum { FIRST_CONFINED_UNIT = 4 };

/* A program's own code names its targets, so whatever is bound may be what it samples. */
static bool is_candidate(GLuint unit, GLenum target, GLuint texture, enum shading_kind kind)
{
    if (kind == SHADING_ARB_PROGRAM || kind == SHADING_GLSL)
        return texture;
    if (kind == SHADING_FIXED && quirks.confine_high_cube_maps && unit >= FIRST_CONFINED_UNIT &&
        target == GL_TEXTURE_CUBE_MAP)
        return false;
    return AS_PROGRAM(glIsEnabled)(target);
}

/* The one that GL samples: the first complete one in its order of priority, or else the first. */
static struct unit_use choose_texture(struct context *context, GLuint unit, enum shading_kind kind)
{
    struct unit_use use = {0};

    AS_PROGRAM(glActiveTexture)(GL_TEXTURE0 + unit);
    for (int target = TARGET_CUBE; target >= TARGET_1D && !use.is_complete; target--) {
        struct texture *texture = bound_texture(context, unit, target);
        if (!is_candidate(unit, texture_target_name(target), texture->object.name, kind))
            continue;
        use.is_complete = texture_is_complete(context, texture);
        if (use.is_complete || !use.target) {
            use.target = texture_target_name(target);
            use.texture = texture->object.name;
        }
    }
    return use;
}

static struct unit_use use_of(struct context *context, GLuint unit, enum shading_kind kind)
{
    const struct shader_definition *shader = &ati_state(context)->bound->definition;
    struct unit_use use = choose_texture(context, unit, kind);

    /* For fixed function, binding texture 0 is a common way of switching a unit off. */
    if (kind == SHADING_FIXED)
        use.is_sampled = use.texture;
    else if (kind == SHADING_ATI)
        use.is_sampled = (shader->shader.sampled_units & ~shader->flat_units) >> unit & 1;

    if (use.is_sampled && !use.target)
        use.problem = "no target is enabled";
    else if (use.is_sampled && !use.is_complete)
        use.problem = use.texture ? "the texture is incomplete" : "no texture is bound";
    return use;
}

static void look_at_units(struct context *context, struct shading *shading)
{
    const GLenum active = ask_integer(GL_ACTIVE_TEXTURE);
    const GLint count = shading->kind == SHADING_FIXED ? driver.fixed_function_units
                        : shading->kind == SHADING_ATI ? ATI_REGISTER_COUNT
                                                       : MAX_REPORTED_UNITS;

    for (GLint unit = 0; unit < min(min(count, driver.units), MAX_REPORTED_UNITS); unit++)
        shading->units[unit] = use_of(context, unit, shading->kind);
    AS_PROGRAM(glActiveTexture)(active);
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
        if (ati_state(context)->bound->definition.shader.sampled_units >> unit & 1)
            length += snprintf(text + length, size - length, "%u:%s ", unit, target);
    }
    snprintf(text + length, size - length, "fog:%s", fogs[variant.fog]);
}

struct shading shading_of(struct context *context)
{
    const GLuint glsl_program = ask_glsl_program();
    const struct shader_label label = ati_shader_label(ati_state(context)->bound);
    struct shading shading = {SHADING_FIXED, .name = "fixed function"};

    if (glsl_program) {
        shading.kind = SHADING_GLSL;
        snprintf(shading.name, sizeof shading.name, "GLSL program %u", glsl_program);
    } else if (AS_PROGRAM(glIsEnabled)(GL_FRAGMENT_PROGRAM_ARB)) {
        shading.kind = SHADING_ARB_PROGRAM;
        snprintf(shading.name, sizeof shading.name, "ARB program %u",
                 ask_bound_program(GL_FRAGMENT_PROGRAM_ARB));
    } else if (ati_shader_applies(context)) {
        shading.kind = SHADING_ATI;
        snprintf(shading.name, sizeof shading.name, "%s", label.text);
        name_variant(context, shading.variant, sizeof shading.variant);
    } else if (AS_PROGRAM(glIsEnabled)(GL_FRAGMENT_SHADER_ATI) &&
               ati_state(context)->bound->object.name) {
        snprintf(shading.variant, sizeof shading.variant, "in place of %s", label.text);
    }
    look_at_units(context, &shading);
    return shading;
}
