#include "games/kotor/recognize.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

/* Enough that some probes saturate every sum that can, the bump shaders' last one included, which
 * seldom does. The tolerance is far above rounding, and far below one step of eight bits. */
enum { PROBE_COUNT = 256 };
#define TOLERANCE 5e-4f

struct probe {
    struct ati_inputs inputs;
    enum game_shader shader;
    float phases[ATI_REGISTER_COUNT][4];
};

const char *game_shader_name(enum game_shader shader)
{
    return game_formulas[shader].name;
}

enum ati_target game_shader_target(enum game_shader shader, unsigned unit)
{
    char code = game_formulas[shader].targets[unit];
    return code == '1' ? ATI_TARGET_1D : code == 'C' ? ATI_TARGET_CUBE : ATI_TARGET_2D;
}

/* Runs from 0 to 1 and back with no step, so that rounding in a coordinate stays small. */
static float zigzag(float x)
{
    return fabsf(x) < 1e6f ? fabsf(2 * fabsf(x - (float)(int)x) - 1) : 0;
}

/* A texture that depends on just those coordinates that the game's target there uses. */
static void sample(void *context, unsigned unit, const float coordinates[3], float texel[4])
{
    static const float slopes[] = {0.43f, -0.31f, 0.59f, 0.23f, -0.53f, 0.37f};
    const struct probe *probe = context;
    enum ati_target target = game_shader_target(probe->shader, unit);
    int dimensions = target == ATI_TARGET_1D ? 1 : target == ATI_TARGET_2D ? 2 : 3;

    for (int channel = 0; channel < 4; channel++) {
        float x = probe->phases[unit][channel];
        for (int i = 0; i < dimensions; i++)
            x += slopes[channel + i] * coordinates[i];
        texel[channel] = zigzag(x);
    }
}

static void fill(float (*vectors)[4], int count, uint32_t *seed)
{
    for (int i = 0; i < 4 * count; i++) {
        *seed = *seed * 1664525 + 1013904223;
        vectors[i / 4][i % 4] = (float)(*seed >> 8) / (1 << 24);
    }
}

static bool agrees(const struct ati_shader *shader, struct probe *probe, uint32_t *seed)
{
    const struct game_formula *formula = &game_formulas[probe->shader];
    float color[4];

    fill(probe->inputs.coordinates, ATI_COORDINATE_SET_COUNT, seed);
    fill(probe->inputs.constants, ATI_CONSTANT_COUNT, seed);
    fill(&probe->inputs.primary, 1, seed);
    fill(&probe->inputs.secondary, 1, seed);
    fill(probe->phases, ATI_REGISTER_COUNT, seed);
    ati_evaluate(shader, &probe->inputs, color);

    vec4 expected = formula->compute(&probe->inputs);
    for (int channel = 0; channel < (formula->alpha_is_undefined ? 3 : 4); channel++) {
        if (!(fabsf(color[channel] - expected[channel]) <= TOLERANCE))
            return false;
    }
    return true;
}

enum game_shader recognize_shader(const struct ati_shader *shader)
{
    struct probe probe = {.inputs = {.sample = sample, .context = &probe}};

    for (probe.shader = 0; shader->drawable && probe.shader < GAME_SHADER_COUNT; probe.shader++) {
        uint32_t seed = 1;
        int agreed = 0;
        while (agreed < PROBE_COUNT && agrees(shader, &probe, &seed))
            agreed++;
        if (agreed == PROBE_COUNT)
            return probe.shader;
    }
    return GAME_SHADER_UNKNOWN;
}

enum game_shader game_shader_named(const char *name)
{
    enum game_shader shader = 0;

    while (shader < GAME_SHADER_COUNT && strcasecmp(name, game_shader_name(shader)) != 0)
        shader++;
    return shader;
}

struct shader_names game_shader_names(void)
{
    struct shader_names names = {0};

    for (enum game_shader shader = 0; shader < GAME_SHADER_COUNT; shader++) {
        const size_t length = strlen(names.text);
        snprintf(names.text + length, sizeof names.text - length, "%s%s", shader ? ", " : "",
                 game_shader_name(shader));
    }
    return names;
}
