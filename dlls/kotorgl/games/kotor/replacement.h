/* Shaders that a modder has replaced: kotorgl-shaders/NAME.fp beside the game. */
#pragma once

#include "emulate/ati/shaders.h"
#include "games/kotor/recognize.h"

/* False if there is no such file. One that cannot be used is logged once, and the last that could
 * takes its place. */
bool load_replacement(struct context *context, enum game_shader shader,
                      struct shader_definition *definition);

/* Both warn of each file whose name is no shader's. */
void replacements_watch(void);
bool replacements_have_changed(void);
