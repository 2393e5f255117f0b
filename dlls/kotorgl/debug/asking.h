/* The instruments ask for state as the program would, so they see what it would see however the
 * layer keeps that. No list may be open for compiling. */
#pragma once

#include "api/entry_points.h"
#include "debug/hidden_state.h"
#include "host/host.h"
#include "state/context.h"

/* Calls an entry point unobserved. For a function beyond GL 1.1, test HOST_HAS first. */
#define AS_PROGRAM(name) ((__typeof__(host.name))entry_points[HOST_INDEX(name)].function)

struct kept_error {
    struct context *context;
    GLenum error;
};

static inline struct kept_error keep_error(struct context *context)
{
    return (struct kept_error){context, AS_PROGRAM(glGetError)()};
}

static inline void restore_error(const struct kept_error *kept)
{
    AS_PROGRAM(glGetError)();
    exchange_error(kept->context, kept->error);
}

/* Clears the error flag, and puts the program's back when the enclosing block ends. */
#define KEEP_ERROR_FLAG(context) \
    __attribute__((cleanup(restore_error), unused)) struct kept_error kept = keep_error(context)

static inline GLint ask_integer(GLenum name)
{
    GLint values[16] = {0};
    AS_PROGRAM(glGetIntegerv)(name, values);
    return values[0];
}

static inline GLint ask_about_image(GLenum image_target, GLint level, GLenum name)
{
    GLint value = 0;
    AS_PROGRAM(glGetTexLevelParameteriv)(image_target, level, name, &value);
    return value;
}

static inline GLuint ask_glsl_program(void)
{
    return driver.glsl ? ask_integer(GL_CURRENT_PROGRAM) : 0;
}

static inline GLuint ask_bound_program(GLenum target)
{
    GLint name = 0;
    AS_PROGRAM(glGetProgramivARB)(target, GL_PROGRAM_BINDING_ARB, &name);
    return name;
}
