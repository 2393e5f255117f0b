/* The program's full-screen window, and the messages that it and its siblings get. */
#pragma once

#include "base/util.h"

/* For a window that is about to cover the mode. Returns the size that it should really get. */
SIZE full_screen_adopt(HWND window, SIZE mode);
/* For any window. */
void full_screen_release(HWND window);
void full_screen_note_swap(HWND window);

void paint_black(HWND window);
