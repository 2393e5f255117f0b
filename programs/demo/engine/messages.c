#include "messages.h"

#include "display.h"
#include "events.h"
#include "movie.h"
#include "options.h"
#include "pointer.h"
#include "window.h"

bool restart_pending;

/* The game does not ask who has taken the focus, so its own movie window counts as leaving. */
static void handle_activation(bool is_active)
{
    static bool has_left;

    has_focus = is_active;
    if (!is_full_screen || has_left != is_active)
        return;
    has_left = !is_active;
    print_event(is_active ? "returned" : "left");
    if (is_active) {
        return_to_mode();
        set_brightness(options.brightness);
        restart_pending = true;
    } else {
        ShowWindow(render_window, SW_MINIMIZE);
        leave_mode();
        set_gamma(1);
    }
}

LRESULT CALLBACK handle_message(HWND window, UINT message, WPARAM wparam, LPARAM lparam)
{
    if (handle_pointer_message(window, message, wparam, lparam))
        return TRUE;

    switch (message) {
    case WM_CLOSE:
        PostQuitMessage(0);
        return 0;
    case WM_ACTIVATEAPP:
        handle_activation(wparam);
        return 0;
    case WM_SIZE:
        restart_pending |= wparam == SIZE_MAXIMIZED;
        return 0;
    case WM_WINDOWPOSCHANGED:
        refit_movie();
        break;
    case WM_GETMINMAXINFO:
        if (!options.fullscreen) {
            MINMAXINFO *limits = (MINMAXINFO *)lparam;
            limits->ptMinTrackSize = limits->ptMaxTrackSize = limits->ptMaxSize = framed_size();
        }
        return 0;
    default:
        break;
    }
    return DefWindowProcA(window, message, wparam, lparam);
}
