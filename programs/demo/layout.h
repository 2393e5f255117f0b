/* Where the stand-in puts what can be clicked, and in which colours. The tests share this. */
#pragma once

/* In the game's pixels, from the top left. */
struct box {
    int x, y, width, height;
};

enum { BUTTON_COUNT = 5, MARKER_COUNT = 10 };

/* One near each corner, and a tiny one beside the centre. */
static inline struct box button_box(int button, int width, int height)
{
    if (button == BUTTON_COUNT - 1)
        return (struct box){width / 2 + 41, height / 2 + 23, 3, 3};
    return (struct box){button % 2 ? width - 70 : 9, button / 2 ? height - 101 : 61, 61, 23};
}

static const unsigned char button_colors[BUTTON_COUNT][4] = {
    {200, 30, 120, 255}, {30, 200, 120, 255},  {120, 30, 200, 255},
    {120, 200, 30, 255}, {200, 120, 200, 255},
};

/* A row of opaque tiles, one texel to a pixel, above a row of translucent fills. Each has a
 * viewport of its own and touches the next, so a row has one colour unless there is a seam. */
enum { TILE_SIDE = 16, TILE_COUNT = 12, STRIP_LEFT = 83, STRIP_TOP = 61, FILL_WIDTH = 13 };

static const unsigned char tile_color[4] = {60, 140, 190, 255};

/* Balls in a row across the view. Each is so many times its distance from the view's axis. The
 * edge of a 4:3 picture is at 0.539, through the fourth and the seventh. */
static const float marker_offsets[MARKER_COUNT] = {-1.2f, -0.85f, -0.605f, -0.53f, -0.2f,
                                                   0.2f,  0.53f,  0.605f,  0.85f,  1.2f};

static inline unsigned char marker_channel(int marker, int channel)
{
    return channel == 0 ? 10 : channel == 1 ? 20 * marker + 20 : 210;
}

/* What the movie library takes in place of a file. With no frames it plays until it is skipped. */
struct film {
    int width, height, frames;
};

enum { FILM_BORDER = 8 };
