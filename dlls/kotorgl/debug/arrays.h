/* Reads the vertices of an array draw, from the program's memory or from its buffers. */
#pragma once

#include "debug/call.h"
#include "debug/geometry.h"

/* Before the call, under KEEP_ERROR_FLAG. What cannot be read is left out. */
void arrays_measure(struct geometry *geometry, const struct call *call);
