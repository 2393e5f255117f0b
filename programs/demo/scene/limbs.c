#include "limbs.h"

enum { CAP_ROWS = 4, ROWS_PER_KNOT = 4, COLUMNS = 16, FOLD_COUNT = 9 };

/* The tables keep one limb to a line or two. */
/* clang-format off */
#define K(x, y, z, radius, bone) {{x, y, z, radius}, bone}

/* The duellists share a stance: a lunge, with both hands on the hilt. */
#define FRONT_HIP(r) K(0.03f, 0.1f, 0.9f, r, ROOT)
#define FRONT_KNEE(r) K(0.34f, 0.13f, 0.55f, r, ROOT)
#define FRONT_ANKLE(r) K(0.36f, 0.14f, 0.1f, r, ROOT)
#define BACK_HIP(r) K(-0.04f, -0.1f, 0.9f, r, ROOT)
#define BACK_KNEE(r) K(-0.2f, -0.15f, 0.5f, r, ROOT)
#define BACK_ANKLE(r) K(-0.48f, -0.18f, 0.1f, r, ROOT)
#define SHOULDER(side, r) K(0.07f, (side) * 0.21f, 1.41f, r, CHEST)
#define ELBOW(side, r) K(0.2f, (side) * 0.25f, 1.15f, r, ARMS)
#define WRIST(side, r) K(0.42f, (side) * 0.07f, 1.21f + (side) * 0.03f, r, ARMS)

#define FEET(paint) \
    {paint, 1, 0, {FRONT_ANKLE(0.06f), K(0.52f, 0.15f, 0.045f, 0.04f, ROOT)}}, \
    {paint, 1, 0, {BACK_ANKLE(0.06f), K(-0.38f, -0.3f, 0.045f, 0.04f, ROOT)}}
#define HANDS_AND_HILT(paint) \
    {paint, 1, 0, {WRIST(1, 0.035f), K(0.51f, 0.01f, 1.27f, 0.047f, ARMS)}}, \
    {paint, 1, 0, {WRIST(-1, 0.035f), K(0.47f, -0.01f, 1.2f, 0.047f, ARMS)}}, \
    {STEEL, 1, 0, {K(0.43f, 0, 1.13f, 0.022f, ARMS), K(0.56f, 0, 1.36f, 0.024f, ARMS)}}
#define HOOD_AND_FACE(paint, x) \
    {paint, 1, 0, {K((x) - 0.17f, 0, 1.56f, 0.04f, CHEST), \
                   K((x) - 0.03f, 0, 1.655f, 0.125f, CHEST), \
                   K((x) + 0.02f, 0, 1.68f, 0.115f, CHEST)}}, \
    {SKIN, 1, 0, {K((x) + 0.055f, 0, 1.65f, 0.088f, CHEST), \
                  K((x) + 0.075f, 0, 1.59f, 0.06f, CHEST)}}, \
    {paint, 0.78f, 0.05f, {K((x) - 0.04f, 0, 1.52f, 0.1f, CHEST), \
                           K((x) - 0.04f, 0, 1.44f, 0.26f, CHEST), \
                           K((x) - 0.05f, 0, 1.3f, 0.31f, CHEST)}}
#define CAPE(paint) \
    {paint, 0.45f, 0.3f, {K(-0.03f, 0, 1.34f, 0.2f, CHEST), K(-0.17f, 0, 1.05f, 0.26f, CHEST), \
                          K(-0.36f, 0, 0.75f, 0.32f, HEM), K(-0.62f, 0, 0.48f, 0.36f, HEM)}}
#define SLEEVE(side) \
    {TUNIC, 1, 0.1f, {K(0.08f, (side) * 0.18f, 1.36f, 0.07f, CHEST), ELBOW(side, 0.07f), \
                      K(0.34f, (side) * 0.13f, 1.17f, 0.08f, ARMS)}}
#define ARMOURED_ARM(side) \
    {GOLD, 1, 0, {K(0.06f, (side) * 0.2f, 1.43f, 0.105f, CHEST), \
                  K(0.09f, (side) * 0.26f, 1.37f, 0.09f, CHEST)}}, \
    {BLACK, 1, 0, {SHOULDER(side, 0.06f), ELBOW(side, 0.055f)}}, \
    {STEEL, 1, 0, {ELBOW(side, 0.068f), WRIST(side, 0.048f)}}

