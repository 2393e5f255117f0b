/* Carries a pbuffer's pixels from one share group to another, through memory. Both ends run in
 * helper contexts, whose state is known. */
#include "emulate/pbuffer/transfer.h"

#include <stdlib.h>

#include "base/log.h"
#include "emulate/pbuffer/images.h"
#include "emulate/pbuffer/pbuffer.h"
#include "state/helper_context.h"
#include "state/texture_units.h"

enum direction { MEASURE, DOWNLOAD, UPLOAD };

struct transfer {
    const struct pbuffer_storage *storage;
    enum direction direction;
    unsigned char *pixels;
    uint64_t size;
};

static void move_image(struct transfer *transfer, GLenum format, GLenum target, GLint level)
{
    const struct texture_shape *shape = &transfer->storage->layout.color;
    struct pixel_layout layout = pixel_layout_of(format);
    GLint width = level_size(shape->width, level), height = level_size(shape->height, level);

    if (transfer->direction == DOWNLOAD)
        host.glGetTexImage(target, level, layout.format, layout.type,
                           transfer->pixels + transfer->size);
    else if (transfer->direction == UPLOAD && target == GL_TEXTURE_1D)
        host.glTexSubImage1D(target, level, 0, width, layout.format, layout.type,
                             transfer->pixels + transfer->size);
    else if (transfer->direction == UPLOAD)
        host.glTexSubImage2D(target, level, 0, 0, width, height, layout.format, layout.type,
                             transfer->pixels + transfer->size);
    transfer->size += (uint64_t)width * height * layout.size;
}

static void move_texture(struct transfer *transfer, GLuint texture,
                         const struct texture_shape *shape)
{
    if (transfer->direction != MEASURE)
        host.glBindTexture(texture_target_name(shape->target), texture);
    for (int face = 0; face < shape_faces(shape); face++) {
        for (GLint level = 0; level < shape->levels; level++)
            move_image(transfer, shape->format, shape_image_target(shape, face), level);
    }
    if (transfer->direction != MEASURE)
        host.glBindTexture(texture_target_name(shape->target), 0);
}

/* Samples do not travel: colours are resolved, and a multisampled depth buffer stays behind. */
static void move_storage(void *data)
{
    struct transfer *transfer = data;
    const struct pbuffer_storage *storage = transfer->storage;
    const struct pbuffer_layout *layout = &storage->layout;
    const struct texture_shape depth = {
        TARGET_2D, layout->depth_format, layout->color.width, layout->color.height, 1, 0};

    transfer->size = 0;
    if (transfer->direction == DOWNLOAD)
        storage_resolve(storage, false);
    for (int i = 0; i < layout->buffer_count; i++)
        move_texture(transfer, storage->colors[i].name, &layout->color);
    if (layout->depth_format && !layout->color.samples)
        move_texture(transfer, storage->depth.name, &depth);
    if (transfer->direction == UPLOAD)
        storage_resolve(storage, true);
}

static void *download(const struct pbuffer_storage *storage)
{
    struct transfer transfer = {storage, MEASURE, NULL, 0};

    move_storage(&transfer);
    transfer.direction = DOWNLOAD;
    transfer.pixels = transfer.size && transfer.size < SIZE_MAX ? malloc(transfer.size) : NULL;
    if (transfer.pixels && run_in_helper_context(storage->share_group, move_storage, &transfer))
        return transfer.pixels;

    LOG_ONCE(LOG_ERROR, "cannot carry a pbuffer's pixels to a context that does not share them");
    free(transfer.pixels);
    return NULL;
}

static bool transfer_is_due(const struct pbuffer *pbuffer, const struct pbuffer_storage *storage)
{
    return pbuffer->parked_pixels || (pbuffer->newest && storage->version != pbuffer->version);
}

static bool transfer_newest_pixels(struct pbuffer *pbuffer, struct pbuffer_storage *storage)
{
    struct transfer transfer = {storage, UPLOAD, pbuffer->parked_pixels, 0};
    if (!transfer.pixels && !(transfer.pixels = download(storage_find(pbuffer->newest, pbuffer))))
        return false;
    bool moved = run_in_helper_context(storage->share_group, move_storage, &transfer);
    free(transfer.pixels);

    if (pbuffer->parked_pixels)
        pbuffer->newest = storage->share_group;
    pbuffer->parked_pixels = NULL;
    /* A copy of what another thread is still drawing is out of date from the start. */
    if (pbuffer->newest == storage->share_group || !pbuffer_is_drawn_by_another_thread(pbuffer))
        storage->version = pbuffer->version;
    return moved;
}

struct pbuffer_storage *storage_obtain(struct context *context, struct pbuffer *pbuffer)
{
    struct pbuffer_storage *storage = storage_find(context->share_group, pbuffer);

    if (!storage && !(storage = storage_create(context, pbuffer)))
        return NULL;
    if (!transfer_is_due(pbuffer, storage))
        return storage;
    images_before_write(context, storage);
    return transfer_newest_pixels(pbuffer, storage) ? storage : NULL;
}

void transfer_note_write(struct pbuffer *pbuffer, struct pbuffer_storage *storage)
{
    free(pbuffer->parked_pixels);
    pbuffer->parked_pixels = NULL;
    pbuffer->newest = storage->share_group;
    storage->version = ++pbuffer->version;
}

void transfer_park_pixels(struct share_group *dying_group)
{
    for (struct pbuffer_storage *storage = all_storages; storage; storage = storage->next) {
        struct pbuffer *pbuffer = pbuffer_by_id(storage->pbuffer_id);
        if (storage->share_group == dying_group && pbuffer &&
            pbuffer->newest == storage->share_group) {
            pbuffer->parked_pixels = download(storage);
            pbuffer->newest = NULL;
        }
    }
}
