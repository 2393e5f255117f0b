/* The parts of the report. Each tells what it finds through findings.h. */
#pragma once

#include "game/search.h"

void examine_system(void);
void examine_gpus(void);
void examine_display(void);
void examine_opengl(void);
void examine_wines(void);
void examine_steam_tools(void);
void run_self_test(void);

/* The list may be empty. "command" is the doctor's own, with the flags that it was given. */
void examine_games(const struct game *games, const char *command);

/* Returns whether the layer is put beside the game at each start. */
bool examine_launch(const struct game *game);
void examine_game_ini(const struct game *game, bool is_prepared_at_start, bool is_patched);

void examine_safe_mode(const struct game *game);
void examine_last_log(const struct game *game);
/* NULL if there is none. */
const char *last_log_path(const struct game *game);
