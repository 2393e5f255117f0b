#include "games/kotor/views.h"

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

struct views {
    /* The depth of the projection stack within each, or 0 outside it. */
    int layer, interface_camera, world;
    SIZE wide_answer; /* what the world's camera was last told */
    bool draws_wide, has_wide_world;
    bool has_world, has_scene; /* in this frame */
    /* Something was amiss. That holds until a frame has no world, so that the sides never flicker.
     */
    bool is_held_narrow;
};

static struct context_part views_part = {.size = sizeof(struct views)};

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

static void draw_wide(struct context *context, struct views *views, bool is_wide)
{
    views->draws_wide = is_wide;
    window_target_draw_wide(context, is_wide);
}

static void hold_narrow(struct context *context, struct views *views, const char *reason)
{
    if (!wanted_wide_size(context).cx)
        return;
    LOG_ONCE(LOG_WARN, "the picture is not widened until the next menu, because %s", reason);
    views->is_held_narrow = views->has_world = true;
    views->has_wide_world = false;
    draw_wide(context, views, false);
}

static void set_interface(struct context *context, const struct views *views)
{
    const bool draws_interface = views->layer && !views->interface_camera;

    if (context->draws_interface != draws_interface)
        mark_dirty(context, GROUP_VIEWPORT | GROUP_DRAWN_FRAGMENT);
    context->draws_interface = draws_interface;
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

static void open_world(struct context *context, struct views *views, GLfloat viewport[4])
{
    const SIZE screen = wanted_wide_size(context);

    views->world = context->matrices.projection_depth;
    views->has_world = true;
    if (!is_on_window(&context->framebuffers.draw) || !is_box(viewport, mode_of(context)))
        hold_narrow(context, views, "the world's viewport is not the whole screen");
    if (!arrays_are_tracked(context))
        hold_narrow(context, views, "fades cannot be recognised off the geometry fast paths");
    if (!screen.cx || views->is_held_narrow)
        return;

    views->wide_answer = shape_near(screen, mode_of(context).cy);
    views->has_wide_world = true;
    draw_wide(context, views, true);
    viewport[2] = views->wide_answer.cx;
    viewport[3] = views->wide_answer.cy;
}

static void answer_viewport(struct context *context, GLfloat viewport[4])
{
    const bool is_camera = (context->matrices.recent_calls & CAMERA_CALLS_MASK) == CAMERA_CALLS;
    struct views *views = is_camera ? obtain_part(context, &views_part) : NULL;

    note_call(context, is_camera ? NOTED_VIEWPORT_QUERY : NOTED_OTHER);
    if (!views)
        return;
    if (views->world)
        hold_narrow(context, views, "a second camera runs within the world's");
    else if (!views->layer)
        open_world(context, views, viewport);
    else if (!views->interface_camera)
        views->interface_camera = context->matrices.projection_depth;
    set_interface(context, views);
}

void views_note_viewport(struct context *context)
{
    struct views *views = find_part(context, &views_part);
    GLfloat *viewport = context->raster.viewport;

    if (!views || !views->wide_answer.cx)
        return;
    if (views->draws_wide &&
        (context->matrices.recent_calls & LAST_CALL_MASK) == NOTED_VIEWPORT_QUERY)
        hold_narrow(context, views, "the world's camera has a rectangle of its own");
    /* Such a camera afterwards puts back what it was told. */
    if (is_box(viewport, views->wide_answer)) {
        viewport[2] = mode_of(context).cx;
        viewport[3] = mode_of(context).cy;
    }
}

static void note_perspective(struct context *context, GLdouble aspect)
{
    struct views *views = find_part(context, &views_part);

    if (views && views->draws_wide && context->matrices.projection_depth == views->world &&
        fabs(aspect * views->wide_answer.cy / views->wide_answer.cx - 1) > ASPECT_TOLERANCE)
        hold_narrow(context, views, "the world's camera did not take the screen's shape");
}

static void note_any_ortho(struct context *context, const GLdouble sides[4])
{
    const bool is_unit = sides[0] == 0 && sides[1] == 1 && sides[2] == 0 && sides[3] == 1;
    struct views *views = is_unit ? obtain_part(context, &views_part) : NULL;

    if (!views || views->layer)
        return;
    if (views->world)
        hold_narrow(context, views, "the interface is drawn within the world's pass");
    views->layer = context->matrices.projection_depth;
    set_interface(context, views);
}

static void close_views_above(struct context *context, struct views *views, int depth)
{
    if (views->interface_camera > depth)
        views->interface_camera = 0;
    if (views->layer > depth)
        views->layer = 0;
    if (views->world > depth) {
        views->world = 0;
        draw_wide(context, views, false);
    }
    set_interface(context, views);
}

static void note_projection_pop(struct context *context)
{
    struct views *views = find_part(context, &views_part);

    if (views)
        close_views_above(context, views, context->matrices.projection_depth);
}

void views_note_draw(struct context *context)
{
    struct views *views = find_part(context, &views_part);

    if (views && views->draws_wide && is_on_window(&context->framebuffers.draw) &&
        !is_box(context->raster.viewport, mode_of(context)))
        hold_narrow(context, views, "part of the world is drawn in a smaller viewport");
}

void views_note_scene(struct context *context)
{
    struct views *views = obtain_part(context, &views_part);

    if (views && !views->layer)
        views->has_scene = true;
}

/* A thumbnail's world is cleared away unseen. */
void views_note_clear(struct context *context, GLbitfield mask)
{
    struct views *views = find_part(context, &views_part);

    if (views && !views->world && mask & GL_COLOR_BUFFER_BIT &&
        is_on_window(&context->framebuffers.draw))
        views->has_wide_world = false;
}

static void adapt_interface(struct context *context)
{
    const struct views *views = find_part(context, &views_part);
    const GLfloat *viewport = context->raster.viewport;

    if (!views->has_wide_world || viewport[0] > 0 ||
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
    struct views *views = find_part(context, &views_part);

    if (!views)
        return;
    if (views->world)
        hold_narrow(context, views, "the world's pass had not ended at the swap");
    if (views->has_scene && !views->has_world)
        hold_narrow(context, views, "the world is drawn with no camera that the layer knows");
    close_views_above(context, views, 0);
    window_target_show_wide(context, views->has_wide_world);
    views->is_held_narrow &= views->has_world;
    views->has_world = views->has_scene = views->has_wide_world = false;
}

void kotor_views_install(void)
{
    quirks.answer_viewport = answer_viewport;
    quirks.note_ortho = note_any_ortho;
    quirks.note_perspective = note_perspective;
    quirks.note_projection_pop = note_projection_pop;
    quirks.adapt_interface = adapt_interface;
    quirks.end_frame = end_frame;
}
