#include "emulate/ati/variants.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/log.h"
#include "emulate/ati/flat_shading.h"
#include "emulate/ati/program_text.h"
#include "emulate/ati/translate.h"
#include "state/enables.h"
#include "state/programs.h"
#include "state/texture_images.h"
#include "state/texture_units.h"

_Static_assert(ATI_TARGET_1D == TARGET_1D + 1 && ATI_TARGET_CUBE == TARGET_CUBE + 1,
               "a shader's targets are those of the texture units, counted from 1");
_Static_assert((int)ATI_CONSTANT_COUNT == (int)SHARED_PARAMETER_COUNT,
               "the layer restores the parameters that constants use");

struct shader_variant {
    struct shader_variant *next;
    uint32_t key;
    struct driver_object program; /* name 0 if the driver refused it */
    bool has_been_chosen, has_sought_twin;
    struct flat_twin twin;
};

/* The enabled and complete target of highest priority. The last candidate needs no check: if it
 * is incomplete, the program reads (0,0,0,1) from it, as it would from no target. */
static enum ati_target choose_target(struct context *context, GLuint unit)
{
    unsigned enabled = context->textures.units[unit].enables.wanted;

    for (int target = TARGET_CUBE; enabled; target--) {
        if (!(enabled >> target & 1))
            continue;
        enabled &= ~(1u << target);
        if (!enabled || texture_is_complete(context, bound_texture(context, unit, target)))
            return target + 1;
    }
    return ATI_TARGET_NONE;
}

static enum ati_fog choose_fog(const struct context *context)
{
    if (!switch_is_on(&context->enables.switches, CAP_FOG))
        return ATI_FOG_OFF;
    return context->raster.fog_mode == GL_LINEAR ? ATI_FOG_LINEAR
           : context->raster.fog_mode == GL_EXP  ? ATI_FOG_EXP
                                                 : ATI_FOG_EXP2;
}

static struct ati_variant choose_variant(struct context *context,
                                         const struct shader_definition *definition)
{
    struct ati_variant variant = {.fog = choose_fog(context)};

    for (unsigned units = definition->shader.sampled_units; units; units &= units - 1) {
        unsigned unit = __builtin_ctz(units);
        variant.targets[unit] = definition->flat_units >> unit & 1 ? ATI_TARGET_FLAT_NORMAL
                                                                   : choose_target(context, unit);
    }
    return variant;
}

struct ati_variant ati_current_variant(struct context *context)
{
    return choose_variant(context, &ati_state(context)->bound->definition);
}

/* Only a variant's first draw is looked at, so that the others pay nothing. */
static void log_unusable_units(struct context *context, struct shader_object *shader,
                               const struct ati_variant *variant)
{
    for (GLuint unit = 0; unit < ATI_REGISTER_COUNT; unit++) {
        int target = variant->targets[unit];
        if (!((shader->definition.shader.sampled_units & ~shader->logged_units) >> unit & 1) ||
            target == ATI_TARGET_FLAT_NORMAL)
            continue;
        if (target && texture_is_complete(context, bound_texture(context, unit, target - 1)))
            continue;
        shader->logged_units |= 1 << unit;
        log_line(LOG_INFO, "%s samples unit %u, which has no complete texture enabled",
                 ati_shader_label(shader).text, unit);
    }
}

/* The extension turns depth comparison off. With it on, an ARB program's result is undefined. */
static void suspend_comparison(struct context *context, const struct ati_variant *variant)
{
    for (GLuint unit = 0; unit < ATI_REGISTER_COUNT; unit++) {
        if (ati_target_name(variant->targets[unit]))
            texture_suspend_comparison(context,
                                       bound_texture(context, unit, variant->targets[unit] - 1));
    }
}

static uint32_t key_of(const struct ati_variant *variant)
{
    uint32_t key = variant->fog;
    for (int unit = 0; unit < ATI_REGISTER_COUNT; unit++)
        key = key << 3 | variant->targets[unit];
    return key;
}

static struct driver_object build_program(struct context *context,
                                          const struct shader_object *shader,
                                          const struct ati_variant *variant)
{
    struct driver_object program = {0};
    char description[64], *text = ati_program_text(&shader->definition, variant);

    snprintf(description, sizeof description, "variant %o of ATI shader %u", key_of(variant),
             shader->object.name);
    if (text)
        program = program_load(context, STAGE_FRAGMENT, text, description);
    else
        log_line(LOG_ERROR, "no memory for %s", description);
    if (program.name)
        log_line(LOG_DEBUG, "built %s", description);
    free(text);
    return program;
}

