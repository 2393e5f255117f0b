#pragma once

#include "state/context.h"

/* For glPopAttrib, which the driver executes too. */
void raster_restore(struct raster_state *raster, const struct raster_state *saved, GLbitfield mask);

/* False if the layer keeps no copy of this. */
bool raster_query(const struct raster_state *raster, GLenum name, GLfloat *values);

/* For a call that sets state which acts on a pass, and which is not tracked. */
void note_untracked_state(struct context *context, GLenum unused, GLenum also_unused);
