/* The virtual display. A full-screen program believes in the mode that it asked for, while its one
 * borderless window covers the screen as that is. This is the Windows half: modes, the window, the
 * pointer, the focus and movies. */
#pragma once

#include "frame/surface.h"

/* For DllMain, after the profile has had its say. The function tries the GL half, and logs why if
 * that cannot work. */
void display_install(bool (*can_scale)(SIZE screen));

extern const struct surface_listener display_listener;
