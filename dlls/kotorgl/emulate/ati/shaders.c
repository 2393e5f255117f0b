#include "emulate/ati/shaders.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "emulate/ati/variants.h"
#include "state/context.h"

static void destroy_shader(struct context *context, struct object *object)
{
    struct shader_object *shader = (struct shader_object *)object;

    ati_delete_variants(context, shader);
    free(shader->definition.source);
}

static const struct object_class shader_class = {OBJECT_ATI_SHADER, sizeof(struct shader_object),
                                                 NULL, destroy_shader};

static bool bind_shader(struct context *context, GLuint name)
{
    struct object *shader = object_obtain_recent(context, &shader_class, name);
    if (!shader)
        return false;

    object_release(context, (struct object *)context->ati->bound);
    context->ati->bound = (struct shader_object *)shader;
    context->dirty |= GROUP_DRAWN_FRAGMENT;
    return true;
}

struct shader_label ati_shader_label(const struct shader_object *shader)
{
    struct shader_label label;

    if (shader->definition.name)
        snprintf(label.text, sizeof label.text, "%s", shader->definition.name);
    else
        snprintf(label.text, sizeof label.text, "shader-%u", shader->object.name);
    return label;
}

bool ati_create(struct context *context)
{
    context->ati = calloc(1, sizeof *context->ati);
    return context->ati && bind_shader(context, 0);
}

void ati_destroy(struct context *context)
{
    if (context->ati)
        object_release(context, (struct object *)context->ati->bound);
    free(context->ati);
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
    if (context->ati->defining != defining)
        raise_error(context, GL_INVALID_OPERATION);
    return context->ati->defining == defining;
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
    if (shader == &context->ati->bound->object)
        bind_shader(context, 0);
}

void handle_glDeleteFragmentShaderATI(struct context *context, GLuint id)
{
    if (expect_defining(context, false))
        names_delete(context, OBJECT_ATI_SHADER, 1, &id, unbind_shader);
}

void ati_define_bound_shader(struct context *context, const struct shader_definition *definition)
{
    struct shader_object *shader = context->ati->bound;

    AcquireSRWLockExclusive(&shader->lock);
    ati_delete_variants(context, shader);
    free(shader->definition.source);
    shader->definition = *definition;
    shader->serial = new_serial();
    ReleaseSRWLockExclusive(&shader->lock);
    context->dirty |= GROUP_DRAWN_FRAGMENT;
}

void handle_glBeginFragmentShaderATI(struct context *context)
{
    static const struct shader_definition undefined;

    if (!expect_defining(context, false))
        return;
    context->ati->defining = true;
    ati_builder_begin(&context->ati->builder, driver.coordinate_sets, driver.image_units);
    ati_define_bound_shader(context, &undefined);
}

void handle_glEndFragmentShaderATI(struct context *context)
{
    if (!expect_defining(context, true))
        return;
    context->ati->defining = false;
    raise_error(context, ati_builder_end(&context->ati->builder));

    struct shader_definition definition = {.shader = context->ati->builder.shader};
    memset(definition.usual_variant.targets, ATI_TARGET_2D, ATI_REGISTER_COUNT);
    if (!definition.shader.drawable)
        LOG_ONCE(LOG_INFO, "shader %u: invalid, so it draws as fixed function",
                 context->ati->bound->object.name);
    else if (quirks.adapt_shader)
        quirks.adapt_shader(context, &definition);
    ati_define_bound_shader(context, &definition);
}

void handle_glSetFragmentShaderConstantATI(struct context *context, GLuint dst,
                                           const GLfloat *value)
{
    struct ati_state *ati = context->ati;

    if (!ati_is_constant(dst)) {
        raise_error(context, GL_INVALID_ENUM);
    } else if (value && ati->defining) {
        raise_error(context, ati_builder_constant(&ati->builder, dst, value));
    } else if (value) {
        memcpy(ati->constants[dst - ATI_CON_0], value, sizeof ati->constants[0]);
        context->dirty |= GROUP_DRAWN_FRAGMENT;
    }
}

static void route(struct context *context, enum ati_routing routing, GLuint dst, GLuint source,
                  GLenum swizzle)
{
    if (expect_defining(context, true))
        raise_error(context,
                    ati_builder_routing(&context->ati->builder, routing, dst, source, swizzle));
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
        raise_error(context, ati_builder_operation(&context->ati->builder, half, op, dst, mask,
                                                   modifiers, count, arguments));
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
