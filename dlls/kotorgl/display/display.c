#include "display/display.h"

#include "base/log.h"
#include "base/notice.h"
#include "base/settings.h"
#include "display/cursor.h"
#include "display/full_screen.h"
#include "display/jobs.h"
#include "display/modes.h"
#include "display/movies.h"
#include "display/pointer.h"
#include "display/safe_mode.h"
#include "display/window_calls.h"

static const struct import_hook *const hooks[] = {
    mode_hooks, window_hooks, pointer_hooks, cursor_hooks, movie_hooks, safe_mode_hooks, NULL,
};

void display_install(bool (*can_scale)(SIZE screen))
{
    const char *failed = "a thread-local slot";

    if (settings.display == DISPLAY_OFF || (settings.display == DISPLAY_AUTO && !display_game))
        return;
    /* It stays in a window, or changes the mode by a call that would find the list a lie. */
    if (!has_import(NULL, "user32.dll", "ChangeDisplaySettingsA")) {
        log_line(LOG_DEBUG,
                 "no virtual display: the program does not import ChangeDisplaySettingsA");
        return;
    }
    display_can_scale = can_scale;
    if (!window_calls_prepare() || !replace_imports(hooks, &failed)) {
        log_line(LOG_WARN, "no virtual display, because %s could not be taken over", failed);
        notice_post("The picture cannot be fitted to the screen. See kotorgl.log.");
    }
}

static void note_swap(struct context *context, struct surface *window)
{
    (void)context;
    full_screen_note_swap(window->window);
    pointer_note_swap();
    safe_mode_note_swap();
}

const struct surface_listener display_listener = {.before_swap = note_swap};
