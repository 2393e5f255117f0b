/* The panel of settings, at the right of the window: how it looks, and where the pointer hits. */
#pragma once

#include "overlay/sheet.h"

struct context;

/* For every swap: acts on the player's input. Whether the panel is open. */
bool panel_advance(struct context *context, HWND window);
const struct sheet *panel_paint(SIZE window);

/* NULL while the system shows a pointer of its own. */
const struct sheet *panel_paint_pointer(HWND window, SIZE size);
