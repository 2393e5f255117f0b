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

/* The list may be empty. */
void examine_games(const struct game *games);

void examine_last_log(const struct game *game);
