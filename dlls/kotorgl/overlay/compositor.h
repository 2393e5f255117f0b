/* Lays sheets over the finished picture. */
#pragma once

#include "frame/surface.h"
#include "overlay/sheet.h"

/* From the bottom up. */
enum { SHEET_OF_HUD, SHEET_OF_PANEL, SHEET_OF_NOTICE, SHEET_OF_POINTER, SHEET_COUNT };

/* A sheet that is NULL is hidden, and its textures are freed. False if there is something to
 * show, and it cannot be. */
bool compositor_draw(struct context *context, struct surface *window,
                     const struct sheet *const sheets[SHEET_COUNT]);
