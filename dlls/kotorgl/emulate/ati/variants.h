/* The ARB programs that stand for a shader: one for each choice of texture targets and fog. */
#pragma once

#include "emulate/ati/state.h"

bool ati_shader_applies(const struct context *context);

/* The one that a draw would get now. A shader must apply. */
struct ati_variant ati_current_variant(struct context *context);

/* Gives the driver the program and constants for the next draw. False if no ATI shader applies. */
bool ati_send_variant(struct context *context);

/* Loads one ahead of its first draw. */
void ati_prepare_variant(struct context *context, struct shader_object *shader,
                         struct ati_variant variant);

void ati_delete_variants(struct context *context, struct shader_object *shader);
