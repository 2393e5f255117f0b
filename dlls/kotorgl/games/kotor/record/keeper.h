/* Keeps the play record beside the game. The file is replaced whenever there is something new, so
 * a crash loses nothing; a frame with nothing new costs nothing. */
#pragma once

#include "games/kotor/record/format.h"

/* Takes the loader's lock, which none of the others does. */
void keeper_find_files(void);

void keeper_note_memory(const struct memory_findings *findings);
void keeper_note_shader(const struct ati_shader *shader);
void keeper_note_vertex_program(const char *text, size_t length);
