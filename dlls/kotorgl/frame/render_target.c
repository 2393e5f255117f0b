#include "frame/render_target.h"

#include "frame/internal_textures.h"
#include "state/errors.h"
#include "state/framebuffers.h"

bool render_target_is(const struct render_target *target, SIZE size, GLenum color_format,
                      GLenum depth_format)
{
    return sizes_are_equal(target->size, size) && target->color_format == color_format &&
           target->depth_format == depth_format;
}

void render_target_delete(struct context *context, struct render_target *target)
{
    framebuffer_delete(context, &target->framebuffer);
    internal_texture_delete(context, &target->color);
    internal_texture_delete(context, &target->depth);
    *target = (struct render_target){0};
}

static struct driver_object create_texture(struct context *context,
                                           const struct render_target *target, GLenum format)
{
    return internal_texture_create(
        context,
        &(struct texture_shape){target->samples ? TARGET_2D_MULTISAMPLE : TARGET_2D, format,
                                target->size.cx, target->size.cy, 1, target->samples});
}

static bool create_framebuffer(struct context *context, struct render_target *target)
{
    const GLenum kind = target->samples ? GL_TEXTURE_2D_MULTISAMPLE : GL_TEXTURE_2D;

    target->framebuffer = framebuffer_generate();
    framebuffer_bind_internal(context, GL_DRAW_FRAMEBUFFER, target->framebuffer);
    attach_image(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0,
                 (struct texture_image){target->color.name, kind, 0});
    if (target->depth_format)
        attach_image(GL_DRAW_FRAMEBUFFER, depth_attachment_of(target->depth_format),
                     (struct texture_image){target->depth.name, kind, 0});
    return host.glCheckFramebufferStatus(GL_DRAW_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

GLenum render_target_reserve(struct context *context, struct render_target *target, SIZE size,
                             GLenum color_format, GLenum depth_format)
{
    return render_target_reserve_multisampled(context, target, size, color_format, depth_format, 0);
}

GLenum render_target_reserve_multisampled(struct context *context, struct render_target *target,
                                          SIZE size, GLenum color_format, GLenum depth_format,
                                          GLint samples)
{
    if (render_target_is(target, size, color_format, depth_format) && target->samples == samples)
        return GL_NO_ERROR;

    internal_calls_begin(context);
    render_target_delete(context, target);
    *target = (struct render_target){.size = size,
                                     .color_format = color_format,
                                     .depth_format = depth_format,
                                     .samples = samples};
    target->color = create_texture(context, target, color_format);
    if (depth_format)
        target->depth = create_texture(context, target, depth_format);
    const bool is_complete = !driver.framebuffers || create_framebuffer(context, target);

    GLenum error = internal_calls_end();
    if (!error && !is_complete)
        error = GL_INVALID_FRAMEBUFFER_OPERATION;
    if (error)
        render_target_delete(context, target);
    return error;
}
