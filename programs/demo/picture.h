/* Saves the frame as a PNG file. On failure these say why and return false. */
#pragma once

#include <stdbool.h>

/* Before the swap, as the game does: the brightness ramp is not in it. */
bool save_screenshot(const char *path);

/* After the swap, from the screen. */
bool save_capture(const char *path);
