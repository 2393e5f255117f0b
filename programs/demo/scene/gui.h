#pragma once

void draw_gui(int frame, float seconds);
void draw_load_screen(void);
