#include "games/kotor/cameras.h"

#include <math.h>
#include <string.h>

#include "base/log.h"
#include "base/settings.h"
#include "frame/surface.h"
#include "frame/window_target.h"
#include "games/kotor/interface.h"
#include "state/geometry/array_calls.h"
#include "state/geometry/immediate.h"
#include "state/matrices.h"
#include "state/viewport.h"

/* A camera makes exactly these calls before it asks for the viewport. */
enum {
    CAMERA_CALLS = (NOTED_POLYGON_MODE << NOTED_CALL_BITS | NOTED_OTHER_PUSH) << NOTED_CALL_BITS |
                   NOTED_PROJECTION_PUSH,
    CAMERA_CALLS_MASK = (1 << 3 * NOTED_CALL_BITS) - 1,
    LAST_CALL_MASK = (1 << NOTED_CALL_BITS) - 1,
};

#define ASPECT_TOLERANCE 0.002

struct cameras {
    /* The depth of the projection stack within each, or 0 outside it. */
    int interface_depth, world_depth, inner_camera_depth;
    SIZE wide_answer;    /* what the world's camera was last told */
    bool camera_is_wide; /* the world's, while it is open */
    bool has_wide_world;
    bool has_world, has_scene; /* in this frame */
    /* Something was amiss. That holds until a frame has no world, so that the sides never flicker.
     */
    bool is_held_narrow;
};

static struct context_part cameras_part = {.size = sizeof(struct cameras)};

static SIZE mode_of(const struct context *context)
{
    return context->framebuffers.drawn_window->scaling.size;
}

/* The screen's size, or 0 if the picture is to stay as it is. */
static SIZE wanted_wide_size(const struct context *context)
{
    const SIZE mode = mode_of(context);

    return settings.display == DISPLAY_WIDE && 3 * mode.cx <= 4 * mode.cy
               ? window_target_wide_size(context)
               : (SIZE){0};
}

/* The frame is shown between bars. Its middle is right if each part has the mapping of its camera.
 */
static void hold_narrow(const struct context *context, struct cameras *cameras, const char *reason)
{
    if (!wanted_wide_size(context).cx)
        return;
    LOG_ONCE(LOG_WARN, "the picture is not widened until the next menu, because %s", reason);
    cameras->is_held_narrow = cameras->has_world = true;
    cameras->has_wide_world = false;
}

static void follow_part(struct context *context, const struct cameras *cameras)
{
    const bool is_in_world = !cameras->interface_depth && !cameras->inner_camera_depth;
    const bool draws_interface = cameras->interface_depth && !cameras->inner_camera_depth;

    if (context->draws_interface != draws_interface)
        mark_dirty(context, GROUP_VIEWPORT | GROUP_FRAGMENT_AS_DRAWN);
    context->draws_interface = draws_interface;
    window_target_draw_wide(context, cameras->camera_is_wide && is_in_world);
}

static void note_narrow_camera(struct context *context, struct cameras *cameras, const char *reason)
{
    hold_narrow(context, cameras, reason);
    cameras->camera_is_wide = false;
    follow_part(context, cameras);
}

static bool is_box(const GLfloat box[4], SIZE size)
{
    return box[0] == 0 && box[1] == 0 && box[2] == size.cx && box[3] == size.cy;
}

