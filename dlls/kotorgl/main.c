/* Loading kotorgl.dll, and wiring its layers together. */
#include "api/entry_points.h"
#include "api/wgl/first_use.h"
#include "base/log.h"
#include "base/opengl32_name.h"
#include "base/settings.h"
#include "base/settings_file.h"
#include "base/wgl_lock.h"
#include "debug/observer.h"
#include "debug/panel_actions.h"
#include "display/display.h"
#include "display/safe_mode.h"
#include "emulate/pbuffer/views.h"
#include "frame/brightness.h"
#include "frame/movies.h"
#include "frame/ramp.h"
#include "frame/reduce.h"
#include "frame/resolve.h"
#include "frame/window_target.h"
#include "frame/zink.h"
#include "games/choice.h"
#include "host/batch.h"
#include "host/host.h"
#include "host/roads.h"
#include "overlay/overlay.h"

/* A new pass is a row here. At a swap they run from the top down. */
static const struct surface_listener *const listeners[] = {
    &observer_before_passes,
    /* Scales the window target, if there is one, to the window. */
    &present_listener,
    &brightness_listener,
    &observer_after_passes,
    /* After the ramp and the dumps, so that neither sees it. */
    &overlay_listener,
    /* After the last pass that reads the window target, since it may replace it. */
    &window_target_listener,
    /* After brightness, which may change the window before it is read. */
    &reduce_listener,
    &resolve_listener,
    &pbuffer_listener,
    &display_listener,
    /* After any pass that draws as a context is left. */
    &zink_listener,
    NULL,
};

/* The hooks and the pointers that the program holds outlive any FreeLibrary of the program's. */
static void pin(HINSTANCE module)
{
    HMODULE pinned;

    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_PIN | GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS,
                       (const void *)module, &pinned);
}

static bool start(HINSTANCE own_module)
{
    settings_load(profile_choices);
    pin(own_module);
    claim_opengl32_name();
    InitializeCriticalSection(&wgl_lock);
    surfaces_set_listeners(listeners);
    if (!settings.decline)
        observer_install();
    context_slot = TlsAlloc();
    if (context_slot == TLS_OUT_OF_INDEXES || !host_load() || !roads_start(own_module))
        return false;

    if (settings.decline) {
        log_line(LOG_INFO, "standing aside, because the settings ask for it");
        layer_stands_aside = true;
        return true;
    }
    safe_mode_load();
    overlay_install();
    panel_actions_install();
    profile_install();
    display_install(scaling_is_possible);
    if (settings.brightness) {
        ramp_install();
        movies_install();
    }
    return true;
}

BOOL WINAPI DllMain(HINSTANCE module, DWORD reason, void *reserved)
{
    (void)reserved;
    if (reason == DLL_PROCESS_ATTACH)
        return start(module);
    if (reason == DLL_THREAD_DETACH) {
        batch_detach_thread();
        observer_detach_thread();
    }
    if (reason == DLL_PROCESS_DETACH) {
        safe_mode_note_exit();
        log_missing_names();
        observer_finish();
    }
    return TRUE;
}
