/* Which of the game's swaps the frame cap holds back, and to what rate. */
#pragma once

/* For DllMain, which may come before the profile is known. */
void kotor_pacing_watch_mods(void);

void kotor_pacing_install(void);
