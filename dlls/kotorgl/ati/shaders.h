/* ATI shaders as GL objects: their names, the binding, the constants and the open definition. */
#pragma once

#include "ati/record.h"
#include "state/objects.h"

struct shader_object {
    struct object object;
    SRWLOCK lock;        /* for the definition and the variants, which contexts share */
    uint32_t definition; /* a serial, new for each */
    struct ati_shader shader;
    struct shader_variant *variants;
};

enum { VARIANT_CACHE_SIZE = 64 };

struct cached_variant {
    uint32_t definition, key;
    struct driver_object program;
};

struct ati_state {
    struct shader_object *bound;
    GLfloat constants[ATI_CONSTANT_COUNT][4];
    bool defining;
    struct ati_recorder recorder;
    struct cached_variant cache[VARIANT_CACHE_SIZE]; /* spares a draw the lock */
};

bool ati_create(struct context *context);
void ati_destroy(struct context *context);

/* False if the name is not one of the extension's limits. */
bool ati_query(GLenum name, GLint *value);
