#pragma once

#include "scene.h"

/* Defines the shader through GL, and draws each scene with it under each fog. */
void draw_shader(const struct ati_shader *shader, struct pictures *pictures);
