/* The game's choice of a display mode. */
#pragma once

#include <stdbool.h>
#include <windows.h>

struct mode {
    int width, height, rate;
};

#define MOVIE_MODE ((struct mode){640, 480, 60})

static inline bool is_movie_mode(struct mode mode)
{
    return mode.width == MOVIE_MODE.width && mode.height == MOVIE_MODE.height;
}

/* The mode for the size in the options, which it changes as the game changes the ini's. */
struct mode choose_mode(void);

/* The largest listed mode within this one. Ends the program if there is none. */
struct mode largest_mode_within(struct mode wanted);

/* False unless the list has this very mode, and the system passes it. */
bool enter_mode(struct mode mode);
void leave_mode(void);
void return_to_mode(void);

/* Around a restart within full screen. */
void cover_desktop(HWND window);
void uncover_desktop(void);
