#include "figures.h"

#include "engine/materials.h"
#include "engine/shadows.h"
#include "limbs.h"
#include "plan.h"

enum { MAX_CASTERS = 256 };

static struct figure {
    const struct body *body;
    vec4 place;
    float heading, phase;
    vec4 blade_color;
    struct model model;
    struct transform bones[BONE_COUNT];
} figures[] = {
    {&monk, {-1.45f, -1.7f}, -0.4f, 0, .blade_color = {0.15f, 0.45f, 1}},
    {&knight, {1.4f, -1.5f}, PI + 0.55f, 3.0f, .blade_color = {1, 0.12f, 0.08f}},
    {&acolyte, {-0.75f, 10.6f}, -1.2f, .phase = 1},
    {&priest, {0.75f, 10.6f}, -1.9f, .phase = 2},
};

void create_figures(const struct texture *reflection)
{
    for (struct figure *figure = figures; figure < figures + COUNT(figures); figure++) {
        bool metal = figure->body == &knight || figure->body == &priest;
        figure->model.mesh = create_body_mesh(figure->body);
        figure->model.material =
            (struct material){.diffuse = paints.palette, .reflection = metal ? reflection : NULL};
    }
}

/* A child of the parent that has turned about the y axis through a pivot: forwards and down. */
static struct transform bend(const struct transform *parent, vec4 pivot, float angle)
{
    float c = cosf(angle), s = sinf(angle);
    struct transform local = {{{c, 0, s}, {0, 1, 0}, {-s, 0, c}}}, child;
    vec4 shift = pivot - transform_point(&local, pivot);
    for (int i = X; i <= Z; i++)
        local.rows[i][W] = shift[i];
    for (int i = X; i <= Z; i++) {
        vec4 row = parent->rows[i];
        child.rows[i] = local.rows[X] * row[X] + local.rows[Y] * row[Y] + local.rows[Z] * row[Z];
        child.rows[i][W] += row[W];
    }
    return child;
}

void pose_figures(float seconds)
{
    for (struct figure *figure = figures; figure < figures + COUNT(figures); figure++) {
        float c = cosf(figure->heading), s = sinf(figure->heading);
        float beat = 1.6f * seconds + figure->phase;
        struct transform *bones = figure->bones;
        bones[ROOT] = (struct transform){
            {{c, -s, 0, figure->place[X]}, {s, c, 0, figure->place[Y]}, {0, 0, 1, 0}}};
        bones[CHEST] = bend(&bones[ROOT], WAIST, 0.1f * sinf(beat));
        bones[ARMS] = bend(&bones[CHEST], SHOULDERS, 0.45f * sinf(beat) - 0.05f);
        bones[HEM] = bend(&bones[ROOT], SHOULDERS, 0.1f + 0.1f * sinf(1.4f * beat));
    }
}

struct blade blade_of(int duellist)
{
    const struct figure *figure = &figures[duellist];
    return (struct blade){transform_point(&figure->bones[ARMS], HILT_END),
                          transform_point(&figure->bones[ARMS], BLADE_TIP), figure->blade_color};
}

static vec4 posed_sphere(const struct figure *figure, const struct limb *limb, int knot)
{
    vec4 sphere = limb->knots[knot].sphere;
    return with_w(transform_point(&figure->bones[limb->knots[knot].bone], sphere),
                  sphere[W] * (1 + limb->depth) / 2);
}

void draw_figure_shadows(void)
{
    struct caster casters[MAX_CASTERS];
    int count = 0;
    for (const struct figure *figure = figures; figure < figures + DUELLIST_COUNT; figure++) {
        for (int i = 0; i < figure->body->limb_count; i++) {
            const struct limb *limb = &figure->body->limbs[i];
            for (int knot = 1; knot < knot_count(limb) && count < MAX_CASTERS; knot++)
                casters[count++] = (struct caster){posed_sphere(figure, limb, knot - 1),
                                                   posed_sphere(figure, limb, knot)};
        }
    }
    draw_shadows(casters, count, TO_SUN, DAIS_CENTRE + vec(0, 0, 0.01f));
}

void draw_figures(void)
{
    for (int i = 0; i < COUNT(figures); i++)
        draw_skin(&figures[i].model, figures[i].bones, BONE_COUNT);
}
