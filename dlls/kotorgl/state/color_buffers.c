/* The calls that select the draw and read buffers. */
#include "state/context.h"
#include "state/drawables.h"
#include "state/errors.h"
#include "state/framebuffers.h"

/* These can wait until they are needed. Anything else goes to the driver at once, to be judged
 * there. */
static bool is_surely_valid(const struct framebuffer_binding *binding, GLenum buffer)
{
    return !binding->object &&
           (buffer == GL_FRONT || (buffer == GL_BACK && binding->drawable->double_buffered));
}

static bool driver_accepted(struct context *context)
{
    GLenum error = internal_calls_end();
    raise_error(context, error);
    return !error;
}

static void track_draw_buffers(struct context *context, struct draw_buffers buffers)
{
    context->framebuffers.draw_buffers = buffers;
    mark_dirty(context, GROUP_DRAW_FRAMEBUFFER | GROUP_WRITE);
}

void handle_glDrawBuffer(struct context *context, GLenum buf)
{
    const struct framebuffer_binding *draw = &context->framebuffers.draw;
    const struct draw_buffers buffers = {1, {buf}};

    if (!is_surely_valid(draw, buf)) {
        framebuffers_send_draw(context);
        if (draw->object) {
            host.glDrawBuffer(buf);
            return;
        }
        internal_calls_begin(context);
        drawable_send_draw_buffer(draw->drawable, buf);
        if (!driver_accepted(context))
            return;
        draw->drawable->sent_draw = buffers;
    }
    track_draw_buffers(context, buffers);
}

/* The driver would see only attachments, and so not that a name stands for several buffers. */
static GLenum find_plural_name(const struct draw_buffers *buffers)
{
    for (GLsizei i = 0; i < buffers->count; i++) {
        const GLenum name = buffers->names[i];

        if (name == GL_FRONT || name == GL_LEFT || name == GL_FRONT_AND_BACK)
            return GL_INVALID_ENUM;
        if (name == GL_BACK && buffers->count > 1)
            return driver.version >= 40 ? GL_INVALID_OPERATION : GL_INVALID_ENUM;
    }
    return GL_NO_ERROR;
}

void handle_glDrawBuffers(struct context *context, GLsizei n, const GLenum *bufs)
{
    const struct framebuffer_binding *draw = &context->framebuffers.draw;
    struct draw_buffers buffers = {.count = n};

    framebuffers_send_draw(context);
    if (draw->object) {
        host.glDrawBuffers(n, bufs);
        return;
    }
    if (n < 0 || n > MAX_DRAW_BUFFERS || (n && !bufs)) {
        raise_error(context, GL_INVALID_VALUE);
        return;
    }
    for (GLsizei i = 0; i < n; i++)
        buffers.names[i] = bufs[i];
    if (is_framebuffer_object(draw->drawable) && find_plural_name(&buffers)) {
        raise_error(context, find_plural_name(&buffers));
        return;
    }
    internal_calls_begin(context);
    drawable_send_draw_buffers(draw->drawable, buffers);
    if (driver_accepted(context)) {
        draw->drawable->sent_draw = buffers;
        track_draw_buffers(context, buffers);
    }
}

void handle_glReadBuffer(struct context *context, GLenum src)
{
    const struct framebuffer_binding *read = &context->framebuffers.read;

    if (!is_surely_valid(read, src)) {
        framebuffers_send_read(context);
        if (read->object) {
            host.glReadBuffer(src);
            return;
        }
        internal_calls_begin(context);
        drawable_send_read_buffer(read->drawable, src);
        if (!driver_accepted(context))
            return;
        read->drawable->sent_read = src;
    }
    context->framebuffers.read_buffer = src;
    mark_dirty(context, GROUP_READ_FRAMEBUFFER | GROUPS_OF_READING);
}
