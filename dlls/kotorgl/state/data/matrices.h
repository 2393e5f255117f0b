#pragma once

#include <stdint.h>

enum noted_call {
    NOTED_OTHER,
    NOTED_POLYGON_MODE,
    NOTED_PROJECTION_PUSH,
    NOTED_OTHER_PUSH,
    NOTED_VIEWPORT_QUERY,
};

enum { NOTED_CALL_BITS = 4 };

struct matrix_state {
    uint32_t recent_calls; /* the last in the lowest bits */
    int projection_depth;  /* pushes that have not been popped */
};
