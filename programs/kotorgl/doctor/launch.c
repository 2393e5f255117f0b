/* Whether the game's launcher starts it with the layer, by that launcher's saved settings. */
#include "doctor/examinations.h"
#include "doctor/findings.h"
#include "doctor/mangohud.h"
#include "launchers/configure.h"
#include "steam/settings.h"
#include "steam/tool_folder.h"
#include "util/privacy.h"

static void examine_launcher_files(const struct game *game)
{
    for (const struct launcher_file *file = find_launcher_files(game); file; file = file->next) {
        if (file->loads_layer)
            found_ok("launch", "%s starts it with an override for opengl32.", file->launcher_name);
        else
            found_warning(
                "launch-plain",
                text("Close %s. %s", file->launcher_name, run_this("install", game->directory)),
                "By its saved settings, %s starts it without the layer.", file->launcher_name);
        add_fact("path", file->path);
    }
}

static void report_faults(const struct game *game, const struct steam_options *options)
{
    const char *cure =
        text("%s\nThen set the launch options that it prints, which have yours mended.",
             run_this("install", game->directory));
    for (const struct options_fault *fault = options->faults; fault; fault = fault->next) {
        found_problem("launch-options", cure, "Steam's launch options are at fault. %s",
                      fault->text);
        add_fact("cause", fault->id);
    }
}

static void report_plain_start(const struct steam *steam)
{
    /* Only a warning, since Steam may save its settings late. */
    found_warning("launch-plain",
                  read_tool_folder(steam).installed ? PICK_THE_TOOL
                                                    : text("%s\nThen restart Steam. " PICK_THE_TOOL,
                                                           run_this("steam-tool", NULL)),
                  "By its saved settings, Steam starts it without the layer.");
}

static bool examine_steam_launch(const struct game *game)
{
    const char *app_id = game->description->steam_app_id;
    const char *saved = saved_launch_options(game->steam, app_id);
    struct steam_options options = read_steam_options(saved ? saved : "");
    bool has_tool = is_tool_picked(game->steam, app_id);
    bool is_stale = !has_tool && has_former_name_picked(game->steam, app_id);

    if (is_stale)
        found_problem(
            "launch-former-name",
            read_tool_folder(game->steam).installed
                ? "Restart Steam. " PICK_THE_TOOL
                : "In the game's Properties, under Compatibility, pick a Proton.",
            "Steam has kotorgl picked under its former internal name, which no tool has now.");
    /* With the tool picked, only what keeps the game from starting matters. */
    if (options.faults && (!has_tool || options.line.open_quote))
        report_faults(game, &options);
    else if (has_tool || options.verdict >= OPTIONS_WITH_RUN)
        found_ok("launch", "Steam starts it with %s.",
                 has_tool                              ? "the compatibility tool"
                 : options.verdict == OPTIONS_WITH_RUN ? "kotorgl run"
                                                       : "an override for opengl32");
    else if (!saved || !has_readable_settings(game->steam) || options.verdict == OPTIONS_UNKNOWN)
        found_note("launch-unknown", "Steam's settings for it cannot be read.");
    else if (!is_stale)
        report_plain_start(game->steam);
    examine_mangohud(game, &options);
    return has_tool || options.verdict == OPTIONS_WITH_RUN;
}

bool examine_launch(const struct game *game)
{
    examine_launcher_files(game);
    if (game->is_leftover)
        found_note("game-leftover",
                   "Steam starts another copy: its manifest does not name this one.");
    return is_steams_own(game) && !game->is_leftover && examine_steam_launch(game);
}
