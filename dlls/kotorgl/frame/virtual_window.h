/* A virtual window covers the screen, while the program believes that it has the size of a display
 * mode. display/ says which windows are virtual, and frame/window_target.c draws for them. Any
 * thread may call these. */
#pragma once

#include <stdbool.h>
#include <windows.h>

struct window_layout {
    SIZE mode;    /* what the program believes */
    SIZE screen;  /* the window's real client area */
    RECT picture; /* where the mode's pixels lie in that, from the top left */
};

/* The largest centred rectangle of the content's shape. */
RECT fit_rectangle(SIZE content, SIZE screen);

/* Call this before the window's context is made current, and again if a size changes. */
void virtual_window_add(HWND window, SIZE mode, SIZE screen);
void virtual_window_remove(HWND window);
/* False for any other window. */
bool virtual_window_find(HWND window, struct window_layout *layout);

/* Whether the last frame showed the world beside the picture, in place of black bars. */
extern volatile bool picture_is_wide;
