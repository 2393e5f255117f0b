#pragma once

#include "state/wgl_contexts.h"

/* For a context that has just become current for the first time. False if memory ran out. The
 * layer may decide here to stand aside, and then leaves the context untracked. */
bool start_tracking(struct wgl_context *context, HDC host_dc);

/* Whether a virtual window of this size could be drawn for. It tries that in a context of its own,
 * and logs one line if not. */
bool scaling_is_possible(SIZE screen);
