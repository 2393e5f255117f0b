#pragma once

#include "state/wgl_contexts.h"

/* The thread has no current context after this. The argument may be NULL. */
void leave_context(struct wgl_context *context);
