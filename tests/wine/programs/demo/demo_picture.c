#include "demo_picture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <stb_image.h>

enum { MAX_ARGUMENTS = 32 };

struct picture blank_picture(int width, int height)
{
    return (struct picture){width, height, calloc((size_t)width * height, sizeof(color))};
}

struct picture load_picture(const char *path)
{
    int width = 0, height = 0;
    unsigned char *rgb = stbi_load(path, &width, &height, NULL, 3);
    cr_assert_not_null(rgb, "%s: %s", path, stbi_failure_reason());
    struct picture picture = blank_picture(width, height);
    for (int i = 0; i < width * height; i++)
        picture.pixels[i] = (color){rgb[3 * i], rgb[3 * i + 1], rgb[3 * i + 2]};
    stbi_image_free(rgb);
    return picture;
}

struct picture render(enum road road, const char *effects)
{
    const char *directory = make_directory();
    const char *kept = text("%s/../demo %d %s.png", directory, road, effects);
    if (access(kept, F_OK) != 0) {
        const char *arguments[MAX_ARGUMENTS] = {SIZE_OPTION, "--frames=1", "--check-errors",
                                                "--screenshot=picture.png"};
        char *words = text("--effects=%s", effects);
        for (int i = 4; (arguments[i] = strsep(&words, " ")); i++)
            cr_assert_lt(i, MAX_ARGUMENTS - 1);
        launch_and_pass((struct launch){
            .program = DEMO_EXE, .road = road, .arguments = arguments, .directory = directory});
        cr_assert_eq(rename(text("%s/picture.png", directory), kept), 0);
    }
    return load_picture(kept);
}

struct picture subtract(struct picture from, struct picture picture)
{
    cr_assert(from.width == picture.width && from.height == picture.height);
    struct picture result = blank_picture(from.width, from.height);
    for (int i = 0; i < from.width * from.height; i++)
        result.pixels[i] = from.pixels[i] - picture.pixels[i];
    return result;
}

color sample(struct picture picture, float s, float t)
{
    float x = fminf(fmaxf(s, 0), 1) * picture.width - 0.5f;
    float y = fminf(fmaxf(t, 0), 1) * picture.height - 0.5f;
    color sum = {0};
    for (int corner = 0; corner < 4; corner++) {
        int column = floorf(x) + (corner & 1), row = floorf(y) + (corner >> 1);
        if (column >= 0 && column < picture.width && row >= 0 && row < picture.height)
            sum += *at(picture, column, row) * ((1 - fabsf(x - column)) * (1 - fabsf(y - row)));
    }
    return sum;
}

struct picture resample(struct picture picture, int width, int height)
{
    struct picture result = blank_picture(width, height);
    FOR_PIXELS(result, EVERYWHERE)
    {
        *at(result, x, y) = sample(picture, (x + 0.5f) / width, (y + 0.5f) / height);
    }
    return result;
}

float magnitude(color value)
{
    return fmaxf(fabsf(value[RED]), fmaxf(fabsf(value[GREEN]), fabsf(value[BLUE])));
}

color mean(struct picture picture, struct area area)
{
    color sum = {0};
    float count = 0;
    FOR_PIXELS(picture, area)
    {
        sum += *at(picture, x, y);
        count++;
    }
    return sum / count;
}

float lowest(struct picture picture, struct area area)
{
    float result = INFINITY;
    FOR_PIXELS(picture, area)
    {
        for (int channel = RED; channel <= BLUE; channel++)
            result = fminf(result, (*at(picture, x, y))[channel]);
    }
    return result;
}

float largest_difference(struct picture a, struct picture b, struct area area)
{
    cr_assert(a.width == b.width && a.height == b.height);
    float result = 0;
    FOR_PIXELS(a, area)
    {
        result = fmaxf(result, magnitude(*at(a, x, y) - *at(b, x, y)));
    }
    return result;
}

float part_changed(struct picture a, struct picture b, struct area area, float tolerance)
{
    cr_assert(a.width == b.width && a.height == b.height);
    float changed = 0, count = 0;
    FOR_PIXELS(a, area)
    {
        changed += magnitude(*at(a, x, y) - *at(b, x, y)) > tolerance;
        count++;
    }
    return changed / count;
}
