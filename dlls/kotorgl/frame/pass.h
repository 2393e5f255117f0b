/* Draws over a rectangle of the target with the fragment program that the driver has, whatever
 * other state the program has left, and leaves that state as it was. */
#pragma once

#include "state/objects.h"

enum { PASS_TEXTURE_COUNT = 2 };

struct screen_pass {
    const char *name; /* for dumps */
    struct driver_object vertex_program;
    GLuint textures[PASS_TEXTURE_COUNT]; /* 2D, for units 0 and 1; 0 leaves the unit as it is */
    SIZE size;                           /* from the lower left corner */
    GLfloat span[2];                     /* coordinate set 0 runs from 0 to this */
};

/* The target must be bound, and the call must come between internal_calls_begin and
 * internal_calls_end. */
void screen_pass_draw(struct context *context, const struct screen_pass *pass);

struct driver_object screen_pass_load_vertex_program(struct context *context);

/* If not NULL, hears of each pass. */
extern void (*screen_pass_watcher)(const struct screen_pass *pass);
