/* Reads the ways in which a text names GL state. Each piece of state gets one spelling, which is
 * valid in ARB_vertex_program. */
#pragma once

#include "games/kotor/vertex/tokens.h"

enum { VP_NAME_SIZE = 64, VP_MAX_INDEX = 0xffff };

struct vp_name {
    char text[VP_NAME_SIZE];
};

struct vp_binding {
    struct vp_name name;
    int count;     /* of vectors: more than 1 for a range or a matrix */
    int first_env; /* -1 unless they are environment parameters */
    bool relative;
};

/* A name that is too long comes back empty. */
__attribute__((format(printf, 1, 2))) struct vp_name vp_name(const char *format, ...);

bool vp_is_swizzle(struct span word);

/* A literal, or a path from "vertex", "result", "program" or "state". */
bool vp_starts_arb_binding(const struct scanner *scanner);
bool vp_read_arb_binding(struct scanner *scanner, struct vp_binding *binding);

/* v[...], o[...] or c[...]. */
bool vp_starts_nv_binding(const struct scanner *scanner);
bool vp_read_nv_binding(struct scanner *scanner, struct vp_binding *binding);

/* Declares what c[A0.x + n] needs. */
extern const char vp_nv_array_declaration[];
