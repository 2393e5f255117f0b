/* Pbuffers. Each has storage, a set of textures, in every share group that uses it; and each
 * context that draws to it has a view, a framebuffer object over that storage. All of it is guarded
 * by the WGL lock. */
#pragma once

#include "frame/internal_textures.h"
#include "state/framebuffers.h"

enum { FRONT_BUFFER, BACK_BUFFER, BUFFER_COUNT };

struct pbuffer_layout {
    struct texture_shape color; /* its samples are the pbuffer's */
    GLenum depth_format;        /* or 0 */
    int buffer_count;
};

struct image_choice {
    int face, level;
};

struct pbuffer {
    struct pbuffer *next;
    uint32_t id; /* also its handle; never used twice */
    HDC dc;
    bool destroyed;
    unsigned dc_count, current_count;
    int format, texture_format, texture_target, mipmapped; /* as WGL names them */
    struct pbuffer_layout layout;
    struct image_choice choice;
    int front; /* which of the storage's colour textures is the front buffer */

    /* The newest pixels are in this storage; or parked, if its share group has gone. */
    struct pbuffer_storage *newest;
    void *parked_pixels;
    uint32_t version;
};

struct pbuffer_image {
    struct bound_image base;
    struct pbuffer_storage *storage;
    struct texture *texture; /* NULL if there is no loan */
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

struct pbuffer_view {
    struct pbuffer_view *next;
    uint32_t pbuffer_id;
    struct pbuffer_storage *storage; /* valid while the pbuffer lives */
    struct surface surface;
    bool attached; /* to these images: */
    struct image_choice choice;
    int front;
};

/* pbuffer.c */
struct pbuffer *pbuffer_by_id(uint32_t id);
struct pbuffer *pbuffer_of_dc(HDC dc);
/* Sets the last error if it returns NULL. */
struct pbuffer *pbuffer_of_handle(HPBUFFERARB handle);
void pbuffer_enter(struct pbuffer *pbuffer);
void pbuffer_leave(struct pbuffer *pbuffer);
/* Such a context may draw at any time, and tells the pbuffer only of its first write. */
bool pbuffer_is_drawn_by_another_thread(const struct pbuffer *pbuffer);
void pbuffer_swap(struct pbuffer *pbuffer);

/* pbuffer_storage.c */
extern struct pbuffer_storage *all_storages;
/* With the pbuffer's newest pixels. NULL if the driver or the layer ran out of memory. */
struct pbuffer_storage *storage_obtain(struct context *context, struct pbuffer *pbuffer);
struct texture_image storage_image(const struct pbuffer_storage *storage, int color,
                                   struct image_choice choice);
/* Copies from the multisampled colours, or to them. Needs what blit_image needs. */
void storage_resolve(const struct pbuffer_storage *storage, bool backwards);
void storage_resolve_in(struct context *context, const struct pbuffer_storage *storage,
                        bool backwards);
void storages_collect(struct context *context);
void storages_destroy(struct share_group *share_group);

/* pbuffer_views.c */
struct pbuffer_view *view_obtain(struct context *context, struct pbuffer *pbuffer);
/* After the pbuffer's face, level or front buffer has changed. */
void views_follow(struct pbuffer *pbuffer);
void pbuffers_collect(struct context *context);
void views_destroy(struct context *context);
void pbuffer_before_write(struct context *context);

/* pbuffer_transfer.c */
bool transfer_is_due(const struct pbuffer *pbuffer, const struct pbuffer_storage *storage);
bool transfer_newest_pixels(struct pbuffer *pbuffer, struct pbuffer_storage *storage);
void transfer_note_write(struct pbuffer *pbuffer, struct pbuffer_storage *storage);
void transfer_park_pixels(struct share_group *dying_group);

/* render_texture.c */
bool pbuffer_is_bound(const struct pbuffer *pbuffer);
/* Released textures keep the image they had. */
void images_before_write(struct context *context, struct pbuffer_storage *storage);
