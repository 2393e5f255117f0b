#include "frame/brightness.h"

#include "base/log.h"
#include "frame/filter.h"
#include "frame/overrides.h"
#include "frame/pass.h"
#include "frame/ramp.h"
#include "frame/ramp_texture.h"
#include "frame/render_target.h"
#include "frame/resolve.h"
#include "state/context.h"
#include "state/drawables.h"
#include "state/errors.h"
#include "state/framebuffers.h"
#include "state/texture_units.h"

struct brightness {
    struct render_target frame; /* the last one that was swapped, without the ramp */
    HWND window;
    /* Which of that window's buffers may show the ramp over the saved frame. */
    bool in_back_buffer, in_front_buffer;
};

static void destroy_brightness(struct context *context, void *data)
{
    render_target_delete(context, &((struct brightness *)data)->frame);
}

static struct context_part brightness_part = {.size = sizeof(struct brightness),
                                              .destroy = destroy_brightness};

/* The driver is asked for errors only when the frame's size is new, or if it has failed before. */
static GLenum save_frame(struct context *context, struct render_target *frame,
                         struct surface *window, SIZE size)
{
    const bool checks = !render_target_is(frame, size, GL_RGBA8, 0);
    GLenum error = render_target_reserve(context, frame, size, GL_RGBA8, 0);
    struct overrides overrides;

    if (error)
        return error;
    resolve_bind_for_reading(context, window, GL_BACK);
    pass_begin(context, &overrides, OVERRIDE_TRANSFER);
    if (checks)
        internal_calls_begin(context);
    texture_bind_internal(context, 0, TARGET_2D, frame->color.name);
    host.glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, size.cx, size.cy);
    error = checks ? internal_calls_end() : GL_NO_ERROR;
    pass_end(context, &overrides);
    if (error)
        render_target_delete(context, frame);
    return error;
}

static bool draw_frame(struct context *context, const struct brightness *brightness,
                       const char *name, GLuint ramp)
{
    const struct render_target *frame = &brightness->frame;
    const struct filter filter = {.texture = frame->color.name,
                                  .texture_size = frame->size,
                                  .from = area_of_size(frame->size),
                                  .to = area_of_size(frame->size),
                                  .ramp = ramp};

    return filter_draw(context, name, &filter, (struct driver_object){0});
}

/* Most drivers leave the back buffer as it was at the swap, and the game swaps twice without a
 * clear while it loads. The ramp would then be applied to its own result. */
void brightness_restore_back_buffer(struct context *context, struct surface *window)
{
    struct brightness *brightness = find_part(context, &brightness_part);

    if (!brightness || !brightness->in_back_buffer || brightness->window != window->window ||
        context->queries.is_in_feedback_or_selection)
        return;
    brightness->in_back_buffer = false;
    if (render_target_is(&brightness->frame, surface_draw_size(window), GL_RGBA8, 0))
        draw_frame(context, brightness, "undoing brightness", 0);
}

static bool has_ramp(void)
{
    return !ramp_is_neutral();
}

static bool can_draw_on(const struct context *context, const struct surface *window)
{
    return window->drawable.double_buffered && window->read_window == window->window &&
           !context->queries.is_in_feedback_or_selection;
}

static void apply_ramp(struct context *context, struct surface *window)
{
    struct brightness *brightness = find_part(context, &brightness_part);

    /* The program draws to the window target. The pass that scales that to the window has applied
     * the ramp too, and has replaced any picture of ours there. */
    if (drawn_window(context) != window) {
        if (brightness)
            brightness->in_back_buffer = brightness->in_front_buffer = false;
        return;
    }
    brightness_restore_back_buffer(context, window);
    if (brightness)
        brightness->in_front_buffer = false;
    if (!has_ramp() || !can_draw_on(context, window))
        return;

    const SIZE size = surface_draw_size(window);
    const GLuint ramp = size.cx > 0 && size.cy > 0 ? ramp_texture(context) : 0;
    if (!ramp)
        return;
    brightness = obtain_part(context, &brightness_part);
    const GLenum error =
        brightness ? save_frame(context, &brightness->frame, window, size) : GL_OUT_OF_MEMORY;
    if (error) {
        LOG_ONCE(LOG_ERROR | LOG_SHOWN,
                 "no brightness, because a frame of %ldx%ld cannot be copied (error %#x)", size.cx,
                 size.cy, error);
        return;
    }
    brightness->window = window->window;
    brightness->in_back_buffer = brightness->in_front_buffer =
        draw_frame(context, brightness, "brightness", ramp);
}

bool brightness_keep_frame(struct context *context, struct surface *window)
{
    if (!can_draw_on(context, window))
        return false;
    if (drawn_window(context) != window)
        return true;

    struct brightness *brightness = obtain_part(context, &brightness_part);
    const SIZE size = surface_draw_size(window);
    if (!brightness || size.cx <= 0 || size.cy <= 0 ||
        (!brightness->in_front_buffer && save_frame(context, &brightness->frame, window, size)))
        return false;
    brightness->window = window->window;
    return brightness->in_back_buffer = brightness->in_front_buffer = true;
}

/* NULL unless the surface is a window that has had the ramp. */
static struct brightness *brightness_on(const struct context *context,
                                        const struct surface *surface)
{
    return is_framebuffer_object(&surface->drawable) ? NULL : find_part(context, &brightness_part);
}

/* A clear of the whole back buffer saves the pass that would take the ramp out of it. */
static void note_clear(struct context *context, struct surface *surface, GLbitfield mask)
{
    struct brightness *brightness = brightness_on(context, surface);
    GLfloat writes[4] = {0}, scissors = 0;

    if (!brightness || !brightness->in_back_buffer || !(mask & GL_COLOR_BUFFER_BIT) ||
        context->framebuffers.draw_buffers.names[0] != GL_BACK ||
        brightness->window != surface->window)
        return;
    find_program_state(context, GL_COLOR_WRITEMASK, writes);
    find_program_state(context, GL_SCISSOR_TEST, &scissors);
    if (writes[0] && writes[1] && writes[2] && !scissors)
        brightness->in_back_buffer = false;
}

static void before_draw(struct context *context, struct surface *surface)
{
    struct brightness *brightness = brightness_on(context, surface);

    if (!brightness)
        return;
    brightness_restore_back_buffer(context, surface);
    if (names_front_buffer(context->framebuffers.draw_buffers.names[0]))
        brightness->in_front_buffer = false;
}

/* The saved frame stands in for the front buffer. */
static bool before_read(struct context *context, struct surface *surface, enum reading reading)
{
    const struct brightness *brightness = brightness_on(context, surface);

    if (!brightness || brightness->window != surface->read_window)
        return false;
    if (reading == READING_BY_BLIT || !names_front_buffer(context->framebuffers.read_buffer)) {
        brightness_restore_back_buffer(context, surface);
        return false;
    }
    if (!brightness->in_front_buffer || reading != READING_COLOR || !driver.framebuffers)
        return false;
    framebuffer_bind_internal(context, GL_READ_FRAMEBUFFER, brightness->frame.framebuffer);
    return true;
}

const struct surface_listener brightness_listener = {
    .before_clear = note_clear,
    .before_draw = before_draw,
    .before_read = before_read,
    .before_swap = apply_ramp,
    .needs_swaps = has_ramp,
    /* No other context could tell the ramp in the back buffer from the program's picture. */
    .before_leave = brightness_restore_back_buffer,
};