static const struct limb monk_limbs[] = {
    {TUNIC, 1, 0.06f, {FRONT_HIP(0.105f), FRONT_KNEE(0.078f)}},
    {TUNIC, 1, 0.06f, {BACK_HIP(0.105f), BACK_KNEE(0.078f)}},
    {LEATHER, 1, 0, {FRONT_KNEE(0.07f), K(0.34f, 0.13f, 0.38f, 0.072f, ROOT), FRONT_ANKLE(0.05f)}},
    {LEATHER, 1, 0, {BACK_KNEE(0.07f), K(-0.32f, -0.16f, 0.35f, 0.072f, ROOT), BACK_ANKLE(0.05f)}},
    {TUNIC, 0.8f, 0.14f, {K(0.07f, 0, 1.32f, 0.185f, CHEST), K(0.02f, 0, 1.05f, 0.155f, ROOT),
                          K(0.02f, 0, 0.82f, 0.24f, ROOT)}},
    {LEATHER, 0.82f, 0.01f, {K(0.025f, 0, 1.09f, 0.175f, ROOT), K(0.02f, 0, 0.99f, 0.19f, ROOT)}},
    FEET(LEATHER), SLEEVE(1), SLEEVE(-1), HANDS_AND_HILT(SKIN),
    HOOD_AND_FACE(CLOAK, 0.11f), CAPE(CLOAK),
};

static const struct limb knight_limbs[] = {
    {STEEL, 1, 0, {FRONT_HIP(0.115f), K(0.28f, 0.125f, 0.62f, 0.085f, ROOT)}},
    {STEEL, 1, 0, {BACK_HIP(0.115f), K(-0.17f, -0.14f, 0.58f, 0.085f, ROOT)}},
    {GOLD, 1, 0, {FRONT_KNEE(0.08f), K(0.36f, 0.13f, 0.52f, 0.075f, ROOT)}},
    {GOLD, 1, 0, {BACK_KNEE(0.08f), K(-0.2f, -0.16f, 0.47f, 0.075f, ROOT)}},
    {STEEL, 1, 0, {K(0.34f, 0.13f, 0.42f, 0.078f, ROOT), FRONT_ANKLE(0.052f)}},
    {STEEL, 1, 0, {K(-0.28f, -0.16f, 0.39f, 0.078f, ROOT), BACK_ANKLE(0.052f)}},
    {BLACK, 0.8f, 0, {K(0.04f, 0, 1.15f, 0.14f, CHEST), K(0, 0, 0.93f, 0.17f, ROOT)}},
    {GOLD, 0.85f, 0.01f, {K(0.015f, 0, 1.05f, 0.165f, ROOT), K(0.01f, 0, 0.96f, 0.21f, ROOT)}},
    {STEEL, 0.8f, 0, {K(0.08f, 0, 1.32f, 0.21f, CHEST), K(0.05f, 0, 1.2f, 0.17f, CHEST)}},
    {STEEL, 1, 0, {K(0.12f, 0, 1.69f, 0.11f, CHEST), K(0.14f, 0, 1.6f, 0.1f, CHEST)}},
    {BLACK, 1, 0.01f, {K(0.14f, 0, 1.695f, 0.104f, CHEST), K(0.147f, 0, 1.665f, 0.104f, CHEST)}},
    {CRIMSON, 1, 0, {K(0.17f, 0, 1.8f, 0.025f, CHEST), K(0.05f, 0, 1.84f, 0.045f, CHEST),
                     K(-0.08f, 0, 1.75f, 0.04f, CHEST), K(-0.15f, 0, 1.58f, 0.015f, HEM)}},
    FEET(STEEL), ARMOURED_ARM(1), ARMOURED_ARM(-1), HANDS_AND_HILT(BLACK), CAPE(CRIMSON),
};

