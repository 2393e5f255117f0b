#include "games/kotor/formulas.h"

enum { RED, GREEN, BLUE, ALPHA };

typedef const struct ati_inputs *inputs;

static vec4 load(const float v[4])
{
    return (vec4){v[0], v[1], v[2], v[3]};
}

static vec4 texel_at(inputs in, unsigned unit, vec4 place)
{
    float texel[4];
    in->sample(in->context, unit, (const float[]){place[0], place[1], place[2]}, texel);
    return load(texel);
}

static vec4 texel(inputs in, unsigned unit)
{
    return texel_at(in, unit, load(in->coordinates[unit]));
}

static vec4 constant(inputs in, unsigned number)
{
    return load(in->constants[number]);
}

static vec4 direction(inputs in, unsigned unit)
{
    return 2 * texel(in, unit) - 1;
}

static float dot(vec4 a, vec4 b)
{
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

static vec4 mix(vec4 a, vec4 b, float share)
{
    return a * (1 - share) + b * share;
}

static vec4 saturate(vec4 v)
{
    for (int i = RED; i <= ALPHA; i++)
        v[i] = v[i] < 0 ? 0 : v[i] > 1 ? 1 : v[i];
    return v;
}

static vec4 with_alpha(vec4 color, float alpha)
{
    color[ALPHA] = alpha;
    return color;
}

static vec4 lit_texel(inputs in)
{
    return texel(in, 0) * load(in->primary);
}

static vec4 flat(inputs in)
{
    return load(in->primary);
}

static vec4 lightmap(inputs in)
{
    return with_alpha(texel(in, 0) * (load(in->primary) + texel(in, 1)), lit_texel(in)[ALPHA]);
}

static vec4 env_map(inputs in)
{
    return with_alpha(mix(texel(in, 1), lit_texel(in), texel(in, 0)[ALPHA]),
                      in->constants[0][ALPHA]);
}

/* Skinned meshes fog themselves: constant 1 is the colour, and the secondary's red the amount. */
static vec4 own_fog(inputs in, vec4 color)
{
    return with_alpha(mix(color, constant(in, 1), in->secondary[RED]), color[ALPHA]);
}

static vec4 env_map_blend(inputs in)
{
    return own_fog(in, env_map(in));
}

static vec4 diffuse_blend(inputs in)
{
    return own_fog(in, with_alpha(lit_texel(in), in->primary[ALPHA]));
}

static vec4 env_three_tex(inputs in)
{
    return with_alpha(lightmap(in) + texel(in, 2) * (1 - texel(in, 0)[ALPHA]),
                      in->constants[0][ALPHA]);
}

/* The light's and the half vector's cubes follow the normal map. */
static vec4 bump_shiny(inputs in, unsigned normal_unit, unsigned diffuse_unit)
{
    vec4 normal = direction(in, normal_unit), diffuse = texel(in, diffuse_unit);
    vec4 attenuation = load(in->secondary);
    float light = dot(normal, direction(in, normal_unit + 1));
    float highlight = dot(normal, direction(in, normal_unit + 2));

    for (int power = 1; power < 8; power *= 2)
        highlight *= highlight;
    vec4 base = saturate(load(in->primary) + light * attenuation) * diffuse;
    vec4 specular = highlight * attenuation * constant(in, 0) * (1 - diffuse[ALPHA]);
    return with_alpha(saturate(base + specular), in->primary[ALPHA]);
}

static vec4 bump_shiny_a(inputs in)
{
    return bump_shiny(in, 0, 3);
}

static vec4 bump_shiny_b(inputs in)
{
    return bump_shiny(in, 1, 0);
}

static vec4 normal_transform(inputs in)
{
    vec4 bump = direction(in, 0), eye = direction(in, 4);
    vec4 normal = {dot(direction(in, 1), bump), dot(direction(in, 2), bump),
                   dot(direction(in, 3), bump), 0};
    vec4 seen = texel_at(in, 5, 2 * dot(normal, eye) * normal - dot(normal, normal) * eye);

    return with_alpha(seen, seen[ALPHA] * in->constants[0][ALPHA]);
}

static vec4 weighted_sum(inputs in, unsigned count)
{
    vec4 sum = {0};
    for (unsigned unit = 0; unit < count; unit++)
        sum += texel(in, unit) * constant(in, unit);
    return sum;
}

static vec4 soft_shadow(inputs in)
{
    return weighted_sum(in, 4);
}

static vec4 decal4(inputs in)
{
    return with_alpha(weighted_sum(in, 4), in->primary[ALPHA]);
}

static vec4 accumulation_blur(inputs in)
{
    return with_alpha(weighted_sum(in, 2), in->constants[0][ALPHA]);
}

static vec4 decal(inputs in)
{
    return with_alpha(texel(in, 0), 1);
}

static vec4 film_noise(inputs in)
{
    return with_alpha(texel(in, 0) + texel(in, 1), 1);
}

static vec4 saturation(inputs in)
{
    vec4 sum = {0};
    for (unsigned row = 0; row < 3; row++)
        sum += dot(texel(in, 0), constant(in, row)) * constant(in, 3 + row);
    return with_alpha(sum, texel(in, 0)[ALPHA]);
}

static vec4 per_pixel_flare(inputs in)
{
    vec4 sum = {0};
    for (unsigned curve = 0; curve < 3; curve++)
        sum += texel_at(in, 1 + curve, (vec4){dot(texel(in, 0), constant(in, curve))});
    return with_alpha(sum, 1);
}

static vec4 overbrighten(inputs in)
{
    return with_alpha(per_pixel_flare(in), in->primary[ALPHA]);
}

static vec4 force_distortion(inputs in)
{
    vec4 normal = direction(in, 0);
    return texel_at(
        in, 2,
        (vec4){dot(normal, load(in->coordinates[1])), dot(normal, load(in->coordinates[2]))});
}

const struct game_formula game_formulas[GAME_SHADER_COUNT] = {
    [GAME_LIGHTMAP] = {"lightmap", "22----", lightmap, false},
    [GAME_ENV_MAP_BLEND] = {"envMapBlend", "2C----", env_map_blend, false},
    [GAME_ENV_MAP] = {"envMap", "2C----", env_map, false},
    [GAME_BUMP_SHINY_A] = {"bumpShinyA", "2CC2--", bump_shiny_a, false},
    [GAME_BUMP_SHINY_B] = {"bumpShinyB", "22CC--", bump_shiny_b, false},
    [GAME_ENV_THREE_TEX] = {"envThreeTex", "22C---", env_three_tex, false},
    [GAME_NORMAL_TRANSFORM] = {"normalTransform", "2CCCCC", normal_transform, false},
    [GAME_FLAT] = {"flat", "------", flat, false},
    [GAME_DIFFUSE_BLEND] = {"diffuseBlend", "2-----", diffuse_blend, false},
    [GAME_SOFT_SHADOW] = {"softShadow", "2222--", soft_shadow, false},
    [GAME_OVERBRIGHTEN] = {"overbrighten", "2111--", overbrighten, false},
    [GAME_FORCE_DISTORTION] = {"forceDistortion", "2-2---", force_distortion, true},
    [GAME_FILM_NOISE] = {"filmNoise", "22----", film_noise, false},
    [GAME_ACCUMULATION_BLUR] = {"accumulationBlur", "22----", accumulation_blur, false},
    [GAME_SATURATION] = {"saturation", "2-----", saturation, false},
    [GAME_PER_PIXEL_FLARE] = {"perPixelFlare", "2111--", per_pixel_flare, false},
    [GAME_DECAL] = {"decal", "2-----", decal, false},
    [GAME_DECAL4] = {"decal4", "2222--", decal4, false},
};
