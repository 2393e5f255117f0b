/* Each copy of the game: what it is, and whether the layer would load into it. */
#include <string.h>

#include "doctor/examinations.h"
#include "doctor/findings.h"
#include "doctor/steam_setup.h"
#include "game/build.h"
#include "install/state.h"
#include "steam/tool_folder.h"
#include "util/privacy.h"

static const char pick_the_tool[] = "In the game's Properties, under Compatibility, pick kotorgl.";

static void examine_build(const struct game *game)
{
    static const char restore[] = "Have the launcher verify the game's files, or install it again.";
    struct game_build build = read_game_build(game);
    if (build.problem)
        found_problem("build-unreadable", restore, "It cannot be read: %s", build.problem);
    else if (build.is_recognized)
        found_ok("build", "Its build is %s.", build.name);
    else
        found_warning("build-unknown",
                      text("Use version %s, as Steam and GOG sell it.", game->description->version),
                      "The layer makes no repairs in its memory, since it is %s.", build.name);
    add_fact("build", build.name);
    add_fact("sha256", build.sha256);

    for (size_t i = 0; i < build.mods.count; i++) {
        found_note("mod", "Mod: %s", build.mods.items[i]);
        add_fact("name", build.mods.items[i]);
    }
    if (build.rival)
        found_warning(build.rival->rival_id,
                      text("Remove %s, or kotorgl: both replace the game's ATI path.",
                           build.rival->rival_name),
                      "With %s there, the layer makes no repairs in memory.",
                      build.rival->rival_name);
}

static void report_neighbour(const struct install_state *state)
{
    /* The advice's first line says what is wrong, and the others what to do. */
    const char *advice = neighbour_advice(state), *end = strchrnul(advice, '\n');
    found_problem("install-blocked", *end ? end + 1 : "Make the file readable with chmod.", "%.*s",
                  (int)(end - advice), advice);
    add_fact("path", state->neighbour_path);
}

static void examine_dlls(const struct game *game, bool placed_at_start)
{
    struct install_state state = read_install_state(game->directory);
    const char *install = run_this("install", game->directory);
    bool has_layer = state.layer.state != DLL_MISSING;
    bool has_forwarder = state.forwarder.state != DLL_MISSING;

    if (neighbour_advice(&state))
        report_neighbour(&state);
    else if (is_installed(&state))
        found_ok("install", "This version of the layer is beside it%s.",
                 state.neighbour == NEIGHBOUR_CHAINED ? ", and ReShade loads that" : "");
    else if (placed_at_start)
        found_note("install-at-start", "The layer is put beside it whenever Steam starts it.");
    else if (has_layer && has_forwarder)
        found_warning("install-other-version", install, "Another version of the layer is there.");
    else if (has_layer || has_forwarder)
        found_problem("install-incomplete", install, "%s is missing.",
                      has_layer ? state.forwarder.path : state.layer.path);
    else
        found_warning("install-none", install, "The layer is not installed there.");

    if (state.record.problem)
        found_warning("install-record", "Do as that says before you install or uninstall.", "%s",
                      state.record.problem);
}

static void describe_launch(const struct steam *steam, enum steam_launch launch)
{
    static const char *const ways[] = {[LAUNCH_WITH_TOOL] = "the compatibility tool",
                                       [LAUNCH_WITH_RUN] = "kotorgl run",
                                       [LAUNCH_WITH_OVERRIDE] = "an override for opengl32"};
    if (launch == LAUNCH_UNKNOWN)
        found_note("launch-unknown", "Steam's settings for it cannot be read.");
    else if (launch != LAUNCH_PLAIN)
        found_ok("launch", "Steam starts it with %s.", ways[launch]);
    else
        /* Only a warning, since Steam may save its settings late. */
        found_warning(
            "launch-plain",
            read_tool_folder(steam).installed
                ? pick_the_tool
                : text("%s\nThen restart Steam. %s", run_this("steam-tool", NULL), pick_the_tool),
            "By its saved settings, Steam starts it without the layer.");
}

static void examine_game_ini(const struct game *game)
{
    struct game_ini ini = read_game_ini(game->directory);
    const char *name = ini.description->name;
    const char *enable = run_this("install --enable-effects", game->directory);
    if (ini.problem) {
        found_warning("ini-unreadable", "Move the file away, and let the game write a new one.",
                      "%s cannot be read: %s", ini.path, ini.problem);
    } else if (!ini.path) {
        found_note("ini-none", "There is no %s yet. Start the game, then ask again.", name);
    } else if (!ini.held) {
        found_ok("ini", "%s holds no effect off.", name);
    } else {
        const char *lines = "";
        for (const struct held_effect *held = ini.held; held; held = held->next)
            lines = text("%s\n    %s: %s%s%s", lines, held->effect, held->key,
                         held->value ? "=" : " is missing", held->value ? held->value : "");
        found_warning("ini-effects-off", enable, "%s holds these off:%s", name, lines);
    }
    if (ini.vertex_buffers_disabled)
        found_note("ini-no-buffers", "%s=1 costs speed, but no effect.",
                   ini.description->no_vertex_buffers_key);
}

static void examine_game(const struct game *game)
{
    found_ok("game", "%s, from %s", game->executable, launcher_name(game));
    add_fact("path", game->directory);
    add_fact("launcher", launcher_name(game));
    examine_build(game);

    /* A game inside a Wine prefix was added to Steam by hand, under an id of its own. */
    bool is_steams_own = game->steam && !game->wine_prefix;
    enum steam_launch launch = is_steams_own
                                   ? read_steam_launch(game->steam, game->description->steam_app_id)
                                   : LAUNCH_UNKNOWN;
    if (is_steams_own)
        describe_launch(game->steam, launch);
    examine_dlls(game, launch == LAUNCH_WITH_TOOL || launch == LAUNCH_WITH_RUN);
    examine_game_ini(game);
    examine_last_log(game);
}

void examine_games(const struct game *games)
{
    if (!games)
        found_warning("game-none", run_this("doctor GAME_DIR", NULL),
                      "Steam, Heroic, Lutris, Bottles and the Wine prefixes have no %s.",
                      known_executables());
    for (const struct game *game = games; game; game = game->next)
        examine_game(game);
}
