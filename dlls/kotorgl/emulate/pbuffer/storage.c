#include "emulate/pbuffer/storage.h"

#include <stdlib.h>

#include "base/log.h"
#include "emulate/pbuffer/pbuffer.h"
#include "frame/pass.h"
#include "state/errors.h"
#include "state/framebuffers.h"
#include "state/texture_units.h"

struct pbuffer_storage *all_storages;

struct texture_image storage_image(const struct pbuffer_storage *storage, int color,
                                   struct image_choice choice)
{
    return (struct texture_image){storage->colors[color].name,
                                  shape_image_target(&storage->layout.color, choice.face),
                                  choice.level};
}

void storage_resolve(const struct pbuffer_storage *storage, bool backwards)
{
    const struct texture_shape *shape = &storage->layout.color;
    GLint level = storage->sampled_choice.level;

    for (int i = 0; shape->samples && i < storage->layout.buffer_count; i++) {
        struct texture_image plain = storage_image(storage, i, storage->sampled_choice);
        struct texture_image sampled = {storage->sampled_colors[i].name, GL_TEXTURE_2D_MULTISAMPLE,
                                        0};
        blit_image(backwards ? plain : sampled, backwards ? sampled : plain,
                   level_size(shape->width, level), level_size(shape->height, level));
    }
}

void storage_resolve_in(struct context *context, const struct pbuffer_storage *storage,
                        bool backwards)
{
    struct overrides overrides;

    if (!storage->layout.color.samples)
        return;
    internal_calls_begin(context);
    framebuffer_bind_internal(context, GL_DRAW_FRAMEBUFFER, (struct driver_object){0});
    framebuffer_bind_internal(context, GL_READ_FRAMEBUFFER, (struct driver_object){0});
    pass_begin(context, &overrides, OVERRIDE_BLITS);
    storage_resolve(storage, backwards);
    pass_end(context, &overrides);
    internal_calls_end();
}

static void delete_textures(struct context *context, struct pbuffer_storage *storage)
{
    for (int i = 0; i < BUFFER_COUNT; i++) {
        internal_texture_delete(context, &storage->colors[i]);
        internal_texture_delete(context, &storage->sampled_colors[i]);
    }
    internal_texture_delete(context, &storage->depth);
}

static GLenum create_textures(struct context *context, struct pbuffer_storage *storage)
{
    const struct pbuffer_layout *layout = &storage->layout;
    struct texture_shape drawn = layout->color;

    drawn.target = drawn.samples ? TARGET_2D_MULTISAMPLE : TARGET_2D;
    drawn.levels = 1;
    internal_calls_begin(context);
    for (int i = 0; i < layout->buffer_count; i++) {
        storage->colors[i] = internal_texture_create(context, &layout->color);
        if (drawn.samples)
            storage->sampled_colors[i] = internal_texture_create(context, &drawn);
    }
    drawn.format = layout->depth_format;
    if (drawn.format)
        storage->depth = internal_texture_create(context, &drawn);
    return internal_calls_end();
}

struct pbuffer_storage *storage_create(struct context *context, const struct pbuffer *pbuffer)
{
    struct pbuffer_storage *storage = malloc(sizeof *storage);
    if (!storage)
        return NULL;
    *storage = (struct pbuffer_storage){.next = all_storages,
                                        .pbuffer_id = pbuffer->id,
                                        .share_group = context->share_group,
                                        .layout = pbuffer->layout,
                                        .sampled_choice = pbuffer->choice};

    GLenum error = create_textures(context, storage);
    if (error) {
        LOG_ONCE(LOG_ERROR | LOG_SHOWN, "the driver cannot allocate a %dx%d pbuffer (error %#x)",
                 pbuffer->layout.color.width, pbuffer->layout.color.height, error);
        delete_textures(context, storage);
        free(storage);
        return NULL;
    }
    all_storages = storage;
    return storage;
}

struct pbuffer_storage *storage_find(const struct share_group *share_group,
                                     const struct pbuffer *pbuffer)
{
    struct pbuffer_storage *storage = all_storages;

    while (storage && (storage->pbuffer_id != pbuffer->id || storage->share_group != share_group))
        storage = storage->next;
    return storage;
}

/* The textures keep their names, by which views and the program's textures know them. */
static void redefine_colors(struct context *context, const struct pbuffer_storage *storage)
{
    const struct texture_shape *shape = &storage->layout.color;
    struct overrides overrides;

    internal_calls_begin(context);
    struct driver_object spare = internal_texture_create(context, shape);
    const struct texture_image kept = {spare.name, GL_TEXTURE_2D, 0};
    framebuffer_bind_internal(context, GL_DRAW_FRAMEBUFFER, (struct driver_object){0});
    framebuffer_bind_internal(context, GL_READ_FRAMEBUFFER, (struct driver_object){0});
    pass_begin(context, &overrides, OVERRIDE_BLITS);
    for (int i = 0; i < storage->layout.buffer_count; i++) {
        const struct texture_image image = storage_image(storage, i, (struct image_choice){0});
        blit_image(image, kept, shape->width, shape->height);
        texture_bind_internal(context, 0, TARGET_2D, image.texture);
        internal_texture_define(context, shape);
        blit_image(kept, image, shape->width, shape->height);
    }
    pass_end(context, &overrides);
    internal_texture_delete(context, &spare);
    internal_calls_end();
}

void storage_change_format(struct context *context, struct pbuffer *pbuffer, GLenum format)
{
    struct pbuffer_storage *storage = storage_find(context->share_group, pbuffer);
    const struct texture_shape *shape = &pbuffer->layout.color;

    for (const struct pbuffer_storage *other = all_storages; other; other = other->next) {
        if (other->pbuffer_id == pbuffer->id && other != storage)
            return;
    }
    if (pbuffer->parked_pixels || shape->target != TARGET_2D || shape->levels > 1 || shape->samples)
        return;
    pbuffer->layout.color.format = format;
    if (storage) {
        storage->layout.color.format = format;
        redefine_colors(context, storage);
    }
}

static bool is_shown(const struct pbuffer_storage *storage)
{
    return storage->images[FRONT_BUFFER].texture || storage->images[BACK_BUFFER].texture;
}

void storages_collect(struct context *context)
{
    for (struct pbuffer_storage **link = &all_storages, *storage; (storage = *link);) {
        if (storage->share_group != context->share_group || is_shown(storage) ||
            pbuffer_by_id(storage->pbuffer_id)) {
            link = &storage->next;
            continue;
        }
        *link = storage->next;
        delete_textures(context, storage);
        free(storage);
    }
}

void storages_destroy(struct share_group *share_group)
{
    for (struct pbuffer_storage **link = &all_storages, *storage; (storage = *link);) {
        if (storage->share_group != share_group) {
            link = &storage->next;
            continue;
        }
        *link = storage->next;
        for (int i = 0; i < BUFFER_COUNT; i++) {
            if (storage->images[i].texture)
                storage->images[i].texture->bound_image = NULL;
        }
        free(storage);
    }
}
