#include "state/errors.h"

#include "state/geometry/immediate.h"
#include "state/matrices.h"

/* A driver may keep several flags, and a lost context reports its error for ever. */
enum { MAX_ERROR_FLAGS = 8 };

static GLenum take_driver_errors(void)
{
    GLenum first = host.glGetError();
    for (int i = 1; first && i < MAX_ERROR_FLAGS && host.glGetError(); i++)
        continue;
    return first;
}

/* Any call that the layer took for done may be the one that the driver refused. */
static void note_driver_error(struct context *context, GLenum error)
{
    repeats_forget(&context->repeats);
    matrices_forget(context);
    context->share_group->parameter_epoch++;
    if (!context->error)
        context->error = error;
}

void internal_calls_begin(struct context *context)
{
    flush_vertices(context);
    GLenum pending = take_driver_errors();
    if (pending)
        note_driver_error(context, pending);
}

GLenum internal_calls_end(void)
{
    return take_driver_errors();
}

void raise_error(struct context *context, GLenum error)
{
    if (context->error || !error)
        return;
    if (!context->inside_begin)
        internal_calls_begin(context);
    if (!context->error)
        context->error = error;
}

bool refuse_inside_begin(struct context *context)
{
    flush_vertices(context);
    /* Inside a primitive this returns nothing and raises the very error that is due. After a Begin
     * that failed, as with an incomplete framebuffer, it has that error to return. */
    GLenum pending = host.glGetError();
    if (!pending)
        return true;
    context->inside_begin = false;
    note_driver_error(context, pending);
    return false;
}

GLenum handle_glGetError(struct context *context)
{
    internal_calls_begin(context);
    GLenum error = context->error;
    context->error = GL_NO_ERROR;
    return error;
}
