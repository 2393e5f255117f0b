/* The part of the viewport that a draw covers. */
#include <math.h>

#include <criterion/criterion.h>

#include "debug/geometry.h"

enum { LINES = 1, LINE_LOOP, LINE_STRIP, TRIANGLES, TRIANGLE_STRIP, QUADS = 7 };

static const float identity[16] = {[0] = 1, [5] = 1, [10] = 1, [15] = 1};
/* A right angle of view, with the near plane at 1 and no far one. */
static const float perspective[16] = {[0] = 1, [5] = 1, [10] = -1, [11] = -1, [14] = -2};

static struct range covered(uint32_t mode, const float *projection, const float (*vertices)[3],
                            int count)
{
    struct geometry geometry;

    geometry_start(&geometry, mode, identity, projection);
    for (int i = 0; i < count; i++)
        geometry_add_vertex(&geometry, vertices[i], 3);
    geometry_finish(&geometry);
    return geometry.covered;
}

static void expect_box(struct range range, float left, float bottom, float right, float top)
{
    float error = fabsf(range.low[0] - left) + fabsf(range.low[1] - bottom) +
                  fabsf(range.high[0] - right) + fabsf(range.high[1] - top);

    cr_expect(range.size == 2 && error < 1e-4f, "from %g, %g to %g, %g", range.low[0], range.low[1],
              range.high[0], range.high[1]);
}

Test(draw_geometry, a_floor_that_runs_behind_the_eye_stays_below_the_horizon)
{
    static const float floor[][3] = {{-1, -1, 5}, {0.5f, -1, 5}, {0.5f, -1, -4}, {-1, -1, -4}};

    expect_box(covered(QUADS, perspective, floor, 4), -1, -1, 0.5f, -0.25f);
    cr_expect_eq(covered(LINES, perspective, floor, 2).size, 0);
}

Test(draw_geometry, vertices_that_complete_no_primitive_cover_nothing)
{
    static const float vertices[][3] = {{0, 0}, {0.5f, 0}, {0, 0.25f}, {0.75f, 0.875f}};

    expect_box(covered(TRIANGLES, identity, vertices, 4), 0, 0, 0.5f, 0.25f);
    expect_box(covered(TRIANGLE_STRIP, identity, vertices, 4), 0, 0, 0.75f, 0.875f);
    cr_expect_eq(covered(QUADS, identity, vertices, 3).size, 0);
}

Test(draw_geometry, only_a_loop_has_its_closing_line)
{
    static const float vertices[][3] = {{-2, 0.5f}, {0, 9}, {2, 0.5f}};

    cr_expect_eq(covered(LINE_STRIP, identity, vertices, 3).size, 0);
    expect_box(covered(LINE_LOOP, identity, vertices, 3), -1, 0.5f, 1, 0.5f);
}
