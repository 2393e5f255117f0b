/* A display list in the making. api/lists.h says what a list is made of. */
#pragma once

#include "host/gl.h"

struct list_items {
    unsigned char *bytes;
    size_t size, capacity;
};

enum primitive_change { PRIMITIVE_UNCHANGED, PRIMITIVE_BEGUN, PRIMITIVE_ENDED };

struct list_segment {
    GLuint driver_list;
    uint32_t groups; /* that its calls consume */
    enum primitive_change primitive;
};

struct list_compiler {
    GLuint name;
    GLenum mode;
    struct list_items items;
    size_t executed_size;
    struct list_segment segment; /* open if it has a list */
    bool inside_begin;
};
