#include "frame/resolve.h"

#include <stdlib.h>

#include "base/log.h"
#include "frame/internal_textures.h"
#include "frame/overrides.h"
#include "state/context.h"

struct resolver {
    struct driver_object framebuffer, color, depth;
    SIZE size;
    GLenum color_format, depth_format;
    /* What the copy holds, while that is still current. */
    const struct surface *surface;
    GLenum buffer;
    bool has_depth;
};

static void delete_copy(struct context *context, struct resolver *resolver)
{
    framebuffer_delete(context, &resolver->framebuffer);
    internal_texture_delete(context, &resolver->color);
    internal_texture_delete(context, &resolver->depth);
    *resolver = (struct resolver){0};
}

static struct driver_object attach_new_texture(struct context *context, GLenum attachment,
                                               GLenum format, SIZE size)
{
    const struct texture_shape shape = {TARGET_2D, format, size.cx, size.cy, 1, 0};
    struct driver_object texture = internal_texture_create(context, &shape);

    attach_image(GL_DRAW_FRAMEBUFFER, attachment,
                 (struct texture_image){texture.name, GL_TEXTURE_2D, 0});
    return texture;
}

static void bind_copy_for_drawing(struct context *context, const struct surface *surface, SIZE size,
                                  bool with_depth)
{
    struct resolver *resolver = context->resolver;

    if (resolver->size.cx != size.cx || resolver->size.cy != size.cy ||
        resolver->color_format != surface->color_format ||
        resolver->depth_format != surface->depth_format) {
        delete_copy(context, resolver);
        *resolver = (struct resolver){.framebuffer = framebuffer_generate(),
                                      .size = size,
                                      .color_format = surface->color_format,
                                      .depth_format = surface->depth_format};
    }
    framebuffer_bind_internal(context, GL_DRAW_FRAMEBUFFER, resolver->framebuffer);
    if (!resolver->color.name)
        resolver->color =
            attach_new_texture(context, GL_COLOR_ATTACHMENT0, surface->color_format, size);
    if (with_depth && !resolver->depth.name)
        resolver->depth = attach_new_texture(context, depth_attachment_of(surface->depth_format),
                                             surface->depth_format, size);
}

/* Under Proton 11 the window is read through a resolved copy of Wine's, which is refreshed for a
 * copy into a texture but not for a blit. An empty copy does it. Older Protons refuse that. */
static void refresh_wines_copy(struct context *context)
{
    texture_bind_internal(context, 0, TARGET_2D, context->resolver->color.name);
    host.glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, 0, 0);
    internal_calls_end();
}

static bool make_copy(struct context *context, const struct surface *surface, bool with_depth)
{
    SIZE size = is_pbuffer(surface) ? (SIZE){surface->width, surface->height}
                                    : window_size(context->framebuffers.read_window);
    GLbitfield mask = GL_COLOR_BUFFER_BIT;
    struct overrides overrides;

    if (size.cx <= 0 || size.cy <= 0)
        return false;
    if (with_depth)
        mask |= GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT;

    internal_calls_begin(context);
    bind_copy_for_drawing(context, surface, size, with_depth);
    GLenum error = internal_calls_end();

    queries_suspend(context);
    overrides_apply(&overrides, OVERRIDE_BLITS);
    if (!is_pbuffer(surface))
        refresh_wines_copy(context);
    host.glBlitFramebuffer(0, 0, size.cx, size.cy, 0, 0, size.cx, size.cy, mask, GL_NEAREST);
    overrides_undo(&overrides);
    queries_resume(context);

    const GLenum blit_error = internal_calls_end();
    error = error ? error : blit_error;
    if (error) {
        LOG_ONCE(LOG_WARN,
                 "cannot resolve %ldx%ld anti-aliased pixels (error %#x); reading them "
                 "directly",
                 size.cx, size.cy, error);
        delete_copy(context, context->resolver);
    }
    return !error;
}

void multisample_resolve(struct context *context, struct surface *surface, bool with_depth)
{
    if (!surface->samples || !surface->color_format || !driver.framebuffers ||
        (surface->sent_read == GL_NONE && !with_depth))
        return;
    if (!context->resolver && !(context->resolver = calloc(1, sizeof *context->resolver)))
        return;

    struct resolver *resolver = context->resolver;
    with_depth = with_depth && surface->depth_format;
    if (resolver->surface != surface || resolver->buffer != surface->sent_read ||
        (with_depth && !resolver->has_depth)) {
        if (!make_copy(context, surface, with_depth))
            return;
        resolver->surface = surface;
        resolver->buffer = surface->sent_read;
        resolver->has_depth = with_depth;
    }
    framebuffer_bind_internal(context, GL_READ_FRAMEBUFFER, resolver->framebuffer);
}

void multisample_forget(struct context *context)
{
    if (context->resolver)
        context->resolver->surface = NULL;
}

void multisample_destroy(struct context *context)
{
    if (context->resolver)
        delete_copy(context, context->resolver);
    free(context->resolver);
}
