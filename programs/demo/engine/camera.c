#include "camera.h"

#include <GL/glu.h>

#include "options.h"

#define FIELD_OF_VIEW 44
#define HALF_HEIGHT tanf(FIELD_OF_VIEW *PI / 360)

/* The four sides of the view. The normals point inwards, and w is the offset. */
static vec4 planes[4];

static vec4 viewport_size(void)
{
    GLint viewport[4];
    glGetIntegerv(GL_VIEWPORT, viewport);
    return vec(viewport[2], viewport[3], 0);
}

struct camera camera_towards(vec4 eye, vec4 target)
{
    struct camera camera = {.eye = eye, .back = unit(eye - target)};
    camera.right = unit(cross(vec(0, 0, 1), camera.back));
    camera.up = cross(camera.back, camera.right);
    return camera;
}

static void set_planes(const struct camera *camera, float aspect)
{
    const vec4 across = camera->back * (-HALF_HEIGHT * aspect), along = camera->back * -HALF_HEIGHT;
    const vec4 normals[] = {across + camera->right, across - camera->right, along + camera->up,
                            along - camera->up};
    for (int i = 0; i < COUNT(planes); i++)
        planes[i] = with_w(normals[i], -dot(normals[i], camera->eye));
}

void begin_camera(const struct camera *camera)
{
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    glMatrixMode(GL_MODELVIEW);
    glPushMatrix();
    glMatrixMode(GL_PROJECTION);
    glPushMatrix();
    vec4 size = viewport_size();
    if (options.camera_width)
        size = vec(options.camera_width, options.camera_height, 0);
    glLoadIdentity();
    gluPerspective(FIELD_OF_VIEW, (double)size[X] / size[Y], 0.5, 200);
    set_planes(camera, size[X] / size[Y]);

    vec4 to_eye[4] = {[W] = {0, 0, 0, 1}};
    for (int i = X; i <= Z; i++)
        to_eye[i] = vec(camera->right[i], camera->up[i], camera->back[i]);
    glMatrixMode(GL_MODELVIEW);
    glLoadIdentity();
    glMultMatrixf(floats(to_eye));
    glTranslatef(-camera->eye[X], -camera->eye[Y], -camera->eye[Z]);
}

void end_camera(void)
{
    glMatrixMode(GL_PROJECTION);
    glPopMatrix();
    glMatrixMode(GL_MODELVIEW);
    glPopMatrix();
}

bool is_in_view(vec4 low, vec4 high)
{
    for (int i = 0; i < COUNT(planes); i++) {
        vec4 innermost = {0};
        for (int axis = X; axis <= Z; axis++)
            innermost[axis] = planes[i][axis] > 0 ? high[axis] : low[axis];
        if (dot(planes[i], innermost) + planes[i][W] < 0)
            return false;
    }
    return true;
}

/* Both directions scale the offset from the centre by the viewport's height alone. */
vec4 pick_direction(const struct camera *camera, int x, int y)
{
    const vec4 size = viewport_size();
    const vec4 offset = (vec(x, y, 0) - size / 2) * (2 * HALF_HEIGHT / size[Y]);
    return unit(camera->right * offset[X] - camera->up * offset[Y] - camera->back);
}

bool world_to_screen(const struct camera *camera, vec4 point, vec4 *place)
{
    const vec4 size = viewport_size(), from_eye = point - camera->eye;
    const float depth = -dot(from_eye, camera->back);
    if (depth <= 0)
        return false;

    const vec4 offset = vec(dot(from_eye, camera->right), -dot(from_eye, camera->up), 0);
    const vec4 pixel = size / 2 + offset * (size[Y] / (2 * HALF_HEIGHT * depth));
    *place = vec(pixel[X] / size[X], pixel[Y] / size[Y], 0);
    return true;
}
