/* ATI shaders as GL objects, and a context's share of the extension. */
#pragma once

#include "emulate/ati/builder.h"
#include "state/context.h"

/* What a shader's programs are made from. */
struct shader_definition {
    struct ati_shader shader;
    struct ati_shader given; /* as the program defined it */
    const char *name;        /* in the profile, if that knows the shader */
    uint8_t flat_units;      /* mask: those that read as a flat normal map */
    /* If not NULL, the text that is specialised in place of translating the shader. It is owned. */
    char *source;
    struct ati_variant usual_variant; /* for a dump */
};

struct shader_object {
    struct object object;
    SRWLOCK lock;    /* for the definition and the variants, which contexts share */
    uint32_t serial; /* new for each definition */
    struct shader_definition definition;
    struct shader_variant *variants;
    uint8_t logged_units; /* mask: those that the log has called unusable */
};

enum { VARIANT_CACHE_SIZE = 64 };

struct cached_variant {
    uint32_t serial, key;
    struct driver_object program;
};

struct ati_state {
    struct shader_object *bound;
    GLfloat constants[ATI_CONSTANT_COUNT][4];
    bool defining;
    struct ati_builder builder;
    struct cached_variant cache[VARIANT_CACHE_SIZE]; /* spares a draw the lock */
};

/* Its name in the profile, or "shader-" and its number. */
struct shader_label {
    char text[32];
};
struct shader_label ati_shader_label(const struct shader_object *shader);

extern struct context_part ati_part;

static inline struct ati_state *ati_state(const struct context *context)
{
    return find_part(context, &ati_part);
}
