#pragma once

#include "state/wgl_contexts.h"

/* For a context that has just become current for the first time. False if memory ran out. The
 * layer may decide here to stand aside, and then leaves the context untracked. */
bool start_tracking(struct wgl_context *context, HDC host_dc);
