#include "light.h"

#include "plan.h"
#include "sky.h"

#define SKY_LIGHT ((vec4){0.2f, 0.25f, 0.38f})
#define AVERAGE_STONE ((vec4){0.62f, 0.58f, 0.52f})
#define NOTHING 1e9f

/* Reflections show the sunset higher than it is, or the pool would miss it. */
#define SUNSET_LIFT ((vec4){0, 0, 0.1f})

struct ray {
    vec4 origin, direction;
    float distance; /* to the nearest hit so far */
    vec4 normal;
};

static vec4 point_at(const struct ray *ray, float distance)
{
    return ray->origin + ray->direction * distance;
}

static void record_hit(struct ray *ray, float distance, vec4 normal)
{
    if (distance > 0 && distance < ray->distance) {
        ray->distance = distance;
        ray->normal = normal;
    }
}

static void hit_column(struct ray *ray, vec4 column)
{
    const vec4 level = {1, 1, 0};
    vec4 offset = (ray->origin - column) * level, direction = ray->direction * level;
    float a = dot(direction, direction), b = dot(offset, direction);
    float discriminant = b * b - a * (dot(offset, offset) - COLUMN_RADIUS * COLUMN_RADIUS);
    if (discriminant <= 0)
        return;
    float distance = (-b - sqrtf(discriminant)) / a;
    if (point_at(ray, distance)[Z] < column[W])
        record_hit(ray, distance, (offset + direction * distance) / COLUMN_RADIUS);
}

static void hit_walls(struct ray *ray)
{
    float distance = (HALL_FAR - ray->origin[Y]) / ray->direction[Y];
    vec4 point = point_at(ray, distance);
    float from_gate = length(point - GATE_CENTRE);
    if (from_gate > GATE_RADIUS && (point[Z] < WALL_HEIGHT || from_gate < GATE_OUTER_RADIUS))
        record_hit(ray, distance, vec(0, -1, 0));

    float side = ray->direction[X] < 0 ? -1 : 1;
    distance = (side * HALL_HALF_WIDTH - ray->origin[X]) / ray->direction[X];
    point = point_at(ray, distance);
    if (point[Z] < WALL_HEIGHT && point[Y] < HALL_FAR)
        record_hit(ray, distance, vec(-side, 0, 0));
}

static struct ray trace(vec4 origin, vec4 direction)
{
    struct ray ray = {origin, direction, NOTHING, {0}};
    for (int i = 0; i < COUNT(columns); i++)
        hit_column(&ray, columns[i]);
    hit_walls(&ray);
    return ray;
}

/* How much of the sky the columns, the walls and the ground leave open; a rough guess. */
static float openness(vec4 point, vec4 normal)
{
    float level = saturate(normal[Z]);
    float nearest = fminf(HALL_FAR - point[Y], HALL_HALF_WIDTH - fabsf(point[X])) / 2;
    for (int i = 0; i < COUNT(columns); i++)
        nearest = fminf(nearest, length(point - columns[i]) - COLUMN_RADIUS);
    return level * (0.4f + 0.6f * smoothstep(0, 1.2f, nearest)) +
           (1 - level) * (0.45f + 0.45f * smoothstep(-0.5f, 4, point[Z]));
}

static vec4 light_at(vec4 point, vec4 normal)
{
    static const vec4 sun_disc[] = {{0, 0.02f, 0}, {0, -0.02f, 0.012f}, {0, 0, -0.02f}};
    vec4 light = SKY_LIGHT * openness(point, normal);

    float facing = saturate(1.25f * dot(normal, TO_SUN));
    for (int i = 0; facing > 0 && i < COUNT(sun_disc); i++) {
        if (trace(point + normal * 0.08f, TO_SUN + sun_disc[i]).distance == NOTHING)
            light += SUN_COLOR * (0.85f * facing / COUNT(sun_disc));
    }
    for (int i = 0; i < COUNT(lamps); i++) {
        vec4 to_lamp = lamps[i] - point;
        float lit = saturate(0.15f + dot(normal, unit(to_lamp)));
        light += LAMP_COLOR * (lit / (0.7f + 0.4f * dot(to_lamp, to_lamp)));
    }
    /* Clipping the red alone would turn the brightest places green. */
    return light / fmaxf(1, light[RED]);
}

static vec4 paint_lightmap(vec4 at, const void *surface)
{
    struct vertex vertex =
        surface_vertex(surface, lightmap_parameter(at[X]), lightmap_parameter(at[Y]));
    return light_at(vertex.position, vertex.normal);
}

const struct texture *bake_lightmap(const struct surface *surface, int width, int height)
{
    return create_texture((struct texture){TEXTURE_ONE_LEVEL, width, height, 3, .clamped = true},
                          paint_lightmap, surface);
}

/* Seen from the camera's mirror image, so that the pool shows each thing where it belongs. */
static vec4 paint_surroundings(vec4 direction, const void *data)
{
    (void)data;
    vec4 origin = EYE * vec(1, 1, -1);
    if (direction[Z] < 0.05f)
        return with_w(
            mix(vec(0.55f, 0.45f, 0.4f), vec(0.12f, 0.08f, 0.06f), saturate(-direction[Z])), 1);

    struct ray ray = trace(origin, direction);
    vec4 color = ray.distance == NOTHING
                     ? sky_color(unit(direction - SUNSET_LIFT))
                     : AVERAGE_STONE * light_at(point_at(&ray, ray.distance), ray.normal);
    for (int i = 0; i < COUNT(lamps); i++)
        color += LAMP_COLOR * smoothstep(0.025f, 0, length(unit(lamps[i] - origin) - direction));
    float sun = smoothstep(0.6f, 0.1f, length(direction - TO_SUN));
    return with_w(color + vec(1, 0.85f, 0.6f) * sun, 1);
}

const struct texture *bake_reflection_cube(void)
{
    return create_texture((struct texture){TEXTURE_ONE_LEVEL, 128, 128, 4, .cube = true},
                          paint_surroundings, NULL);
}

static vec4 paint_sphere_map(vec4 at, const void *data)
{
    float x = 2 * at[X] - 1, z = 2 * at[Y] - 1;
    vec4 normal = unit(vec(x, -sqrtf(saturate(1 - x * x - z * z)), z));
    return paint_surroundings(vec(0, 1, 0) - normal * (2 * normal[Y]), data);
}

const struct texture *bake_sphere_map(void)
{
    return create_texture((struct texture){TEXTURE_MIPMAPPED, 64, 64, 3, .clamped = true},
                          paint_sphere_map, NULL);
}
