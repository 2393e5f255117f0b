/* WGL_ARB_render_texture. Where it can, a bind lends the pbuffer's storage to the program's
 * texture: the name map then leads there, and nothing is copied.
 *
 * The binding outlasts the release. On paper a released texture is empty, but on Wine and on Mesa
 * for Windows it keeps its image, and programs may rely on that. So it gets a copy only when the
 * pbuffer is about to be drawn to again. */
#include "base/wgl_lock.h"
#include "emulate/pbuffer/pbuffer.h"
#include "frame/overrides.h"
#include "state/context.h"

enum { MAX_UNUSED_COPIES = 3 };

static struct pbuffer_image *as_pbuffer_image(struct bound_image *binding)
{
    return CONTAINING_RECORD(binding, struct pbuffer_image, base);
}

static int color_of(const struct pbuffer_image *binding)
{
    return binding - binding->storage->images;
}

/* Deleting a texture releases it, even while another context or a stack keeps it alive. */
static bool is_bound(const struct pbuffer_image *binding)
{
    return binding->texture && !binding->base.released && !binding->texture->object.deleted;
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
    internal_texture_define(&empty);
}

/* To the bound texture. A copy, not a blit, since texture 0 cannot be attached to a framebuffer. */
static void copy_image(const struct pbuffer_image *binding, struct image_choice at, GLenum format)
{
    const struct texture_shape *shape = &binding->storage->layout.color;
    struct texture_image image = storage_image(binding->storage, color_of(binding), at);
    GLint width = level_size(shape->width, at.level), height = level_size(shape->height, at.level);

    attach_image(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, image);
    if (shape->target == TARGET_1D)
        host.glCopyTexImage1D(image.target, at.level, format, 0, 0, width, 0);
    else
        host.glCopyTexImage2D(image.target, at.level, format, 0, 0, width, height, 0);
}

