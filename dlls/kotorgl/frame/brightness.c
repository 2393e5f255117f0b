#include "frame/brightness.h"

#include "base/log.h"
#include "frame/internal_textures.h"
#include "frame/overrides.h"
#include "frame/pass.h"
#include "frame/ramp.h"
#include "frame/render_target.h"
#include "frame/resolve.h"
#include "state/context.h"
#include "state/drawables.h"
#include "state/errors.h"
#include "state/framebuffers.h"
#include "state/programs.h"
#include "state/texture_units.h"

#define READ_FRAME                                    \
    "!!ARBfp1.0\n"                                    \
    "TEMP place, color, index, red, green, blue;\n"   \
    "MUL place, fragment.position, program.env[0];\n" \
    "TEX color, place, texture[0], 2D;\n"

static const char copy_text[] = READ_FRAME "MOV result.color, color;\nEND\n";

/* The value i/255 lies in the middle of texel i once it is scaled by 255/256 and moved by 1/512. */
static const char ramp_text[] = READ_FRAME "MAD index, color, 0.99609375, 0.001953125;\n"
                                           "TEX red, index.x, texture[1], 2D;\n"
                                           "TEX green, index.y, texture[1], 2D;\n"
                                           "TEX blue, index.z, texture[1], 2D;\n"
                                           "MOV result.color.x, red;\n"
                                           "MOV result.color.y, green;\n"
                                           "MOV result.color.z, blue;\n"
                                           "MOV result.color.w, color;\n"
                                           "END\n";

struct brightness {
    bool is_loaded;
    struct driver_object copy_program, ramp_program, table;
    uint32_t ramp_version;
    struct render_target frame; /* the last one that was swapped, without the ramp */
    HWND window;
    /* Which of that window's buffers may show the ramp over the saved frame. */
    bool in_back_buffer, in_front_buffer;
};

static void destroy_brightness(struct context *context, void *data)
{
    struct brightness *brightness = data;

    program_delete_internal(context, &brightness->copy_program);
    program_delete_internal(context, &brightness->ramp_program);
    internal_texture_delete(context, &brightness->table);
    render_target_delete(context, &brightness->frame);
}

static struct context_part brightness_part = {.size = sizeof(struct brightness),
                                              .destroy = destroy_brightness};

/* NULL if the pass cannot run, which has then been logged. */
static struct brightness *obtain_brightness(struct context *context)
{
    struct brightness *brightness = obtain_part(context, &brightness_part);

    if (!brightness) {
        LOG_ONCE(LOG_ERROR, "no brightness, because memory ran out");
        return NULL;
    }
    if (!brightness->is_loaded) {
        brightness->copy_program =
            program_load(context, STAGE_FRAGMENT, copy_text, "the copying pass");
        brightness->ramp_program =
            program_load(context, STAGE_FRAGMENT, ramp_text, "the brightness pass");
        brightness->is_loaded = true;
    }
    return brightness->copy_program.name && brightness->ramp_program.name ? brightness : NULL;
}

static GLenum update_table(struct context *context, struct brightness *brightness)
{
    const struct texture_shape shape = {TARGET_2D, GL_RGBA8, RAMP_LENGTH, 1, 1, 0};
    struct overrides overrides;
    struct ramp_table table;

    if (brightness->ramp_version == ramp_version())
        return GL_NO_ERROR;
    internal_calls_begin(context);
    if (!brightness->table.name)
        brightness->table = internal_texture_create(context, &shape);
    brightness->ramp_version = ramp_copy(&table);
    texture_bind_internal(context, 0, TARGET_2D, brightness->table.name);
    overrides_apply(context, &overrides, OVERRIDE_UPLOADS | OVERRIDE_TRANSFER);
    host.glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, RAMP_LENGTH, 1, GL_RGBA, GL_UNSIGNED_BYTE, &table);
    overrides_undo(&overrides);

    const GLenum error = internal_calls_end();
    if (error) {
        internal_texture_delete(context, &brightness->table);
        brightness->ramp_version = 0;
    }
    return error;
}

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
                       const char *name, struct driver_object program)
{
    const SIZE size = brightness->frame.size;

    program_set_internal_parameter(context, 0, (GLfloat[]){1.0f / size.cx, 1.0f / size.cy, 0, 0});
    return pass_draw(context, &(struct pass){.name = name,
                                             .size = size,
                                             .program = program,
                                             .textures = {brightness->frame.color.name,
                                                          brightness->table.name}});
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
        draw_frame(context, brightness, "undoing brightness", brightness->copy_program);
}

static bool has_ramp(void)
{
    return !ramp_is_neutral();
}

static void apply_ramp(struct context *context, struct surface *window)
{
    struct brightness *brightness = find_part(context, &brightness_part);

    brightness_restore_back_buffer(context, window);
    if (brightness)
        brightness->in_front_buffer = false;
    if (!has_ramp() || !window->drawable.double_buffered || window->read_window != window->window ||
        context->queries.is_in_feedback_or_selection)
        return;

    const SIZE size = surface_draw_size(window);
    if (size.cx <= 0 || size.cy <= 0 || !(brightness = obtain_brightness(context)))
        return;
    GLenum error = update_table(context, brightness);
    if (!error)
        error = save_frame(context, &brightness->frame, window, size);
    if (error) {
        LOG_ONCE(LOG_ERROR,
                 "no brightness, because a frame of %ldx%ld cannot be copied (error %#x)", size.cx,
                 size.cy, error);
        return;
    }
    brightness->window = window->window;
    brightness->in_back_buffer = brightness->in_front_buffer =
        draw_frame(context, brightness, "brightness", brightness->ramp_program);
}

/* NULL unless the surface is a window that has had the ramp. */
static struct brightness *brightness_on(const struct context *context,
                                        const struct surface *surface)
{
    return is_pbuffer(&surface->drawable) ? NULL : find_part(context, &brightness_part);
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
