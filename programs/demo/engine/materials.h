/* The game's call sequence for each kind of surface, on the ATI path and on the plain one. */
#pragma once

#include "camera.h"
#include "mesh.h"
#include "modes.h"

enum { LIGHT_COUNT = 3 };

struct light {
    vec4 position, color;
    float falloff;    /* the light is 1 / (1 + falloff distance^2) */
    bool lightmapped; /* already in the lightmaps, so left off for surfaces that have one */
};

struct view {
    struct camera camera;
    vec4 fog_color;
    float fog_start, fog_end;
    vec4 ambient, lightmapped_ambient;
    struct light lights[LIGHT_COUNT];
};

struct model {
    struct mesh *mesh;
    struct material material;
};

/* Begins the camera, and sets fog and lights. The view must last until its end. */
void begin_view(const struct view *view);
void end_view(void);

void draw_rigid(const struct model *model);
/* For a mesh in the world's coordinates. */
void draw_if_in_view(const struct model *model);
void draw_skin(const struct model *model, const struct transform *bones, int bone_count);
void draw_water(const struct model *model);
void draw_grass_quads(const struct material *material, const struct vertex *vertices, int count);
