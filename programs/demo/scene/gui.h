#pragma once

void draw_gui(int frame);
void draw_load_screen(void);
