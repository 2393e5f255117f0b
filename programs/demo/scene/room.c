#include "room.h"

#include "fail.h"
#include "light.h"
#include "paint.h"
#include "plan.h"
#include "sky.h"

#define UP ((vec4){0, 0, 1})
#define NORTH ((vec4){0, 1, 0})
#define MASONRY_TILE 2.4f

static const struct patch floor_patch = {
    {-HALL_HALF_WIDTH, HALL_NEAR, 0}, {2 * HALL_HALF_WIDTH, 0, 0}, {0, HALL_FAR - HALL_NEAR, 0}, 3};

static struct {
    struct model *models, water;
    int model_count;
} room;

static void add_model(struct model model)
{
    room.models = resize(room.models, (room.model_count + 1) * sizeof *room.models);
    room.models[room.model_count++] = model;
}

static void add_lightmapped(struct surface surface, const struct texture *diffuse, int width,
                            int height)
{
    add_model(
        (struct model){mesh_of(surface),
                       {.diffuse = diffuse, .lightmap = bake_lightmap(&surface, width, height)}});
}

/* Half of the far wall, left or right by the shape's sign. Its inner edge follows the gate. */
static void place_on_far_wall(const void *shape, float u, float v, struct vertex *vertex)
{
    float side = *(const float *)shape, z = v * WALL_HEIGHT;
    float radius = (GATE_RADIUS + GATE_OUTER_RADIUS) / 2, above = z - GATE_CENTRE[Z];
    float edge = sqrtf(radius * radius - above * above);
    float x = side * (edge + (HALL_HALF_WIDTH - edge) * (side < 0 ? 1 - u : u));
    vertex->position = vec(x, HALL_FAR, z);
    vertex->uv[X] = x / MASONRY_TILE;
    vertex->uv[Y] = z / MASONRY_TILE;
}

static void add_walls(float side)
{
    struct patch wall = {vec(side * HALL_HALF_WIDTH, side < 0 ? HALL_NEAR : HALL_FAR, 0),
                         NORTH * (-side * (HALL_FAR - HALL_NEAR)), UP * WALL_HEIGHT, MASONRY_TILE};
    add_lightmapped(patch_surface(&wall, 8, 2), paints.masonry, 128, 32);
    add_lightmapped((struct surface){place_on_far_wall, &side, 4, 10}, paints.masonry, 32, 32);
}

static struct lathe upright(vec4 foot, const vec4 *profile, int count, float repeats, float tile)
{
    return (struct lathe){foot, UP, NORTH, profile, count, repeats, tile};
}

static void add_column(vec4 column)
{
    const float r = COLUMN_RADIUS, top = column[W];
    const vec4 profile[] = {
        {r + 0.24f, 0},
        {r + 0.24f, 0.22f},
        {r + 0.12f, 0.26f},
        {r + 0.14f, 0.42f},
        {r, 0.55f},
        {r, top * 0.25f},
        {r, top * 0.45f},
        {r - 0.02f, top * 0.65f},
        {r - 0.04f, top - 0.7f},
        {r + 0.04f, top - 0.62f},
        {r, top - 0.5f},
        {r + 0.25f, top - 0.2f},
        {r + 0.25f, top},
        {0, top},
    };
    struct lathe lathe = upright(column, profile, COUNT(profile), 4, 1.3f);
    add_lightmapped(lathe_surface(&lathe, 20, 1), paints.fluting, 16, 64);
}

static void add_lamp(vec4 flame)
{
    const float top = flame[Z] - LAMP_RADIUS / 2;
    const vec4 profile[] = {{0.3f, 0},           {0.28f, 0.12f},      {0.14f, 0.25f},
                            {0.09f, top - 0.3f}, {0.27f, top - 0.1f}, {0.29f, top},
                            {0, top - 0.05f}};
    struct lathe lathe = upright(flame * vec(1, 1, 0), profile, COUNT(profile), 2, 1.3f);
    add_lightmapped(lathe_surface(&lathe, 16, 1), paints.fluting, 16, 32);

    vec4 sphere = with_w(flame, LAMP_RADIUS);
    add_model(
        (struct model){mesh_of(sphere_surface(&sphere)), {.diffuse = paints.flame, .unlit = true}});
}

