#include "frame/brightness.h"

#include <stdlib.h>

#include "base/log.h"
#include "frame/internal_textures.h"
#include "frame/overrides.h"
#include "frame/pass.h"
#include "frame/ramp.h"
#include "frame/resolve.h"
#include "state/context.h"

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

struct brightness_pass {
    struct driver_object vertex_program, copy_program, ramp_program;
    struct driver_object frame, table, frame_framebuffer;
    SIZE size;
    uint32_t ramp_version;
    HWND window;
    /* Which of that window's buffers may show the ramp over the saved frame. */
    bool in_back_buffer, in_front_buffer;
};

static void delete_frame(struct context *context, struct brightness_pass *pass)
{
    framebuffer_delete(context, &pass->frame_framebuffer);
    internal_texture_delete(context, &pass->frame);
    pass->size = (SIZE){0};
}

void brightness_destroy(struct context *context)
{
    struct brightness_pass *pass = context->brightness;

    if (pass && context->driver_is_reachable) {
        const GLuint programs[] = {pass->vertex_program.name, pass->copy_program.name,
                                   pass->ramp_program.name};
        host.glDeleteProgramsARB(COUNT_OF(programs), programs);
        internal_texture_delete(context, &pass->table);
        delete_frame(context, pass);
    }
    free(pass);
}

/* NULL if the pass cannot run, which has then been logged. */
static struct brightness_pass *obtain_pass(struct context *context)
{
    struct brightness_pass *pass = context->brightness;

    if (!pass && (pass = context->brightness = calloc(1, sizeof *pass))) {
        pass->vertex_program = screen_pass_load_vertex_program(context);
        pass->copy_program = program_load(context, STAGE_FRAGMENT, copy_text, "the copying pass");
        pass->ramp_program =
            program_load(context, STAGE_FRAGMENT, ramp_text, "the brightness pass");
    }
    if (!pass)
        LOG_ONCE(LOG_ERROR, "no brightness, because memory ran out");
    return pass && pass->vertex_program.name && pass->copy_program.name && pass->ramp_program.name
               ? pass
               : NULL;
}

static void update_table(struct context *context, struct brightness_pass *pass)
{
    const struct texture_shape shape = {TARGET_2D, GL_RGBA8, RAMP_LENGTH, 1, 1, 0};
    struct overrides overrides;
    struct ramp_table table;

    if (pass->ramp_version == ramp_version())
        return;
    if (!pass->table.name)
        pass->table = internal_texture_create(context, &shape);
    pass->ramp_version = ramp_copy(&table);
    texture_bind_internal(context, 0, TARGET_2D, pass->table.name);
    overrides_apply(&overrides, OVERRIDE_UPLOADS);
    host.glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, RAMP_LENGTH, 1, GL_RGBA, GL_UNSIGNED_BYTE, &table);
    overrides_undo(&overrides);
}

static bool save_frame(struct context *context, struct brightness_pass *pass, SIZE size)
{
    struct framebuffer_state *state = &context->framebuffers;
    const struct texture_shape shape = {TARGET_2D, GL_RGBA8, size.cx, size.cy, 1, 0};
    struct overrides overrides;

    framebuffer_bind_internal(context, GL_READ_FRAMEBUFFER, state->window.framebuffer);
    surface_select_read_buffer(&state->window, GL_BACK);
    multisample_resolve(context, &state->window, false);

    internal_calls_begin(context);
    overrides_apply(&overrides, OVERRIDE_TRANSFER);
    update_table(context, pass);
    if (size.cx != pass->size.cx || size.cy != pass->size.cy) {
        delete_frame(context, pass);
        pass->frame = internal_texture_create(context, &shape);
        pass->size = size;
    }
    texture_bind_internal(context, 0, TARGET_2D, pass->frame.name);
    host.glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, size.cx, size.cy);
    overrides_undo(&overrides);

    GLenum error = internal_calls_end();
    if (error) {
        LOG_ONCE(LOG_ERROR,
                 "no brightness, because a frame of %ldx%ld cannot be copied (error %#x)", size.cx,
                 size.cy, error);
        delete_frame(context, pass);
        internal_texture_delete(context, &pass->table);
        pass->ramp_version = 0;
    }
    return !error;
}

static void draw_frame(struct context *context, const struct brightness_pass *pass,
                       struct driver_object program)
{
    struct surface *window = &context->framebuffers.window;

