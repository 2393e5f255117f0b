/* Lights and a shadow's edge that move a pixel at a time. Each case prints what it measured, and
 * takes the number of positions as an argument. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "passes.h"

enum { WIDTH = 1920, HEIGHT = 1080, USUAL_POSITIONS = 5, LIGHT_SIDE = 2 };

/* This is a whole number of the target's pixels, so no light makes up for another's flicker. */
enum { LIGHT_COUNT = 4, LIGHT_SPACING = 300 };

struct range {
    double lowest, highest;
};

static void widen(struct range *range, double value)
{
    *range = (struct range){fmin(range->lowest, value), fmax(range->highest, value)};
}

static double total_of(enum stage stage, int channel)
{
    struct image image = read_stage(stage);
    double total = image_total(image, channel);
    free(image.texels);
    return total;
}

static double glow_at(int position)
{
    int y = 502 + position;

    clear_to((struct color){40, 50, 60, 255});
    glColor4f(1, 1, 1, 1);
    for (int i = 0, x = 301 + position; i < LIGHT_COUNT; i++, x += LIGHT_SPACING)
        glRecti(x, y, x + LIGHT_SIDE, y + LIGHT_SIDE);
    run_bright_pass();
    run_halvings();
    return total_of(GLOW_64, GREEN_CHANNEL);
}

static double shadow_at(int position)
{
    clear_to((struct color){0});
    glColor4ub(0, 0, 0, 128);
    glRecti(400, 300, 900 + position, 700);
    run_shadow_shrink();
    return total_of(MASK, ALPHA_CHANNEL);
}

static void check_variation(const char *what, struct range range, double least, double most)
{
    double variation = 100 * (1 - range.lowest / range.highest);

    printf("%s: %.4f to %.4f, a variation of %.2f%%\n", what, range.lowest, range.highest,
           variation);
    CHECK_THAT(variation >= least && variation <= most, "that is not from %g to %g", least, most);
}

static void check_variations(int samples, double least, double most)
{
    int count = case_arguments[0] ? strtol(case_arguments[0], NULL, 10) : USUAL_POSITIONS;
    struct range glow = {INFINITY, 0}, growth = glow;

    start_renderer(WIDTH, HEIGHT, samples);
    double last_shadow = shadow_at(-1);
    for (int position = 0; position < count; position++) {
        double shadow = shadow_at(position);
        widen(&growth, shadow - last_shadow);
        last_shadow = shadow;
        widen(&glow, glow_at(position));
    }
    check_variation("the glow's total", glow, least, most);
    check_variation("the shadow's growth", growth, least, most);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE_WITH(lights_and_shadows_are_steady, "KOTORGL_PROFILE=kotor")
{
    check_variations(0, 0, 5);
}

CASE_WITH(lights_and_shadows_are_steady_when_multisampled, "KOTORGL_PROFILE=kotor")
{
    check_variations(4, 0, 5);
}

CASE_WITH(lights_and_shadows_are_steady_in_the_radeon_look,
          "KOTORGL_PROFILE=kotor KOTORGL_LOOK=radeon")
{
    check_variations(0, 0, 5);
}

CASE_WITH(lights_and_shadows_flicker_with_shrink_off, "KOTORGL_PROFILE=kotor KOTORGL_SHRINK=off")
{
    check_variations(0, 99, 100);
}
