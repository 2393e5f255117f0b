/* Keeps the layer's passes apart from what watches the program's draws: query objects, conditional
 * rendering, transform feedback, and the feedback and selection modes.
 *
 * GL cannot pause a query. So one that is active is ended before a pass and begun again after it,
 * and what it had counted by then is added to its result. Timer queries run on: waiting for their
 * result would cost more time than the pass. */
#pragma once

#include "state/context.h"

/* These bracket a pass. If anything is watching, both take the driver's errors. */
void queries_suspend(struct context *context);
void queries_resume(struct context *context);

void before_transform_feedback(struct context *context, GLenum unused, GLenum also_unused);
void queries_destroy(struct context *context);
