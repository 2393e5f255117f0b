#include "modes.h"

#include "ati.h"

static const struct texture *normalisation_cube;
static bool unit_1_reflects;

static vec4 paint_direction(vec4 direction, const void *data)
{
    (void)data;
    return direction * 0.5f + 0.5f;
}

void create_normalisation_cube(void)
{
    normalisation_cube = create_texture(
        (struct texture){TEXTURE_MIPMAPPED, 256, 256, 3, .cube = true}, paint_direction, NULL);
}

static void bind_on(int unit, const struct texture *texture)
{
    select_unit(unit);
    bind_texture(texture);
}

void bind_flat_texture(int unit, const struct texture *texture)
{
    select_unit(unit);
    glEnable(GL_TEXTURE_2D);
    bind_texture(texture);
}

static void bind_reflection(int unit, const struct texture *texture)
{
    (texture->cube ? bind_on : bind_flat_texture)(unit, texture);
    for (int i = 0; i < (texture->cube ? 3 : 2); i++) {
        glTexGeni(GL_S + i, GL_TEXTURE_GEN_MODE, texture->cube ? GL_REFLECTION_MAP : GL_SPHERE_MAP);
        glEnable(GL_TEXTURE_GEN_S + i);
    }
}

static void stop_generating(void)
{
    for (int i = 0; i < 3; i++)
        glDisable(GL_TEXTURE_GEN_S + i);
}

void begin_diffuse_blend(const struct material *material)
{
    bind_on(0, material->diffuse);
    use_shader(SHADER_DIFFUSE_BLEND);
}

static void begin_reflection(const struct material *material, enum demo_shader_index shader)
{
    bind_on(0, material->diffuse);
    bind_reflection(1, material->reflection);
    unit_1_reflects = true;
    use_shader(shader);
}

void begin_env_map(const struct material *material)
{
    begin_reflection(material, SHADER_ENV_MAP);
}

void begin_env_map_blend(const struct material *material)
{
    begin_reflection(material, SHADER_ENV_MAP_BLEND);
}

void begin_env_three_tex(const struct material *material)
{
    bind_on(0, material->diffuse);
    bind_reflection(2, material->reflection);
    bind_flat_texture(1, material->lightmap);
    use_shader(SHADER_ENV_THREE_TEX);
}

void begin_lightmap(const struct material *material)
{
    bind_flat_texture(0, material->diffuse);
    bind_flat_texture(1, material->lightmap);
    use_shader(SHADER_LIGHTMAP);
}

void begin_bumpy_shiny(const struct material *material)
{
    /* Never sampled. After a restart the name is the old context's. */
    static GLuint lookup_texture;
    if (!glIsTexture(lookup_texture))
        lookup_texture = create_unused_texture();

    bind_flat_texture(0, material->normal_map);
    for (int unit = 1; unit <= 4; unit++)
        bind_on(unit, normalisation_cube);
    bind_on(5, material->reflection);
    select_unit(0);
    use_shader(SHADER_NORMAL_TRANSFORM);
}

static void end_mode(void)
{
    select_unit(0);
    glDisable(GL_FRAGMENT_SHADER_ATI);
}

static void disable_targets(int last_unit)
{
    for (int unit = 1; unit <= last_unit; unit++) {
        select_unit(unit);
        glDisable(GL_TEXTURE_CUBE_MAP);
        glDisable(GL_TEXTURE_2D);
    }
}

void end_by_unbinding(void)
{
    glBindFragmentShaderATI(0);
    glEnable(GL_LIGHTING);
    for (int unit = 0; unit < 4; unit++) {
        select_unit(unit);
        glBindTexture(GL_TEXTURE_2D, 0);
    }
    end_mode();
}

void end_units_1_to_3(void)
{
    disable_targets(3);
    glEnable(GL_LIGHTING);
    end_mode();
}

void end_unit_1(void)
{
    select_unit(1);
    glDisable(GL_TEXTURE_2D);
    if (unit_1_reflects) {
        glDisable(GL_TEXTURE_CUBE_MAP);
        stop_generating();
    }
    unit_1_reflects = false;
    end_mode();
}

void end_units_1_and_2(void)
{
    disable_targets(2);
    stop_generating();
    end_mode();
}
