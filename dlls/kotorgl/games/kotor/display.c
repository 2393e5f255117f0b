#include "games/kotor/display.h"

#include "base/log.h"
#include "base/paths.h"
#include "base/settings.h"
#include "display/jobs.h"
#include "games/kotor/description.h"
#include "games/kotor/memory/display_patches.h"
#include "games/kotor/memory/mods.h"
#include "games/profile_names.h"
#include "games/running_image.h"

/* A widescreen patch lets the game take this mode, but only if it is listed. */
static struct display_mode configured_mode(void)
{
    static const WCHAR section[] = L"" KOTOR_INI_SECTION;
    WCHAR path[PATH_LENGTH];

    if (!path_beside_game(L"" KOTOR_INI, path))
        return (struct display_mode){0};
    return (struct display_mode){32, GetPrivateProfileIntW(section, L"Width", 0, path),
                                 GetPrivateProfileIntW(section, L"Height", 0, path),
                                 GetPrivateProfileIntW(section, L"RefreshRate", 60, path)};
}

static bool has_patch(enum display_patch_kind kind)
{
    const struct image image = running_image();

    return !image_difference(&image) && image_has_display_patch(&image, kind);
}

static unsigned jobs_of_mods(void)
{
    enum { PATCHING_MILLISECONDS = 100 };

    /* In Steam's build it patches from a thread, which looks at the game every 15 ms. */
    if (patch_manager_is_present())
        Sleep(PATCHING_MILLISECONDS);
    /* It changes the mode and sizes the window from a DLL of its own, past the hooks. */
    if (has_patch(PATCH_ALT_TAB)) {
        log_line(LOG_WARN, "no virtual display, because the Alt Tab Patch changes the mode itself");
        return ALL_JOBS;
    }
    if (kmrp_is_present()) {
        log_line(LOG_INFO, "display: modes, the picture and the size of movies are left to KMRP");
        return JOB_MODES | JOB_MOVIES;
    }
    /* That is a window, and needs no more than to be left alone. */
    if (has_patch(PATCH_BORDERLESS))
        log_line(LOG_INFO,
                 "display: with FullScreen=0, the window is left to the borderless patch");
    if (!has_patch(PATCH_MOVIES))
        return 0;
    log_line(LOG_INFO, "display: at the screen's own size, movies are left to the Movie Patch");
    return JOB_MOVIES;
}

void kotor_display_install(void)
{
    static const struct display_game kotor = {configured_mode, jobs_of_mods};

    display_game = &kotor;
}

void kotor_display_install_if_recognized(void)
{
    const struct image image = running_image();

    if (settings.profile == PROFILE_AUTO && !image_difference(&image))
        kotor_display_install();
}
