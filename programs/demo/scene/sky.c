#include "sky.h"

#include "paint.h"
#include "plan.h"
#include "shapes.h"

#define PLANET_RADIUS 0.075f
#define EDGE 0.0012f

/* By the sine of the elevation. All stay below the glow's thresholds. */
static const struct stop {
    float height;
    vec4 color;
} gradient[] = {
    {-1, {0.9f, 0.74f, 0.42f}},     {0.02f, {0.9f, 0.74f, 0.42f}},  {0.08f, {0.89f, 0.5f, 0.3f}},
    {0.16f, {0.52f, 0.33f, 0.42f}}, {0.27f, {0.17f, 0.22f, 0.42f}}, {0.45f, {0.13f, 0.24f, 0.48f}},
    {1, {0.25f, 0.45f, 0.8f}},
};

static vec4 air(float height)
{
    int i = 1;
    while (i < COUNT(gradient) - 1 && gradient[i].height < height)
        i++;
    const struct stop *low = &gradient[i - 1], *high = &gradient[i];
    return mix(low->color, high->color, (height - low->height) / (high->height - low->height));
}

static vec4 add_planet(vec4 color, vec4 direction)
{
    vec4 offset = (direction - unit(vec(0.215f, 1, 0.205f))) / PLANET_RADIUS;
    float x = 0.94f * offset[X] + 0.34f * offset[Z], y = 0.94f * offset[Z] - 0.34f * offset[X];
    float radius = length(vec(x, y, 0)), ring_radius = length(vec(x, y * 5, 0));
    if (direction[Y] < 0 || radius > 2.2f)
        return color;

    vec4 normal = vec(x, y, sqrtf(saturate(1 - radius * radius)));
    float day = smoothstep(-0.15f, 0.9f, dot(normal, unit(vec(-0.8f, 0.1f, 0.45f))));
    vec4 belts = vec(0.88f, 0.76f, 0.68f) * (0.9f + 0.2f * clouds(x * 0.4f, y * 4 + 8, 0, 3));
    float disc = smoothstep(1.012f, 0.988f, radius);
    color = mix(color, mix(color * 0.8f, belts, day), disc);

    float ring = smoothstep(1.3f, 1.45f, ring_radius) * smoothstep(2.15f, 2, ring_radius);
    ring *= (0.5f + 0.15f * sinf(ring_radius * 15)) * (y > 0 ? 1 - disc : 1);
    return mix(color, vec(0.86f, 0.76f, 0.72f), ring);
}

static vec4 add_mountains(vec4 color, vec4 direction)
{
    static const vec4 ranges[] = {
        {0.7f, 0.42f, 0.37f, 0.02f}, {0.52f, 0.33f, 0.37f, -0.012f}, {0.3f, 0.24f, 0.35f, -0.05f}};
    for (int i = 0; i < COUNT(ranges); i++) {
        float ridge = ranges[i][W] - 0.04f * fabsf(clouds(direction[X] * 7 + 9, i + 0.5f, 0, 3));
        color = mix(color, ranges[i], smoothstep(ridge + EDGE, ridge - EDGE, direction[Z]));
    }
    return color;
}

vec4 sky_color(vec4 direction)
{
    float height = direction[Z];
    vec4 color = add_planet(air(height + 0.07f * direction[X] * saturate(1 - height)), direction);
    if (height > 0.03f && height < 0.24f) {
        float streak = smoothstep(0.1f, 0.8f, clouds(direction[X] * 4 + 9, height * 42, 0, 3));
        color = mix(color, vec(0.88f, 0.55f, 0.45f), streak * smoothstep(0.24f, 0.08f, height));
    }
    return with_w(height < 0.025f ? add_mountains(color, direction) : color, 1);
}

/* A backdrop that fills the view of any window up to three times as wide as it is high. */
static const struct patch backdrop = {{-130, 90, -10}, {260, 0, 0}, {0, 0, 50}, 1};

/* Most of its texels go to the middle. */
static void place_on_backdrop(const void *shape, float u, float v, struct vertex *vertex)
{
    const struct patch *patch = shape;
    float x = 2 * u - 1, across = 0.5f + 0.25f * x * (1 + x * x);
    vertex->position = patch->corner + patch->across * across + patch->up * v;
    vertex->uv[X] = u;
    vertex->uv[Y] = v;
}

static vec4 paint_backdrop(vec4 at, const void *data)
{
    struct vertex vertex;
    place_on_backdrop(data, at[X], at[Y], &vertex);
    return sky_color(unit(vertex.position - EYE));
}

struct model create_sky(void)
{
    struct texture texture = {TEXTURE_ONE_LEVEL, 1024, 256, 3, .clamped = true};
    return (struct model){
        mesh_of((struct surface){place_on_backdrop, &backdrop, 64, 1}),
        {.diffuse = create_texture(texture, paint_backdrop, &backdrop), .unlit = true},
    };
}
