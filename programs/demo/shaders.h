/* The game's 18 ATI fragment shaders as plain data. They compute what the game's compute, and leave
 * the specification where those do; the instruction sequences are this project's own. */
#pragma once

#include <stddef.h>

#include <GL/gl.h>
#include <GL/glext.h>

/* In the order in which the game builds them. */
enum demo_shader_index {
    SHADER_LIGHTMAP,
    SHADER_ENV_MAP_BLEND,
    SHADER_ENV_MAP,
    SHADER_BUMP_SHINY_A,
    SHADER_BUMP_SHINY_B,
    SHADER_ENV_THREE_TEX,
    SHADER_NORMAL_TRANSFORM,
    SHADER_FLAT,
    SHADER_DIFFUSE_BLEND,
    SHADER_SOFT_SHADOW,
    SHADER_OVERBRIGHTEN,
    SHADER_FORCE_DISTORTION,
    SHADER_FILM_NOISE,
    SHADER_ACCUMULATION_BLUR,
    SHADER_SATURATION,
    SHADER_PER_PIXEL_FLARE,
    SHADER_DECAL,
    SHADER_DECAL4,
    DEMO_SHADER_COUNT
};

enum demo_step_kind {
    STEP_SAMPLE, /* glSampleMapATI(destination, coordinate, GL_SWIZZLE_STR_ATI) */
    STEP_PASS,   /* glPassTexCoordATI(destination, coordinate, GL_SWIZZLE_STR_ATI) */
    STEP_COLOR,  /* glColorFragmentOp<argument_count>ATI */
    STEP_ALPHA,  /* glAlphaFragmentOp<argument_count>ATI, which takes no mask */
};

struct demo_argument {
    GLuint source, replicate, modifier;
};

/* One call between glBeginFragmentShaderATI and glEndFragmentShaderATI. */
struct demo_step {
    enum demo_step_kind kind;
    GLuint destination;
    GLuint coordinate;
    GLenum operation;
    GLuint mask, modifier;
    int argument_count; /* of the entry point, which need not be that of the operation */
    struct demo_argument arguments[3];
};

/* Every constant is global, so no step sets one. */
struct demo_shader {
    const char *name;
    const struct demo_step *steps;
    size_t step_count;
};

extern const struct demo_shader demo_shaders[DEMO_SHADER_COUNT];
