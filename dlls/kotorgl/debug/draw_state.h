/* The state that a draw is made with, as members of a JSON object. Under KEEP_ERROR_FLAG. */
#pragma once

#include "debug/text.h"

struct context;

/* Only vertices use the current colour and coordinates. On Mesa, merely asking for them changes
 * what a textured glBitmap draws. */
void describe_draw_state(struct text *text, struct context *context, bool has_vertices);
