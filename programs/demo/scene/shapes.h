/* Meshes from functions of two parameters. */
#pragma once

#include "engine/mesh.h"

/* "place" fills in the position and the texture coordinates, and a skin's bones, for u and v from 0
 * to 1. Seen from the front, u runs to the right and v up. */
struct surface {
    void (*place)(const void *shape, float u, float v, struct vertex *vertex);
    const void *shape;
    int columns, rows;
};

struct patch {
    vec4 corner, across, up;
    float tile; /* the texture's size in metres */
};

/* A profile of (radius, height) points, turned about an axis. */
struct lathe {
    vec4 origin, axis, first_spoke;
    const vec4 *profile;
    int point_count;
    float repeats_around, tile;
};

struct surface patch_surface(const struct patch *patch, int columns, int rows);
struct surface lathe_surface(const struct lathe *lathe, int columns, int rows_per_segment);

/* The radius is in w. */
struct surface sphere_surface(const vec4 *sphere);

void add_surface(struct mesh *mesh, const struct surface *surface);
struct mesh *mesh_of(struct surface surface);

/* With its normal. */
struct vertex surface_vertex(const struct surface *surface, float u, float v);

/* Lightmap coordinates keep clear of the edge, where GL_CLAMP blends in the black border. */
float lightmap_coordinate(float parameter);
float lightmap_parameter(float coordinate);
