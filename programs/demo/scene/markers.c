#include "markers.h"

#include "engine/materials.h"
#include "layout.h"
#include "plan.h"
#include "shapes.h"

#define DISTANCE 3.0f
#define RADIUS 0.08f

static struct model markers[MARKER_COUNT];

vec4 marker_place(int marker)
{
    const struct camera camera = camera_towards(EYE, LOOK_AT);
    return EYE +
           (camera.right * marker_offsets[marker] + camera.up * 0.15f - camera.back) * DISTANCE;
}

static vec4 paint_marker(vec4 place, const void *data)
{
    const int marker = *(const int *)data;
    (void)place;
    return vec(marker_channel(marker, RED), marker_channel(marker, GREEN),
               marker_channel(marker, BLUE)) /
           255;
}

void create_markers(void)
{
    const struct texture plain = {TEXTURE_ONE_LEVEL, 2, 2, 3, .clamped = false};

    for (int i = 0; i < MARKER_COUNT; i++) {
        const vec4 sphere = with_w(marker_place(i), RADIUS);
        markers[i] =
            (struct model){mesh_of(sphere_surface(&sphere)),
                           {.diffuse = create_texture(plain, paint_marker, &i), .unlit = true}};
    }
}

void draw_markers(void)
{
    for (int i = 0; i < MARKER_COUNT; i++)
        draw_if_in_view(&markers[i]);
}

int pick_marker(const struct camera *camera, int x, int y)
{
    const vec4 direction = pick_direction(camera, x, y);

    for (int i = 0; i < MARKER_COUNT; i++) {
        const vec4 from_eye = marker_place(i) - camera->eye;
        if (dot(from_eye, direction) > 0 && length(cross(from_eye, direction)) < RADIUS)
            return i;
    }
    return NO_MARKER;
}
