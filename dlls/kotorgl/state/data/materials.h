#pragma once

#include "host/gl.h"

struct material_state {
    uint32_t changes;    /* a count, which shows whether there has been one since a push */
    uint32_t generation; /* a call repeats only one of the same */
    bool last_set_two;   /* GL_AMBIENT_AND_DIFFUSE, not one of them */
    bool is_pending;
    bool follows_color; /* GL_COLOR_MATERIAL */
    GLuint empty_list;  /* of the driver's */
};
