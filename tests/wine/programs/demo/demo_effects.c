/* The stand-in's screen effects. Each test works out, from the picture without the effect, what the
 * game's recipe makes of it. */
#include <stdlib.h>

#include "demo_picture.h"

/* Checks the picture against the prediction, and that the one without the effect would fail. */
static void expect_effect(struct picture with, struct picture predicted, struct picture without,
                          float tolerance)
{
    EXPECT_BETWEEN(largest_difference(with, predicted, INSIDE), 0, tolerance);
    EXPECT_BETWEEN(part_changed(without, predicted, INSIDE, 2 * tolerance), 0.01, 1);
}

static struct picture bright_pass(struct picture frame)
{
    static const int thresholds[] = {234, 216, 216};
    struct picture table = blank_picture(256, 1), bright = resample(frame, 512, 512);
    for (int channel = RED; channel <= BLUE; channel++) {
        for (int i = thresholds[channel]; i < 256; i++)
            table.pixels[i][channel] =
                truncf(178.5f * (i - thresholds[channel]) / (255 - thresholds[channel]));
        for (color *pixel = bright.pixels; pixel < bright.pixels + 512 * 512; pixel++)
            (*pixel)[channel] = sample(table, (*pixel)[channel] / 255, 0.5f)[channel];
    }
    return bright;
}

static struct picture glow_blur(struct picture small)
{
    static const float kernel[3][3] = {
        {0.67f, 0.58f, 0.29f}, {0.58f, 0.49f, 0.25f}, {0.29f, 0.25f, 0.12f}};
    struct picture blurred = blank_picture(256, 256);
    FOR_PIXELS(blurred, EVERYWHERE)
    {
        for (int tap = 0; tap < 25; tap++) {
            int dx = tap % 5 - 2, dy = tap / 5 - 2;
            color texel = sample(small, (x + 0.5f + 4 * dx) / 256, (y + 0.5f + 4 * dy) / 256);
            *at(blurred, x, y) += texel * (0.35f * kernel[abs(dx)][abs(dy)]);
        }
    }
    return blurred;
}

TEST_ON_BOTH_ROADS(demo, glow_is_the_blurred_bright_pass)
{
    struct picture frame = render(road, "lightmaps,blades"), glow = bright_pass(frame);
    for (int size = 256; size >= 64; size /= 2)
        glow = resample(glow, size, size);
    glow = resample(glow_blur(glow), frame.width, frame.height);
    FOR_PIXELS(glow, EVERYWHERE)
    {
        for (int channel = RED; channel <= BLUE; channel++)
            (*at(glow, x, y))[channel] = fminf((*at(glow, x, y) + *at(frame, x, y))[channel], 255);
    }
    expect_effect(render(road, "lightmaps,blades,glow"), glow, frame, 6);
}

TEST_ON_BOTH_ROADS(demo, speed_blur_mixes_in_the_earlier_frames)
{
    struct picture predicted = render(road, "lightmaps"), frame = predicted;
    for (int count = 2; count <= 3; count++) {
        frame = render(road, text("lightmaps --frames=%d", count));
        predicted = resample(resample(predicted, 128, 128), frame.width, frame.height);
        FOR_PIXELS(frame, EVERYWHERE)
        {
            *at(predicted, x, y) = *at(predicted, x, y) * 0.75f + *at(frame, x, y) * 0.25f;
        }
    }
    expect_effect(render(road, "lightmaps,speed-blur --frames=3"), predicted, frame, 4);
}

TEST_ON_BOTH_ROADS(demo, saturation_applies_the_colour_matrix)
{
    const color luminance = {0.3086f, 0.6094f, 0.0820f}, tint = {0.8f, 1, 1.4f};
    struct picture frame = render(road, "lightmaps"), predicted = render(road, "lightmaps");
    FOR_PIXELS(frame, EVERYWHERE)
    {
        color parts = *at(frame, x, y) * luminance;
        float grey = parts[RED] + parts[GREEN] + parts[BLUE];
        color result = (0.75f * grey + 0.25f * *at(frame, x, y)) * tint;
        result[BLUE] = fminf(result[BLUE], 255);
        *at(predicted, x, y) = result;
    }
    expect_effect(render(road, "lightmaps,saturation"), predicted, frame, 2);
}

