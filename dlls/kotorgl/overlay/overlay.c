#include "overlay/overlay.h"

#include "base/background.h"
#include "base/settings_file.h"
#include "overlay/compositor.h"
#include "overlay/direct_input.h"
#include "overlay/gamepad.h"
#include "overlay/hud.h"
#include "overlay/input.h"
#include "overlay/notices.h"
#include "overlay/panel.h"
#include "state/quirks.h"

static struct {
    SRWLOCK lock;
    bool has_player, has_greeted;
} overlay = {.lock = SRWLOCK_INIT};

void overlay_install(void)
{
    direct_input_watch();
}

void overlay_welcome_player(void)
{
    overlay.has_player = true;
    gamepad_watch_for_chord();
}

static void show_sheets(struct context *context, struct surface *window)
{
    const bool wants_notices = overlay.has_player && settings.notice;
    const struct sheet *sheets[SHEET_COUNT] = {0};

    if (wants_notices && !overlay.has_greeted) {
        overlay.has_greeted = true;
        notices_greet();
    }
    const bool has_panel = panel_advance(context, window->window), has_hud = hud_advance();
    const bool has_notice = notices_advance(wants_notices);
    if (has_panel || has_hud || has_notice) {
        const SIZE size = window_size(window->window);
        sheets[SHEET_OF_HUD] = has_hud ? hud_paint(drawn_window(context), size) : NULL;
        sheets[SHEET_OF_PANEL] = has_panel ? panel_paint(size) : NULL;
        sheets[SHEET_OF_NOTICE] = has_notice ? notices_paint(size) : NULL;
        sheets[SHEET_OF_POINTER] = has_panel ? panel_paint_pointer(window->window, size) : NULL;
    }
    /* A panel that cannot be seen must not keep the input. */
    if (!compositor_draw(context, window, sheets) && has_panel)
        input_open_panel(false);
}

/* Settings change only here, between two frames. */
static void before_swap(struct context *context, struct surface *window)
{
    if (!window->window || !TryAcquireSRWLockExclusive(&overlay.lock))
        return;

    const DWORD last_error = GetLastError();
    background_keep_alive();
    settings_follow_file();
    if (settings.panel_key)
        direct_input_intercept();
    show_sheets(context, window);
    if (quirks.follow_changes)
        quirks.follow_changes(context);
    /* Last, since a screenshot or a change can take long. */
    input_follow_window(window->window);
    SetLastError(last_error);
    ReleaseSRWLockExclusive(&overlay.lock);
}

const struct surface_listener overlay_listener = {.before_swap = before_swap};
