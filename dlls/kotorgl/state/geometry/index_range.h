#pragma once

#include "host/gl.h"

struct index_range {
    GLuint lowest, highest;
};

/* The count must be positive. */
struct index_range find_index_range(const GLushort *indices, GLsizei count);
