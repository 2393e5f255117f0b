/* What the player sees of the layer: the notice, the HUD and the panel. With them, the taking up of
 * files that have been saved. */
#pragma once

#include "frame/surface.h"

/* For DllMain. */
void overlay_install(void);

/* For a game's profile. Only then are there notices, and does a gamepad open the panel. */
void overlay_welcome_player(void);

/* After every other pass that draws. */
extern const struct surface_listener overlay_listener;
