/* One of each kind of thing that the game's interface has. */
#pragma once

void create_hud(void);

/* Those that the options ask for, but for the cursor, which comes last. */
void draw_hud(float seconds);
void draw_software_cursor(void);
