#include "launch/launch.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "game/known.h"
#include "game/program.h"
#include "install/effects.h"
#include "install/placement.h"
#include "install/shadow.h"
#include "launch/environment.h"
#include "util/files.h"
#include "util/locations.h"
#include "util/text.h"

static const char *default_wine_prefix(void)
{
    if (variable("WINEPREFIX"))
        return variable("WINEPREFIX");
    return text("%s/.wine", variable("HOME") ? variable("HOME") : "");
}

/* Returns the word that starts the program with the layer beside it. */
static char *prepare_program(const char *word, const char *path)
{
    const char *directory = absolute_path(directory_of(path));
    /* Only a warning, since a 64-bit launcher may start a 32-bit game. */
    if (is_64_bit_program(path))
        notice("%s is a 64-bit program, and only 32-bit programs can load the layer", word);
    warn_if_invalid_on_windows(directory);

    /* Wine splits the path on which it looks for DLLs at each semicolon. */
    bool searchable = !strchr(directory, ';');
    if (searchable && place_dlls(directory)) {
        offer_soft_shadows(directory);
        bool only_looks_like_a_drive = has_drive_letter(word) && is_regular_file(word);
        return text("%s", only_looks_like_a_drive ? path : word);
    }

    const char *shadow = make_shadow(directory);
    notice("%s %s, so the program starts from %s, where the log and settings are too", directory,
           searchable ? "is read-only" : "has a semicolon in it", shadow);
    return text("%s%s/%s", has_drive_letter(word) ? "Z:" : "", shadow, basename(path));
}

void become(char **command, const char *cure_if_missing)
{
    execvp(command[0], command);
    bool missing = errno == ENOENT;
    notice("cannot run %s: %m%s", command[0], missing ? cure_if_missing : "");
    exit(missing ? EXIT_NOT_FOUND : EXIT_CANNOT_RUN);
}

static _Noreturn void start_with_layer(char **command, const char *cure_if_missing)
{
    if (!libraries_fit_in_a_list())
        notice("WINEDLLPATH cannot hold the colon in %s, so the layer may take its slower, direct "
               "road. Move kotorgl to a path without one.",
               library_directory());
    add_layer_to_environment();
    become(command, cure_if_missing);
}

void launch_program(const char *program, char **arguments)
{
    const char *path = resolve_program(program, default_wine_prefix(), ".");
    if (!path)
        fail("cannot run %s: %s", program,
             is_directory(program) ? "it is a folder; name the .exe in it" : "no such file");
    if (is_part_of_wine(path))
        fail("%s is part of Wine; to start a game with it, use kotorgl run -- wine ...", program);

    size_t count = 0;
    while (arguments[count])
        count++;
    char *command[count + 3];
    command[0] = text("%s", variable("WINE") ? variable("WINE") : "wine");
    command[1] = prepare_program(program, path);
    memcpy(command + 2, arguments, (count + 1) * sizeof *arguments);
    start_with_layer(command, "\nInstall Wine with its 32-bit libraries, or set WINE to its path.");
}

/* The file of a word that could be the game, or NULL. */
static const char *resolve_game(const char *word, const char *wine_prefix)
{
    const char *extension = strrchr(word, '.');
    if (!extension || strcasecmp(extension, ".exe") != 0)
        return NULL;
    const char *path = resolve_program(word, wine_prefix, ".");
    if (!path && variable("STEAM_COMPAT_INSTALL_PATH"))
        path = resolve_program(word, wine_prefix, variable("STEAM_COMPAT_INSTALL_PATH"));
    return path && !is_part_of_wine(path) ? path : NULL;
}

/* For a script, or another command whose words do not show the game. */
static void prepare_unnamed_game(void)
{
    const char *directory = variable("STEAM_COMPAT_INSTALL_PATH");
    if (!directory && game_in("."))
        directory = ".";
    if (!directory)
        notice("the command names no .exe that exists, so the layer was put beside none. "
               "Name the game in the command, or set STEAM_COMPAT_INSTALL_PATH to its folder.");
    else if (!place_dlls(directory))
        notice("%s is read-only and the command names no .exe, so the layer could not be put in "
               "place. Name the game in the command.",
               directory);
    else
        offer_soft_shadows(directory);
}

void launch_command(char **command)
{
    if (!command[0])
        fail_usage("a command is needed after --");
    const char *proton_data = variable("STEAM_COMPAT_DATA_PATH");
    const char *wine_prefix = proton_data ? text("%s/pfx", proton_data) : default_wine_prefix();

    /* The first program is the game. The words after it are its own, and are left alone. */
    const char *path = NULL;
    char **word = command;
    for (; *word && !(path = resolve_game(*word, wine_prefix)); word++) {
        const char *assigned_prefix = after_prefix(*word, "WINEPREFIX=");
        if (assigned_prefix)
            wine_prefix = assigned_prefix;
        *word = add_layer_to_assignment(*word);
    }
    if (path)
        *word = prepare_program(*word, path);
    else
        prepare_unnamed_game();
    start_with_layer(command, "");
}
