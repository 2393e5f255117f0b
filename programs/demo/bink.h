/* A stand-in for the movie library, under the names of binkw32.dll's exports. Its one film is four
 * coloured quarters in a white frame, with a bar that moves. */
#pragma once

#include "layout.h"
#include "programs/common/bink_exports.h"

/* The game knows these members. */
struct bink {
    uint32_t width, height, frame_count, frame;
    RECT rectangles[1];
};

struct bink_buffer {
    uint32_t width, height, format;
    uint8_t *pixels;
    int pitch;
    HWND window;
    struct box place;
};
