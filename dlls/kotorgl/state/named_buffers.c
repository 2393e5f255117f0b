/* Selecting the colour buffers of a framebuffer by its name. For 0 that changes tracked state, just
 * as if 0 were bound. */
#include "state/framebuffers.h"

static struct object *exchange_binding(struct context *context, struct framebuffer_binding *binding,
                                       struct object *object)
{
    struct object *old = binding->object;

    binding->object = object;
    framebuffers_mark_dirty(context);
    return old;
}

static void set_draw_buffer(struct context *context, GLenum buffer)
{
    struct object *bound = exchange_binding(context, &context->framebuffers.draw, NULL);
    handle_glDrawBuffer(context, buffer);
    exchange_binding(context, &context->framebuffers.draw, bound);
}

static void set_draw_buffers(struct context *context, GLsizei count, const GLenum *buffers)
{
    struct object *bound = exchange_binding(context, &context->framebuffers.draw, NULL);
    handle_glDrawBuffers(context, count, buffers);
    exchange_binding(context, &context->framebuffers.draw, bound);
}

static void set_read_buffer(struct context *context, GLenum buffer)
{
    struct object *bound = exchange_binding(context, &context->framebuffers.read, NULL);
    handle_glReadBuffer(context, buffer);
    exchange_binding(context, &context->framebuffers.read, bound);
}

void handle_glNamedFramebufferDrawBuffer(struct context *context, GLuint framebuffer, GLenum buf)
{
    if (framebuffer)
        host.glNamedFramebufferDrawBuffer(framebuffer_driver_name(context, framebuffer), buf);
    else
        set_draw_buffer(context, buf);
}

void handle_glFramebufferDrawBufferEXT(struct context *context, GLuint framebuffer, GLenum mode)
{
    if (framebuffer)
        host.glFramebufferDrawBufferEXT(framebuffer_driver_name(context, framebuffer), mode);
    else
        set_draw_buffer(context, mode);
}

void handle_glNamedFramebufferDrawBuffers(struct context *context, GLuint framebuffer, GLsizei n,
                                          const GLenum *bufs)
{
    if (framebuffer)
        host.glNamedFramebufferDrawBuffers(framebuffer_driver_name(context, framebuffer), n, bufs);
    else
        set_draw_buffers(context, n, bufs);
}

void handle_glFramebufferDrawBuffersEXT(struct context *context, GLuint framebuffer, GLsizei n,
                                        const GLenum *bufs)
{
    if (framebuffer)
        host.glFramebufferDrawBuffersEXT(framebuffer_driver_name(context, framebuffer), n, bufs);
    else
        set_draw_buffers(context, n, bufs);
}

void handle_glNamedFramebufferReadBuffer(struct context *context, GLuint framebuffer, GLenum src)
{
    if (framebuffer)
        host.glNamedFramebufferReadBuffer(framebuffer_driver_name(context, framebuffer), src);
    else
        set_read_buffer(context, src);
}

void handle_glFramebufferReadBufferEXT(struct context *context, GLuint framebuffer, GLenum mode)
{
    if (framebuffer)
        host.glFramebufferReadBufferEXT(framebuffer_driver_name(context, framebuffer), mode);
    else
        set_read_buffer(context, mode);
}
