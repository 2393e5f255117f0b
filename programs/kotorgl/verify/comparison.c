#include "verify/comparison.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "games/kotor/formulas.h"

/* GL lets a driver place a sample less exactly than a float does. In texels, and in textures. */
#define EDGE_MARGIN (1 / 64.0f)
#define FARTHEST_COORDINATE 16
#define SHORTEST_DIRECTION 0.02f

struct sampling {
    const struct scene *scene;
    bool is_certain;
};

static int nearest_texel(struct sampling *sampling, float coordinate, int size)
{
    if (!(fabsf(coordinate) <= FARTHEST_COORDINATE)) {
        sampling->is_certain = false;
        return 0;
    }
    float place = coordinate * size;
    sampling->is_certain &= fabsf(place - roundf(place)) >= EDGE_MARGIN;
    return ((int)floorf(place) % size + size) % size;
}

/* By the table of faces in GL's specification. The rim of a face is the edge of a texel too. */
static int nearest_cube_texel(struct sampling *sampling, const float direction[3])
{
    const float x = direction[0], y = direction[1], z = direction[2];
    const float places[CUBE_FACES][2] = {{-z, -y}, {z, -y}, {x, z}, {x, -z}, {x, -y}, {-x, -y}};
    int axis = 0;

    for (int i = 1; i < 3; i++)
        axis = fabsf(direction[i]) > fabsf(direction[axis]) ? i : axis;
    float length = fabsf(direction[axis]);
    int face = 2 * axis + (direction[axis] < 0);
    int column = nearest_texel(sampling, (places[face][0] / length + 1) / 2, TEXTURE_HEIGHT);
    int row = nearest_texel(sampling, (places[face][1] / length + 1) / 2, TEXTURE_HEIGHT);

    sampling->is_certain &= length >= SHORTEST_DIRECTION;
    return (face * TEXTURE_HEIGHT + row) * TEXTURE_HEIGHT + column;
}

static void sample(void *context, unsigned unit, const float coordinates[3], float texel[4])
{
    struct sampling *sampling = context;
    enum ati_target target = sampling->scene->targets[unit];
    int index = target == ATI_TARGET_CUBE ? nearest_cube_texel(sampling, coordinates)
                                          : nearest_texel(sampling, coordinates[0], TEXTURE_WIDTH);

    if (target == ATI_TARGET_2D)
        index += TEXTURE_WIDTH * nearest_texel(sampling, coordinates[1], TEXTURE_HEIGHT);
    for (int i = 0; i < 4; i++)
        texel[i] = sampling->scene->texels[unit][index][i] / 255.0f;
}

static float saturate(float value)
{
    return fminf(fmaxf(value, 0), 1);
}

static float clearness(enum ati_fog fog, float distance)
{
    const float depth = FOG_DENSITY * distance;
    const float shares[FOG_COUNT] = {
        [ATI_FOG_OFF] = 1,
        [ATI_FOG_LINEAR] = (FOG_END - distance) / (FOG_END - FOG_START),
        [ATI_FOG_EXP] = expf(-depth),
        [ATI_FOG_EXP2] = expf(-depth * depth),
    };
    return saturate(shares[fog]);
}

static bool evaluate_point(const struct ati_shader *shader, const struct scene *scene,
                           const struct point *point, float color[4])
{
    struct sampling sampling = {scene, true};
    struct ati_inputs inputs = {.sample = sample, .context = &sampling};

    memcpy(inputs.coordinates, point->coordinates, sizeof inputs.coordinates);
    memcpy(inputs.primary, point->primary, sizeof inputs.primary);
    memcpy(inputs.secondary, point->secondary, sizeof inputs.secondary);
    memcpy(inputs.constants, scene->constants, sizeof inputs.constants);
    ati_evaluate(shader, &inputs, color);
    return sampling.is_certain && isfinite(color[0] + color[1] + color[2] + color[3]);
}

/* Fog acts on the colour before it is clamped, and leaves alpha alone. */
static void store_pixel(const float color[4], float share, uint8_t pixel[4])
{
    for (int i = 0; i < 4; i++) {
        float value = i < 3 ? color[i] * share + fog_color[i] * (1 - share) : color[i];
        pixel[i] = lroundf(255 * saturate(value));
    }
}

void predict(const struct ati_shader *shader, enum game_shader name, struct prediction *prediction)
{
    struct scene scene;
    float color[4];

    prediction->channel_count =
        name != GAME_SHADER_UNKNOWN && game_formulas[name].alpha_is_undefined ? 3 : 4;
    for (int number = 0; number < SCENE_COUNT; number++) {
        make_scene(name, number, &scene);
        for (int pixel = 0; pixel < CANVAS_PIXELS; pixel++) {
            const struct point *point = &scene.points[pixel];
            prediction->is_certain[number][pixel] = evaluate_point(shader, &scene, point, color);
            for (int fog = 0; fog < FOG_COUNT; fog++)
                store_pixel(color, clearness(fog, point->distance),
                            prediction->pictures.pixels[number][fog][pixel]);
        }
    }
}

static void compare_pixel(const uint8_t *a, const uint8_t *b, int channel_count, enum ati_fog fog,
                          struct difference *difference)
{
    int steps = 0;

    for (int i = 0; i < channel_count; i++)
        steps = abs(a[i] - b[i]) > steps ? abs(a[i] - b[i]) : steps;
    difference->compared++;
    difference->different += steps > PIXEL_TOLERANCE;
    difference->different_by_fog[fog] += steps > PIXEL_TOLERANCE;
    difference->largest = steps > difference->largest ? steps : difference->largest;
}

struct difference compare_pictures(const struct pictures *a, const struct pictures *b,
                                   const struct prediction *prediction)
{
    struct difference difference = {0};

    for (int number = 0; number < SCENE_COUNT; number++) {
        for (int pixel = 0; pixel < CANVAS_PIXELS; pixel++) {
            for (int fog = 0; prediction->is_certain[number][pixel] && fog < FOG_COUNT; fog++)
                compare_pixel(a->pixels[number][fog][pixel], b->pixels[number][fog][pixel],
                              prediction->channel_count, fog, &difference);
        }
    }
    return difference;
}
