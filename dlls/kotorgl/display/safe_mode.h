/* A file counts the full-screen starts in a row that ended badly. From a certain count on, the
 * layer runs without the two features that could be the cause, until the player deletes the file.
 */
#pragma once

#include "base/imports.h"

enum { SOUND_START_MILLISECONDS = 3000 };

/* For DllMain, before anything reads the settings "display" and "repairs". */
void safe_mode_load(void);

/* From now on this start counts, unless the program draws for a while or exits cleanly. */
void safe_mode_begin_start(void);
void safe_mode_withdraw_start(void);
void safe_mode_note_swap(void);
void safe_mode_note_exit(void);

extern const struct import_hook safe_mode_hooks[];
