/* The glow: a bright pass, three halvings, a blur, and the sum with the frame. */
#pragma once

void create_glow(void);
void delete_glow_tables(void);
void destroy_glow_pbuffers(void);
void draw_glow(void);

/* The tables of an effect that the game sets up and never draws. */
void create_overbrighten_tables(void);
