/* The few facts that GL has no query for. Except to take pictures, the instruments read the
 * context's record only through these. */
#pragma once

#include "debug/call.h"

struct context;

/* Queries are possible only in the first. */
enum phase { PHASE_FREE, PHASE_PRIMITIVE, PHASE_COMPILING };
enum phase phase_of(const struct context *context);

/* Whether vertices go to the vertex store, or wait there. */
bool is_gathering(const struct context *context);

/* Of the record's error flag alone, which the program reads before the driver's. */
GLenum exchange_error(struct context *context, GLenum error);

/* A serial tells an object from all that have had its name. */
uint32_t vertex_program_serial(const struct context *context);

struct texture_origin {
    GLuint name;
    uint32_t serial;
    unsigned pbuffer; /* the number of the one that it shows, or 0 */
    bool is_screen_copy;
};
/* After each call. */
void follow_screen_copies(struct context *context, const struct call *call);
struct texture_origin bound_texture_origin(struct context *context, GLuint unit, GLenum target);
bool bound_texture_is_complete(struct context *context, GLuint unit, GLenum target);

/* Handles are hard to read, so pbuffers are numbered from 1 as this first hears of them. */
unsigned pbuffer_number(uint32_t handle);
/* 0 if the context is current on a window. */
unsigned current_pbuffer_number(const struct context *context);

/* As "window", "pbuffer 3" or "framebuffer 1". */
struct target_name {
    char text[32];
};
struct target_name target_name(const struct context *context);
