/* A surface is what the program draws to as framebuffer 0: its window, a render target in place
 * of that, or a pbuffer. Whatever has to act when a surface is drawn to, read from, swapped or
 * destroyed is a listener. main.c lists them, in the order in which they hear of each event. */
#pragma once

#include "state/context.h"

struct surface {
    struct drawable drawable;
    GLint samples, stencil_bits;
    GLenum color_format, depth_format; /* those of a texture with the same bits, or 0 */
    SIZE size;                         /* in real pixels; 0 for the window itself */
    GLuint color_texture; /* if there is one that holds all its colours, and can be sampled */
    /* A context may read from another window than it draws to. NULL where no pass may run. */
    HWND window, read_window;
    uint32_t version; /* changes whenever the pixels may have */
};

enum reading {
    READING_COLOR,
    READING_DEPTH_TOO,
    READING_BY_BLIT, /* perhaps; it is the surface itself that is read, and nothing can stand in */
};

/* Any of these may be NULL. */
struct surface_listener {
    void (*before_clear)(struct context *context, struct surface *surface, GLbitfield mask);
    /* Only the first of several draws in a row is announced. */
    void (*before_draw)(struct context *context, struct surface *surface);
    /* The surface is bound for reading. True if the listener has bound a copy in its place, and
     * then no later one hears of the read. */
    bool (*before_read)(struct context *context, struct surface *surface, enum reading reading);
    /* The passes of a swap. They run in the context that last drew to the window. */
    void (*before_swap)(struct context *context, struct surface *window);
    /* Whether that is worth making a context current for. */
    bool (*needs_swaps)(void);
    /* The context is about to be let go of, deleted, or moved to another window. */
    void (*before_leave)(struct context *context, struct surface *window);
    void (*before_destroy)(struct context *context, struct surface *surface);
};

/* The list ends with NULL. */
void surfaces_set_listeners(const struct surface_listener *const *listeners);

static inline struct surface *surface_of(struct drawable *drawable)
{
    return CONTAINING_RECORD(drawable, struct surface, drawable);
}

static inline struct surface *window_surface(const struct context *context)
{
    return surface_of(context->framebuffers.window);
}

/* What the program takes for its window. */
static inline struct surface *drawn_window(const struct context *context)
{
    return surface_of(context->framebuffers.drawn_window);
}

/* Gives a new context its window, which then lives as long as it does. NULL if memory ran out. */
struct surface *window_surface_create(struct context *context);

SIZE window_size(HWND window);
SIZE surface_draw_size(const struct surface *surface);
SIZE surface_read_size(const struct surface *surface);
/* The size that the program takes it to have. */
SIZE surface_believed_size(const struct surface *surface);

static inline void surface_note_change(struct surface *surface)
{
    surface->version++;
}

void surfaces_make_current(struct context *context, struct surface *draw, struct surface *read);

/* These tell the listeners. */
void surfaces_before_clear(struct context *context, GLbitfield mask);
void surfaces_before_write(struct context *context);
void surfaces_before_read(struct context *context, enum reading reading);
void surfaces_before_swap(struct context *context);
bool surfaces_need_swaps(void);
void surfaces_before_leave(struct context *context);
void surface_before_destroy(struct context *context, struct surface *surface);

/* After all that has to precede a write, passes included. */
void surfaces_note_write(struct context *context);
