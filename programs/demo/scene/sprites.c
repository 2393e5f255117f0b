#include "sprites.h"

#include "figures.h"
#include "paint.h"
#include "plan.h"

#define FIREFLY_RADIUS 0.05f

enum { FIREFLY_COUNT = 60 };

static struct {
    struct sprite_vertex vertices[MAX_SPRITE_VERTICES];
    int count;
} batch;

/* Shows the halo texture's rows from "bottom" to "top", along a line. */
static void add_quad(vec4 from, vec4 to, vec4 half_width, float bottom, float top, vec4 color)
{
    for (int corner = 0; corner < 4; corner++) {
        bool right = corner == 1 || corner == 2, end = corner >= 2;
        struct sprite_vertex *vertex = &batch.vertices[batch.count++];
        vertex->position = (end ? to : from) + (right ? half_width : -half_width);
        vertex->uv[X] = right;
        vertex->uv[Y] = end ? top : bottom;
        for (int i = RED; i <= ALPHA; i++)
            vertex->color[i] = 255 * saturate(color[i]);
    }
}

static void add_halo(const struct view *view, vec4 centre, float width, float height, vec4 color)
{
    add_quad(centre - view->camera.up * height, centre + view->camera.up * height,
             view->camera.right * width, 0, 1, color);
}

static void add_beam(const struct view *view, struct blade blade, float radius, vec4 color)
{
    vec4 tip = unit(blade.to - blade.from) * radius;
    vec4 half_width = unit(cross(tip, view->camera.eye - blade.from)) * radius;
    add_quad(blade.from - tip, blade.from, half_width, 0, 0.5f, color);
    add_quad(blade.from, blade.to, half_width, 0.5f, 0.5f, color);
    add_quad(blade.to, blade.to + tip, half_width, 0.5f, 1, color);
}

static void draw_added_quads(void)
{
    glDisable(GL_LIGHTING);
    glDisable(GL_FOG);
    glDepthMask(GL_FALSE);
    glEnable(GL_BLEND);
    glEnable(GL_ALPHA_TEST);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE);
    bind_flat_texture(0, paints.halo);
    draw_sprite_quads(batch.vertices, batch.count);
    glDepthMask(GL_TRUE);
    batch.count = 0;
}

void draw_particles(const struct view *view, float seconds)
{
    for (int i = 0; i < FIREFLY_COUNT; i++) {
        float phase = 0.5f * seconds + 2 * PI * scatter(4 * i), side = i % 2 ? 1 : -1;
        vec4 home = vec(side * (2.6f + 3 * scatter(4 * i + 1)), 10 * scatter(4 * i + 2) - 3,
                        0.4f + 1.4f * scatter(4 * i + 3));
        vec4 drift = vec(sinf(phase), cosf(1.3f * phase), 0.5f * sinf(2 * phase)) * 0.3f;
        if (is_in_view(home + drift - 2 * FIREFLY_RADIUS, home + drift + 2 * FIREFLY_RADIUS))
            add_halo(view, home + drift, FIREFLY_RADIUS, FIREFLY_RADIUS,
                     (vec4){0.9f, 1, 0.45f, 0.7f + 0.3f * sinf(5 * phase)});
    }
    draw_added_quads();
}

void draw_blades(const struct view *view)
{
    for (int i = 0; i < DUELLIST_COUNT; i++) {
        struct blade blade = blade_of(i);
        add_beam(view, blade, 0.15f, with_w(blade.color, 1));
        add_beam(view, blade, 0.075f, with_w(blade.color, 1));
        add_beam(view, blade, 0.04f, (vec4){1, 1, 1, 1});
    }
    draw_added_quads();
}

void draw_lens_flares(const struct view *view)
{
    for (int i = 0; i < COUNT(lamps); i++) {
        add_halo(view, lamps[i], 0.6f, 0.6f, with_w(LAMP_COLOR, 0.5f));
        add_halo(view, lamps[i], 1.1f, 0.06f, with_w(LAMP_COLOR, 0.5f));
    }
    glDisable(GL_DEPTH_TEST);
    draw_added_quads();
    glEnable(GL_DEPTH_TEST);
}
