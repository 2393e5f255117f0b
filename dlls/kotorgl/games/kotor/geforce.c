#include "games/kotor/geforce.h"

#include "games/kotor/shader_writing.h"

static void own_fog(struct ati_builder *builder)
{
    COLOR(LERP, REG(0), CHANNEL(ATI_SECONDARY_COLOR, RED), ALL(ATI_CON_0 + 1), ALL(REG(0)));
}

/* The light is capped before it meets the texture. */
static void lightmap(struct ati_builder *builder)
{
    sample_units(builder, 2);
    COLOR(ADD, REG(1), PRIMARY, ALL(REG(1)));
    COLOR(MUL, REG(0), ALL(REG(0)), ALL(REG(1)));
    ALPHA(MUL, REG(0), ALL(REG(0)), PRIMARY);
}

/* The reflection is added, and takes nothing away from the surface. */
static void add_reflection(struct ati_builder *builder, unsigned unit)
{
    COLOR(MAD, REG(0), ALL(REG(unit)), TRANSPARENCY(REG(0)), ALL(REG(0)));
    ALPHA(MOV, REG(0), ALL(ATI_CON_0));
}

static void env_map(struct ati_builder *builder)
{
    sample_units(builder, 2);
    COLOR(MUL, REG(0), ALL(REG(0)), PRIMARY);
    add_reflection(builder, 1);
}

static void env_map_blend(struct ati_builder *builder)
{
    env_map(builder);
    own_fog(builder);
}

/* Here the light is not capped, only the sums are; which shows under fog. */
static void env_three_tex(struct ati_builder *builder)
{
    sample_units(builder, 3);
    COLOR(MUL, REG(1), ALL(REG(0)), ALL(REG(1)));
    COLOR(MAD, REG(0), ALL(REG(0)), PRIMARY, ALL(REG(1)));
    add_reflection(builder, 2);
}

/* A cut-out stays one in fog. */
static void diffuse_blend(struct ati_builder *builder)
{
    sample_units(builder, 1);
    COLOR(MUL, REG(0), ALL(REG(0)), PRIMARY);
    ALPHA(MUL, REG(0), ALL(REG(0)), PRIMARY);
    own_fog(builder);
}

/* No negative light, the light's own colour, a power of 16, and no highlight from behind. */
static void bump_shiny(struct ati_builder *builder, uint32_t normal, uint32_t diffuse)
{
    const uint32_t light = normal + 1, half_vector = normal + 2, power = REG(4), specular = REG(5);
    const struct ati_argument facing = {half_vector, ATI_REPLICATE_BLUE, ATI_BIAS};

    sample_units(builder, 4);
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

static void bump_shiny_a(struct ati_builder *builder)
{
    bump_shiny(builder, REG(0), REG(3));
}

/* NVIDIA's version of this one was never finished, so it gets the other's lighting. */
static void bump_shiny_b(struct ati_builder *builder)
{
    bump_shiny(builder, REG(1), REG(0));
}

bool geforce_shader(enum game_shader name, struct ati_shader *result)
{
    static void (*const writers[GAME_SHADER_COUNT + 1])(struct ati_builder *) = {
        [GAME_LIGHTMAP] = lightmap,           [GAME_ENV_MAP] = env_map,
        [GAME_ENV_MAP_BLEND] = env_map_blend, [GAME_ENV_THREE_TEX] = env_three_tex,
        [GAME_DIFFUSE_BLEND] = diffuse_blend, [GAME_BUMP_SHINY_A] = bump_shiny_a,
        [GAME_BUMP_SHINY_B] = bump_shiny_b,
    };
    struct ati_builder builder;

    if (!writers[name])
        return false;
    ati_builder_begin(&builder, ATI_COORDINATE_SET_COUNT, ATI_REGISTER_COUNT);
    writers[name](&builder);
    ati_builder_end(&builder);
    *result = builder.shader;
    return true;
}
