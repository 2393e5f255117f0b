/* Movies over a virtual window. The game makes a window for each, on a thread with a stack of
 * 32 KB, over what GetWindowInfo gives as the client area. It scales by the width alone. */
#pragma once

#include "base/imports.h"

/* For a window that another thread has just made over a virtual one. */
void movies_adopt_window(HWND window);
bool movie_is_showing(void);
/* The movie's window hears that the player has left only from here. */
void movies_note_leaving(void);

/* For a message to the window beneath. A window manager may leave the focus there, and no key could
 * then skip the movie. True if the message has been passed on. */
bool movie_takes_key(UINT message, WPARAM wparam, LPARAM lparam);

/* Changes GetWindowInfo's answer, if that is the only way to make movies fit. */
void movies_adjust_window_info(HWND window, WINDOWINFO *info);

extern const struct import_hook movie_hooks[];
