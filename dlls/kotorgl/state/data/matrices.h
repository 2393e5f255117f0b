#pragma once

#include "host/gl.h"

enum noted_call {
    NOTED_OTHER,
    NOTED_POLYGON_MODE,
    NOTED_PROJECTION_PUSH,
    NOTED_OTHER_PUSH,
    NOTED_VIEWPORT_QUERY,
};

enum { NOTED_CALL_BITS = 4 };

typedef GLfloat matrix_column __attribute__((vector_size(16), aligned(4), may_alias));

struct matrix {
    matrix_column columns[4];
};

/* The top of one of the driver's stacks, whose depth the layer need not know. */
struct matrix_stack {
    struct matrix entries[32]; /* a ring */
    unsigned top;
    uint32_t known; /* a bit for each entry, with the top in the lowest */
};

struct matrix_state {
    uint32_t recent_calls;         /* the last in the lowest bits */
    int projection_depth;          /* pushes that have not been popped */
    bool are_followed;             /* from the first query on */
    struct matrix_stack stacks[2]; /* the modelview and the projection */
};
