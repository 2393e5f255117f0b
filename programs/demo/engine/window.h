/* The game's windows, contexts and brightness ramp. */
#pragma once

#include <windows.h>

extern HWND render_window;

void probe_driver(void);
void open_window_and_context(void);
void close_context(void);
void close_window(void);
void swap_buffers(void);

/* From the game's setting, 0 to 100. */
void set_brightness(int brightness);
void set_gamma(double exponent);
