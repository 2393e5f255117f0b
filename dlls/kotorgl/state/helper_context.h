/* Contexts of the layer's own. */
#pragma once

#include "state/context.h"

/* Runs the function in an untracked context of the share group that is in its initial state, and
 * waits for the driver to finish. */
bool run_in_helper_context(struct share_group *share_group, void (*function)(void *), void *data);
void helper_context_destroy(const struct share_group *share_group);
