#include "games/kotor/live.h"

#include "base/settings_file.h"
#include "emulate/pbuffer/calls.h"
#include "games/kotor/replacement.h"
#include "games/kotor/shaders.h"
#include "games/kotor/shrink.h"
#include "state/quirks.h"
#include "state/texture_parameters.h"

static uint32_t settings_seen, change_count;

/* The count of changes that a context's objects have followed. */
static struct context_part followed_part = {.size = sizeof(uint32_t)};

/* For the objects that the game creates from now on. */
static void read_settings(void)
{
    kotor_shaders_read_settings();
    /* NVIDIA's drivers did so. With the border blended in, pure white glows at half strength. */
    quirks.clamp_to_edge = settings.look == LOOK_GEFORCE;
    shrink_switch(settings.shrink);
}

static void follow_changes(struct context *context)
{
    if (replacements_have_changed() || settings_seen != settings_version()) {
        settings_seen = settings_version();
        change_count++;
        read_settings();
    }
    uint32_t *followed = change_count ? obtain_part(context, &followed_part) : NULL;
    if (!followed || *followed == change_count)
        return;
    pbuffers_adapt_again(context);
    if (kotor_adapt_shaders_again(context) && textures_follow_clamp_quirk(context))
        *followed = change_count;
}

void kotor_live_install(void)
{
    read_settings();
    replacements_watch();
    quirks.follow_changes = follow_changes;
}
