/* The textures that hold a pbuffer's pixels in one share group. */
#pragma once

#include "emulate/pbuffer/pbuffer.h"

/* One colour buffer, as the image of a texture. */
struct pbuffer_image {
    struct bound_image base;
    struct pbuffer_storage *storage;
    struct texture *texture; /* NULL if no texture shows it */
    bool shares_storage;     /* if not, the texture got a copy */
    /* The last texture that was given a copy to keep, and how many in a row went unused. */
    uint32_t keeper_serial;
    int unused_copies;
};

struct pbuffer_storage {
    struct pbuffer_storage *next;
    uint32_t pbuffer_id, version;
    struct share_group *share_group;
    struct pbuffer_layout layout;
    struct driver_object colors[BUFFER_COUNT], depth;
    /* With samples, drawing goes here, and is resolved into this image of the colours. */
    struct driver_object sampled_colors[BUFFER_COUNT];
    struct image_choice sampled_choice;
    struct pbuffer_image images[BUFFER_COUNT];
};

extern struct pbuffer_storage *all_storages;

struct pbuffer_storage *storage_find(const struct share_group *share_group,
                                     const struct pbuffer *pbuffer);
/* With undefined pixels. NULL if the driver or the layer ran out of memory. */
struct pbuffer_storage *storage_create(struct context *context, const struct pbuffer *pbuffer);

struct texture_image storage_image(const struct pbuffer_storage *storage, int color,
                                   struct image_choice choice);
/* Copies from the multisampled colours, or to them. Needs what blit_image needs. */
void storage_resolve(const struct pbuffer_storage *storage, bool backwards);
void storage_resolve_in(struct context *context, const struct pbuffer_storage *storage,
                        bool backwards);

/* Keeps the pixels. Does nothing unless the pbuffer is one plain 2D image, of this share group. */
void storage_change_format(struct context *context, struct pbuffer *pbuffer, GLenum format);

/* Deletes those whose pbuffer has gone, and which no texture shows. */
void storages_collect(struct context *context);
void storages_destroy(struct share_group *share_group);
