/* Framebuffer bindings, and what framebuffer 0 stands for: the window or a pbuffer. */
#pragma once

#include "state/context.h"

void framebuffers_destroy(struct context *context);
void framebuffers_set_drawables(struct context *context, struct drawable *draw,
                                struct drawable *read);
void framebuffers_set_drawn_window(struct context *context, struct drawable *window);
void framebuffers_send_draw(struct context *context);
void framebuffers_send_read(struct context *context);
void framebuffers_send_as_set(struct context *context);
void framebuffers_mark_dirty(struct context *context);

/* For the layer's own calls, with GL_DRAW_FRAMEBUFFER or GL_READ_FRAMEBUFFER. The program's state
 * is sent again before it is next needed. */
void framebuffer_bind_internal(struct context *context, GLenum target,
                               struct driver_object framebuffer);
struct driver_object framebuffer_generate(void);
void framebuffer_delete(struct context *context, struct driver_object *framebuffer);

GLuint framebuffer_driver_name(struct context *context, GLuint name);
GLuint draw_framebuffer_driver_name(struct context *context, GLuint name);
GLuint read_framebuffer_driver_name(struct context *context, GLuint name);
