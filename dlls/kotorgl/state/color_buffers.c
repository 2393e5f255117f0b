/* The draw and read buffers of framebuffer 0, which on a pbuffer are attachments. */
#include <string.h>

#include "state/context.h"

enum { ATTACHMENT_NAMES = 32 };

static bool names_both_buffers(GLenum buffer)
{
    return buffer == GL_LEFT || buffer == GL_FRONT_AND_BACK;
}

bool names_front_buffer(GLenum buffer)
{
    return buffer == GL_FRONT || buffer == GL_FRONT_LEFT || names_both_buffers(buffer);
}

static bool names_back_buffer(GLenum buffer)
{
    return buffer == GL_BACK || buffer == GL_BACK_LEFT;
}

GLenum pbuffer_attachment(const struct surface *surface, GLenum buffer)
{
    if (names_front_buffer(buffer))
        return GL_COLOR_ATTACHMENT0;
    /* GL_BACK arrives from the window, and then has to mean a single-buffered pbuffer's buffer. */
    if (names_back_buffer(buffer))
        return GL_COLOR_ATTACHMENT0 + surface->double_buffered;
    return buffer - GL_COLOR_ATTACHMENT0 < ATTACHMENT_NAMES ? GL_BACK_LEFT : buffer;
}

static GLenum translate(const struct surface *surface, GLenum buffer)
{
    return is_pbuffer(surface) ? pbuffer_attachment(surface, buffer) : buffer;
}

/* A selection that was made on a double-buffered surface may meet a window that is not. */
static GLenum carry_over(const struct surface *surface, GLenum buffer)
{
    return !surface->double_buffered && names_back_buffer(buffer) ? GL_FRONT_LEFT : buffer;
}

static void send_draw_buffer(const struct surface *surface, GLenum buffer)
{
    static const GLenum both[] = {GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1};

    if (is_pbuffer(surface) && surface->double_buffered && names_both_buffers(buffer))
        host.glDrawBuffers(2, both);
    else
        host.glDrawBuffer(translate(surface, buffer));
}

static void send_draw_buffer_list(const struct surface *surface, struct draw_buffers buffers)
{
    for (GLsizei i = 0; i < buffers.count; i++)
        buffers.names[i] = translate(surface, buffers.names[i]);
    host.glDrawBuffers(buffers.count, buffers.names);
}

void surface_select_draw_buffers(struct surface *surface, const struct draw_buffers *buffers)
{
    if (!memcmp(&surface->sent_draw, buffers, sizeof *buffers))
        return;
    if (buffers->count == 1)
        send_draw_buffer(surface, carry_over(surface, buffers->names[0]));
    else
        send_draw_buffer_list(surface, *buffers);
    surface->sent_draw = *buffers;
}

void surface_select_read_buffer(struct surface *surface, GLenum buffer)
{
    if (surface->sent_read != buffer)
        host.glReadBuffer(translate(surface, carry_over(surface, buffer)));
    surface->sent_read = buffer;
}

void surface_forget_buffers(struct surface *surface)
{
    surface->sent_draw.names[0] = surface->sent_read = UNKNOWN_BUFFER;
}

/* These can wait in the record. Anything else goes to the driver at once, to be judged there. */
static bool is_surely_valid(const struct framebuffer_binding *binding, GLenum buffer)
{
    return !binding->object &&
           (buffer == GL_FRONT || (buffer == GL_BACK && binding->surface->double_buffered));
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
    context->dirty |= GROUP_TARGET | GROUP_WRITE;
}

void handle_glDrawBuffer(struct context *context, GLenum buf)
{
    const struct framebuffer_binding *draw = &context->framebuffers.draw;
    const struct draw_buffers buffers = {1, {buf}};

    if (!is_surely_valid(draw, buf)) {
        framebuffers_send_target(context);
        if (draw->object) {
            host.glDrawBuffer(buf);
            return;
        }
        internal_calls_begin(context);
        send_draw_buffer(draw->surface, buf);
        if (!driver_accepted(context))
            return;
        draw->surface->sent_draw = buffers;
    }
    track_draw_buffers(context, buffers);
}

void handle_glDrawBuffers(struct context *context, GLsizei n, const GLenum *bufs)
{
    const struct framebuffer_binding *draw = &context->framebuffers.draw;
    struct draw_buffers buffers = {.count = n};

    framebuffers_send_target(context);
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
    internal_calls_begin(context);
    send_draw_buffer_list(draw->surface, buffers);
    if (driver_accepted(context)) {
        draw->surface->sent_draw = buffers;
        track_draw_buffers(context, buffers);
    }
}

void handle_glReadBuffer(struct context *context, GLenum src)
{
    const struct framebuffer_binding *read = &context->framebuffers.read;

    if (!is_surely_valid(read, src)) {
        framebuffers_send_source(context);
        if (read->object) {
            host.glReadBuffer(src);
            return;
        }
        internal_calls_begin(context);
        host.glReadBuffer(translate(read->surface, src));
        if (!driver_accepted(context))
            return;
        read->surface->sent_read = src;
    }
    context->framebuffers.read_buffer = src;
    context->dirty |= GROUP_SOURCE | GROUPS_OF_READING;
}
