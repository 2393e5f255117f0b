/* How the layer draws to a surface or a render target, or blits or copies from one. Whatever state
 * the program has left does not disturb a pass, nothing of the program's sees one, and the state is
 * as before when it is over. A pass asks the driver only for what the layer does not track, since a
 * query drains a threaded driver. */
#pragma once

#include "frame/overrides.h"

enum { PASS_TEXTURE_COUNT = 2 };

/* These bracket blits and copies. */
void pass_begin(struct context *context, struct overrides *overrides, unsigned sets);
void pass_end(struct context *context, const struct overrides *overrides);
/* For drawing. 0 is the window's back buffer. */
void pass_bind_framebuffer(struct context *context, struct driver_object framebuffer);

/* A draw that covers a rectangle. */
struct pass {
    const char *name;                 /* for dumps, which leave it out if it has none */
    struct driver_object framebuffer; /* 0 for the window's back buffer */
    POINT corner;                     /* the lower left one */
    SIZE size;
    struct driver_object program;        /* 0 for the fragment program that the driver has */
    GLuint textures[PASS_TEXTURE_COUNT]; /* 2D, for units 0 and 1; 0 leaves the unit as it is */
    GLfloat span[2];                     /* coordinate set 0 runs from 0 to this */
    /* Samples the first texture as GL_NEAREST, though it may be the program's. At the centres of
     * texels GL_LINEAR would give the same, at four times the cost. */
    bool forces_nearest;
};

/* Loads what every draw needs, ahead of the first. */
void pass_prepare(struct context *context);

/* False if the driver cannot run any pass, which has then been logged. */
bool pass_draw(struct context *context, const struct pass *pass);

/* If not NULL, hears of each draw. */
extern void (*pass_watcher)(const struct pass *pass);
