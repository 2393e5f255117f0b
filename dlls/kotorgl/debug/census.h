/* The census: counts since the start, logged now and then and at the end. With the setting off,
 * each of these does nothing. */
#pragma once

#include "debug/call.h"

struct context;

/* What became of a call while it ran. A dropped one reached neither the vertex store, the batch
 * nor Wine: the layer answered it, ignored it, or only changed the tracked state. */
enum fate { FATE_DROPPED, FATE_BATCHED, FATE_FORWARDED, FATE_COUNT };

/* After the call. The context may be NULL. */
void census_count_call(struct context *context, const struct call *call, enum fate fate);
void census_count_draw(struct context *context);
void census_count_missing(const char *entry_point);
void census_end_frame(void);
void census_finish(void);
