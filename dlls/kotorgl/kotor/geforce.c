#include "kotor/geforce.h"

#include "kotor/shader_writing.h"

static void own_fog(struct ati_recorder *recorder)
{
    COLOR(LERP, REG(0), CHANNEL(ATI_SECONDARY_COLOR, RED), ALL(ATI_CON_0 + 1), ALL(REG(0)));
}

/* The light is capped before it meets the texture. */
static void lightmap(struct ati_recorder *recorder)
{
    sample_units(recorder, 2);
    COLOR(ADD, REG(1), PRIMARY, ALL(REG(1)));
    COLOR(MUL, REG(0), ALL(REG(0)), ALL(REG(1)));
    ALPHA(MUL, REG(0), ALL(REG(0)), PRIMARY);
}

/* The reflection is added, and takes nothing away from the surface. */
static void add_reflection(struct ati_recorder *recorder, unsigned unit)
{
    COLOR(MAD, REG(0), ALL(REG(unit)), TRANSPARENCY(REG(0)), ALL(REG(0)));
    ALPHA(MOV, REG(0), ALL(ATI_CON_0));
}

static void env_map(struct ati_recorder *recorder)
{
    sample_units(recorder, 2);
    COLOR(MUL, REG(0), ALL(REG(0)), PRIMARY);
    add_reflection(recorder, 1);
}

static void env_map_blend(struct ati_recorder *recorder)
{
    env_map(recorder);
    own_fog(recorder);
}

/* Here the light is not capped, only the sums are; which shows under fog. */
static void env_three_tex(struct ati_recorder *recorder)
{
    sample_units(recorder, 3);
    COLOR(MUL, REG(1), ALL(REG(0)), ALL(REG(1)));
    COLOR(MAD, REG(0), ALL(REG(0)), PRIMARY, ALL(REG(1)));
    add_reflection(recorder, 2);
}

/* A cut-out stays one in fog. */
static void diffuse_blend(struct ati_recorder *recorder)
{
    sample_units(recorder, 1);
    COLOR(MUL, REG(0), ALL(REG(0)), PRIMARY);
    ALPHA(MUL, REG(0), ALL(REG(0)), PRIMARY);
    own_fog(recorder);
}

/* No negative light, the light's own colour, a power of 16, and no highlight from behind. */
static void bump_shiny(struct ati_recorder *recorder, uint32_t normal, uint32_t diffuse)
{
    const uint32_t light = normal + 1, half_vector = normal + 2, power = REG(4), specular = REG(5);
    const struct ati_argument facing = {half_vector, ATI_REPLICATE_BLUE, ATI_BIAS};

    sample_units(recorder, 4);
    COLOR(DOT3, light, SIGNED(normal), SIGNED(light));
    ALPHA(CND0, specular, TRANSPARENCY(diffuse), ALL(ATI_ZERO), facing);
    COLOR(DOT3, power, SIGNED(normal), SIGNED(half_vector));
    COLOR(MUL, light, ALL(light), ALL(ATI_CON_0 + 1));
    ALPHA(MUL, power, CHANNEL(power, RED), CHANNEL(power, RED));
    COLOR(MAD, light, ALL(light), SECONDARY, PRIMARY);
    ALPHA(MUL, power, ALL(power), ALL(power));
    COLOR(MUL, specular, ALL(ATI_CON_0), SECONDARY);
    ALPHA(MUL, power, ALL(power), ALL(power));
    COLOR(MUL, specular, ALL(specular), CHANNEL(specular, ALPHA));
    ALPHA(MUL, power, ALL(power), ALL(power));
    COLOR(MUL, specular, ALL(specular), CHANNEL(power, ALPHA));
    COLOR(MAD, REG(0), ALL(diffuse), ALL(light), ALL(specular));
    ALPHA(MOV, REG(0), PRIMARY);
}

static void bump_shiny_a(struct ati_recorder *recorder)
{
    bump_shiny(recorder, REG(0), REG(3));
}

/* NVIDIA's version of this one was never finished, so it gets the other's lighting. */
static void bump_shiny_b(struct ati_recorder *recorder)
{
    bump_shiny(recorder, REG(1), REG(0));
}

bool geforce_shader(enum game_shader name, struct ati_shader *result)
{
    static void (*const writers[GAME_SHADER_COUNT + 1])(struct ati_recorder *) = {
        [GAME_LIGHTMAP] = lightmap,           [GAME_ENV_MAP] = env_map,
        [GAME_ENV_MAP_BLEND] = env_map_blend, [GAME_ENV_THREE_TEX] = env_three_tex,
        [GAME_DIFFUSE_BLEND] = diffuse_blend, [GAME_BUMP_SHINY_A] = bump_shiny_a,
        [GAME_BUMP_SHINY_B] = bump_shiny_b,
    };
    struct ati_recorder recorder;

    if (!writers[name])
        return false;
    ati_record_begin(&recorder, ATI_COORDINATE_SET_COUNT, ATI_REGISTER_COUNT);
    writers[name](&recorder);
    ati_record_end(&recorder);
    *result = recorder.shader;
    return true;
}
