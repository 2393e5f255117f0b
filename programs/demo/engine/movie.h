/* The game's movie player: a thread with a window of its own, into which Bink draws without GL. */
#pragma once

#include <stdbool.h>

/* These are for the main thread, which has to pump its messages while a movie plays. */
void start_movie(void);
bool movie_is_playing(void);
void refit_movie(void);
