/* The capabilities that the record keeps. Others go straight to the driver. */
#pragma once

#include "host/gl.h"

struct context;

enum capability {
    CAP_ALPHA_TEST,
    CAP_BLEND,
    CAP_CULL_FACE,
    CAP_DEPTH_TEST,
    CAP_FOG,
    CAP_LIGHTING,
    CAP_NORMALIZE,
    CAP_STENCIL_TEST,
    CAP_VERTEX_PROGRAM,
    /* What the driver gets for these two depends on both, so enables_send leaves them out. */
    CAP_FRAGMENT_PROGRAM,
    CAP_ATI_SHADER,
    CAP_COUNT,
};

/* A set of switches, one for each bit. */
struct switches {
    uint16_t wanted, sent, unknown;
};

struct enables {
    struct switches switches;
    uint16_t untracked; /* handed over to the driver, since the program uses their indexed form */
};

static inline bool switch_is_on(const struct switches *switches, unsigned bit)
{
    return switches->wanted >> bit & 1;
}

/* For glPopAttrib, which the driver executes too. */
void switches_restore(struct switches *switches, const struct switches *saved, uint16_t mask);

/* False if the call needs its handler. */
bool keep_enable(struct context *context, GLenum name, bool on);

void enables_send(struct context *context);
void enables_send_one(struct context *context, enum capability capability, bool on);

/* The capabilities that belong to any of these attribute groups. */
uint16_t enables_in_groups(GLbitfield attribute_mask);

/* False if the record does not know. */
bool enables_query(const struct context *context, GLenum name, GLint *value);
bool enables_query_unit(const struct context *context, GLuint unit, GLenum name, GLint *value);
