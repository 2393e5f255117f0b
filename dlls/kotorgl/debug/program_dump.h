/* dump_programs: each ATI shader as a listing and as the ARB program that stands for it, and each
 * vertex program as the game gave it and as it was repaired. */
#pragma once

#include "debug/call.h"

struct context;

/* Remembers which text each vertex program got even with the setting off, for frame dumps. */
void program_dump_after_call(struct context *context, const struct call *call);

/* Adds members that tell of the bound vertex program's text, if one was seen. */
void program_dump_describe(struct text *text, const struct context *context);