#define WATCHER(paint) \
    {paint, 0.8f, 0.14f, {K(0, 0, 1.3f, 0.2f, CHEST), K(0, 0, 0.9f, 0.22f, ROOT), \
                          K(0, 0, 0, 0.34f, ROOT)}}, \
    {paint, 1, 0, {K(0, 0.21f, 1.36f, 0.07f, CHEST), K(0.08f, 0.24f, 1.1f, 0.08f, CHEST), \
                   K(0.22f, 0, 1.05f, 0.09f, CHEST), K(0.08f, -0.24f, 1.1f, 0.08f, CHEST), \
                   K(0, -0.21f, 1.36f, 0.07f, CHEST)}}, \
    HOOD_AND_FACE(paint, 0.04f)

static const struct limb acolyte_limbs[] = {WATCHER(TUNIC)};
static const struct limb priest_limbs[] = {WATCHER(GOLD)};
/* clang-format on */

const struct body monk = {monk_limbs, COUNT(monk_limbs)};
const struct body knight = {knight_limbs, COUNT(knight_limbs)};
const struct body acolyte = {acolyte_limbs, COUNT(acolyte_limbs)};
const struct body priest = {priest_limbs, COUNT(priest_limbs)};

int knot_count(const struct limb *limb)
{
    int count = 0;
    while (count < MAX_KNOTS && limb->knots[count].sphere[W] > 0)
        count++;
    return count;
}

static int row_count(const struct limb *limb)
{
    return 2 * CAP_ROWS + ROWS_PER_KNOT * (knot_count(limb) - 1);
}

/* A Catmull-Rom spline through the spheres; "along" counts knots. */
static vec4 sphere_at(const struct limb *limb, float along)
{
    int last = knot_count(limb) - 1, i = max(0, min((int)along, last - 1));
    vec4 from = limb->knots[i].sphere, to = limb->knots[i + 1].sphere, chord = to - from;
    vec4 leaving = i > 0 ? (to - limb->knots[i - 1].sphere) / 2 : chord;
    vec4 arriving = i + 1 < last ? (limb->knots[i + 2].sphere - from) / 2 : chord;
    float t = along - i;
    return from + chord * t +
           ((leaving - chord) * (1 - t) - (arriving - chord) * t) * (t * (1 - t));
}

static void place_on_limb(const void *shape, float u, float v, struct vertex *vertex)
{
    const struct limb *limb = shape;
    int last = knot_count(limb) - 1;
    float beyond = (v * row_count(limb) - CAP_ROWS) / ROWS_PER_KNOT;
    float along = fminf(fmaxf(beyond, 0), last);
    float cap = (beyond - along) * ROWS_PER_KNOT / CAP_ROWS * PI / 2;

    vec4 sphere = sphere_at(limb, along);
    vec4 ahead = unit(sphere_at(limb, along + 0.01f) - sphere);
    vec4 chord = unit(limb->knots[last].sphere - limb->knots[0].sphere);
    vec4 front = unit(cross(fabsf(chord[Y]) > 0.9f ? vec(0, 0, 1) : vec(0, 1, 0), ahead));
    vec4 spoke = front * (cosf(2 * PI * u) * limb->depth) + cross(ahead, front) * sinf(2 * PI * u);
    spoke *= 1 + limb->folds * along / last * sinf(2 * PI * u * FOLD_COUNT);

    /* Cloth ends in a hem, not in a dome. */
    float dome = limb->folds > 0 && cap > 0 ? 0.1f : limb->depth;
    vertex->position =
        with_w(sphere + (spoke * cosf(cap) + ahead * (sinf(cap) * dome)) * sphere[W], 1);
    vertex->uv[X] = u;
    vertex->uv[Y] = (limb->paint + 0.2f + 0.6f * v) / PAINT_COUNT;

    int i = min((int)along, last - 1);
    vertex->bones = (vec4){limb->knots[i].bone, limb->knots[i + 1].bone};
    vertex->weights = (vec4){1 - (along - i), along - i};
}

struct mesh *create_body_mesh(const struct body *body)
{
    struct mesh *mesh = create_mesh();
    for (const struct limb *limb = body->limbs; limb < body->limbs + body->limb_count; limb++) {
        int columns = limb->folds > 0 ? 4 * FOLD_COUNT : COLUMNS;
        add_surface(mesh, &(struct surface){place_on_limb, limb, columns, row_count(limb)});
    }
    return mesh;
}
