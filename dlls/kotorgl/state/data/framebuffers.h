/* Framebuffer bindings, and what framebuffer 0 stands for: the window or a pbuffer. */
#pragma once

#include "state/data/objects.h"

enum { MAX_DRAW_BUFFERS = 8 };

struct draw_buffers {
    GLsizei count;
    GLenum names[MAX_DRAW_BUFFERS];
};

#define UNKNOWN_BUFFER UINT32_MAX

/* The driver's side of a window or a pbuffer. A pbuffer's front buffer is its first colour
 * attachment, and its back buffer the second. */
struct drawable {
    struct driver_object framebuffer; /* 0 for the window */
    bool double_buffered;
    struct draw_buffers sent_draw;
    GLenum sent_read;
};

struct framebuffer_binding {
    struct object *object;     /* the program's own framebuffer, or NULL for 0 */
    struct drawable *drawable; /* what 0 stands for */
    uint32_t sent;
};

struct framebuffer_state {
    struct framebuffer_binding draw, read;
    /* Of framebuffer 0. They belong to the context, and so carry over to the next drawable. */
    struct draw_buffers draw_buffers;
    GLenum read_buffer;
    struct drawable *window;
};

static inline bool is_pbuffer(const struct drawable *drawable)
{
    return drawable->framebuffer.name != 0;
}

static inline bool is_on_pbuffer(const struct framebuffer_binding *binding)
{
    return !binding->object && is_pbuffer(binding->drawable);
}

static inline bool is_on_window(const struct framebuffer_binding *binding)
{
    return !binding->object && !is_pbuffer(binding->drawable);
}
