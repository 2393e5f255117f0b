/* Shaders that a modder has replaced: kotorgl-shaders/NAME.fp beside the game. */
#pragma once

#include "ati/shaders.h"

/* False if there is no such file; or if it cannot be used, which is then logged. */
bool load_replacement(struct context *context, struct shader_definition *definition);
