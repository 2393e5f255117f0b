/* Pictures from the stand-in, and measures of them. Values run from 0 to 255, rows from the top. */
#pragma once

#include <math.h>
#include <stdbool.h>

#include "harness.h"

#define DEMO_EXE LIBRARY_DIR "/kotorgl-demo.exe"

/* Neither a power of two nor, across, a multiple of four. */
#define SIZE_OPTION "--size=402x250"

enum { RED, GREEN, BLUE };

typedef float color __attribute__((vector_size(16), aligned(4)));

struct picture {
    int width, height;
    color *pixels;
};

/* In thousandths of the picture's width and height. */
struct area {
    int left, top, right, bottom;
};

#define EVERYWHERE ((struct area){0, 0, 1000, 1000})

/* Clear of the edges, where filters read the undefined part of a screen copy. */
#define INSIDE ((struct area){20, 20, 980, 980})

/* Declares x and y. */
#define FOR_PIXELS(picture, area)                          \
    for (int y = (area).top * (picture).height / 1000;     \
         y < (area).bottom * (picture).height / 1000; y++) \
        for (int x = (area).left * (picture).width / 1000; \
             x < (area).right * (picture).width / 1000; x++)

#define EXPECT_BETWEEN(value, low, high)                                                          \
    do {                                                                                          \
        double measured = (value);                                                                \
        cr_expect(measured >= (low) && measured <= (high), "%s is %g, not from %g to %g", #value, \
                  measured, (double)(low), (double)(high));                                       \
    } while (0)

/* The first frame, with only these effects. More options may follow the list, after spaces. Every
 * run checks for GL errors. A picture is drawn once and shared between the tests. */
struct picture render(enum road road, const char *effects);

struct picture load_picture(const char *path);
struct picture blank_picture(int width, int height);
struct picture subtract(struct picture from, struct picture picture);

/* As OpenGL filters with GL_LINEAR and GL_CLAMP: one tap, and a black border. */
color sample(struct picture picture, float s, float t);
struct picture resample(struct picture picture, int width, int height);

static inline color *at(struct picture picture, int x, int y)
{
    return &picture.pixels[y * picture.width + x];
}

/* The largest channel, without its sign. */
float magnitude(color value);

color mean(struct picture picture, struct area area);
float lowest(struct picture picture, struct area area);
float largest_difference(struct picture a, struct picture b, struct area area);

/* The part of the area, from 0 to 1, where some channel differs by more than the tolerance. */
float part_changed(struct picture a, struct picture b, struct area area, float tolerance);
