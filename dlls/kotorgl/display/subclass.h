/* Puts a window procedure of the layer's in front of the program's, for the window's life. */
#pragma once

#include "base/util.h"

/* Does nothing the second time. */
void subclass_window(HWND window, WNDPROC procedure);
bool is_subclassed(HWND window);
LRESULT pass_to_program(HWND window, UINT message, WPARAM wparam, LPARAM lparam);
