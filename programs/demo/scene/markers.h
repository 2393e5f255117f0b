/* A row of coloured balls to click on. The outer ones lie beyond a 4:3 picture. */
#pragma once

#include "engine/camera.h"

enum { NO_MARKER = -1 };

void create_markers(void);
void draw_markers(void);
vec4 marker_place(int marker);
int pick_marker(const struct camera *camera, int x, int y);
