/* The pointer over a virtual window. The program gets and gives positions within the window in its
 * own pixels. Positions on the screen stay real, and DirectInput is left alone. */
#pragma once

#include "base/imports.h"
#include "frame/virtual_window.h"

/* For any message. False if the program should not get it. */
bool pointer_map_message(const struct window_layout *layout, UINT message, WPARAM *wparam,
                         LPARAM *lparam);
void pointer_note_swap(void);

/* With several monitors the window's edges are not the desktop's, and would not stop the pointer.
 * NULL lets it go. */
void pointer_confine(HWND window);

extern const struct import_hook pointer_hooks[];
