/* The bound ARB programs and their parameters. */
#pragma once

#include "state/data/objects.h"

enum stage { STAGE_VERTEX, STAGE_FRAGMENT, STAGE_COUNT };

/* The fragment env parameters that the layer's programs use too. */
enum { SHARED_PARAMETER_COUNT = 8 };

struct program_state {
    struct object *bound[STAGE_COUNT];
    uint32_t sent[STAGE_COUNT];
    GLuint sent_names[STAGE_COUNT];
    GLuint internal_glsl;
    GLfloat parameters[SHARED_PARAMETER_COUNT][4], sent_parameters[SHARED_PARAMETER_COUNT][4];

    /* The outcome of the program's last load, kept once one of the layer's has followed it. */
    char *error_string;
    GLint error_position;
};
