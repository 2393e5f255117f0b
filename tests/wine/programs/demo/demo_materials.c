/* The surfaces of the stand-in's scene, each against the same frame without its feature. */
#include "demo_picture.h"

#define SHINY "lightmaps,reflections,water"

static const struct area sky = {300, 20, 500, 80}, far_wall = {285, 330, 320, 410};
static const struct area paving = {10, 760, 100, 900}, dais = {430, 800, 600, 880};
static const struct area lit_water = {410, 600, 460, 680}, dark_water = {200, 605, 225, 630};
static const struct area acolyte = {462, 495, 474, 525}, priest = {527, 495, 539, 525};
static const struct area monk = {170, 460, 380, 720}, cape = {735, 680, 752, 730};
static const struct area cuirass = {655, 520, 700, 580};
static const struct area orb_top = {492, 588, 510, 600}, orb_bottom = {490, 628, 506, 640};

/* The shader adds the vertex light to the lightmap, and the plain path has the lightmap alone. So
 * the two differ by the texture times the ambient light. */
TEST_ON_BOTH_ROADS(demo, lightmaps_light_the_room)
{
    const color ambient = {0.06f, 0.07f, 0.1f};
    const struct area sunlit_wall = {900, 380, 915, 440};
    struct picture bare = render(road, ""), lit = render(road, "lightmaps");
    struct picture added = subtract(lit, render(road, "lightmaps --plain"));
    EXPECT_BETWEEN(magnitude(mean(added, paving) / mean(bare, paving) - ambient), 0, 0.008);
    EXPECT_BETWEEN(magnitude(mean(added, far_wall) / mean(bare, far_wall) - ambient), 0, 0.008);

    color shade = mean(lit, far_wall) / mean(bare, far_wall);
    color sun = mean(lit, sunlit_wall) / mean(bare, sunlit_wall);
    EXPECT_BETWEEN(shade[RED], 0.35, 0.65);
    EXPECT_BETWEEN(sun[RED], 0.8, 1.1);
    EXPECT_BETWEEN(sun[RED] - sun[BLUE], 0.1, 0.5);
}

TEST_ON_BOTH_ROADS(demo, grass_is_green_cut_out_and_lightmapped)
{
    const struct area verge = {0, 640, 150, 950}, sunlit = {20, 720, 100, 780};
    const struct area shaded = {195, 570, 225, 585};
    struct picture lit = render(road, "lightmaps"), grass = render(road, "lightmaps,grass");
    EXPECT_BETWEEN(part_changed(grass, lit, verge, 0), 0.4, 0.95);

    /* A quad that was not cut out would have a level top edge. */
    int tips = 0;
    FOR_PIXELS(lit, ((struct area){5, 640, 150, 950}))
    {
        bool blade[3];
        for (int i = 0; i < 3; i++)
            blade[i] = magnitude(*at(grass, x + i - 1, y) - *at(lit, x + i - 1, y)) > 0;
        tips += blade[1] && !blade[0] && !blade[2];
    }
    EXPECT_BETWEEN(tips, 8, 1000);

    color sun = mean(grass, sunlit), shade = mean(grass, shaded);
    EXPECT_BETWEEN(sun[GREEN] / fmaxf(sun[RED], sun[BLUE]), 1.1, 2);
    EXPECT_BETWEEN(shade[GREEN] / sun[GREEN], 0.2, 0.75);
}

static float part_blue(struct picture picture, struct area area)
{
    struct picture blue = blank_picture(picture.width, picture.height);
    FOR_PIXELS(picture, area)
    {
        color pixel = *at(picture, x, y);
        *at(blue, x, y) = (color){pixel[BLUE] > pixel[RED] + 40};
    }
    return mean(blue, area)[RED];
}

TEST_ON_BOTH_ROADS(demo, armour_reflects_the_sky_and_cloth_does_not)
{
    struct picture matt = render(road, "lightmaps"), shiny = render(road, SHINY);
    EXPECT_BETWEEN(part_blue(matt, cuirass), 0, 0);
    EXPECT_BETWEEN(part_blue(shiny, cuirass), 0.05, 0.5);
    EXPECT_BETWEEN(largest_difference(shiny, matt, cape), 0, 1);
}

TEST_ON_BOTH_ROADS(demo, sphere_map_has_sky_above_and_ground_below)
{
    struct picture shiny = render(road, SHINY);
    color below = mean(shiny, orb_bottom);
    EXPECT_BETWEEN(part_blue(render(road, "lightmaps"), orb_top), 0, 0);
    EXPECT_BETWEEN(part_blue(shiny, orb_top), 0.4, 1);
    EXPECT_BETWEEN(below[RED] / below[BLUE], 1.15, 2);
}

/* Its slate lets in 12% of the cube map, which there shows the dusk sky. */
TEST_ON_BOTH_ROADS(demo, polished_floor_adds_its_reflection)
{
    struct picture matt = render(road, "lightmaps"), shiny = render(road, SHINY);
    struct picture added = subtract(shiny, matt);
    EXPECT_BETWEEN(lowest(added, dais), 3, 20);
    EXPECT_BETWEEN(mean(added, dais)[BLUE] / 0.12f, 95, 125);
    EXPECT_BETWEEN(largest_difference(shiny, matt, paving), 0, 0);
}

