/* The order in which the game sets up and tears down everything that belongs to a context. */
#pragma once

#include "display.h"

/* The mode counts only in full screen. For a movie there is no anti-aliasing. */
void start_renderer(struct mode mode);
void restart_renderer(struct mode mode);
void stop_renderer(void);
