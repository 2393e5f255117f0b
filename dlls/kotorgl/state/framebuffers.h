/* Framebuffer bindings, and what framebuffer 0 stands for: the window or a pbuffer. */
#pragma once

#include "state/objects.h"

enum { MAX_DRAW_BUFFERS = 8 };

struct draw_buffers {
    GLsizei count;
    GLenum names[MAX_DRAW_BUFFERS];
};

#define UNKNOWN_BUFFER UINT32_MAX

/* A pbuffer's front buffer is its first colour attachment, and its back buffer the second. */
struct surface {
    struct driver_object framebuffer; /* 0 for the window */
    bool double_buffered;
    GLint samples;
    GLenum color_format, depth_format; /* those of a texture with the same bits, or 0 */
    GLint width, height;               /* of a pbuffer */
    struct draw_buffers sent_draw;
    GLenum sent_read;
};

struct framebuffer_binding {
    struct object *object;   /* the program's own framebuffer, or NULL for 0 */
    struct surface *surface; /* what 0 stands for */
    uint32_t sent;
};

struct framebuffer_state {
    struct framebuffer_binding draw, read;
    /* Of framebuffer 0. They belong to the context, and so carry over from surface to surface. */
    struct draw_buffers draw_buffers;
    GLenum read_buffer;
    struct surface window;
    HWND draw_window, read_window;
    GLint window_stencil_bits;
    /* The largest viewport on the window since the window had this size. That is the size that the
     * program believes in, which a window manager may not have granted. */
    SIZE largest_viewport, size_at_viewport;
};

static inline bool is_pbuffer(const struct surface *surface)
{
    return surface->framebuffer.name != 0;
}

static inline bool is_on_pbuffer(const struct framebuffer_binding *binding)
{
    return !binding->object && is_pbuffer(binding->surface);
}

/* framebuffers.c */
void framebuffers_destroy(struct context *context);
void framebuffers_set_surfaces(struct context *context, struct surface *draw, struct surface *read);
void framebuffers_send_target(struct context *context);
void framebuffers_send_source(struct context *context);
void framebuffers_send_own(struct context *context);
void framebuffers_mark_dirty(struct context *context);
void before_viewport(struct context *context, GLenum width, GLenum height);
SIZE window_size(HWND window);

/* The part of a copy into a texture that is worth making. */
SIZE screen_copy_size(const struct context *context, GLint x, GLint y, GLsizei width,
                      GLsizei height);

/* For the layer's own calls, with GL_DRAW_FRAMEBUFFER or GL_READ_FRAMEBUFFER. The record puts
 * things right before the program can notice. */
void framebuffer_bind_internal(struct context *context, GLenum target,
                               struct driver_object framebuffer);
struct driver_object framebuffer_generate(void);
void framebuffer_delete(struct context *context, struct driver_object *framebuffer);

GLuint framebuffer_driver_name(struct context *context, GLuint name);
GLuint draw_framebuffer_driver_name(struct context *context, GLuint name);
GLuint read_framebuffer_driver_name(struct context *context, GLuint name);

/* color_buffers.c. The surface must be bound for drawing, or for reading. */
void surface_select_draw_buffers(struct surface *surface, const struct draw_buffers *buffers);
void surface_select_read_buffer(struct surface *surface, GLenum buffer);
void surface_forget_buffers(struct surface *surface);
bool names_front_buffer(GLenum buffer);

/* The attachment of a pbuffer that a buffer's name means. Any other name gives one that the
 * driver refuses on a framebuffer object. */
GLenum pbuffer_attachment(const struct surface *surface, GLenum buffer);
