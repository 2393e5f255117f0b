/* Brings the driver up to date with the groups of state that a call consumes. */
#pragma once

#include "state/context.h"

void send_dirty_state(struct context *context, uint32_t groups);

/* For a call that executes now. */
static ALWAYS_INLINE void send_state(struct context *context, uint32_t groups)
{
    if (context->dirty & groups)
        send_dirty_state(context, groups);
}
