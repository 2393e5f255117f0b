#include "frame/internal_textures.h"

#include "frame/overrides.h"
#include "state/objects.h"
#include "state/texture_images.h"
#include "state/texture_units.h"

struct pixel_layout pixel_layout_of(GLenum internal_format)
{
    if (internal_format == GL_DEPTH24_STENCIL8)
        return (struct pixel_layout){GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8, 4};
    if (format_has_depth_or_stencil(internal_format))
        return (struct pixel_layout){GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, 4};
    if (internal_format == GL_RGBA8 || internal_format == GL_RGB8)
        return (struct pixel_layout){GL_RGBA, GL_UNSIGNED_BYTE, 4};
    return (struct pixel_layout){GL_RGBA, GL_FLOAT, 16};
}

GLenum depth_attachment_of(GLenum internal_format)
{
    return internal_format == GL_DEPTH24_STENCIL8 ? GL_DEPTH_STENCIL_ATTACHMENT
                                                  : GL_DEPTH_ATTACHMENT;
}

int shape_faces(const struct texture_shape *shape)
{
    return shape->target == TARGET_CUBE ? 6 : 1;
}

GLenum shape_image_target(const struct texture_shape *shape, int face)
{
    return shape->target == TARGET_CUBE ? (GLenum)(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face)
                                        : texture_target_name(shape->target);
}

void internal_texture_define(struct context *context, const struct texture_shape *shape)
{
    struct pixel_layout pixels = pixel_layout_of(shape->format);
    struct overrides overrides;

    overrides_apply(context, &overrides, OVERRIDE_UPLOADS);
    for (int face = 0; face < shape_faces(shape); face++) {
        for (GLint level = 0; level < shape->levels; level++) {
            GLenum target = shape_image_target(shape, face);
            GLint width = shape->width ? level_size(shape->width, level) : 0;
            GLint height = shape->height ? level_size(shape->height, level) : 0;
            if (shape->target == TARGET_1D)
                host.glTexImage1D(target, level, shape->format, width, 0, pixels.format,
                                  pixels.type, NULL);
            else
                host.glTexImage2D(target, level, shape->format, width, height, 0, pixels.format,
                                  pixels.type, NULL);
        }
    }
    overrides_undo(&overrides);
}

struct driver_object internal_texture_create(struct context *context,
                                             const struct texture_shape *shape)
{
    struct driver_object texture = {.serial = new_serial()};
    GLenum target = texture_target_name(shape->target);

    host.glGenTextures(1, &texture.name);
    texture_bind_internal(context, 0, shape->target, texture.name);
    if (shape->target == TARGET_2D_MULTISAMPLE) {
        host.glTexImage2DMultisample(target, shape->samples, shape->format, shape->width,
                                     shape->height, GL_TRUE);
        return texture;
    }
    host.glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    host.glTexParameteri(target, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    host.glTexParameteri(target, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    host.glTexParameteri(target, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    internal_texture_define(context, shape);
    return texture;
}

void internal_texture_delete(struct context *context, struct driver_object *texture)
{
    if (texture->name && context->driver_is_reachable)
        texture_delete_in_driver(context, texture->name);
    *texture = (struct driver_object){0};
}

void attach_image(GLenum framebuffer_target, GLenum attachment, struct texture_image image)
{
    /* GL_EXT_framebuffer_object has no name for both at once. */
    if (attachment == GL_DEPTH_STENCIL_ATTACHMENT) {
        host.glFramebufferTexture2D(framebuffer_target, GL_STENCIL_ATTACHMENT, image.target,
                                    image.texture, image.level);
        attachment = GL_DEPTH_ATTACHMENT;
    }
    (image.target == GL_TEXTURE_1D ? host.glFramebufferTexture1D : host.glFramebufferTexture2D)(
        framebuffer_target, attachment, image.target, image.texture, image.level);
}

void blit_image(struct texture_image from, struct texture_image to, GLint width, GLint height)
{
    GLuint framebuffers[2];

    host.glGenFramebuffers(2, framebuffers);
    host.glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffers[0]);
    attach_image(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, from);
    host.glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffers[1]);
    attach_image(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, to);
    host.glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT,
                           GL_NEAREST);
    host.glBindFramebuffer(GL_FRAMEBUFFER, 0);
    host.glDeleteFramebuffers(2, framebuffers);
}
