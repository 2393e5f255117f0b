/* Names the game's shaders by what they compute. Their instructions are not known here, and their
 * order changes with the game's options. Pure C. */
#pragma once

#include "games/kotor/formulas.h"

enum game_shader recognize_shader(const struct ati_shader *shader);

const char *game_shader_name(enum game_shader shader);

/* The target that the game has on a unit; a cube map where it uses more than one. */
enum ati_target game_shader_target(enum game_shader shader, unsigned unit);

/* What stands between the names in a list of them. */
#define SHADER_SEPARATORS ", \t"

/* In any letter case. */
enum game_shader game_shader_named(const char *name);

/* All of them, with commas. */
struct shader_names {
    char text[256];
};
struct shader_names game_shader_names(void);
