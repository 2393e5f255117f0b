#include "games/kotor/pacing.h"

#include "base/log.h"
#include "base/modules.h"
#include "base/settings.h"
#include "games/kotor/description.h"
#include "host/gl.h"
#include "state/quirks.h"

/* A mod that mends those faults. The Patch Manager may load it at any time. */
static struct module_watch high_fps_fixes = {.name = L"" HIGH_FPS_FIXES_MODULE};

/* What has happened since the last swap, in the context that made it. */
static struct frame {
    const struct context *context;
    bool drew_before_clear, has_cleared, has_scene;
} frame;

void pacing_note_draw(const struct context *context)
{
    if (context == frame.context && !frame.has_cleared)
        frame.drew_before_clear = true;
}

void pacing_note_clear(const struct context *context, GLbitfield mask)
{
    if (context == frame.context && mask & GL_COLOR_BUFFER_BIT)
        frame.has_cleared = true;
}

void pacing_note_scene(const struct context *context)
{
    if (context == frame.context)
        frame.has_scene = true;
}

/* A load or a save swaps once for each step of its work, so a wait only makes it longer. The
 * routine that does so draws the screen again after its swap, and the next step clears that away
 * unseen. Menus and play begin with the clear. No address is involved, so this holds in any build,
 * and behind any mod that hooks SwapBuffers. */
static bool is_load_screen(void)
{
    return frame.drew_before_clear && frame.has_cleared && !frame.has_scene;
}

static int choose_frame_cap(const struct context *context)
{
    bool is_loading = context == frame.context && is_load_screen();

    frame = (struct frame){.context = context};
    if (is_loading) {
        LOG_ONCE(LOG_DEBUG, "a load screen is swapped without waiting");
        return 0;
    }
    if (settings.fps_cap != FPS_CAP_AUTO)
        return settings.fps_cap;
    if (!high_fps_fixes.is_loaded)
        return KOTOR_FRAME_CAP;
    LOG_ONCE(LOG_INFO, "no cap on the frame rate, because High FPS Fixes is loaded");
    return 0;
}

void kotor_pacing_watch_mods(void)
{
    watch_module(&high_fps_fixes);
}

void kotor_pacing_install(void)
{
    quirks.choose_frame_cap = choose_frame_cap;
}
