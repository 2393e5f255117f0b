#include "materials.h"

#include "ati.h"
#include "options.h"
#include "programs.h"

#define GRASS_ALPHA_CUT 0.4f

static const vec4 white = {1, 1, 1, 1};
static const struct view *view;

static void switch_to(GLenum capability, bool on)
{
    (on ? glEnable : glDisable)(capability);
}

static void set_fog_range(vec4 color, float start, float end)
{
    glFogfv(GL_FOG_COLOR, floats(&color));
    glFogf(GL_FOG_START, start);
    glFogf(GL_FOG_END, end);
}

static void set_scene_fog(void)
{
    switch_to(GL_FOG, options.effects[EFFECT_FOG]);
    if (options.effects[EFFECT_FOG]) {
        glFogi(GL_FOG_MODE, GL_LINEAR);
        set_fog_range(view->fog_color, view->fog_start, view->fog_end);
        glFogf(GL_FOG_DENSITY, 1);
    }
}

static void set_light(int index, const struct light *light)
{
    vec4 position = with_w(light->position, 1);
    glLightfv(GL_LIGHT0 + index, GL_POSITION, floats(&position));
    glLightfv(GL_LIGHT0 + index, GL_DIFFUSE, floats(&light->color));
    glLightfv(GL_LIGHT0 + index, GL_QUADRATIC_ATTENUATION, &light->falloff);

    int parameter = PARAMETER_FIRST_LIGHT - index * PARAMETERS_PER_LIGHT;
    set_parameter(parameter, position);
    set_parameter(parameter - 2, light->color);
    set_parameter(parameter - 4, vec(1, 0, light->falloff));
}

void begin_view(const struct view *new_view)
{
    view = new_view;
    begin_camera(&view->camera);
    glPushAttrib(GL_ENABLE_BIT | GL_COLOR_BUFFER_BIT | GL_FOG_BIT);
    set_scene_fog();
    for (int i = 0; i < LIGHT_COUNT; i++)
        set_light(i, &view->lights[i]);
    set_parameter(PARAMETER_EYE, with_w(view->camera.eye, 1));
    set_parameter(PARAMETER_AMBIENT, with_w(view->ambient, 1));
}

void end_view(void)
{
    glPopAttrib();
    end_camera();
}

/* The game sends all this for every mesh. A texture's alpha is the strength of its reflection, so
 * solid meshes are neither tested nor blended by it. */
static void set_material(const struct material *material)
{
    /* With no shader to add the lights to a lightmap, the lightmap alone lights the mesh. */
    bool shaded_lightmap = gates.ati && options.effects[EFFECT_LIGHTMAPS];
    switch_to(GL_LIGHTING, material->lightmap ? shaded_lightmap : !material->unlit);
    switch_to(GL_FOG, options.effects[EFFECT_FOG] && !material->unlit);
    for (int i = 0; i < LIGHT_COUNT; i++)
        switch_to(GL_LIGHT0 + i, !material->lightmap || !view->lights[i].lightmapped);
    glLightModelfv(GL_LIGHT_MODEL_AMBIENT,
                   floats(material->lightmap ? &view->lightmapped_ambient : &view->ambient));
    glMaterialfv(GL_FRONT_AND_BACK, GL_AMBIENT_AND_DIFFUSE, floats(&white));
    glColor4fv(floats(&white));
    glDisable(GL_ALPHA_TEST);
    glBlendFunc(GL_ONE, GL_ZERO);
}

static bool reflects(const struct material *material)
{
    return material->reflection && gates.bumpy_shiny && options.effects[EFFECT_REFLECTIONS];
}

static bool has_lightmap(const struct material *material)
{
    return material->lightmap && options.effects[EFFECT_LIGHTMAPS];
}

/* Generated reflections are in eye space, and a cube map is in the world's. */
static void turn_reflection(int unit, bool to_world)
{
    const vec4 rotation[4] = {view->camera.right, view->camera.up, view->camera.back, {0, 0, 0, 1}};
    select_unit(unit);
    glMatrixMode(GL_TEXTURE);
    glLoadIdentity();
    if (to_world)
        glMultMatrixf(floats(rotation));
    glMatrixMode(GL_MODELVIEW);
}

static void draw_reflective(const struct model *model)
{
    bool lightmapped = has_lightmap(&model->material);
    int unit = lightmapped ? 2 : 1;
    (lightmapped ? begin_env_three_tex : begin_env_map)(&model->material);
    turn_reflection(unit, model->material.reflection->cube);
    set_constant(0, white);
    draw_mesh(model->mesh, lightmapped ? ARRAYS_LIGHTMAP : ARRAYS_PLAIN);
    turn_reflection(unit, false);
    (lightmapped ? end_units_1_and_2 : end_unit_1)();
}

