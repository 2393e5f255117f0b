/* What shades the next draw, and what it samples. */
#pragma once

#include "host/gl.h"

struct context;

enum { MAX_REPORTED_UNITS = 16 };

enum shading_kind { SHADING_FIXED, SHADING_ATI, SHADING_ARB_PROGRAM, SHADING_GLSL };

struct unit_use {
    GLenum target; /* 0 if nothing is enabled */
    GLuint texture;
    bool is_complete;
    bool is_sampled;     /* as far as that is known: not for the program's own ARB or GLSL code */
    const char *problem; /* why the draw gets nothing usable from it, or NULL */
};

struct shading {
    enum shading_kind kind;
    char name[48];    /* as "lightmap", "shader-19" or "fixed function" */
    char variant[96]; /* as "0:2D 1:CUBE fog:linear", or "in place of flat", or empty */
    struct unit_use units[MAX_REPORTED_UNITS];
};

/* Under KEEP_ERROR_FLAG. */
struct shading shading_of(struct context *context);
