/* How the layer adapts to KOTOR: the habits that it allows for, and the features that it adds. */
#include "base/settings.h"
#include "games/kotor/display.h"
#include "games/kotor/live.h"
#include "games/kotor/memory/repairs.h"
#include "games/kotor/pacing.h"
#include "games/kotor/record/keeper.h"
#include "games/kotor/screen.h"
#include "games/kotor/shaders.h"
#include "games/kotor/vertex/hook.h"
#include "games/kotor/cameras.h"
#include "games/kotor/warm_up.h"
#include "games/profile.h"
#include "overlay/overlay.h"
#include "state/quirks.h"

static void allow_for_habits(void)
{
    /* It reads GL_STENCIL_BITS once, and draws no shadows if that is 0. */
    quirks.window_stencil_bits = true;
    /* It never samples a pbuffer's texture after the release. */
    quirks.forget_released_images = true;
    /* Its one glFinish comes before every upload, and nothing depends on it. */
    quirks.ignore_own_finish = true;
    /* Its effects select units between Begin and End, some 300 times a frame. */
    quirks.ignore_unit_inside_begin = true;
    /* It sets an anisotropy of 0 at every bind, until the option has been applied. */
    quirks.raise_low_anisotropy = true;
    /* It maps a model's buffer for each piece of hair or cloth, in every frame. */
    quirks.copy_mapped_buffers = true;
    quirks.follow_matrices = true;
    /* It leaves cube maps on units 4 and 5, which the cards of its day ignored. */
    quirks.confine_high_cube_maps = true;
}

static void close_gates(void)
{
    if (!settings.framebuffer)
        quirks.hidden_wgl_extensions = "WGL_ARB_render_texture";
    /* The game looks for the first name; a common patch makes it look for the second. */
    if (!settings.cubemap)
        quirks.hidden_gl_extensions = "GL_EXT_texture_cube_map GL_ARB_texture_cube_map";
}

static void note_draw(struct context *context)
{
    pacing_note_draw(context);
    cameras_note_draw(context);
}

static void note_clear(struct context *context, GLbitfield mask)
{
    pacing_note_clear(context, mask);
    cameras_note_clear(context, mask);
    warm_up_at_clear(context);
}

static void note_attribute_push(struct context *context, GLbitfield mask)
{
    /* The game pushes these around each 3D scene. */
    if (mask != (GL_ENABLE_BIT | GL_COLOR_BUFFER_BIT | GL_FOG_BIT))
        return;
    if (cameras_note_scene(context))
        pacing_note_scene(context);
}

static void note_viewport(struct context *context)
{
    cameras_note_viewport(context);
    screen_note_viewport(context);
}

static void watch_frames(void)
{
    quirks.note_draw = note_draw;
    quirks.note_clear = note_clear;
    quirks.note_attribute_push = note_attribute_push;
    quirks.note_viewport = note_viewport;
}

static void turn_on(void)
{
    allow_for_habits();
    close_gates();
    watch_frames();
    kotor_display_install();
    kotor_screen_install();
    kotor_cameras_install();
    kotor_vertex_install();
    if (settings.repairs)
        quirks.repair_program = repairs_attempt;
    ati_shader_adapter = kotor_adapt_shader;
    kotor_live_install();
    overlay_welcome_player();
    kotor_pacing_install();
}

static void prepare(void)
{
    keeper_find_files();
    kotor_display_install_if_recognized();
    kotor_pacing_watch_mods();
}

const struct game_profile kotor_profile = {prepare, turn_on};
