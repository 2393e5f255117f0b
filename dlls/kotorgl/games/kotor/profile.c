#include "games/kotor/profile.h"

#include "base/log.h"
#include "base/paths.h"
#include "base/settings.h"
#include "games/kotor/memory/executable.h"
#include "games/kotor/memory/repairs.h"
#include "games/kotor/pacing.h"
#include "games/kotor/record/keeper.h"
#include "games/kotor/screen.h"
#include "games/kotor/shaders.h"
#include "games/kotor/shrink.h"
#include "games/kotor/vertex/hook.h"
#include "state/quirks.h"

static int profile = PROFILE_AUTO;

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

static void turn_on(void)
{
    allow_for_habits();
    close_gates();
    kotor_screen_install();
    kotor_vertex_install();
    kotor_shaders_read_settings();
    if (settings.repairs)
        quirks.repair_program = repairs_attempt;
    ati_shader_adapter = kotor_adapt_shader;
    /* NVIDIA's drivers did so. With the border blended in, pure white glows at half strength. */
    quirks.clamp_to_edge = settings.look == LOOK_GEFORCE;
    if (settings.shrink)
        shrink_install();
    kotor_pacing_install();
}

static void choose(bool is_kotor)
{
    log_line(LOG_INFO, "profile: %s", is_kotor ? "kotor" : "generic");
    profile = is_kotor ? PROFILE_KOTOR : PROFILE_GENERIC;
    if (is_kotor)
        turn_on();
}

static void look_at_program(void)
{
    const struct image image = running_image();

    if (profile == PROFILE_AUTO)
        choose(!image_difference(&image));
}

void kotor_profile_install(void)
{
    keeper_find_files();
    kotor_pacing_watch_mods();
    quirks.look_at_program = look_at_program;
    if (settings.profile != PROFILE_AUTO)
        choose(settings.profile == PROFILE_KOTOR);
    else if (module_is_named(NULL, L"swkotor.exe"))
        choose(true);
}
