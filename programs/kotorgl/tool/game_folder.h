#pragma once

#include <stdbool.h>

/* Puts the DLLs there, or says why it cannot; it never keeps the game from starting. Returns false
 * if another program's DLL is in the way, and the game should start as it would without the tool.
 */
bool prepare_game_folder(const char *directory);
