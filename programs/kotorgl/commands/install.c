#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "commands/commands.h"
#include "commands/game_arguments.h"
#include "commands/launch_options.h"
#include "game/program.h"
#include "game/search.h"
#include "games/kotor/description.h"
#include "install/effects.h"
#include "install/placement.h"
#include "install/state.h"
#include "util/locations.h"
#include "util/update.h"

#define ENABLE_EFFECTS "--enable-effects"

static void refuse_what_cannot_be_done(const struct install_state *state,
                                       const struct game_ini *ini, bool enable)
{
    if (state->record.problem)
        fail("cannot use %s: %s.", state->record.path, state->record.problem);
    if (enable && ini->problem && !ini->is_too_large)
        fail("cannot switch effects on in %s: %s.", ini->path, ini->problem);
    if (enable && !ini->path)
        fail("there is no %s yet to switch effects on in. Install without " ENABLE_EFFECTS
             ", start the game once, then try again.",
             ini->description->name);
}

/* The install record comes first, so that uninstall can undo an install that was killed. The
 * forwarder comes after the layer, since the game cannot start with the forwarder alone. */
static struct strings stage_files(struct update *update, struct install_state *state,
                                  const struct game_ini *ini, const struct launcher_file *files,
                                  bool enable)
{
    state->record.is_by_install = true;
    for (const struct launcher_file *file = files; file; file = file->next) {
        if (file->contents || is_regular_file(text("%s" BACKUP_SUFFIX, file->path)))
            add_string(&state->record.launcher_files, file->path);
    }
    struct strings keys = stage_effects(update, *ini, &state->record, enable && ini->contents);
    stage_copy(update, text("%s/" LAYER_DLL, library_directory()), state->layer.path, 0);
    if (state->neighbour != NEIGHBOUR_CHAINED)
        stage_copy(update, text("%s/" FORWARDER_DLL, library_directory()), state->forwarder.path,
                   0);
    for (const struct launcher_file *file = files; file; file = file->next) {
        if (file->contents)
            stage_launcher_file(update, file);
    }
    return keys;
}

static void describe_ini(const struct game *game, struct strings switched_on)
{
    const struct game_ini now = read_game_ini(game->directory), *ini = &now;
    if (ini->problem)
        notice("cannot check the effects in %s: %s.", ini->path, ini->problem);
    if (!ini->path) {
        printf("\nThere is no %s yet. Once the game has written one, run this again:\n%s\n",
               ini->description->name, ini->description->why_needed);
        return;
    }
    if (switched_on.count > 0)
        printf("\nSwitched on in %s:\n", basename(ini->path));
    for (size_t i = 0; i < switched_on.count; i++)
        printf("    %s=1\n", switched_on.items[i]);

    if (ini->held)
        printf("\nThese keys in %s hold effects off:\n", basename(ini->path));
    for (const struct held_effect *held = ini->held; held; held = held->next)
        printf("    %-28s%s\n",
               held->value ? text("%s=%.20s", held->key, held->value)
                           : text("%s (%s) ", held->key,
                                  is_unseen_by_game(ini, held->key) ? "unseen" : "missing"),
               held->effect);
    if (ini->held)
        printf("To switch them on, with the game closed:\n    %s install " ENABLE_EFFECTS " %s\n",
               own_command(), shell_word(game->directory));
    if (ini->vertex_buffers_disabled)
        printf("\n%s=1 costs speed, but no effect. It is the usual advice\n"
               "against a crash in character creation, so it is left alone.\n",
               ini->description->no_vertex_buffers_key);
}

static void warn_about_folder(const char *directory)
{
    if (strchr(directory, ';'))
        notice("Wine looks for no DLLs in a folder with a semicolon in its path. Rename it, or "
               "start the game with kotorgl run.");
    warn_if_invalid_on_windows(directory);
}

static int install(char **arguments)
{
    bool enable = false;
    const struct flag flags[] = {{ENABLE_EFFECTS, &enable}, {0}};
    const char *directory = parse_game_arguments(arguments, "install", flags);
    const struct game *game =
        choose_game(directory, enable ? "install " ENABLE_EFFECTS : "install");
    take_over_directory(game->directory);
    struct install_state state = refuse_foreign_dlls(game->directory);
    struct game_ini ini = read_game_ini(game->directory);
    refuse_what_cannot_be_done(&state, &ini, enable);

    const struct launcher_file *files = find_launcher_files(game);
    struct update update = {0};
    struct strings switched_on = stage_files(&update, &state, &ini, files, enable);
    bool changed = commit_update(&update);
    printf(changed ? "Installed " PACKAGE_STRING " in %s\n"
                   : PACKAGE_STRING " is already installed in %s\n",
           game->directory);
    if (state.neighbour == NEIGHBOUR_CHAINED)
        printf("ReShade keeps the name %s, and loads kotorgl.dll.\n",
               basename(state.neighbour_path));
    warn_about_folder(game->directory);
    describe_ini(game, switched_on);
    print_launch_options(game, files);
    return enable && ini.problem ? EXIT_FAILURE : EXIT_SUCCESS;
}

const struct command install_command = {
    .name = "install",
    .help = "  kotorgl install [" ENABLE_EFFECTS "] [GAME_DIR]\n"
            "      Put the layer into the game's folder, and set Lutris, Heroic or Bottles to\n"
            "      load it. For Steam or plain Wine, print the launch options to set.\n"
            "      Without GAME_DIR, look in Steam, Heroic, Lutris, Bottles and Wine prefixes.\n"
            "      " ENABLE_EFFECTS " also switches on what " KOTOR_INI " holds off.\n",
    .run = install,
};
