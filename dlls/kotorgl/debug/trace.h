/* trace.txt: every call with its arguments. A call is written before it runs, so after a crash the
 * last line is the one that did not return. */
#pragma once

#include "debug/call.h"

void trace_call(const struct call *call);
void trace_outcome(const struct call *call);
void trace_finish(void);
