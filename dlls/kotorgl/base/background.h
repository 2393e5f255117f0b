/* A thread that looks at the world outside, so that no frame has to wait for a disk or a device. It
 * lives only while frames are being swapped. */
#pragma once

#include "base/util.h"

struct background_task {
    void (*run)(struct background_task *task);
    struct background_task *next;
};

/* From now on, the task runs five times a second. */
void background_add(struct background_task *task);

/* For every swap. Not for DllMain. */
void background_keep_alive(void);
