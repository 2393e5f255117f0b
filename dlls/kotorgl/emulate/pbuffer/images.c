#include "emulate/pbuffer/images.h"

#include "base/wgl_lock.h"
#include "frame/overrides.h"
#include "state/context.h"
#include "state/errors.h"
#include "state/framebuffers.h"
#include "state/quirks.h"
#include "state/texture_images.h"
#include "state/texture_units.h"

enum { MAX_UNUSED_COPIES = 3 };

static struct pbuffer_image *as_pbuffer_image(struct bound_image *image)
{
    return CONTAINING_RECORD(image, struct pbuffer_image, base);
}

static int color_of(const struct pbuffer_image *image)
{
    return image - image->storage->images;
}

/* Deleting a texture releases it, even while another context or a stack keeps it alive. */
static bool is_bound(const struct pbuffer_image *image)
{
    return image->texture && !image->base.released && !image->texture->object.deleted;
}

static void empty_own_images(struct context *context, const struct texture *texture,
                             enum texture_target target)
{
    struct texture_shape empty = {target, GL_RGBA8, 0, 0, 0, 0};

    texture_bind_internal(context, 0, target, texture->object.own.name);
    for (GLint level = 0; driver.texture_size >> level; level++) {
        for (int face = 0; face < shape_faces(&empty); face++) {
            GLint width = 0;
            host.glGetTexLevelParameteriv(shape_image_target(&empty, face), level, GL_TEXTURE_WIDTH,
                                          &width);
            if (width)
                empty.levels = level + 1;
        }
    }
    internal_texture_define(context, &empty);
}

/* To the bound texture. A copy, not a blit, since texture 0 cannot be attached to a framebuffer. */
static void copy_image(const struct pbuffer_image *image, struct image_choice at, GLenum format)
{
    const struct texture_shape *shape = &image->storage->layout.color;
    struct texture_image source = storage_image(image->storage, color_of(image), at);
    GLint width = level_size(shape->width, at.level), height = level_size(shape->height, at.level);

    attach_image(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, source);
    if (shape->target == TARGET_1D)
        host.glCopyTexImage1D(source.target, at.level, format, 0, 0, width, 0);
    else
        host.glCopyTexImage2D(source.target, at.level, format, 0, 0, width, height, 0);
}

static void copy_to_own_images(struct context *context, const struct pbuffer_image *image,
                               GLenum format)
{
    const struct texture_shape *shape = &image->storage->layout.color;
    const GLenum target = texture_target_name(shape->target);
    struct driver_object framebuffer = framebuffer_generate();
    struct overrides overrides;
    GLint generates = GL_FALSE;

    overrides_apply(context, &overrides, OVERRIDE_TRANSFER);
    framebuffer_bind_internal(context, GL_READ_FRAMEBUFFER, framebuffer);
    texture_bind_internal(context, 0, shape->target, image->texture->object.own.name);
    /* Mipmaps are generated only if the pbuffer has room for them too. */
    host.glGetTexParameteriv(target, GL_GENERATE_MIPMAP, &generates);
    host.glTexParameteri(target, GL_GENERATE_MIPMAP, GL_FALSE);
    for (struct image_choice at = {0}; at.face < shape_faces(shape); at.face++) {
        for (at.level = 0; at.level < shape->levels; at.level++)
            copy_image(image, at, format);
    }
    host.glTexParameteri(target, GL_GENERATE_MIPMAP, generates);
    if (generates && shape->levels > 1)
        host.glGenerateMipmap(target);
    framebuffer_delete(context, &framebuffer);
    overrides_undo(&overrides);
}

static void forget_image(struct bound_image *base)
{
    HOLD_WGL_LOCK();
    struct pbuffer_image *image = as_pbuffer_image(base);

    image->texture->bound_image = NULL;
    image->texture = NULL;
}