    internal_calls_begin(context);
    framebuffer_bind_internal(context, GL_DRAW_FRAMEBUFFER, window->framebuffer);
    surface_select_draw_buffers(window, &(struct draw_buffers){1, {GL_BACK}});
    program_bind_internal(context, STAGE_FRAGMENT, program);
    program_set_internal_parameter(context, 0,
                                   (GLfloat[]){1.0f / pass->size.cx, 1.0f / pass->size.cy, 0, 0});
    screen_pass_draw(context,
                     &(struct screen_pass){.name = program.name == pass->ramp_program.name
                                                       ? "brightness"
                                                       : "undoing brightness",
                                           .vertex_program = pass->vertex_program,
                                           .textures = {pass->frame.name, pass->table.name},
                                           .size = pass->size});
    internal_calls_end();
    multisample_forget(context);
}

/* Most drivers leave the back buffer as it was at the swap, and the game swaps twice without a
 * clear while it loads. The ramp would then be applied to its own result. */
void brightness_restore_back_buffer(struct context *context)
{
    struct brightness_pass *pass = context->brightness;

    if (!pass || !pass->in_back_buffer || pass->window != context->framebuffers.draw_window ||
        context->queries.is_in_feedback_or_selection)
        return;
    pass->in_back_buffer = false;
    SIZE size = window_size(pass->window);
    if (size.cx == pass->size.cx && size.cy == pass->size.cy)
        draw_frame(context, pass, pass->copy_program);
}

void brightness_apply(struct context *context)
{
    const struct framebuffer_state *state = &context->framebuffers;

    brightness_restore_back_buffer(context);
    if (context->brightness)
        context->brightness->in_front_buffer = false;
    if (ramp_is_neutral() || !state->window.double_buffered ||
        state->read_window != state->draw_window || context->queries.is_in_feedback_or_selection)
        return;

    SIZE size = window_size(state->draw_window);
    struct brightness_pass *pass = size.cx > 0 && size.cy > 0 ? obtain_pass(context) : NULL;
    if (!pass || !save_frame(context, pass, size))
        return;
    draw_frame(context, pass, pass->ramp_program);
    pass->window = state->draw_window;
    pass->in_back_buffer = pass->in_front_buffer = true;
}

static bool is_on_window(const struct framebuffer_binding *binding)
{
    return !binding->object && !is_pbuffer(binding->surface);
}

void brightness_before_clear(struct context *context, GLbitfield mask, GLenum unused)
{
    const struct framebuffer_state *state = &context->framebuffers;
    struct brightness_pass *pass = context->brightness;
    GLboolean writes[4] = {0};

    (void)unused;
    if (!pass || !pass->in_back_buffer || !(mask & GL_COLOR_BUFFER_BIT) ||
        !is_on_window(&state->draw) || state->draw_buffers.names[0] != GL_BACK ||
        pass->window != state->draw_window)
        return;
    host.glGetBooleanv(GL_COLOR_WRITEMASK, writes);
    if (writes[0] && writes[1] && writes[2] && !host.glIsEnabled(GL_SCISSOR_TEST))
        pass->in_back_buffer = false;
}

void brightness_before_write(struct context *context)
{
    const struct framebuffer_state *state = &context->framebuffers;

    if (!context->brightness)
        return;
    /* A blit writes elsewhere, but reads the window. */
    if (is_on_window(&state->draw) || is_on_window(&state->read))
        brightness_restore_back_buffer(context);
    if (is_on_window(&state->draw) && names_front_buffer(state->draw_buffers.names[0]))
        context->brightness->in_front_buffer = false;
}

void brightness_before_leaving(struct context *context, HWND next_window)
{
    if (next_window != context->framebuffers.draw_window)
        brightness_restore_back_buffer(context);
}

bool brightness_before_read(struct context *context, bool with_depth)
{
    const struct framebuffer_state *state = &context->framebuffers;
    struct brightness_pass *pass = context->brightness;

    if (!pass || !is_on_window(&state->read) || pass->window != state->read_window)
        return false;
    if (!names_front_buffer(state->read_buffer))
        brightness_restore_back_buffer(context);
    if (!names_front_buffer(state->read_buffer) || !pass->in_front_buffer || with_depth ||
        !driver.framebuffers)
        return false;

    bool is_new = !pass->frame_framebuffer.name;
    if (is_new)
        pass->frame_framebuffer = framebuffer_generate();
    framebuffer_bind_internal(context, GL_READ_FRAMEBUFFER, pass->frame_framebuffer);
    if (is_new)
        attach_image(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0,
                     (struct texture_image){pass->frame.name, GL_TEXTURE_2D, 0});
    return true;
}