/* Needs the shader's lock. NULL if memory ran out. */
static struct shader_variant *obtain_variant(struct context *context, struct shader_object *shader,
                                             const struct ati_variant *variant)
{
    struct shader_variant *known = shader->variants;
    while (known && known->key != key_of(variant))
        known = known->next;
    if (!known && (known = malloc(sizeof *known))) {
        *known = (struct shader_variant){.next = shader->variants,
                                         .key = key_of(variant),
                                         .program = build_program(context, shader, variant)};
        shader->variants = known;
    }
    return known;
}

void ati_prepare_variant(struct context *context, struct shader_object *shader,
                         struct ati_variant variant)
{
    const struct shader_definition *definition = &shader->definition;

    for (unsigned unit = 0; unit < ATI_REGISTER_COUNT; unit++) {
        if (!(definition->shader.sampled_units >> unit & 1))
            variant.targets[unit] = ATI_TARGET_NONE;
        else if (definition->flat_units >> unit & 1)
            variant.targets[unit] = ATI_TARGET_FLAT_NORMAL;
    }
    AcquireSRWLockExclusive(&shader->lock);
    if (definition->shader.drawable)
        obtain_variant(context, shader, &variant);
    ReleaseSRWLockExclusive(&shader->lock);
}

static NOINLINE struct driver_object obtain_program(struct context *context,
                                                    struct shader_object *shader,
                                                    const struct ati_variant *variant)
{
    AcquireSRWLockExclusive(&shader->lock);
    struct shader_variant *known = obtain_variant(context, shader, variant);
    if (known && !known->has_been_chosen) {
        known->has_been_chosen = true;
        log_unusable_units(context, shader, variant);
    }
    struct driver_object program = known ? known->program : (struct driver_object){0};
    ReleaseSRWLockExclusive(&shader->lock);
    return program;
}

static NOINLINE void send_flat_twin(struct context *context, struct shader_object *shader,
                                    const struct ati_variant *variant)
{
    if (!flat_twin_may_draw(context))
        return;
    AcquireSRWLockExclusive(&shader->lock);
    struct shader_variant *known = obtain_variant(context, shader, variant);
    if (known && !known->has_sought_twin) {
        known->twin = flat_twin_build(context, &shader->definition, variant);
        known->has_sought_twin = true;
    }
    if (known)
        flat_twin_send(context, known->twin);
    ReleaseSRWLockExclusive(&shader->lock);
}

/* GLSL needs no test here: the driver prefers it to any ARB program, ours included. */
bool ati_shader_applies(const struct context *context)
{
    const struct switches *enables = &context->enables.switches;
    return switch_is_on(enables, CAP_ATI_SHADER) && !switch_is_on(enables, CAP_FRAGMENT_PROGRAM) &&
           ati_state(context)->bound->definition.shader.drawable;
}

bool ati_send_variant(struct context *context)
{
    if (!ati_shader_applies(context))
        return false;

    struct ati_state *ati = ati_state(context);
    struct shader_object *shader = ati->bound;
    struct ati_variant variant = choose_variant(context, &shader->definition);
    uint32_t key = key_of(&variant), hash = (key * 31 + shader->serial) * 0x9e3779b9u;
    struct cached_variant *cached = &ati->cache[(hash >> 16) % VARIANT_CACHE_SIZE];

    if (cached->serial != shader->serial || cached->key != key)
        *cached =
            (struct cached_variant){shader->serial, key, obtain_program(context, shader, &variant)};
    if (!cached->program.name)
        return false;

    if (UNLIKELY(context->share_group->has_depth_textures))
        suspend_comparison(context, &variant);
    program_bind_internal(context, STAGE_FRAGMENT, cached->program);
    for (unsigned used = shader->definition.shader.global_constants; used; used &= used - 1)
        program_set_internal_parameter(context, __builtin_ctz(used),
                                       ati->constants[__builtin_ctz(used)]);
    enables_send_one(context, CAP_FRAGMENT_PROGRAM, true);
    if (UNLIKELY(context->raster.shade_model == GL_FLAT))
        send_flat_twin(context, shader, &variant);
    return true;
}

void ati_delete_variants(struct context *context, struct shader_object *shader)
{
    while (shader->variants) {
        struct shader_variant *variant = shader->variants;
        shader->variants = variant->next;
        if (variant->program.name && context->driver_is_reachable)
            host.glDeleteProgramsARB(1, &variant->program.name);
        if (variant->twin.program && context->driver_is_reachable)
            host.glDeleteProgram(variant->twin.program);
        free(variant);
    }
}
