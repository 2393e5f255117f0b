/* Indexed triangles, drawn from vertex buffers or from the program's memory. */
#pragma once

#include "extensions.h"
#include "vector.h"

struct vertex {
    vec4 position, normal;
    float uv[2], lightmap_uv[2];
    vec4 weights, bones;
    vec4 basis[3]; /* the rows of the matrix from tangent space to the world */
};

struct mesh {
    struct vertex *vertices;
    GLushort *indices;
    int vertex_count, index_count;
    vec4 low, high; /* the corners of a box around it */
    GLuint vertex_buffer, index_buffer;
    struct mesh *next;
};

/* What a draw needs besides positions, normals and the first coordinates. */
enum mesh_arrays { ARRAYS_PLAIN, ARRAYS_LIGHTMAP, ARRAYS_SKIN, ARRAYS_BASIS };

struct sprite_vertex {
    vec4 position;
    float uv[2];
    GLubyte color[4];
};

enum { MAX_SPRITE_VERTICES = 1024 };

struct mesh *create_mesh(void);
/* Once all are complete. */
void measure_meshes(void);
void upload_meshes(void);
void read_back_meshes(void);
void draw_mesh(const struct mesh *mesh, enum mesh_arrays arrays);

/* The base is an address, or an offset into the bound buffer. */
void enable_arrays(const struct vertex *base, enum mesh_arrays arrays);
void disable_arrays(enum mesh_arrays arrays);

void draw_sprite_quads(const struct sprite_vertex *vertices, int count);
