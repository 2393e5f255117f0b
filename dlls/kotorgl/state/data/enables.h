/* The capabilities that the layer tracks. Others go straight to the driver. */
#pragma once

#include "host/gl.h"

enum capability {
    CAP_ALPHA_TEST,
    CAP_BLEND,
    CAP_CULL_FACE,
    CAP_DEPTH_TEST,
    CAP_DITHER,
    CAP_FOG,
    CAP_LIGHTING,
    CAP_NORMALIZE,
    CAP_STENCIL_TEST,
    CAP_VERTEX_PROGRAM,
    /* What the driver gets for these two depends on both, so enables_send leaves them out. */
    CAP_FRAGMENT_PROGRAM,
    CAP_ATI_SHADER,
    CAP_MULTISAMPLE, /* depends on the drawable, and is sent with the viewport */
    CAP_COUNT,
};

/* A set of switches, one for each bit. */
struct switches {
    uint16_t wanted, sent, unknown;
};

struct enables {
    struct switches switches;
    uint16_t untracked; /* left to the driver, since the program uses their indexed form */
};

static inline bool switch_is_on(const struct switches *switches, unsigned bit)
{
    return switches->wanted >> bit & 1;
}
