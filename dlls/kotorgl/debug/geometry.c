#include "debug/geometry.h"

#include <math.h>
#include <string.h>

enum {
    POINTS,
    LINES,
    LINE_LOOP,
    LINE_STRIP,
    TRIANGLES,
    TRIANGLE_STRIP,
    TRIANGLE_FAN,
    QUADS,
    QUAD_STRIP,
    POLYGON
};

/* Each of the six planes can add a corner to a triangle. The rest is room for rounding. */
enum { MAX_CORNERS = 16, W = 3 };

struct polygon {
    int count;
    float corners[MAX_CORNERS][4];
};

void range_add(struct range *range, const float *value, unsigned size)
{
    for (unsigned i = 0; i < size; i++) {
        /* A NaN stays, since it is what a reader would want to hear of. */
        if (i >= range->size || value[i] < range->low[i] || isnan(value[i]))
            range->low[i] = value[i];
        if (i >= range->size || value[i] > range->high[i] || isnan(value[i]))
            range->high[i] = value[i];
    }
    if (size > range->size)
        range->size = size;
}

static void transform(const float matrix[16], const float in[4], float out[4])
{
    for (int row = 0; row < 4; row++)
        out[row] = matrix[row] * in[0] + matrix[4 + row] * in[1] + matrix[8 + row] * in[2] +
                   matrix[12 + row] * in[3];
}

void geometry_start(struct geometry *geometry, uint32_t mode, const float modelview[16],
                    const float projection[16])
{
    *geometry = (struct geometry){.mode = mode, .misses_vertices = mode > POLYGON};
    for (int column = 0; column < 16; column += 4)
        transform(projection, modelview + column, geometry->transform + column);
}

static struct polygon clip(const struct polygon *polygon, int axis, float sign)
{
    struct polygon kept = {0};

    for (int i = 0; i < polygon->count && kept.count + 2 <= MAX_CORNERS; i++) {
        const float *from = polygon->corners[i], *to = polygon->corners[(i + 1) % polygon->count];
        float start = from[W] + sign * from[axis], end = to[W] + sign * to[axis];

        if (start >= 0)
            memcpy(kept.corners[kept.count++], from, sizeof kept.corners[0]);
        if ((start > 0 && end < 0) || (start < 0 && end > 0)) {
            for (int j = 0; j < 4; j++)
                kept.corners[kept.count][j] = from[j] + (to[j] - from[j]) * (start / (start - end));
            kept.count++;
        }
    }
    return kept;
}

/* A line or a point is a triangle with some corners the same. */
static void cover(struct geometry *geometry, const float *a, const float *b, const float *c)
{
    struct polygon polygon = {.count = 3};

    memcpy(polygon.corners[0], a, sizeof polygon.corners[0]);
    memcpy(polygon.corners[1], b, sizeof polygon.corners[0]);
    memcpy(polygon.corners[2], c, sizeof polygon.corners[0]);
    for (int plane = 0; plane < 6; plane++)
        polygon = clip(&polygon, plane / 2, plane % 2 ? -1.0f : 1.0f);
    for (int i = 0; i < polygon.count; i++) {
        const float *corner = polygon.corners[i];
        const float place[] = {corner[0] / corner[W], corner[1] / corner[W]};
        if (isfinite(place[0]) && isfinite(place[1]))
            range_add(&geometry->covered, place, 2);
    }
}

/* Covers whatever the newest vertex completes. */
static void assemble(struct geometry *geometry)
{
    const uint32_t mode = geometry->mode, count = geometry->vertex_count;
    float(*last)[4] = geometry->last;

    if (mode == POINTS) {
        cover(geometry, last[0], last[0], last[0]);
    } else if (mode <= LINE_STRIP) {
        if (mode == LINES ? count % 2 == 0 : count >= 2)
            cover(geometry, last[0], last[1], last[1]);
    } else if (mode == TRIANGLES || mode == TRIANGLE_STRIP) {
        if (mode == TRIANGLES ? count % 3 == 0 : count >= 3)
            cover(geometry, last[0], last[1], last[2]);
    } else if (mode == QUADS || mode == QUAD_STRIP) {
        if (count >= 4 && count % (mode == QUADS ? 4 : 2) == 0) {
            cover(geometry, last[0], last[1], last[2]);
            cover(geometry, last[mode == QUADS ? 0 : 1], last[2], last[3]);
        }
    } else if (count >= 3) {
        cover(geometry, geometry->first, last[0], last[1]);
    }
}

void geometry_add_vertex(struct geometry *geometry, const float *position, unsigned size)
{
    float vertex[4] = {0, 0, 0, 1};

    memcpy(vertex, position, size * sizeof *position);
    range_add(&geometry->position, position, size);
    memmove(geometry->last + 1, geometry->last, sizeof geometry->last - sizeof geometry->last[0]);
    transform(geometry->transform, vertex, geometry->last[0]);
    if (!geometry->vertex_count++)
        memcpy(geometry->first, geometry->last[0], sizeof geometry->first);
    assemble(geometry);
}

void geometry_finish(struct geometry *geometry)
{
    if (geometry->mode == LINE_LOOP && geometry->vertex_count >= 2)
        cover(geometry, geometry->first, geometry->last[0], geometry->last[0]);
}
