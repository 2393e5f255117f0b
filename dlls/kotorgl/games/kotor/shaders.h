/* What becomes of each shader that the game defines: its look, the switches, a replacement. */
#pragma once

#include "emulate/ati/shaders.h"

/* Reads disable_shaders, and warns of each name in it that is not a shader's. */
void kotor_shaders_read_settings(void);

void kotor_adapt_shader(struct context *context, struct shader_definition *definition);

/* After a change of the settings, or of a replacement. False if memory ran out. */
bool kotor_adapt_shaders_again(struct context *context);
