/* The pictures of a dumped frame. A pbuffer is saved whenever the program leaves it after drawing,
 * since it may be drawn over before the frame ends. */
#pragma once

#include "frame/surface.h"

void pictures_start_frame(void);
void pictures_note_write(const struct context *context);

/* The context's pbuffer, if it has been drawn to since it was last saved. */
void pictures_save_drawn_pbuffer(struct context *context);
/* The share group's pbuffers that this frame has not saved. */
void pictures_save_other_pbuffers(struct context *context);
void pictures_save_window(struct context *context, struct surface *window, const char *name);
