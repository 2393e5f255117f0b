/* What the pointer does: it presses buttons, picks markers, turns the camera and aims the turret.
 */
#pragma once

#include "engine/camera.h"

extern struct player {
    float heading; /* in radians, to the left */
    int target;    /* a marker */
    int aim_x, aim_y;
} player;

struct camera player_camera(float seconds);
void follow_pointer(float seconds);
