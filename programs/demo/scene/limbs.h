/* The figures' bodies, as tubes through chains of spheres. Each is modelled in its stance, facing
 * along x with y to its left, and its bones move it only a little from there. */
#pragma once

#include "paint.h"
#include "shapes.h"

enum bone { ROOT, CHEST, ARMS, HEM, BONE_COUNT };
enum { MAX_KNOTS = 5 };

struct knot {
    vec4 sphere; /* with the radius in w */
    enum bone bone;
};

struct limb {
    enum paint paint;
    float depth; /* from front to back, as a part of the width */
    float folds; /* their depth at the last knot, as a part of the radius */
    struct knot knots[MAX_KNOTS];
};

struct body {
    const struct limb *limbs;
    int limb_count;
};

#define WAIST ((vec4){0, 0, 1})
#define SHOULDERS ((vec4){0.08f, 0, 1.42f})
#define HILT_END ((vec4){0.56f, 0, 1.36f})
#define BLADE_TIP ((vec4){1.08f, 0, 2.26f})

extern const struct body monk, knight, acolyte, priest;

int knot_count(const struct limb *limb);
struct mesh *create_body_mesh(const struct body *body);
