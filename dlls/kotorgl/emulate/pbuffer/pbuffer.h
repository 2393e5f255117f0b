/* Pbuffers. Each has storage, a set of textures, in every share group that uses it; and each
 * context that draws to it has a view, a framebuffer object over that storage. All of it is guarded
 * by the WGL lock. */
#pragma once

#include "frame/internal_textures.h"

enum { FRONT_BUFFER, BACK_BUFFER, BUFFER_COUNT };

struct pbuffer_layout {
    struct texture_shape color; /* its samples are the pbuffer's */
    GLenum depth_format;        /* or 0 */
    int buffer_count;
    SIZE believed_size; /* if it is scaled with the window; else 0 */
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
    GLenum asked_format; /* of its colours, before any adapter changed that */
    struct image_choice choice;
    int front; /* which of the storage's colour textures is the front buffer */

    /* The newest pixels are in this group's storage; or parked, if it has gone. */
    const struct share_group *newest;
    void *parked_pixels;
    uint32_t version;
};

/* Gives a copy of the description its id and its DC. NULL if there is no room for it. */
struct pbuffer *pbuffer_create(const struct pbuffer *description);
/* It lives on while it is current. */
void pbuffer_destroy(struct pbuffer *pbuffer);

struct pbuffer *first_pbuffer(void);
struct pbuffer *pbuffer_by_id(uint32_t id);
struct pbuffer *pbuffer_of_dc(HDC dc);
/* Sets the last error if it returns NULL. */
struct pbuffer *pbuffer_of_handle(HPBUFFERARB handle);
void pbuffer_enter(struct pbuffer *pbuffer);
void pbuffer_leave(struct pbuffer *pbuffer);
/* Such a context may draw at any time, and tells the pbuffer only of its first write. */
bool pbuffer_is_drawn_by_another_thread(const struct pbuffer *pbuffer);