static void copy_to_own_images(struct context *context, const struct pbuffer_image *binding,
                               GLenum format)
{
    const struct texture_shape *shape = &binding->storage->layout.color;
    const GLenum target = texture_target_name(shape->target);
    struct driver_object framebuffer = framebuffer_generate();
    struct overrides overrides;
    GLint generates = GL_FALSE;

    overrides_apply(&overrides, OVERRIDE_TRANSFER);
    framebuffer_bind_internal(context, GL_READ_FRAMEBUFFER, framebuffer);
    texture_bind_internal(context, 0, shape->target, binding->texture->object.own.name);
    /* Mipmaps are generated only if the pbuffer has room for them too. */
    host.glGetTexParameteriv(target, GL_GENERATE_MIPMAP, &generates);
    host.glTexParameteri(target, GL_GENERATE_MIPMAP, GL_FALSE);
    for (struct image_choice at = {0}; at.face < shape_faces(shape); at.face++) {
        for (at.level = 0; at.level < shape->levels; at.level++)
            copy_image(binding, at, format);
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
    struct pbuffer_image *binding = as_pbuffer_image(base);

    binding->texture->bound_image = NULL;
    binding->texture = NULL;
}

static void detach_image(struct context *context, struct bound_image *base, bool keep_images)
{
    HOLD_WGL_LOCK();
    struct pbuffer_image *binding = as_pbuffer_image(base);
    struct texture *texture = binding->texture;
    const struct texture_shape *shape = &binding->storage->layout.color;

    if (binding->shares_storage)
        texture_copy_parameters(context, shape->target, texture->shown.name,
                                texture->object.own.name);
    internal_calls_begin(context);
    if (!keep_images)
        empty_own_images(context, texture, shape->target);
    else if (binding->shares_storage)
        copy_to_own_images(context, binding, shape->format);
    internal_calls_end();
    texture_show(context, texture, texture->object.own);
    binding->shares_storage = false;
    /* Only a release or a new image unbinds the pbuffer; a copy does not. */
    if (!keep_images || !is_bound(binding))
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

static void attach_to_texture(struct context *context, struct pbuffer_image *binding,
                              struct texture *texture, GLenum format)
{
    const struct texture_shape *shape = &binding->storage->layout.color;
    bool follows_copy = binding->keeper_serial == texture->object.own.serial;

    if (texture->bound_image)
        texture->bound_image->end(context, texture->bound_image, false);
    if (binding->texture)
        detach_image(context, &binding->base, true);
    binding->unused_copies = follows_copy && !texture->was_sent ? binding->unused_copies + 1 : 0;
    binding->base = (struct bound_image){.end = detach_image, .forget = forget_image};
    binding->texture = texture;
    binding->shares_storage = can_share(binding->storage, texture, format);
    texture->bound_image = &binding->base;

    if (!follows_copy || !texture->object.name) {
        internal_calls_begin(context);
        empty_own_images(context, texture, shape->target);
        internal_calls_end();
    }
    if (binding->shares_storage) {
        struct driver_object storage = binding->storage->colors[color_of(binding)];
        texture_copy_parameters(context, shape->target, texture->object.own.name, storage.name);
        texture_show(context, texture, storage);
    }
}

void images_before_write(struct context *context, struct pbuffer_storage *storage)
{
    for (struct pbuffer_image *binding = storage->images; binding < storage->images + BUFFER_COUNT;
         binding++) {
        struct texture *texture = binding->texture;
        if (!texture || is_bound(binding) ||
            (quirks.forget_released_images && binding->unused_copies >= MAX_UNUSED_COPIES))
            continue;
        detach_image(context, &binding->base, true);
        binding->keeper_serial = texture->object.own.serial;
        texture->was_sent = false;
    }
}

/* The binding of one of the pbuffer's colour textures that has not been released, in any group. */
static struct pbuffer_image *find_bound_image(const struct pbuffer *pbuffer, int color)
{
    for (struct pbuffer_storage *storage = all_storages; storage; storage = storage->next) {
        struct pbuffer_image *binding = &storage->images[color];
        if (storage->pbuffer_id == pbuffer->id && is_bound(binding))
            return binding;
    }
    return NULL;
}

bool pbuffer_is_bound(const struct pbuffer *pbuffer)
{
    return find_bound_image(pbuffer, FRONT_BUFFER) || find_bound_image(pbuffer, BACK_BUFFER);
}

/* Which colour texture holds the buffer; -1 after setting the last error. */
static int find_color(const struct pbuffer *pbuffer, int buffer)
{
    int position = buffer == WGL_FRONT_LEFT_ARB  ? FRONT_BUFFER
                   : buffer == WGL_BACK_LEFT_ARB ? BACK_BUFFER
                                                 : BUFFER_COUNT;
    if (!pbuffer)
        return -1;
    if (position >= pbuffer->layout.buffer_count)
        SetLastError(ERROR_INVALID_DATA);
    else if (pbuffer->texture_format == WGL_NO_TEXTURE_ARB)
        SetLastError(ERROR_INVALID_OPERATION);
    else
        return position ^ pbuffer->front;
    return -1;
}

static GLenum texture_format_of(const struct pbuffer *pbuffer)
{
    GLenum format = pbuffer->layout.color.format;

    if (pbuffer->texture_format == WGL_TEXTURE_RGBA_ARB)
        return format;
    return format == GL_RGBA8      ? GL_RGB8
           : format == GL_RGB10_A2 ? GL_RGB10
           : format == GL_RGBA16F  ? GL_RGB16F
                                   : format;
}

static void bind_image(struct context *context, struct pbuffer_image *binding,
                       struct texture *texture, GLenum format)
{
    storage_resolve_in(context, binding->storage, false);
    if (binding->texture != texture)
        attach_to_texture(context, binding, texture, format);
    binding->base.released = false;
    texture->checked_epoch = 0;
    context->dirty |= GROUP_DRAWN_FRAGMENT;

    if (!binding->shares_storage) {
        internal_calls_begin(context);
        copy_to_own_images(context, binding, format);
        internal_calls_end();
    }
}

BOOL handle_wglBindTexImageARB(HPBUFFERARB handle, int buffer)
{
    HOLD_WGL_LOCK();
    struct pbuffer *pbuffer = pbuffer_of_handle(handle);
    int color = find_color(pbuffer, buffer);
    if (color < 0)
        return FALSE;
    struct context *context = usable_context();
    if (!context)
        return TRUE;

    struct texture *texture =
        bound_texture(context, context->textures.active, pbuffer->layout.color.target);
    /* The specification refuses any second bind, but the game binds once for each unit. */
    const struct pbuffer_image *bound = find_bound_image(pbuffer, color);
    if (bound && bound->texture != texture)
        return fail(ERROR_INVALID_OPERATION);

    struct pbuffer_storage *storage = storage_obtain(context, pbuffer);
    if (!storage)
        return fail(ERROR_NO_SYSTEM_RESOURCES);
    storage->images[color].storage = storage;
    bind_image(context, &storage->images[color], texture, texture_format_of(pbuffer));
    if (context->drawn_pbuffer && context->drawn_pbuffer->storage == storage)
        host.glFlush();
    return TRUE;
}

BOOL handle_wglReleaseTexImageARB(HPBUFFERARB handle, int buffer)
{
    HOLD_WGL_LOCK();
    const struct pbuffer *pbuffer = pbuffer_of_handle(handle);
    int color = find_color(pbuffer, buffer);
    if (color < 0)
        return FALSE;

    struct pbuffer_image *binding = find_bound_image(pbuffer, color);
    if (!binding)
        return TRUE;
    binding->base.released = true;
    if (current_context())
        current_context()->dirty |= GROUP_WRITE;

    struct context *context = usable_context();
    if (context && context->share_group == binding->storage->share_group &&
        pbuffer_is_drawn_by_another_thread(pbuffer)) {
        images_before_write(context, binding->storage);
        host.glFlush();
    }
    return TRUE;
}