static LONG common_divisor(LONG a, LONG b)
{
    while (b) {
        const LONG rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* The camera uses only the ratio, which has to be the screen's exactly. No whole width gives 16:9
 * at 600 rows, so the height may be a little off the game's. */
static SIZE shape_near(SIZE screen, LONG height)
{
    const LONG divisor = common_divisor(screen.cx, screen.cy);
    const LONG multiple = max(MulDiv(height, divisor, screen.cy), 1);

    return (SIZE){screen.cx / divisor * multiple, screen.cy / divisor * multiple};
}

static void open_world(struct context *context, struct cameras *cameras, GLfloat viewport[4])
{
    const SIZE screen = wanted_wide_size(context);

    cameras->world_depth = context->matrices.projection_depth;
    cameras->has_world = true;
    if (!is_on_window(&context->framebuffers.draw) || !is_box(viewport, mode_of(context)))
        hold_narrow(context, cameras, "the world's viewport is not the whole screen");
    if (!arrays_are_tracked(context))
        hold_narrow(context, cameras, "fades cannot be recognised off the geometry fast paths");
    if (!screen.cx || cameras->is_held_narrow)
        return;

    cameras->wide_answer = shape_near(screen, mode_of(context).cy);
    cameras->has_wide_world = cameras->camera_is_wide = true;
    viewport[2] = cameras->wide_answer.cx;
    viewport[3] = cameras->wide_answer.cy;
}

static void answer_viewport(struct context *context, GLfloat viewport[4])
{
    const bool is_camera = (context->matrices.recent_calls & CAMERA_CALLS_MASK) == CAMERA_CALLS;
    struct cameras *cameras = is_camera ? obtain_part(context, &cameras_part) : NULL;

    note_call(context, is_camera ? NOTED_VIEWPORT_QUERY : NOTED_OTHER);
    if (!cameras)
        return;
    if (cameras->world_depth)
        hold_narrow(context, cameras, "a second camera runs within the world's");
    if (!cameras->world_depth && !cameras->interface_depth)
        open_world(context, cameras, viewport);
    else if (!cameras->inner_camera_depth)
        cameras->inner_camera_depth = context->matrices.projection_depth;
    follow_part(context, cameras);
}

void cameras_note_viewport(struct context *context)
{
    struct cameras *cameras = find_part(context, &cameras_part);
    GLfloat *viewport = context->raster.viewport;

    if (!cameras || !cameras->wide_answer.cx)
        return;
    if (cameras->camera_is_wide &&
        (context->matrices.recent_calls & LAST_CALL_MASK) == NOTED_VIEWPORT_QUERY)
        note_narrow_camera(context, cameras, "the world's camera has a rectangle of its own");
    /* A camera with its own rectangle restores the viewport from its query, which was widened. */
    if (is_box(viewport, cameras->wide_answer)) {
        viewport[2] = mode_of(context).cx;
        viewport[3] = mode_of(context).cy;
    }
}

static void note_perspective(struct context *context, GLdouble aspect)
{
    struct cameras *cameras = find_part(context, &cameras_part);

    if (cameras && cameras->camera_is_wide &&
        context->matrices.projection_depth == cameras->world_depth &&
        fabs(aspect * cameras->wide_answer.cy / cameras->wide_answer.cx - 1) > ASPECT_TOLERANCE)
        note_narrow_camera(context, cameras, "the world's camera did not take the screen's shape");
}

static void note_any_ortho(struct context *context, const GLdouble sides[4])
{
    const bool is_unit = sides[0] == 0 && sides[1] == 1 && sides[2] == 0 && sides[3] == 1;
    struct cameras *cameras = is_unit ? obtain_part(context, &cameras_part) : NULL;

    if (!cameras || cameras->interface_depth)
        return;
    if (cameras->world_depth)
        hold_narrow(context, cameras, "the interface is drawn within the world's pass");
    cameras->interface_depth = context->matrices.projection_depth;
    follow_part(context, cameras);
}

static void close_above(struct context *context, struct cameras *cameras, int depth)
{
    if (cameras->inner_camera_depth > depth)
        cameras->inner_camera_depth = 0;
    if (cameras->interface_depth > depth)
        cameras->interface_depth = 0;
    if (cameras->world_depth > depth) {
        cameras->world_depth = 0;
        cameras->camera_is_wide = false;
    }
    follow_part(context, cameras);
}

static void note_projection_pop(struct context *context)
{
    struct cameras *cameras = find_part(context, &cameras_part);

    if (cameras)
        close_above(context, cameras, context->matrices.projection_depth);
}

void cameras_note_draw(struct context *context)
{
    struct cameras *cameras = find_part(context, &cameras_part);

    if (cameras && cameras->camera_is_wide && is_on_window(&context->framebuffers.draw) &&
        !is_box(context->raster.viewport, mode_of(context)))
        hold_narrow(context, cameras, "part of the world is drawn in a smaller viewport");
}

bool cameras_note_scene(struct context *context)
{
    struct cameras *cameras = obtain_part(context, &cameras_part);

    if (cameras && cameras->interface_depth)
        return false;
    if (cameras)
        cameras->has_scene = true;
    return true;
}

/* A thumbnail's world is cleared away unseen. */
void cameras_note_clear(struct context *context, GLbitfield mask)
{
    struct cameras *cameras = find_part(context, &cameras_part);

    if (cameras && !cameras->world_depth && mask & GL_COLOR_BUFFER_BIT &&
        is_on_window(&context->framebuffers.draw))
        cameras->has_wide_world = false;
}

static void adapt_interface(struct context *context)
{
    const struct cameras *cameras = find_part(context, &cameras_part);
    const GLfloat *viewport = context->raster.viewport;

    if (!cameras->has_wide_world || viewport[0] > 0 ||
        viewport[0] + viewport[2] < mode_of(context).cx || !is_color_fill(context)) {
        clamp_quads_to_their_texels(context);
        return;
    }
    /* A fade or a dialogue bar. It is drawn before any later state is sent. */
    gathering_draw_ended(context);
    window_target_draw_wide(context, true);
    viewport_send(context);
    window_target_draw_wide(context, false);
}

static void end_frame(struct context *context)
{
    struct cameras *cameras = find_part(context, &cameras_part);

    if (!cameras)
        return;
    if (cameras->world_depth)
        hold_narrow(context, cameras, "the world's pass had not ended at the swap");
    if (cameras->has_scene && !cameras->has_world)
        hold_narrow(context, cameras, "the world is drawn with no camera that the layer knows");
    close_above(context, cameras, 0);
    window_target_show_wide(context, cameras->has_wide_world);
    cameras->is_held_narrow &= cameras->has_world;
    cameras->has_world = cameras->has_scene = cameras->has_wide_world = false;
}

void kotor_cameras_install(void)
{
    quirks.answer_viewport = answer_viewport;
    quirks.note_ortho = note_any_ortho;
    quirks.note_perspective = note_perspective;
    quirks.note_projection_pop = note_projection_pop;
    quirks.adapt_interface = adapt_interface;
    quirks.end_frame = end_frame;
}
