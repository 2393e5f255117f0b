/* Draws over the whole of a target with a fragment program of the layer's, whatever state the
 * program has left, and leaves that state as it was. */
#pragma once

#include "state/objects.h"

enum { PASS_TEXTURE_COUNT = 2 };

struct screen_pass {
    /* Gets 1 / size in program.env[0], by which fragment.position becomes a texture coordinate. */
    struct driver_object program;
    GLuint textures[PASS_TEXTURE_COUNT]; /* 2D, on units 0 and 1 */
    SIZE size;
};

/* The target must be bound, and the call must come between own_calls_begin and own_calls_end. */
void screen_pass_draw(struct context *context, struct driver_object vertex_program,
                      const struct screen_pass *pass);

struct driver_object screen_pass_load_vertex_program(struct context *context);