static void add_gate(void)
{
    const float in = GATE_RADIUS, out = GATE_OUTER_RADIUS;
    const vec4 stone[] = {{out, -0.4f},      {out, 0.3f}, {out - 0.1f, 0.4f},
                          {in + 0.1f, 0.4f}, {in, 0.3f},  {in, -0.4f}};
    struct lathe lathe = {GATE_CENTRE, -NORTH, -UP, stone, COUNT(stone), 10, MASONRY_TILE};
    add_lightmapped(lathe_surface(&lathe, 72, 1), paints.masonry, 128, 32);

    const vec4 runes[] = {{in + 0.5f, 0.42f}, {in + 0.2f, 0.42f}};
    lathe = (struct lathe){GATE_CENTRE, -NORTH, -UP, runes, COUNT(runes), 16, 0.3f};
    add_model((struct model){mesh_of(lathe_surface(&lathe, 72, 1)),
                             {.diffuse = paints.runes, .unlit = true}});
}

static void add_dais(const struct texture *reflection)
{
    const vec4 profile[] = {{DAIS_RADIUS, 0}, {0, 0}};
    struct lathe lathe = upright(DAIS_CENTRE, profile, COUNT(profile), 12, DAIS_RADIUS);
    add_lightmapped(lathe_surface(&lathe, 96, 16), paints.inlay, 256, 64);
    room.models[room.model_count - 1].material.reflection = reflection;
}

static void add_pool(const struct texture *reflection)
{
    const float r = POOL_RADIUS, turn = 0.4f, wave_tile = 3.2f;
    const vec4 kerb[] = {{r + 0.3f, 0}, {r + 0.3f, 0.16f}, {r + 0.26f, 0.2f}, {r, 0.2f}, {r, 0}};
    struct lathe lathe = upright(POOL_CENTRE, kerb, COUNT(kerb), 20, MASONRY_TILE);
    add_lightmapped(lathe_surface(&lathe, 72, 1), paints.masonry, 256, 16);

    const vec4 disc[] = {{r, WATER_LEVEL}, {0, WATER_LEVEL}};
    lathe = upright(POOL_CENTRE, disc, COUNT(disc), 1, 1);
    room.water = (struct model){
        mesh_of(lathe_surface(&lathe, 72, 6)),
        {.diffuse = paints.water, .reflection = reflection, .normal_map = paints.waves}};

    /* The waves run aslant, so that the tangent basis matters. */
    vec4 tangent = vec(cosf(turn), sinf(turn), 0), binormal = cross(UP, tangent);
    for (int i = 0; i < room.water.mesh->vertex_count; i++) {
        struct vertex *vertex = &room.water.mesh->vertices[i];
        vertex->uv[X] = dot(vertex->position, tangent) / wave_tile;
        vertex->uv[Y] = dot(vertex->position, binormal) / wave_tile;
        for (int row = X; row <= Z; row++)
            vertex->basis[row] = vec(tangent[row], binormal[row], UP[row]);
    }
}

void create_room(const struct texture *reflection)
{
    add_lightmapped(patch_surface(&floor_patch, 36, 36), paints.paving, 256, 256);
    add_dais(reflection);
    add_pool(reflection);
    add_gate();
    add_walls(-1);
    add_walls(1);
    for (int i = 0; i < COUNT(columns); i++)
        add_column(columns[i]);
    for (int i = 0; i < COUNT(lamps); i++)
        add_lamp(lamps[i]);
    add_model(create_sky());
}

void draw_room(void)
{
    for (int i = 0; i < room.model_count; i++)
        draw_if_in_view(&room.models[i]);
    draw_water(&room.water);
}

const struct texture *floor_lightmap(void)
{
    return room.models[0].material.lightmap;
}

void floor_lightmap_coordinates(vec4 point, float uv[2])
{
    vec4 offset = point - floor_patch.corner;
    uv[X] = lightmap_coordinate(offset[X] / floor_patch.across[X]);
    uv[Y] = lightmap_coordinate(offset[Y] / floor_patch.up[Y]);
}
