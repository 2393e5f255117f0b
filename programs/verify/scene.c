#include "scene.h"

#include <stddef.h>

const float fog_color[4] = {0.7f, 0.2f, 0.45f, 0.9f};

static uint8_t random_byte(uint32_t *seed)
{
    *seed = *seed * 1664525 + 1013904223;
    return *seed >> 24;
}

static float random_between(uint32_t *seed, float low, float high)
{
    random_byte(seed);
    return low + (high - low) * (float)(*seed >> 8) / (1 << 24);
}

static enum ati_target target_of(enum game_shader shader, int number, unsigned unit)
{
    enum ati_target usual =
        shader == GAME_SHADER_UNKNOWN ? ATI_TARGET_2D : game_shader_target(shader, unit);
    return number && usual == ATI_TARGET_CUBE ? ATI_TARGET_2D : usual;
}

/* Colours are whole steps of eight bits, since a driver may pass them on with no more. */
static void make_point(uint32_t *seed, struct point *point)
{
    point->distance = random_between(seed, 0, CANVAS_DEPTH);
    for (int i = 0; i < 4; i++) {
        point->primary[i] = random_byte(seed) / 255.0f;
        point->secondary[i] = random_byte(seed) / 255.0f;
        for (int set = 0; set < ATI_COORDINATE_SET_COUNT; set++)
            point->coordinates[set][i] = random_between(seed, -1, 1);
    }
}

void make_scene(enum game_shader shader, int number, struct scene *scene)
{
    uint32_t seed = 1 + number;

    for (unsigned unit = 0; unit < ATI_REGISTER_COUNT; unit++) {
        scene->targets[unit] = target_of(shader, number, unit);
        /* The game adds up three curves, and a sum that saturates would hide a fault. */
        int divisor = scene->targets[unit] == ATI_TARGET_1D ? 3 : 1;
        for (size_t i = 0; i < sizeof scene->texels[unit]; i++)
            scene->texels[unit][i / 4][i % 4] = random_byte(&seed) / divisor;
    }
    for (int i = 0; i < 4 * ATI_CONSTANT_COUNT; i++)
        scene->constants[i / 4][i % 4] = random_between(&seed, 0.1f, 0.7f);
    for (int pixel = 0; pixel < CANVAS_PIXELS; pixel++)
        make_point(&seed, &scene->points[pixel]);
}
