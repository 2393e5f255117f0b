#include "doctor/mangohud.h"

#include <stdlib.h>
#include <string.h>

#include "doctor/findings.h"
#include "games/kotor/description.h"
#include "install/settings_file.h"
#include "util/files.h"
#include "util/locations.h"
#include "util/privacy.h"

static bool uses_mangohud(const struct steam_options *options)
{
    const char *switched_on = option_variable(options, "MANGOHUD");
    bool found = switched_on && strcmp(switched_on, "1") == 0;
    for (size_t i = 0; i < options->programs.count; i++)
        found |= strcmp(options->programs.items[i], "mangohud") == 0;
    return found;
}

/* Of a list of limits, the first holds at the start. */
static int limit_in(const char *settings, const char *separators, int limit)
{
    struct strings entries = split(settings ? settings : "", separators);
    for (size_t i = 0; i < entries.count; i++) {
        const char *rest =
            after_prefix(entries.items[i] + strspn(entries.items[i], " \t"), "fps_limit");
        if (rest && rest[strspn(rest, " \t")] == '=')
            limit = atoi(strchr(rest, '=') + 1);
    }
    return limit;
}

static const char *settings_file(const struct game *game, const struct steam_options *options)
{
    const char *named = option_variable(options, "MANGOHUD_CONFIGFILE");
    if (named)
        return read_text(named);
    const char *folder = text("%s/MangoHud", xdg_directory("XDG_CONFIG_HOME", ".config"));
    const char *program = basename(game->executable);
    const char *own =
        read_text(text("%s/wine-%.*s.conf", folder, (int)strcspn(program, "."), program));
    return own ? own : read_text(text("%s/MangoHud.conf", folder));
}

/* 0 for none. */
static int mangohud_limit(const struct game *game, const struct steam_options *options)
{
    const char *forced = option_variable(options, "MANGOHUD_FPS_LIMIT");
    const char *settings = option_variable(options, "MANGOHUD_CONFIG");
    bool reads_file = !settings || strstr(settings, "read_cfg");
    return forced ? atoi(forced)
                  : limit_in(settings, ",:;",
                             reads_file ? limit_in(settings_file(game, options), "\n", 0) : 0);
}

/* 0 for none. */
static int own_cap(const struct game *game, const struct steam_options *options)
{
    struct settings_reading reading = *read_settings(settings_path(game), NULL);
    for (size_t i = 0; i < options->environment.count; i++)
        settings_read_variable(&reading, options->environment.items[i]);
    if (reading.values.fps_cap != FPS_CAP_AUTO)
        return reading.values.fps_cap;
    const char *patches = find_in_any_case(game->directory, "patches");
    bool is_mended = find_in_any_case(game->directory, HIGH_FPS_FIXES_MODULE) ||
                     (patches && find_in_any_case(patches, HIGH_FPS_FIXES_MODULE));
    return is_mended ? 0 : KOTOR_FRAME_CAP;
}

void examine_mangohud(const struct game *game, const struct steam_options *options)
{
    int limit = uses_mangohud(options) ? mangohud_limit(game, options) : 0;
    int cap = limit > 0 ? own_cap(game, options) : 0;
    if (cap == 0 || limit <= cap)
        return;
    const char *lift = option_variable(options, "KOTORGL_FPS_CAP")
                           ? "Set KOTORGL_FPS_CAP=0 in the launch options."
                           : run_this("config fps_cap=0 --game", game->directory);
    found_warning(
        "mangohud-limit",
        text("Above %d, characters may stay stuck after a fight. To leave it to MangoHud:\n%s",
             KOTOR_FRAME_CAP, lift),
        "MangoHud's fps_limit is %d, but kotorgl's fps_cap holds the game to %d.", limit, cap);
    add_fact("limit", text("%d", limit));
    add_fact("cap", text("%d", cap));
}
