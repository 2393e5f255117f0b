/* The attribute stack. The driver keeps its own; this one holds the tracked part of each frame. */
#pragma once

#include "state/context.h"

void attributes_destroy(struct context *context);

/* The groups that the driver must have before it pushes or pops these attributes. */
uint32_t attribute_groups(GLbitfield mask);
GLbitfield top_attribute_mask(const struct context *context);