/* The noise repeats 7.5 times down the picture, so 3 times in 100 of its 250 rows. */
TEST_ON_BOTH_ROADS(demo, scan_noise_adds_repeating_grey_rows)
{
    struct picture frame = render(road, "lightmaps"), noisy = render(road, "lightmaps,scan-noise");
    struct picture added = subtract(noisy, frame), predicted = render(road, "lightmaps");
    const int dark_column = frame.width * 9 / 10;
    float least = 255, most = 0;
    FOR_PIXELS(frame, EVERYWHERE)
    {
        float noise = (*at(added, dark_column, y % 100))[BLUE];
        least = fminf(least, noise);
        most = fmaxf(most, noise);
        for (int channel = RED; channel <= BLUE; channel++)
            (*at(predicted, x, y))[channel] = fminf((*at(frame, x, y))[channel] + noise, 255);
    }
    expect_effect(noisy, predicted, frame, 2);
    EXPECT_BETWEEN(least, 0, 16);
    EXPECT_BETWEEN(most, 48, 64);
}

/* The stand-in's ripples are two sine waves over the screen, with t = 0 at the top. */
TEST_ON_BOTH_ROADS(demo, distortion_displaces_only_what_the_stencil_marks)
{
    const struct area within_field = {470, 560, 530, 670}, around_field = {440, 520, 560, 710};
    /* Without its reflection the ball is too dark for a displacement to show. */
    struct picture frame = render(road, "reflections"),
                   bent = render(road, "reflections,distortion");
    struct picture predicted = blank_picture(frame.width, frame.height);
    FOR_PIXELS(frame, within_field)
    {
        float s = (x + 0.5f) / frame.width, t = (y + 0.5f) / frame.height;
        *at(predicted, x, y) = sample(frame, s + 0.003f * sinf(2 * M_PI * 18 * t),
                                      t - 0.003f * sinf(2 * M_PI * 24 * s));
    }
    EXPECT_BETWEEN(part_changed(bent, predicted, within_field, 30), 0, 0.01);
    EXPECT_BETWEEN(part_changed(frame, predicted, within_field, 30), 0.08, 1);

    FOR_PIXELS(frame, around_field)
    {
        *at(bent, x, y) = *at(frame, x, y);
    }
    EXPECT_BETWEEN(largest_difference(bent, frame, EVERYWHERE), 0, 0);
}

static float darkening(struct picture shadowed, struct picture lit, int x, int y)
{
    return 1 - ((*at(shadowed, x, y))[RED] + 1) / ((*at(lit, x, y))[RED] + 1);
}

static int shadowed_neighbours(struct picture shadowed, struct picture lit, int x, int y)
{
    int count = 0;
    for (int i = 0; i < 25; i++)
        count += darkening(shadowed, lit, x + i % 5 - 2, y + i / 5 - 2) > 0;
    return count;
}

#define GROUND ((struct area){100, 740, 980, 980})

TEST_ON_BOTH_ROADS(demo, hard_shadows_halve_the_ground_and_nothing_else)
{
    struct picture lit = render(road, "lightmaps"), hard = render(road, "lightmaps,shadows");
    EXPECT_BETWEEN(part_changed(hard, lit, GROUND, 0), 0.08, 0.3);
    EXPECT_BETWEEN(largest_difference(hard, lit, (struct area){0, 0, 1000, 700}), 0, 0);
    FOR_PIXELS(lit, GROUND)
    {
        float amount = darkening(hard, lit, x, y);
        if (amount != 0)
            EXPECT_BETWEEN(amount, 0.4, 0.53);
    }
}

/* Each blur pass multiplies its alpha by itself, so a flat mask of alpha a becomes 2.05 a^2. */
TEST_ON_BOTH_ROADS(demo, soft_shadows_square_the_mask_and_blur_its_edge)
{
    struct picture lit = render(road, "lightmaps"), hard = render(road, "lightmaps,shadows");
    struct picture soft = render(road, "lightmaps,shadows,soft-shadows");
    int core = 0, edge = 0, penumbra = 0, stray = 0;
    FOR_PIXELS(lit, GROUND)
    {
        float mask = darkening(hard, lit, x, y), amount = darkening(soft, lit, x, y);
        int neighbours = shadowed_neighbours(hard, lit, x, y);
        if (neighbours == 25) {
            EXPECT_BETWEEN(amount / (2.05f * mask * mask), 0.9, 1.1);
            core++;
        } else if (neighbours) {
            penumbra += amount > 0.05f && amount < 0.38f;
            edge++;
        } else {
            stray += amount > 0.05f; /* beside a leg that hides the shadow's core */
        }
    }
    EXPECT_BETWEEN(core, 300, 5000);
    EXPECT_BETWEEN((float)penumbra / edge, 0.2, 0.6);
    EXPECT_BETWEEN(stray, 0, 30);

    /* The rest of the scene has been saved, cleared and drawn back. */
    EXPECT_BETWEEN(largest_difference(soft, lit, (struct area){0, 0, 1000, 700}), 0, 1);
}