static void detach_image(struct context *context, struct bound_image *base, bool keep_images)
{
    HOLD_WGL_LOCK();
    struct pbuffer_image *image = as_pbuffer_image(base);
    struct texture *texture = image->texture;
    const struct texture_shape *shape = &image->storage->layout.color;

    if (image->shares_storage)
        texture_copy_parameters(context, shape->target, texture->shown.name,
                                texture->object.own.name);
    internal_calls_begin(context);
    if (!keep_images)
        empty_own_images(context, texture, shape->target);
    else if (image->shares_storage)
        copy_to_own_images(context, image, shape->format);
    internal_calls_end();
    if (!keep_images)
        texture->enlargement = (struct enlargement){0};
    texture_show(context, texture, texture->object.own);
    image->shares_storage = false;
    /* Only a release or a new image unbinds the pbuffer; a copy does not. */
    if (!keep_images || !is_bound(image))
        forget_image(base);
}

/* Texture 0 belongs to one context, so no other could give it a copy later. And storage with levels
 * cannot take on the texture's level range, which decides whether it can be drawn to. */
static bool can_share(const struct pbuffer_storage *storage, const struct texture *texture,
                      GLenum format)
{
    return texture->object.name && storage->layout.color.levels == 1 &&
           format == storage->layout.color.format;
}

static void attach_to_texture(struct context *context, struct pbuffer_image *image,
                              struct texture *texture, GLenum format)
{
    const struct texture_shape *shape = &image->storage->layout.color;
    bool follows_copy = image->keeper_serial == texture->object.own.serial;
    const bool has_only_copy = follows_copy && texture->object.name &&
                               texture->copied_image == &image->base &&
                               texture->copied_epoch == context->share_group->texture_epoch;

    if (texture->bound_image)
        texture->bound_image->detach(context, texture->bound_image, false);
    if (image->texture)
        detach_image(context, &image->base, true);
    image->unused_copies = follows_copy && !texture->was_sent ? image->unused_copies + 1 : 0;
    image->base = (struct bound_image){
        .detach = detach_image, .forget = forget_image, .size = {shape->width, shape->height}};
    image->texture = texture;
    image->shares_storage = can_share(image->storage, texture, format);
    texture->bound_image = &image->base;

    texture->copied_image = NULL;
    if (!has_only_copy) {
        internal_calls_begin(context);
        empty_own_images(context, texture, shape->target);
        internal_calls_end();
    }
    if (image->shares_storage) {
        struct driver_object storage = image->storage->colors[color_of(image)];
        texture_copy_parameters(context, shape->target, texture->object.own.name, storage.name);
        texture_show(context, texture, storage);
    }
}

void images_before_write(struct context *context, struct pbuffer_storage *storage)
{
    for (struct pbuffer_image *image = storage->images; image < storage->images + BUFFER_COUNT;
         image++) {
        struct texture *texture = image->texture;
        if (!texture || is_bound(image) ||
            (quirks.forget_released_images && image->unused_copies >= MAX_UNUSED_COPIES))
            continue;
        detach_image(context, &image->base, true);
        image->keeper_serial = texture->object.own.serial;
        texture->copied_image = &image->base;
        texture->copied_epoch = context->share_group->texture_epoch;
        texture->was_sent = false;
    }
}

struct pbuffer_image *find_bound_image(const struct pbuffer *pbuffer, int color)
{
    for (struct pbuffer_storage *storage = all_storages; storage; storage = storage->next) {
        struct pbuffer_image *image = &storage->images[color];
        if (storage->pbuffer_id == pbuffer->id && is_bound(image))
            return image;
    }
    return NULL;
}

bool pbuffer_is_bound(const struct pbuffer *pbuffer)
{
    return find_bound_image(pbuffer, FRONT_BUFFER) || find_bound_image(pbuffer, BACK_BUFFER);
}

void image_bind(struct context *context, struct pbuffer_image *image, struct texture *texture,
                GLenum format)
{
    storage_resolve_in(context, image->storage, false);
    if (image->texture != texture)
        attach_to_texture(context, image, texture, format);
    image->base.released = false;
    texture->enlargement = (struct enlargement){0};
    if (image->storage->layout.believed_size.cx)
        texture->enlargement = (struct enlargement){.size = image->storage->layout.believed_size,
                                                    .real_size = image->base.size,
                                                    .format = format};
    texture->checked_epoch = 0;
    mark_dirty(context, GROUP_FRAGMENT_AS_DRAWN);

    if (!image->shares_storage) {
        internal_calls_begin(context);
        copy_to_own_images(context, image, format);
        internal_calls_end();
    }
}
