#include "paint.h"

#include <stb_perlin.h>

#define STONE ((vec4){0.74f, 0.69f, 0.62f})
#define MOSS ((vec4){0.27f, 0.38f, 0.17f})

/* These painters need nothing but the place. */
#define PAINTER(name) static vec4 name(vec4 at, __attribute__((unused)) const void *data)

struct paints paints;

float scatter(unsigned number)
{
    for (int round = 0; round < 3; round++)
        number = (number ^ number >> 15) * 2654435761u + 1;
    return (number >> 8) / (float)(1 << 24);
}

float clouds(float x, float y, int period, int octaves)
{
    float sum = 0;
    for (int scale = 1; scale < 1 << octaves; scale *= 2)
        sum += stb_perlin_noise3(x * scale, y * scale, 0.37f * scale, period * scale,
                                 period * scale, 0) /
               sqrtf(scale);
    return sum;
}

static float from_middle(float x)
{
    return fabsf(x - (int)x - 0.5f);
}

static float band(float x, float middle, float half_width)
{
    return smoothstep(half_width * 1.3f, half_width * 0.7f, fabsf(x - middle));
}

static vec4 weathered_stone(vec4 at)
{
    return STONE * (0.93f + 0.13f * clouds(at[X] * 8, at[Y] * 8, 8, 4));
}

/* Blocks in a running bond, each of its own shade, with moss in the joints. */
static vec4 paint_blocks(vec4 at, const void *data)
{
    const int *count = data;
    int row = at[Y] * count[Y];
    float x = at[X] * count[X] + 0.5f * (row % 2);
    float joint = fminf((0.5f - from_middle(x)) / count[X],
                        (0.5f - from_middle(at[Y] * count[Y])) / count[Y]);
    float shade = 0.8f + 0.25f * scatter(row * count[X] + (int)x % count[X]);
    float moss = 0.04f * clouds(at[X] * 4, at[Y] * 4, 4, 3);
    vec4 color = mix(weathered_stone(at) * shade, MOSS, 0.7f * smoothstep(0, -0.02f, joint - moss));
    return with_w(color * (0.4f + 0.6f * smoothstep(0.001f, 0.008f, joint)), 1);
}

PAINTER(paint_fluting)
{
    float flute = 1 - 0.3f * smoothstep(0.42f, 0.1f, from_middle(at[X] * 4));
    return with_w(weathered_stone(at) * flute * (1 - 0.4f * band(at[Y], 0.5f, 0.006f)), 1);
}

/* One of the dais's sectors, from the rim to the middle: brass in polished slate. */
PAINTER(paint_inlay)
{
    float across = from_middle(at[X]), inward = at[Y];
    float brass = band(inward, 0.02f, 0.014f) + band(inward, 0.17f, 0.007f) +
                  band(inward, 0.095f, 0.035f) * smoothstep(0.1f, 0.08f, across) +
                  band(inward, 0.62f, 0.01f);
    if (inward > 0.17f && inward < 0.62f)
        brass += band(inward, 0.2f + across * 0.84f, 0.009f);
    bool dark = inward < 0.17f || (inward < 0.62f && inward > 0.2f + across * 0.84f);
    float veins = 1 + 0.1f * smoothstep(0.8f, 0.4f, inward) * clouds(at[X] * 4, inward * 10, 4, 3);
    vec4 slate = (dark ? vec(0.4f, 0.45f, 0.5f) : STONE * 0.9f) * veins;
    return mix(with_w(slate, 0.88f), (vec4){0.7f, 0.55f, 0.22f, 0.62f}, saturate(brass));
}

PAINTER(paint_runes)
{
    int column = at[X] * 16, row = at[Y] * 8;
    bool stroke = column % 4 && row >= 2 && row < 6 && scatter(column * 8 + row) > 0.4f;
    return stroke ? (vec4){0.45f, 0.9f, 0.92f, 1} : (vec4){0.07f, 0.16f, 0.21f, 1};
}

PAINTER(paint_flame)
{
    return mix((vec4){0.99f, 0.8f, 0.4f, 1}, (vec4){0.99f, 0.93f, 0.7f, 1}, at[Y]);
}

/* Metals are dark, here and in the palette, because the GeForce look adds the reflection on top. */
PAINTER(paint_chrome)
{
    float seam = band(at[Y], 0.5f, 0.04f);
    return mix((vec4){0.16f, 0.16f, 0.16f, 0.15f}, (vec4){0.9f, 0.66f, 0.22f, 1}, seam);
}

