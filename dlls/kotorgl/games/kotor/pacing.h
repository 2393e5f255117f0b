/* Which of the game's swaps the frame cap holds back, and to what rate. */
#pragma once

#include "state/context.h"

/* For DllMain, which may come before the profile is known. */
void kotor_pacing_watch_mods(void);

void kotor_pacing_install(void);

void pacing_note_draw(const struct context *context);
void pacing_note_clear(const struct context *context, GLbitfield mask);
void pacing_note_scene(const struct context *context);
