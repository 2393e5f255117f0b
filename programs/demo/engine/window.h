/* The game's windows, contexts and brightness ramp. */
#pragma once

#include "display.h"

extern HWND hidden_window, render_window;
extern bool has_focus, is_full_screen;

/* Of a window that is not full screen. */
POINT framed_size(void);

void open_hidden_window(void);
void probe_driver(void);
/* The mode counts only in full screen. */
void open_window_and_context(struct mode mode);
void close_context(void);
void close_window(void);
void swap_buffers(void);

/* From the game's setting, 0 to 100. */
void set_brightness(int brightness);
void set_gamma(double exponent);
