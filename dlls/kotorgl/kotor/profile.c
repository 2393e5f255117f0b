#include "kotor/profile.h"

#include "config/log.h"
#include "config/paths.h"
#include "config/settings.h"
#include "state/quirks.h"

void kotor_profile_install(void)
{
    bool is_kotor = settings.profile == PROFILE_AUTO ? module_is_named(NULL, L"swkotor.exe")
                                                     : settings.profile == PROFILE_KOTOR;

    log_line(LOG_INFO, "profile: %s", is_kotor ? "kotor" : "generic");
    if (!is_kotor)
        return;
    /* It reads GL_STENCIL_BITS once, and draws no shadows if that is 0. */
    quirks.window_stencil_bits = true;
    /* It never samples a pbuffer's texture after the release. */
    quirks.forget_released_images = true;
}
