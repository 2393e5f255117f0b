/* Selecting a drawable's colour buffers in the driver. On a framebuffer object they are
 * attachments. */
#pragma once

#include "state/data/framebuffers.h"

/* The drawable must be bound for drawing, or for reading. */
void drawable_select_draw_buffers(struct drawable *drawable, const struct draw_buffers *buffers);
void drawable_select_read_buffer(struct drawable *drawable, GLenum buffer);
void drawable_forget_buffers(struct drawable *drawable);
bool names_front_buffer(GLenum buffer);

/* For a selection that the driver has to judge, whatever it last got. */
void drawable_send_draw_buffer(const struct drawable *drawable, GLenum buffer);
void drawable_send_draw_buffers(const struct drawable *drawable, struct draw_buffers buffers);
void drawable_send_read_buffer(const struct drawable *drawable, GLenum buffer);
