/* The observer stands round the entry points. It sees each call as the program made it, runs the
 * ordinary entry point, and lets the instruments look before and after. They all work under the
 * WGL lock. With none of them on, nothing here runs. */
#pragma once

#include "host/gl.h"

struct context;

/* Never changes once the DLL has loaded. */
extern bool observer_is_on;

/* Before the host is loaded. */
void observer_install(void);
void observer_detach_thread(void);
void observer_finish(void);

/* At the swap of a window, on either side of the layer's pass. */
void observer_before_brightness(struct context *context);
void observer_after_brightness(struct context *context);

/* An entry point's return address, or the one that it would have had without the observer. */
const void *observer_caller(const void *return_address);
