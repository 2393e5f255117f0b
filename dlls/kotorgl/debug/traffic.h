/* Counts the calls on both sides of the layer, while hud=full shows them. */
#pragma once

#include "overlay/hud.h"

/* For every swap. */
void traffic_follow_settings(void);

struct traffic traffic_take(void);
