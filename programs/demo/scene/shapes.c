#include "shapes.h"

#include <assert.h>
#include <stdint.h>

#include "fail.h"

#define LIGHTMAP_MARGIN (1.0f / 32)
#define NORMAL_STEP 0.002f

static void place_on_patch(const void *shape, float u, float v, struct vertex *vertex)
{
    const struct patch *patch = shape;
    vertex->position = patch->corner + patch->across * u + patch->up * v;
    vertex->uv[X] = u * length(patch->across) / patch->tile;
    vertex->uv[Y] = v * length(patch->up) / patch->tile;
}

struct surface patch_surface(const struct patch *patch, int columns, int rows)
{
    return (struct surface){place_on_patch, patch, columns, rows};
}

static void place_on_lathe(const void *shape, float u, float v, struct vertex *vertex)
{
    const struct lathe *lathe = shape;
    float along = v * (lathe->point_count - 1);
    int segment = max(0, min((int)along, lathe->point_count - 2));
    const vec4 *ends = lathe->profile + segment;
    vec4 point = mix(ends[0], ends[1], along - segment);

    float distance = length(point - ends[0]);
    for (int i = 0; i < segment; i++)
        distance += length(lathe->profile[i + 1] - lathe->profile[i]);

    vec4 spoke = lathe->first_spoke * cosf(2 * PI * u) +
                 cross(lathe->axis, lathe->first_spoke) * sinf(2 * PI * u);
    vertex->position = lathe->origin + spoke * point[X] + lathe->axis * point[Y];
    vertex->uv[X] = u * lathe->repeats_around;
    vertex->uv[Y] = distance / lathe->tile;
}

struct surface lathe_surface(const struct lathe *lathe, int columns, int rows_per_segment)
{
    return (struct surface){place_on_lathe, lathe, columns,
                            rows_per_segment * (lathe->point_count - 1)};
}

static void place_on_sphere(const void *shape, float u, float v, struct vertex *vertex)
{
    vec4 sphere = *(const vec4 *)shape;
    float ring = sinf(PI * v);
    vertex->position =
        sphere + vec(ring * cosf(2 * PI * u), ring * sinf(2 * PI * u), -cosf(PI * v)) * sphere[W];
    vertex->uv[X] = u;
    vertex->uv[Y] = v;
}

struct surface sphere_surface(const vec4 *sphere)
{
    return (struct surface){place_on_sphere, sphere, 24, 16};
}

static vec4 position_at(const struct surface *surface, float u, float v)
{
    struct vertex vertex;
    surface->place(surface->shape, u, v, &vertex);
    return vertex.position;
}

struct vertex surface_vertex(const struct surface *surface, float u, float v)
{
    struct vertex vertex = {.lightmap_uv = {lightmap_coordinate(u), lightmap_coordinate(v)}};
    surface->place(surface->shape, u, v, &vertex);

    /* A little way in from the ends, where a surface may close to a point. */
    v = fminf(fmaxf(v, NORMAL_STEP), 1 - NORMAL_STEP);
    vec4 across =
        position_at(surface, u + NORMAL_STEP, v) - position_at(surface, u - NORMAL_STEP, v);
    vec4 up = position_at(surface, u, v + NORMAL_STEP) - position_at(surface, u, v - NORMAL_STEP);
    vertex.normal = unit(cross(across, up));
    return vertex;
}

void add_surface(struct mesh *mesh, const struct surface *surface)
{
    int first = mesh->vertex_count, stride = surface->columns + 1;
    int vertex_count = stride * (surface->rows + 1), quads = surface->columns * surface->rows;
    assert(first + vertex_count <= UINT16_MAX);
    mesh->vertices = resize(mesh->vertices, (first + vertex_count) * sizeof *mesh->vertices);
    mesh->indices = resize(mesh->indices, (mesh->index_count + 6 * quads) * sizeof *mesh->indices);

    for (int row = 0; row <= surface->rows; row++) {
        for (int column = 0; column < stride; column++)
            mesh->vertices[mesh->vertex_count++] = surface_vertex(
                surface, (float)column / surface->columns, (float)row / surface->rows);
    }
    const int corners[] = {0, 1, stride + 1, 0, stride + 1, stride};
    for (int quad = 0; quad < quads; quad++) {
        for (int i = 0; i < COUNT(corners); i++)
            mesh->indices[mesh->index_count++] =
                first + quad + quad / surface->columns + corners[i];
    }
}

struct mesh *mesh_of(struct surface surface)
{
    struct mesh *mesh = create_mesh();
    add_surface(mesh, &surface);
    return mesh;
}

float lightmap_coordinate(float parameter)
{
    return LIGHTMAP_MARGIN + parameter * (1 - 2 * LIGHTMAP_MARGIN);
}

float lightmap_parameter(float coordinate)
{
    return saturate((coordinate - LIGHTMAP_MARGIN) / (1 - 2 * LIGHTMAP_MARGIN));
}
