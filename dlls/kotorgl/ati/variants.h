/* The ARB programs that stand for a shader: one for each choice of texture targets and fog. */
#pragma once

#include "ati/shaders.h"

/* Gives the driver the program and constants for the next draw. False if no ATI shader applies. */
bool ati_send_variant(struct context *context);

void ati_delete_variants(struct context *context, struct shader_object *shader);
