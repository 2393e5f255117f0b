/* State that the record does not keep, set aside during a pass of the layer's and then put back.
 * The attribute stack is not used for this, since the program may have filled it. */
#pragma once

#include "host/gl.h"

enum {
    OVERRIDE_UPLOADS = 1 << 0,  /* the unpack buffer and pixel storage */
    OVERRIDE_TRANSFER = 1 << 1, /* scales, biases and maps, which act on uploads and copies */
    OVERRIDE_BLITS = 1 << 2,    /* the scissor test and sRGB */
    OVERRIDE_DRAWS = 1 << 3,    /* all else that acts on a filled polygon, but for the viewport */
};

enum { MAX_OVERRIDES = 48 };

struct overrides {
    uint64_t changed;
    GLfloat saved[MAX_OVERRIDES][4];
};

/* OVERRIDE_DRAWS needs the record's enables to have been sent. */
void overrides_apply(struct overrides *overrides, unsigned sets);
void overrides_undo(const struct overrides *overrides);