PAINTER(paint_palette)
{
    static const vec4 stripes[PAINT_COUNT] = {
        [CLOAK] = {0.56f, 0.33f, 0.19f, 1},    [TUNIC] = {0.86f, 0.79f, 0.66f, 1},
        [LEATHER] = {0.27f, 0.17f, 0.11f, 1},  [SKIN] = {0.85f, 0.6f, 0.46f, 1},
        [BLACK] = {0.1f, 0.1f, 0.12f, 1},      [STEEL] = {0.24f, 0.24f, 0.24f, 0.38f},
        [GOLD] = {0.66f, 0.44f, 0.08f, 0.74f}, [CRIMSON] = {0.62f, 0.08f, 0.09f, 1},
    };
    vec4 color = stripes[(int)(at[Y] * PAINT_COUNT)];
    return with_w(color * (0.95f + 0.1f * clouds(at[X] * 16, at[Y] * 32, 16, 1)), color[ALPHA]);
}

/* A tuft of tapering blades that lean apart. */
PAINTER(paint_grass)
{
    enum { BLADES = 11 };
    vec4 color = mix(vec(0.13f, 0.3f, 0.1f), vec(0.52f, 0.72f, 0.26f), at[Y]);
    for (int i = 0; i < BLADES; i++) {
        float root = (float)i / (BLADES - 1) - 0.5f, up = at[Y] / (0.55f + 0.43f * scatter(i));
        float middle =
            0.5f + 0.55f * root + (0.3f * root + 0.2f * scatter(i + 50) - 0.1f) * up * up;
        if (fabsf(at[X] - middle) < 0.03f * (1 - up * up))
            return with_w(color * (0.75f + 0.35f * scatter(i + 99)), 1);
    }
    return color;
}

PAINTER(paint_water)
{
    return with_w(vec(0.02f, 0.13f, 0.19f) * (1 + 0.3f * clouds(at[X] * 4, at[Y] * 4, 4, 2)),
                  0.12f);
}

PAINTER(paint_halo)
{
    float rest = saturate(1 - 2.1f * length(at - vec(0.5f, 0.5f, 0)));
    return (vec4){1, 1, 1, rest * rest};
}

static vec4 encode_normal(vec4 slope)
{
    return with_w(unit(slope + vec(0, 0, 1)) * 0.5f + 0.5f, 1);
}

static vec4 paint_waves(vec4 at, const void *data)
{
    static const vec4 waves[] = {{1, 2}, {-2, 3}, {3, 1}, {-1, 5}, {5, -4}, {4, 7}, {-8, 5}};
    float seconds = *(const float *)data;
    vec4 slope = {0};
    for (int i = 0; i < COUNT(waves); i++) {
        float phase = dot(waves[i], at) + scatter(i) + 0.22f * sqrtf(length(waves[i])) * seconds;
        slope += unit(waves[i]) * (0.007f * cosf(2 * PI * phase));
    }
    return encode_normal(slope);
}

/* It covers the screen. The slopes are slight, because the shader scales the whole place by z. */
PAINTER(paint_ripples)
{
    return encode_normal(vec(sinf(2 * PI * 18 * at[Y]), sinf(2 * PI * 24 * at[X]), 0) * 0.03f);
}

PAINTER(paint_noise)
{
    return vec(1, 1, 1) * (0.25f * scatter(at[Y] * 16));
}

static struct texture *create(enum texture_kind kind, int size, int channels, painter *paint,
                              const void *data)
{
    return create_texture((struct texture){kind, size, size, channels, .clamped = false}, paint,
                          data);
}

static struct texture *create_clamped(enum texture_kind kind, int size, painter *paint)
{
    return create_texture((struct texture){kind, size, size, 4, .clamped = true}, paint, NULL);
}

void create_paints(void)
{
    paints = (struct paints){
        .paving = create(TEXTURE_DXT1, 256, 4, paint_blocks, (int[]){3, 4}),
        .masonry = create(TEXTURE_DXT1, 128, 4, paint_blocks, (int[]){2, 4}),
        .fluting = create(TEXTURE_MIPMAPPED, 64, 3, paint_fluting, NULL),
        .inlay = create(TEXTURE_MIPMAPPED, 256, 4, paint_inlay, NULL),
        .runes = create(TEXTURE_MIPMAPPED, 32, 3, paint_runes, NULL),
        .flame = create(TEXTURE_MIPMAPPED, 8, 3, paint_flame, NULL),
        .chrome = create(TEXTURE_MIPMAPPED, 32, 4, paint_chrome, NULL),
        .palette = create(TEXTURE_ONE_LEVEL, 64, 4, paint_palette, NULL),
        .grass = create_clamped(TEXTURE_DXT5, 128, paint_grass),
        .water = create(TEXTURE_MIPMAPPED, 32, 4, paint_water, NULL),
        .halo = create_clamped(TEXTURE_MIPMAPPED, 64, paint_halo),
        .ripples = create_clamped(TEXTURE_NORMAL_MAP, 128, paint_ripples),
        .noise = create(TEXTURE_ONE_LEVEL, 16, 1, paint_noise, NULL),
        .waves = create(TEXTURE_NORMAL_MAP, 64, 4, paint_waves, &(float){0}),
    };
}

void animate_waves(float seconds)
{
    animate_texture(paints.waves, paint_waves, &seconds);
}
