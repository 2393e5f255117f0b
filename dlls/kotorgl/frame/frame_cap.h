#pragma once

#include "state/context.h"

/* Sleeps until the context's next swap is due, if there is a cap. */
void frame_cap_wait(struct context *context);
