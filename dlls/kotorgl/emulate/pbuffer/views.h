/* The framebuffer objects through which one context draws to pbuffers. */
#pragma once

#include "emulate/pbuffer/storage.h"
#include "frame/surface.h"

struct pbuffer_view {
    struct pbuffer_view *next;
    uint32_t pbuffer_id;
    struct pbuffer_storage *storage; /* valid while the pbuffer lives */
    struct surface surface;
    bool attached; /* to these images: */
    struct image_choice choice;
    int front;
};

extern const struct surface_listener pbuffer_listener;

/* NULL if the pbuffer cannot be drawn to. */
struct surface *view_obtain(struct context *context, struct pbuffer *pbuffer);

/* NULL if the context is current on a window. */
struct pbuffer_view *drawn_view(const struct context *context);

/* After the pbuffer's face, level or front buffer has changed. */
void views_follow(struct pbuffer *pbuffer);

/* Deletes what the context still has of pbuffers that have gone. */
void pbuffers_collect(struct context *context);
