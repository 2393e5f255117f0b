#pragma once

#include "api/lists.h"

/* All but the last two need a list that is being compiled. */

/* Sees that the driver is compiling a segment that can take a call with these needs. */
void list_admit_call(struct context *context, uint32_t groups);
void list_note_primitive(struct context *context, bool begun);

/* Ends the segment, after which the driver executes what it gets. Under GL_COMPILE_AND_EXECUTE,
 * also executes the items that have not run yet. */
void list_pause(struct context *context);

void *list_append(struct context *context, list_action action, size_t size, uint64_t array_size);
void list_append_hook(struct context *context, list_hook hook, GLenum first, GLenum second);

bool list_query(const struct context *context, GLenum name, GLint *value);
void list_abandon(struct context *context);
