/* Shaders that a modder has replaced: kotorgl-shaders/NAME.fp beside the game. */
#pragma once

#include "emulate/ati/shaders.h"
#include "games/kotor/recognize.h"

/* False if there is no such file; or if it cannot be used, which is logged once. */
bool load_replacement(struct context *context, enum game_shader shader,
                      struct shader_definition *definition);
