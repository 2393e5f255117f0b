#include "scene.h"

#include "engine/effects.h"
#include "engine/errors.h"
#include "engine/font.h"
#include "engine/shadows.h"
#include "figures.h"
#include "grass.h"
#include "hud.h"
#include "light.h"
#include "markers.h"
#include "options.h"
#include "paint.h"
#include "plan.h"
#include "player.h"
#include "room.h"
#include "sprites.h"

#define ORB_PLACE ((vec4){0, -0.9f, 1.0f})

/* A security camera's picture: little colour, and a blue cast. */
#define SATURATION 0.25f
#define TINT ((vec4){0.8f, 1.0f, 1.4f})

/* A chrome ball that hovers between the duellists, in a field that distorts what is behind it. */
static struct model orb;
static struct mesh *field;

void build_scene(void)
{
    create_font();
    create_paints();
    create_normalisation_cube();
    const struct texture *reflection = bake_reflection_cube();
    create_room(reflection);
    create_grass();
    orb = (struct model){mesh_of(sphere_surface(&(vec4){0, 0, 0, 0.17f})),
                         {.diffuse = paints.chrome, .reflection = bake_sphere_map()}};
    create_figures(options.sphere_skin ? orb.material.reflection : reflection);
    field = mesh_of(sphere_surface(&(vec4){0, 0, 0, 0.42f}));
    create_markers();
    create_hud();
    measure_meshes();
}

static struct view view_from(struct camera camera)
{
    struct view view = {
        .camera = camera,
        .fog_color = {0.27f, 0.27f, 0.4f},
        .fog_start = 5,
        .fog_end = 36,
        .ambient = {0.36f, 0.38f, 0.48f},
        .lightmapped_ambient = {0.06f, 0.07f, 0.1f},
        .lights = {{(TO_SUN + vec(0, -0.45f, 0)) * 1000, SUN_COLOR * 0.8f, .lightmapped = true}},
    };

    for (int i = 0; i < DUELLIST_COUNT && options.effects[EFFECT_BLADES]; i++) {
        struct blade blade = blade_of(i);
        view.lights[1 + i] =
            (struct light){mix(blade.from, blade.to, 0.3f), blade.color, .falloff = 1.2f};
    }
    return view;
}

static void push_orb_place(float seconds)
{
    glPushMatrix();
    glTranslatef(ORB_PLACE[X], ORB_PLACE[Y], ORB_PLACE[Z] + 0.08f * sinf(2 * seconds));
    glRotatef(20, 0, 1, 0);
}

static void draw_world(const struct view *view, float seconds)
{
    draw_room();
    if (options.effects[EFFECT_GRASS])
        draw_grass(seconds);
    check_errors("the room");
    if (options.effects[EFFECT_SHADOWS])
        draw_figure_shadows();

    draw_figures();
    if (options.effects[EFFECT_MARKERS])
        draw_markers();
    push_orb_place(seconds);
    draw_rigid(&orb);
    glPopMatrix();

    /* From here on the stencil buffer marks the distortion. */
    glClearStencil(0);
    glClear(GL_STENCIL_BUFFER_BIT);
    glClearStencil(stencil_clear_value());
    if (options.effects[EFFECT_PARTICLES])
        draw_particles(view, seconds);
    if (options.effects[EFFECT_BLADES])
        draw_blades(view);
    if (gates.screen_effects && options.effects[EFFECT_DISTORTION]) {
        push_orb_place(seconds);
        mark_distortion(field);
        glPopMatrix();
    }
    check_errors("the figures and sprites");
}

void draw_scene(float seconds)
{
    static struct view view;

    pose_figures(seconds);
    view = view_from(player_camera(seconds));
    if (gates.bumpy_shiny)
        animate_waves(seconds);

    begin_view(&view);
    draw_world(&view, seconds);
    glDisable(GL_FOG);
    if (gates.screen_effects)
        draw_first_effects(paints.ripples, paints.noise);
    if (options.effects[EFFECT_PARTICLES])
        draw_lens_flares(&view);
    if (gates.screen_effects && options.effects[EFFECT_SATURATION])
        draw_saturation(SATURATION, TINT);
    end_view();
}

void draw_portrait_scene(void)
{
    static struct view view;

    pose_figures(0);
    view = view_from(camera_towards(vec(-0.6f, -4.2f, 1.3f), vec(-1.35f, -1.7f, 1.0f)));
    begin_view(&view);
    draw_figures();
    end_view();
}
