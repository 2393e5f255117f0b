/* The observer wraps the entry points. It sees each call as the program made it, runs the
 * ordinary entry point, and lets the instruments look before and after. They all work under the
 * WGL lock. With none of them on, nothing here runs. */
#pragma once

#include "frame/surface.h"

/* Before the host is loaded. */
void observer_install(void);
void observer_detach_thread(void);
void observer_finish(void);

/* At the swap of a window, on either side of the layer's passes. */
extern const struct surface_listener observer_before_passes, observer_after_passes;

/* Dumps the frame after the next swap, whatever the settings say. */
void observer_dump_next_frame(void);
