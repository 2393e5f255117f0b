/* The brightness pass: at the swap, the back buffer is copied and drawn back through the ramp.
 * The copy then serves to keep the ramp out of whatever the program reads or draws over. */
#pragma once

#include "frame/surface.h"

extern const struct surface_listener brightness_listener;

/* Takes the ramp out of the back buffer again, if the last swap left it there. */
void brightness_restore_back_buffer(struct context *context, struct surface *window);

/* For a later pass of the same swap. What it draws on the window is then kept from the program, as
 * the ramp is. False if nothing may be drawn there. */
bool brightness_keep_frame(struct context *context, struct surface *window);
