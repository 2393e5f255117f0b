/* Pictures in floating point, in steps of an 8-bit channel, and filters to compare GL's with. */
#pragma once

#include "client.h"

typedef float texel __attribute__((vector_size(16), aligned(4)));

enum { RED_CHANNEL, GREEN_CHANNEL, BLUE_CHANNEL, ALPHA_CHANNEL };

/* Rows run upwards. The caller frees the texels. */
struct image {
    int width, height;
    texel *texels;
};

struct image image_create(int width, int height);

/* From the read buffer, with all the bits that it has. */
struct image image_read(int width, int height);

/* A triangle that reaches one pixel each way: the result's, or the source's if that is larger. */
struct image image_shrink(struct image source, int side);

/* One bilinear sample, clamped to the edge. */
texel image_sample(struct image image, float s, float t);

double image_total(struct image image, int channel);
float image_distance(struct image a, struct image b);
