/* The tracked state that says where vertices come from. */
#pragma once

#include "host/gl.h"

enum { COORDINATE_ARRAY_COUNT = 8, GENERIC_ARRAY_COUNT = 16, CLIENT_STACK_DEPTH = 16 };

enum array_slot {
    ARRAY_VERTEX,
    ARRAY_NORMAL,
    ARRAY_COLOR,
    ARRAY_COORDINATES,
    ARRAY_GENERIC = ARRAY_COORDINATES + COORDINATE_ARRAY_COUNT,
    ARRAY_COUNT = ARRAY_GENERIC + GENERIC_ARRAY_COUNT,
};

enum buffer_slot { BUFFER_OF_VERTICES, BUFFER_OF_INDICES, BUFFER_SLOT_COUNT };

struct array {
    const void *address; /* an offset, if there is a buffer */
    GLuint buffer;
    GLsizei stride;
    uint16_t type;
    uint8_t size, normalized;
};

/* GL_EXT_compiled_vertex_array's range. There is none if the count is 0. */
struct array_lock {
    GLint first;
    GLsizei count;
};

struct array_set {
    uint32_t enabled; /* a mask of slots */
    GLuint buffers[BUFFER_SLOT_COUNT];
    GLuint client_unit;
    struct array_lock lock;
    struct array arrays[ARRAY_COUNT];
};

struct array_state {
    /* The program has done something that the layer cannot follow. The driver has all of its
     * state, and from then on gets every call as it comes. */
    bool is_untracked;
    bool copying_has_faulted;
    uint32_t dirty_slots, slots_in_buffers;
    struct array_set wanted, sent;
    unsigned depth;
    struct client_frame {
        bool has_arrays;
        struct array_set saved;
    } stack[CLIENT_STACK_DEPTH];
};

/* Room for one attribute of one vertex. */
struct cell {
    GLfloat x, y, z, w;
};

struct vertex_store {
    struct cell *cells;
    unsigned used;
};

/* Primitives from Begin and End that the driver has not seen yet. They lie in the vertex store. */
struct gathering {
    /* A vertex is its position, then each attribute in the order in which they were first set. */
    unsigned width;
    uint8_t cell_of[ARRAY_GENERIC]; /* 0 for an attribute that has not been set */
    uint8_t slot_of[ARRAY_GENERIC];
    struct cell current[ARRAY_GENERIC]; /* by cell */

    GLenum mode, open_mode; /* of the run, and of the primitive that is joining it */
    struct cell *next, *limit;
    /* As indices of vertices in the store: the run, the open primitive, and the end of both. */
    GLint first, open, end;

    /* The run is on a scaled drawable, and its primitives are adapted to that at their End. */
    bool is_adapted;
    /* llvmpipe splits all the quads of a draw along the other diagonal if any vertex is clipped. */
    bool diagonals_depend_on_run;
};
