/* Mesa 22 interpolates the colours for an ARB program even under GL_FLAT, though not for GLSL. So
 * under GL_FLAT a variant that reads a colour is drawn by a twin in GLSL. */
#pragma once

#include "emulate/ati/state.h"

struct flat_twin {
    GLuint program; /* 0 if the variant needs none, or the driver refused it */
    GLint constants_location;
};

/* False if the program's own GLSL is in use, which a twin must not displace. */
bool flat_twin_may_draw(const struct context *context);

struct flat_twin flat_twin_build(struct context *context,
                                 const struct shader_definition *definition,
                                 const struct ati_variant *variant);

/* Has the driver use it for the next draw, with the context's constants. */
void flat_twin_send(struct context *context, struct flat_twin twin);
