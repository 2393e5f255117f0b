#include "emulate/ati/shaders.h"

#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "emulate/ati/variants.h"
#include "state/context.h"
#include "state/errors.h"
#include "state/objects.h"
#include "state/quirks.h"

void (*ati_shader_adapter)(struct context *context, struct shader_definition *definition);

static void destroy_shader(struct context *context, struct object *object)
{
    struct shader_object *shader = (struct shader_object *)object;

    ati_delete_variants(context, shader);
    free(shader->definition.source);
}

static const struct object_class shader_class = {OBJECT_ATI_SHADER, sizeof(struct shader_object),
                                                 NULL, destroy_shader};

struct shader_object *ati_create_internal_shader(void)
{
    return (struct shader_object *)object_create(&shader_class, 0);
}

/* Takes over the caller's reference. */
static void set_binding(struct context *context, struct object *shader)
{
    object_release(context, (struct object *)ati_state(context)->bound);
    ati_state(context)->bound = (struct shader_object *)shader;
    mark_dirty(context, GROUP_FRAGMENT_AS_DRAWN);
}

void ati_bind_shader(struct context *context, struct shader_object *shader)
{
    set_binding(context, object_retain(&shader->object));
}

static bool bind_shader(struct context *context, GLuint name)
{
    struct object *shader = object_obtain_recent(context, &shader_class, name);

    if (shader)
        set_binding(context, shader);
    return shader;
}

bool ati_create(struct context *context)
{
    return obtain_part(context, &ati_part) && bind_shader(context, 0);
}

bool ati_query(GLenum name, GLint *value)
{
    /* In the order of their names' values. */
    static const GLint limits[] = {
        ATI_REGISTER_COUNT,
        ATI_CONSTANT_COUNT,
        ATI_PASS_COUNT,
        ATI_SLOTS_PER_PASS,
        ATI_PASS_COUNT * ATI_SLOTS_PER_PASS,
        3,       /* components of an interpolator */
        3,       /* components that reach the second pass */
        GL_TRUE, /* colour and alpha operations pair up */
    };
    GLuint index = name - GL_NUM_FRAGMENT_REGISTERS_ATI;

    if (index < COUNT_OF(limits))
        *value = limits[index];
    return index < COUNT_OF(limits);
}

static bool expect_defining(struct context *context, bool defining)
{
    if (ati_state(context)->defining != defining)
        raise_error(context, GL_INVALID_OPERATION);
    return ati_state(context)->defining == defining;
}

GLuint handle_glGenFragmentShadersATI(struct context *context, GLuint range)
{
    if (quirks.repair_program)
        quirks.repair_program();
    if (!range) {
        raise_error(context, GL_INVALID_VALUE);
        return 0;
    }
    return expect_defining(context, false) ? names_generate_range(context, OBJECT_ATI_SHADER, range)
                                           : 0;
}

void handle_glBindFragmentShaderATI(struct context *context, GLuint id)
{
    if (expect_defining(context, false))
        bind_shader(context, id);
}

static void unbind_shader(struct context *context, struct object *shader)
{
    if (shader == &ati_state(context)->bound->object)
        bind_shader(context, 0);
}

void handle_glDeleteFragmentShaderATI(struct context *context, GLuint id)
{
    if (expect_defining(context, false))
        names_delete(context, OBJECT_ATI_SHADER, 1, &id, unbind_shader);
}

void ati_define_shader(struct context *context, struct shader_object *shader,
                       const struct shader_definition *definition)
{
    AcquireSRWLockExclusive(&shader->lock);
    ati_delete_variants(context, shader);
    free(shader->definition.source);
    shader->definition = *definition;
    shader->serial = new_serial();
    ReleaseSRWLockExclusive(&shader->lock);
    mark_dirty(context, GROUP_FRAGMENT_AS_DRAWN);
}

void handle_glBeginFragmentShaderATI(struct context *context)
{
    static const struct shader_definition undefined;

    if (!expect_defining(context, false))
        return;
    ati_state(context)->defining = true;
    ati_builder_begin(&ati_state(context)->builder, driver.coordinate_sets, driver.image_units);
    ati_define_shader(context, ati_state(context)->bound, &undefined);
}

