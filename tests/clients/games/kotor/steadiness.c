/* Lights and a shadow's edge that move a pixel at a time. Each case prints what it measured, and
 * takes the number of positions and the window's width and height as arguments. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "passes.h"

/* The size is a Steam Deck's, and neither side is a multiple of the target's. */
enum { USUAL_WIDTH = 1280, USUAL_HEIGHT = 800, USUAL_POSITIONS = 5, LIGHT_SIDE = 2 };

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
    clear_to((struct color){40, 50, 60, 255});
    glColor4f(1, 1, 1, 1);
    glRecti(301 + position, 202 + position, 301 + position + LIGHT_SIDE,
            202 + position + LIGHT_SIDE);
    run_bright_pass();
    run_halvings();
    return total_of(GLOW_64, GREEN_CHANNEL);
}

static double shadow_at(int position)
{
    clear_to((struct color){0});
    glColor4ub(0, 0, 0, 128);
    glRecti(100, 100, 400 + position, 400);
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

static int argument(int index, int usual)
{
    for (int i = 0; i <= index; i++) {
        if (!case_arguments[i])
            return usual;
    }
    return strtol(case_arguments[index], NULL, 10);
}

static void check_variations(int samples, double least, double most)
{
    int count = argument(0, USUAL_POSITIONS);
    struct range glow = {INFINITY, 0}, growth = glow;

    start_renderer(argument(1, USUAL_WIDTH), argument(2, USUAL_HEIGHT), samples);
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
    check_variations(0, 0, 1);
}

CASE_WITH(lights_and_shadows_are_steady_when_multisampled, "KOTORGL_PROFILE=kotor")
{
    check_variations(4, 0, 1);
}

CASE_WITH(lights_and_shadows_are_steady_in_the_radeon_look,
          "KOTORGL_PROFILE=kotor KOTORGL_LOOK=radeon")
{
    check_variations(0, 0, 1);
}

CASE_WITH(lights_and_shadows_are_steady_at_a_render_scale,
          "KOTORGL_PROFILE=kotor KOTORGL_RENDER_SCALE=200")
{
    check_variations(0, 0, 1);
}

CASE_WITH(lights_and_shadows_flicker_with_shrink_off, "KOTORGL_PROFILE=kotor KOTORGL_SHRINK=off")
{
    check_variations(0, 99, 100);
}