TEST_ON_BOTH_ROADS(demo, water_shows_the_gate_in_ripples)
{
    struct picture shiny = render(road, SHINY), added = subtract(shiny, render(road, "lightmaps"));
    color sunset = mean(added, lit_water);
    EXPECT_BETWEEN(sunset[RED], 120, 220);
    EXPECT_BETWEEN(sunset[RED] / sunset[BLUE], 1.6, 3.2);
    EXPECT_BETWEEN(mean(added, dark_water)[RED], 10, 90);

    /* In a flat mirror the sunset would change smoothly from row to row. */
    struct picture bend = blank_picture(shiny.width, shiny.height);
    FOR_PIXELS(shiny, lit_water)
    {
        *at(bend, x, y) = (*at(shiny, x, y - 1) + *at(shiny, x, y + 1)) / 2;
    }
    EXPECT_BETWEEN(part_changed(shiny, bend, lit_water, 8), 0.25, 1);
}

static void expect_fog(enum road road, struct area area, float metres)
{
    const color fog = (color){0.27f, 0.27f, 0.4f} * 255;
    color clear = mean(render(road, SHINY), area), foggy = mean(render(road, SHINY ",fog"), area);
    color change = (fog - clear) * ((metres - 5) / (36 - 5));
    EXPECT_BETWEEN(magnitude(foggy - clear - change), 0, 2);
    EXPECT_BETWEEN(magnitude(change), 8, 255);
}

TEST_ON_BOTH_ROADS(demo, fog_covers_lightmapped_walls_and_not_the_sky)
{
    expect_fog(road, far_wall, 19);
    EXPECT_BETWEEN(largest_difference(render(road, SHINY), render(road, SHINY ",fog"), sky), 0, 0);
}

TEST_ON_BOTH_ROADS(demo, skinned_figures_fog_themselves)
{
    expect_fog(road, acolyte, 17.4f);
    expect_fog(road, priest, 17.4f);
}

TEST_ON_BOTH_ROADS(demo, water_gets_a_fog_pass)
{
    expect_fog(road, lit_water, 10.2f);
}

/* The camera drifts too, but by less than a pixel. */
TEST_ON_BOTH_ROADS(demo, bones_move_the_arms_and_not_the_legs)
{
    const struct area hands = {335, 530, 385, 620}, boots = {205, 760, 380, 880};
    struct picture first = render(road, "lightmaps"), third = render(road, "lightmaps --frames=3");
    EXPECT_BETWEEN(part_changed(first, third, hands, 40), 0.06, 1);
    EXPECT_BETWEEN(part_changed(first, third, boots, 40), 0, 0.03);
    EXPECT_BETWEEN(part_changed(first, render(road, "lightmaps --plain"), cape, 1), 0, 0);
}

static void expect_blade(struct picture added, struct picture with, struct area area, int channel)
{
    int core = 0;
    FOR_PIXELS(with, area)
    {
        core += magnitude(255 - *at(with, x, y)) < 45;
    }
    EXPECT_BETWEEN(core, 5, 150);
    EXPECT_BETWEEN(lowest(added, area), 0, 0);
    EXPECT_BETWEEN(mean(added, area)[channel] / mean(added, area)[BLUE - channel], 1.3, 10);
}

TEST_ON_BOTH_ROADS(demo, blades_add_white_cores_in_coloured_halos)
{
    struct picture with = render(road, "lightmaps,blades");
    struct picture added = subtract(with, render(road, "lightmaps"));
    expect_blade(added, with, (struct area){350, 430, 410, 540}, BLUE);
    expect_blade(added, with, (struct area){600, 460, 645, 550}, RED);
    EXPECT_BETWEEN(mean(added, monk)[BLUE] - mean(added, monk)[RED], 3, 40);
}

TEST_ON_BOTH_ROADS(demo, particles_and_flares_add_light)
{
    const struct area beside_lamp = {125, 505, 160, 530}, fireflies = {700, 400, 830, 600};
    struct picture lit = render(road, "lightmaps"), with = render(road, "lightmaps,particles");
    color flare = mean(subtract(with, lit), beside_lamp);
    EXPECT_BETWEEN(lowest(subtract(with, lit), EVERYWHERE), 0, 0);
    EXPECT_BETWEEN(flare[RED], 10, 100);
    EXPECT_BETWEEN(flare[RED] / flare[BLUE], 3, 9);
    EXPECT_BETWEEN(part_changed(with, lit, fireflies, 50), 0.001, 0.03);
}

static int count_color(struct picture picture, struct area area, color wanted)
{
    int count = 0;
    FOR_PIXELS(picture, area)
    {
        count += magnitude(*at(picture, x, y) - wanted * 255) <= 1;
    }
    return count;
}

/* The saturation would change these colours if the GUI came before it. */
TEST_ON_BOTH_ROADS(demo, gui_and_console_are_drawn_over_the_effects)
{
    const struct area key_help = {0, 820, 1000, 1000}, console = {0, 150, 400, 220};
    struct picture without = render(road, "lightmaps,saturation");
    struct picture with = render(road, "lightmaps,saturation,gui,console");
    EXPECT_BETWEEN(count_color(with, key_help, (color){1, 0.82f, 0.3f}), 200, 400);
    EXPECT_BETWEEN(count_color(with, console, (color){1, 1, 0}), 150, 300);
    EXPECT_BETWEEN(mean(with, key_help)[BLUE] / mean(without, key_help)[BLUE], 0.3, 0.7);
    EXPECT_BETWEEN(largest_difference(with, without, (struct area){0, 250, 1000, 780}), 0, 0);
}
