/* The env parameters of ARB programs. The layer keeps those that the layer's programs use too. */
#include <string.h>

#include "state/context.h"
#include "state/errors.h"
#include "state/programs.h"

static bool is_shared(GLenum target, GLuint index)
{
    return target == GL_FRAGMENT_PROGRAM_ARB && index < SHARED_PARAMETER_COUNT;
}

void before_integer_parameters(struct context *context, GLenum unused, GLenum also_unused)
{
    (void)unused, (void)also_unused;
    repeats_forget(&context->repeats);
}

static bool repeats_parameter(struct context *context, GLenum target, GLuint index,
                              const GLfloat values[4])
{
    return repeats_last_call(
        &context->repeats, true,
        (struct call_words){{STATE_OF(index, target), target, index, float_word(values[0]),
                             float_word(values[1]), float_word(values[2]), float_word(values[3])}});
}

void handle_glProgramEnvParameter4fvARB(struct context *context, GLenum target, GLuint index,
                                        const GLfloat *params)
{
    if (!is_shared(target, index) || !params) {
        if (!params || !repeats_parameter(context, target, index, params))
            host.glProgramEnvParameter4fvARB(target, index, params);
        return;
    }
    memcpy(context->programs.parameters[index], params, sizeof(GLfloat[4]));
    mark_dirty(context, GROUP_FRAGMENT_AS_SET | GROUP_FRAGMENT_AS_DRAWN);
}

void handle_glProgramEnvParameter4fARB(struct context *context, GLenum target, GLuint index,
                                       GLfloat x, GLfloat y, GLfloat z, GLfloat w)
{
    handle_glProgramEnvParameter4fvARB(context, target, index, (const GLfloat[]){x, y, z, w});
}

void handle_glProgramEnvParameter4dARB(struct context *context, GLenum target, GLuint index,
                                       GLdouble x, GLdouble y, GLdouble z, GLdouble w)
{
    handle_glProgramEnvParameter4fARB(context, target, index, x, y, z, w);
}

void handle_glProgramEnvParameter4dvARB(struct context *context, GLenum target, GLuint index,
                                        const GLdouble *params)
{
    if (params)
        handle_glProgramEnvParameter4fARB(context, target, index, params[0], params[1], params[2],
                                          params[3]);
}

void handle_glProgramEnvParameters4fvEXT(struct context *context, GLenum target, GLuint index,
                                         GLsizei count, const GLfloat *params)
{
    repeats_forget(&context->repeats);
    if (!is_shared(target, index) || !params) {
        host.glProgramEnvParameters4fvEXT(target, index, count, params);
        return;
    }
    /* Only the driver knows whether the range fits. */
    internal_calls_begin(context);
    host.glProgramEnvParameters4fvEXT(target, index, count, params);
    GLenum error = internal_calls_end();
    raise_error(context, error);

    for (GLsizei i = 0; !error && i < count && is_shared(target, index + i); i++) {
        memcpy(context->programs.sent_parameters[index + i], params + 4 * i, sizeof(GLfloat[4]));
        handle_glProgramEnvParameter4fvARB(context, target, index + i, params + 4 * i);
    }
}
