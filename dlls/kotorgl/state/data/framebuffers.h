/* Framebuffer bindings, and what framebuffer 0 stands for: the window or a pbuffer. */
#pragma once

#include "state/data/objects.h"

enum { MAX_DRAW_BUFFERS = 8 };

struct draw_buffers {
    GLsizei count;
    GLenum names[MAX_DRAW_BUFFERS];
};

#define UNKNOWN_BUFFER UINT32_MAX

/* A rectangle of pixels, from the lower left corner. */
struct area {
    GLint x, y;
    GLsizei width, height;
};

/* How the pixels that the program counts in lie on a drawable's real ones. All 0 if they are the
 * same. */
struct scaling {
    SIZE size;
    struct area area;
};

/* The driver's side of a window, of the render target in its place, or of a pbuffer. A pbuffer's
 * front buffer is its first colour attachment, and its back buffer the second. That target has one
 * attachment for both. */
struct drawable {
    struct driver_object framebuffer; /* 0 for the window itself */
    bool is_window, double_buffered, forces_multisampling;
    struct scaling scaling;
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
    struct drawable *drawn_window; /* that, or the render target in its place */
};

static inline bool sizes_are_equal(SIZE one, SIZE other)
{
    return one.cx == other.cx && one.cy == other.cy;
}

static inline SIZE area_size(struct area area)
{
    return (SIZE){area.width, area.height};
}

static inline struct area area_of_size(SIZE size)
{
    return (struct area){0, 0, size.cx, size.cy};
}

static inline bool is_pbuffer(const struct drawable *drawable)
{
    return !drawable->is_window;
}

static inline bool is_framebuffer_object(const struct drawable *drawable)
{
    return drawable->framebuffer.name != 0;
}

static inline bool is_scaled(const struct drawable *drawable)
{
    return drawable->scaling.size.cx != 0;
}

/* Whether framebuffer 0 is bound, and is really an object of the layer's. */
static inline bool is_on_hidden_object(const struct framebuffer_binding *binding)
{
    return !binding->object && is_framebuffer_object(binding->drawable);
}

static inline bool is_on_pbuffer(const struct framebuffer_binding *binding)
{
    return !binding->object && is_pbuffer(binding->drawable);
}

static inline bool is_on_window(const struct framebuffer_binding *binding)
{
    return !binding->object && !is_pbuffer(binding->drawable);
}
