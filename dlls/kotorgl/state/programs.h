/* ARB programs: the program's own, and the means to run one of the layer's in their place. */
#pragma once

#include "state/context.h"

void programs_destroy(struct context *context);

/* Softpipe keeps a program's parameters in the program, where another context overwrites them. */
void programs_rebind(struct context *context);

void programs_send_vertex(struct context *context);
void programs_send_fragment_as_set(struct context *context);

/* What a draw needs when the layer has no program to run. */
void programs_send_fragment_as_drawn(struct context *context);

/* Binds one of the layer's programs; the program's own is sent again when it is needed. */
void program_bind_internal(struct context *context, enum stage stage, struct driver_object program);
/* Only while the program uses no GLSL itself. It lasts until a fragment program is next bound, or
 * until this is called with 0. */
void program_use_internal_glsl(struct context *context, GLuint program);
void program_set_internal_parameter(struct context *context, unsigned index,
                                    const GLfloat value[4]);

/* Leaves it bound. If the driver refuses it, logs why under this description and returns name 0. */
struct driver_object program_load(struct context *context, enum stage stage, const char *text,
                                  const char *description);
void program_delete_internal(struct context *context, struct driver_object *program);

GLuint program_named(struct context *context, GLuint name, GLenum target);
void before_program_text(struct context *context, GLenum unused, GLenum also_unused);

/* NVIDIA's, which set the same env parameters. */
void before_integer_parameters(struct context *context, GLenum unused, GLenum also_unused);
