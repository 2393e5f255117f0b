/* The window target: a render target that the program draws to in place of its window whenever the
 * two differ in size or in samples: under the virtual display, a render scale or forced
 * anti-aliasing. It has the shape of the window. At a swap, one pass takes it there. */
#pragma once

#include "frame/surface.h"

/* Takes the target to the window, so it comes before any pass that draws on the finished picture.
 */
extern const struct surface_listener present_listener;
/* Follows the settings and the window's size, so it comes after any pass that reads the target. */
extern const struct surface_listener window_target_listener;

/* After the context has been given a window. */
void window_target_follow(struct context *context);

/* For whatever could not get memory, or a texture, at the target's size. The target is made smaller
 * at the next swap, if it can be. */
void window_target_step_down(struct context *context);

/* The size that a surface of the program's should really have: that of the picture, if it has the
 * size that the program takes its window to have. */
SIZE window_target_enlarge(const struct context *context, SIZE size);

/* The window's size if it is virtual and has room beside the picture, and otherwise 0. */
SIZE window_target_wide_size(const struct context *context);
/* Whether the program's window now stands for the whole target, or for the picture in its middle.
 */
void window_target_draw_wide(struct context *context, bool is_wide);
/* Whether a swap shows the whole target, or the picture between bars. */
void window_target_show_wide(struct context *context, bool is_wide);
