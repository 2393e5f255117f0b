/* The parts of the table. Each adds its rows through results.h. */
#pragma once

#include "game/build.h"
#include "verify/drawing.h"

void check_build(const struct game_build *build);
void check_imports(const struct pe_file *game);
void check_display(const struct game_build *build);
void check_repairs(const struct game_build *build, struct last_run run);

/* As the game would load each. One that is not in the file has no bytes. */
void assemble_programs(const struct pe_file *game, struct last_run run,
                       struct contents texts[GAME_PROGRAM_COUNT]);
void check_programs(const struct pe_file *game, struct last_run run,
                    const struct contents texts[GAME_PROGRAM_COUNT], const struct drawing *drawing);

void check_shaders(const struct play_record *record, const struct drawing *drawing);
