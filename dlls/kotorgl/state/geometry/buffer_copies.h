/* Copies of buffer objects in ordinary memory, for a program that maps buffers which it is drawing
 * from. A driver would wait for the GPU at each such map. The layer hands out its copy, and at the
 * unmap uploads the part that has changed. */
#pragma once

#include "state/context.h"

/* The buffer's contents may change in a way that the layer does not see, now or at any time. */
void buffer_copy_forbid(struct context *context, GLuint buffer);
void buffer_copy_forbid_bound(struct context *context, GLenum target);

void buffer_copy_delete(struct context *context, GLuint buffer);
