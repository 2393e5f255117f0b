/* State that would disturb a pass, set aside during it and then put back. The attribute stack is
 * not used for this, since the program may have filled it. */
#pragma once

#include "state/context.h"

enum {
    OVERRIDE_UPLOADS = 1 << 0,  /* the unpack buffer and pixel storage; always asks the driver */
    OVERRIDE_TRANSFER = 1 << 1, /* scales, biases and maps, which act on uploads and copies */
    OVERRIDE_BLITS = 1 << 2,    /* the scissor test and sRGB */
    OVERRIDE_DRAWS = 1 << 3,    /* all else that acts on a filled polygon, but for the viewport */
};

enum { MAX_OVERRIDES = 48 };

struct overrides {
    uint64_t changed;
    GLfloat saved[MAX_OVERRIDES][4];
};

/* OVERRIDE_DRAWS needs the tracked enables to have been sent. */
void overrides_apply(struct context *context, struct overrides *overrides, unsigned sets);
void overrides_undo(const struct overrides *overrides);

/* The program's value of state that a pass overrides. The driver is asked only if the program has
 * set some of it that is not tracked. Otherwise what is not tracked is as initially, and the values
 * are left alone. */
void find_program_state(const struct context *context, GLenum name, GLfloat *values);
