/* Tells a full-screen program that the player has left only when that is so. Wine sends
 * WM_ACTIVATEAPP whenever the focus moves between threads, as to the game's own movie window, and a
 * window manager may pass the focus through the desktop while one window replaces another. The
 * game would minimise itself each time. All of this is for the thread of the program's windows. */
#pragma once

#include "base/util.h"

/* As the program enters full screen: from now on it hears of the focus only from here. */
void focus_take_over(void);

/* In place of passing WM_ACTIVATEAPP on. */
void focus_note_activation(bool is_active);

/* Every FOCUS_POLL_MILLISECONDS. Returns whether the player is with the program. */
bool focus_poll(HWND full_screen_window);

/* Any thread may ask this. */
bool player_has_left(void);

enum { FOCUS_POLL_MILLISECONDS = 50 };
