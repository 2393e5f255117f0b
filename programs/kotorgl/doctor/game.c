/* Each copy of the game: what it is, and whether the layer would load into it. */
#include <string.h>

#include "doctor/examinations.h"
#include "doctor/findings.h"
#include "game/build.h"
#include "install/settings_file.h"
#include "install/state.h"
#include "util/privacy.h"

/* Returns whether the executable has been patched, or has mods that may patch it. */
static bool examine_build(const struct game *game)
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

    const struct known_build *known = game->description->builds;
    while (known->sha256 && !(build.sha256 && strcmp(known->sha256, build.sha256) == 0))
        known++;
    return build.mods.count > 0 || (build.is_recognized && !known->sha256);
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

static void examine_game(const struct game *game)
{
    found_ok("game", "%s, from %s", game->executable, launcher_name(game));
    add_fact("path", game->directory);
    add_fact("launcher", launcher_name(game));
    bool is_patched = examine_build(game), is_prepared_at_start = examine_launch(game);
    examine_dlls(game, is_prepared_at_start);
    examine_game_ini(game, is_prepared_at_start, is_patched);
    found_note("settings", "Its settings are in %s", settings_path(game));
    add_fact("path", settings_path(game));
    examine_safe_mode(game);
    examine_last_log(game);
}

void examine_games(const struct game *games, const char *command)
{
    if (!games)
        found_warning("game-none", run_this(text("%s GAME_DIR", command), NULL),
                      "Steam, Heroic, Lutris, Bottles and the Wine prefixes have no %s.",
                      known_executables());
    for (const struct game *game = games; game; game = game->next)
        examine_game(game);
}
