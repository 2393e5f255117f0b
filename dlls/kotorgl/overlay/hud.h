/* The frame rate in the upper left corner, or with hud=full a graph and facts too. */
#pragma once

#include "frame/surface.h"
#include "overlay/sheet.h"

/* What the program asked for, and what reached the driver, the layer's own passes included. */
struct traffic {
    uint32_t program_calls, driver_calls, program_draws, driver_draws;
};

/* Returns the counts since it was last called. The instruments supply it. */
extern struct traffic (*hud_traffic_source)(void);

/* For every swap. Whether the HUD is on. */
bool hud_advance(void);
const struct sheet *hud_paint(const struct surface *window, SIZE size);
