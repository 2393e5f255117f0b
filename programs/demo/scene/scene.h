#pragma once

/* Generates every mesh and texture. Needs no context. */
void build_scene(void);

/* The picture depends on nothing but the time and the options, except under speed blur. */
void draw_scene(float seconds);

/* A duellist alone, with no effects, for a view in the interface. */
void draw_portrait_scene(void);
