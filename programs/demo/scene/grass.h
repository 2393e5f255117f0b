#pragma once

void create_grass(void);
void draw_grass(float seconds);