void handle_glEndFragmentShaderATI(struct context *context)
{
    if (!expect_defining(context, true))
        return;
    ati_state(context)->defining = false;
    raise_error(context, ati_builder_end(&ati_state(context)->builder));

    struct shader_definition definition = {.shader = ati_state(context)->builder.shader,
                                           .given = ati_state(context)->builder.shader};
    memset(definition.usual_variant.targets, ATI_TARGET_2D, ATI_REGISTER_COUNT);
    if (!definition.shader.drawable)
        LOG_ONCE(LOG_INFO, "shader %u: invalid, so it draws as fixed function",
                 ati_state(context)->bound->object.name);
    else if (ati_shader_adapter)
        ati_shader_adapter(context, &definition);
    ati_define_shader(context, ati_state(context)->bound, &definition);
}

void handle_glSetFragmentShaderConstantATI(struct context *context, GLuint dst,
                                           const GLfloat *value)
{
    struct ati_state *ati = ati_state(context);

    if (!ati_is_constant(dst)) {
        raise_error(context, GL_INVALID_ENUM);
    } else if (value && ati->defining) {
        raise_error(context, ati_builder_constant(&ati->builder, dst, value));
    } else if (value) {
        memcpy(ati->constants[dst - ATI_CON_0], value, sizeof ati->constants[0]);
        mark_dirty(context, GROUP_FRAGMENT_AS_DRAWN);
    }
}

static void route(struct context *context, enum ati_routing routing, GLuint dst, GLuint source,
                  GLenum swizzle)
{
    if (expect_defining(context, true))
        raise_error(context, ati_builder_routing(&ati_state(context)->builder, routing, dst, source,
                                                 swizzle));
}

void handle_glPassTexCoordATI(struct context *context, GLuint dst, GLuint coord, GLenum swizzle)
{
    route(context, ATI_PASS_COORDINATES, dst, coord, swizzle);
}

void handle_glSampleMapATI(struct context *context, GLuint dst, GLuint interp, GLenum swizzle)
{
    route(context, ATI_SAMPLE, dst, interp, swizzle);
}

static void operate(struct context *context, enum ati_half half, GLenum op, GLuint dst, GLuint mask,
                    GLuint modifiers, unsigned count, const struct ati_argument *arguments)
{
    if (expect_defining(context, true))
        raise_error(context, ati_builder_operation(&ati_state(context)->builder, half, op, dst,
                                                   mask, modifiers, count, arguments));
}

/* An argument arrives as three words: its source, its replicate and its modifiers. */
#define ARGUMENT(a) GLuint a##_source, GLuint a##_replicate, GLuint a##_modifiers
#define GATHER(a) ((struct ati_argument){a##_source, a##_replicate, a##_modifiers})

void handle_glColorFragmentOp1ATI(struct context *context, GLenum op, GLuint dst, GLuint mask,
                                  GLuint modifiers, ARGUMENT(a))
{
    operate(context, ATI_COLOR, op, dst, mask, modifiers, 1, &GATHER(a));
}

void handle_glColorFragmentOp2ATI(struct context *context, GLenum op, GLuint dst, GLuint mask,
                                  GLuint modifiers, ARGUMENT(a), ARGUMENT(b))
{
    const struct ati_argument arguments[] = {GATHER(a), GATHER(b)};
    operate(context, ATI_COLOR, op, dst, mask, modifiers, 2, arguments);
}

void handle_glColorFragmentOp3ATI(struct context *context, GLenum op, GLuint dst, GLuint mask,
                                  GLuint modifiers, ARGUMENT(a), ARGUMENT(b), ARGUMENT(c))
{
    const struct ati_argument arguments[] = {GATHER(a), GATHER(b), GATHER(c)};
    operate(context, ATI_COLOR, op, dst, mask, modifiers, 3, arguments);
}

void handle_glAlphaFragmentOp1ATI(struct context *context, GLenum op, GLuint dst, GLuint modifiers,
                                  ARGUMENT(a))
{
    operate(context, ATI_ALPHA, op, dst, 0, modifiers, 1, &GATHER(a));
}

void handle_glAlphaFragmentOp2ATI(struct context *context, GLenum op, GLuint dst, GLuint modifiers,
                                  ARGUMENT(a), ARGUMENT(b))
{
    const struct ati_argument arguments[] = {GATHER(a), GATHER(b)};
    operate(context, ATI_ALPHA, op, dst, 0, modifiers, 2, arguments);
}

void handle_glAlphaFragmentOp3ATI(struct context *context, GLenum op, GLuint dst, GLuint modifiers,
                                  ARGUMENT(a), ARGUMENT(b), ARGUMENT(c))
{
    const struct ati_argument arguments[] = {GATHER(a), GATHER(b), GATHER(c)};
    operate(context, ATI_ALPHA, op, dst, 0, modifiers, 3, arguments);
}
