/* Follows a draw's vertices: the ranges of their attributes, and the part of the viewport that
 * its primitives cover under the fixed-function transform. Pure C. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { COORDINATE_SET_COUNT = 8 };

struct range {
    unsigned size; /* components; 0 while it has no value */
    float low[4], high[4];
};

struct geometry {
    uint32_t mode; /* GL's own value, GL_POINTS to GL_POLYGON */
    float transform[16];
    uint32_t vertex_count;
    bool misses_vertices;
    struct range position, color, coordinates[COORDINATE_SET_COUNT];
    struct range covered;       /* x and y from -1 to 1, after clipping */
    float first[4], last[4][4]; /* in clip space; the newest is last[0] */
};

void range_add(struct range *range, const float *value, unsigned size);

/* The matrices are in GL's order. */
void geometry_start(struct geometry *geometry, uint32_t mode, const float modelview[16],
                    const float projection[16]);
void geometry_add_vertex(struct geometry *geometry, const float *position, unsigned size);
void geometry_finish(struct geometry *geometry);
