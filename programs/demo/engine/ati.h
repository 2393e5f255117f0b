/* Builds and uses the shaders of shaders.h. Ranges include both ends. */
#pragma once

#include "extensions.h"
#include "shaders.h"
#include "vector.h"

void build_shaders(enum demo_shader_index first, enum demo_shader_index last);
void delete_shaders(enum demo_shader_index first, enum demo_shader_index last);

/* Enables the extension and then binds. */
void use_shader(enum demo_shader_index shader);
void set_constant(int index, vec4 value);
