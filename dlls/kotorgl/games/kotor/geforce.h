/* The GeForce look: what NVIDIA's cards drew where that differs, as ATI shaders. Pure C. */
#pragma once

#include "games/kotor/recognize.h"

/* False if both makers' cards drew this shader alike, and then the result is left alone. */
bool geforce_shader(enum game_shader name, struct ati_shader *result);
