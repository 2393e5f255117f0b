/* dump_textures: each upload as a PNG, and a line about it in textures/uploads.jsonl. */
#pragma once

#include "debug/call.h"
#include "debug/hidden_state.h"

void texture_dump_after_call(struct context *context, const struct call *call);

/* Adds the member "file", if the texture's first level has been dumped. */
void texture_dump_describe(struct text *text, struct texture_origin origin, GLenum image_target);
