/* The order in which the game sets up and tears down everything that belongs to a context. */
#pragma once

void start_renderer(void);
void restart_renderer(void);
void stop_renderer(void);