/* Returns whether a shader is in use. */
static bool begin_matt(const struct material *material)
{
    if (has_lightmap(material) && gates.ati) {
        begin_lightmap(material);
        return true;
    }
    if (has_lightmap(material))
        bind_flat_texture(1, material->lightmap);
    bind_flat_texture(0, material->diffuse);
    return false;
}

static void end_fixed_function(void)
{
    select_unit(1);
    glDisable(GL_TEXTURE_2D);
    select_unit(0);
}

static void draw_matt(const struct model *model)
{
    bool shaded = begin_matt(&model->material);
    draw_mesh(model->mesh, has_lightmap(&model->material) ? ARRAYS_LIGHTMAP : ARRAYS_PLAIN);
    (shaded ? end_unit_1 : end_fixed_function)();
}

void draw_rigid(const struct model *model)
{
    set_material(&model->material);
    (reflects(&model->material) ? draw_reflective : draw_matt)(model);
}

void draw_if_in_view(const struct model *model)
{
    if (is_in_view(model->mesh->low, model->mesh->high))
        draw_rigid(model);
}

void draw_grass_quads(const struct material *material, const struct vertex *vertices, int count)
{
    set_material(material);
    glEnable(GL_ALPHA_TEST);
    glAlphaFunc(GL_GREATER, GRASS_ALPHA_CUT);
    glDisable(GL_CULL_FACE);

    bool shaded = begin_matt(material);
    enable_arrays(vertices, ARRAYS_LIGHTMAP);
    glDrawArrays(GL_QUADS, 0, count);
    disable_arrays(ARRAYS_LIGHTMAP);
    (shaded ? end_by_unbinding : end_fixed_function)();

    glEnable(GL_CULL_FACE);
    glAlphaFunc(GL_GREATER, 0);
}

/* GL_FOG is off: the vertex program works out the amount from GL's fog range, and the shader blends
 * towards constant 1. With no fog in the scene, the range is moved out of sight. */
static void draw_self_fogged_skin(const struct model *model)
{
    bool reflective = reflects(&model->material);
    vec4 color = options.effects[EFFECT_FOG] ? view->fog_color : vec(0, 0, 0);
    glDisable(GL_FOG);
    if (!options.effects[EFFECT_FOG])
        set_fog_range(color, 1000, 2000);
    if (options.faults[FAULT_SWAPPED_CHANNEL])
        color = (vec4){color[BLUE], color[GREEN], color[RED], color[ALPHA]};

    if (reflective) {
        set_constant(1, color);
        begin_env_map_blend(&model->material);
        set_constant(0, white);
    } else {
        begin_diffuse_blend(&model->material);
        set_constant(1, color);
    }
    draw_mesh(model->mesh, ARRAYS_SKIN);
    if (reflective)
        end_unit_1();
    end_by_unbinding();
    set_scene_fog();
}

static enum program skin_program(const struct material *material)
{
    if (!reflects(material))
        return PROGRAM_SKIN;
    return material->reflection->cube ? PROGRAM_SHINY_SKIN : PROGRAM_SPHERE_SKIN;
}

void draw_skin(const struct model *model, const struct transform *bones, int bone_count)
{
    set_material(&model->material);
    set_parameter(PARAMETER_NUMBERS, (vec4){0, 2, 3, 1});
    for (int row = 0; row < 3 * bone_count; row++)
        set_parameter(PARAMETER_BONES + row, bones[row / 3].rows[row % 3]);
    use_program(skin_program(&model->material));

    if (reflects(&model->material) || (gates.ati && options.effects[EFFECT_FOG])) {
        draw_self_fogged_skin(model);
    } else {
        bind_flat_texture(0, model->material.diffuse);
        draw_mesh(model->mesh, ARRAYS_SKIN);
    }
    glDisable(GL_VERTEX_PROGRAM_ARB);
}

void draw_water(const struct model *model)
{
    bool shiny = gates.bumpy_shiny && options.effects[EFFECT_WATER];
    set_material(&model->material);
    if (shiny)
        glDisable(GL_FOG);
    draw_matt(model);
    if (!shiny)
        return;

    /* The base pass left the water's opacity in the window's alpha. The pop is all that takes the
     * cube maps off units 4 and 5 again, and constant 0 is whatever its last user left. */
    glPushAttrib(GL_COLOR_BUFFER_BIT | GL_ENABLE_BIT | GL_LIGHTING_BIT);
    glBlendFunc(GL_ONE_MINUS_DST_ALPHA, GL_ONE);
    use_program(PROGRAM_WATER);
    begin_bumpy_shiny(&model->material);
    draw_mesh(model->mesh, ARRAYS_BASIS);
    end_by_unbinding();
    end_units_1_to_3();
    if (options.effects[EFFECT_FOG]) {
        glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
        use_program(PROGRAM_FOG);
        use_shader(SHADER_FLAT);
        draw_mesh(model->mesh, ARRAYS_PLAIN);
    }
    glPopAttrib();
    end_by_unbinding();
}
