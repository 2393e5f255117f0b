/* Facts that the instruments share, and that GL has no query for. */
#pragma once

#include "debug/call.h"
#include "debug/files.h"

struct context;

/* GL can be queried only in PHASE_FREE. */
enum phase { PHASE_FREE, PHASE_PRIMITIVE, PHASE_COMPILING };
enum phase phase_of(const struct context *context);

/* Sets the tracked error flag and returns its old value. glGetError reads it before the driver's.
 */
GLenum exchange_error(struct context *context, GLenum error);

struct texture_origin {
    GLuint name;
    uint32_t serial;  /* unlike a name, never used again */
    unsigned pbuffer; /* the number of the one that it shows, or 0 */
    bool is_screen_copy;
};
/* After each call. */
void follow_screen_copies(struct context *context, const struct call *call);
struct texture_origin bound_texture_origin(struct context *context, GLuint unit, GLenum target);

/* Handles are hard to read, so pbuffers are numbered from 1 in the order of creation. */
unsigned pbuffer_number(uint32_t handle);
/* 0 if the context is current on a window. */
unsigned current_pbuffer_number(const struct context *context);

/* As "window", "pbuffer 3" or "framebuffer 1". */
struct dump_name target_name(const struct context *context);
