#pragma once

#include "state/context.h"

/* For a context of the driver's that is still in its initial state. NULL if memory ran out. */
struct context *context_create(struct share_group *share_group);
void context_destroy(struct context *context);
