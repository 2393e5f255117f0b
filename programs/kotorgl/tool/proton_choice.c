#include "tool/proton_choice.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "util/dialog.h"
#include "util/files.h"
#include "util/path_word.h"

static bool is_found_unasked(const struct steam *steam)
{
    const struct steam *usual = find_steams();
    while (usual && !is_same_file(usual->root, steam->root))
        usual = usual->next;
    return usual;
}

/* Ends a sentence that has begun with something like "To cure that,". */
static const char *set_up_again(const struct tool_folder *tool, const struct steam *steam)
{
    const char *command = text("%s/bin/kotorgl", tool->path);
    bool has_command = access(command, X_OK) == 0;
    return text("run this and restart Steam:\n    %s steam-tool%s%s",
                has_command ? path_word(command) : "kotorgl",
                is_found_unasked(steam) ? "" : text(" --steam %s", path_word(steam->root)),
                has_command ? "\nOr double-click kotorgl's setup.sh, and choose to update." : "");
}

static const char *mount_advice(const struct steam *steam, const char *wanted)
{
    const char *paths = "";
    if (wanted && wanted[0] == '/' && !is_directory(directory_of(wanted)))
        paths = path_word(wanted);
    for (size_t i = 0; !wanted && i < steam->missing_libraries.count; i++)
        paths = join_lists(paths, ':', path_word(steam->missing_libraries.items[i]));
    return *paths ? text("\nIf it is in a library that Steam's container cannot see, set this "
                         "launch option:\n    STEAM_COMPAT_MOUNTS=%s %%command%%",
                         paths)
                  : "";
}

static const char *or_none(const char *runtime)
{
    return *runtime ? runtime : "none";
}

static const char *why_not(const struct tool_folder *tool, struct proton_pick pick,
                           const char *wanted)
{
    if (pick.wanted)
        return text(
            "%s needs the Steam Linux Runtime of app %s, but this tool is set up for app %s.",
            pick.wanted->name, or_none(pick.wanted->runtime), or_none(tool->runtime));
    return wanted[0] == '/' ? text("The Proton in %s has gone.", wanted)
                            : text("There is no Proton named %s.", wanted);
}

static const char *wanted_proton(const struct tool_folder *tool, const struct steam *steam)
{
    const char *named = variable("KOTORGL_PROTON");
    if (named)
        named = text("%.*s", (int)strlen(named) - (named[strlen(named) - 1] == '/'), named);
    unsetenv("KOTORGL_PROTON"); /* The layer would take it for a misspelt setting. */
    if (!named && tool->choice_is_damaged)
        notice("%s/" TOOL_CHOICE " is damaged, or of another version.\nTo write it again, %s",
               tool->path, set_up_again(tool, steam));
    return named ? named : tool->proton;
}

const struct proton *choose_proton(const struct tool_folder *tool, bool player_waits)
{
    const char *root = variable("STEAM_COMPAT_CLIENT_INSTALL_PATH");
    const struct steam *steam = read_steam(root ? root : directory_of(directory_of(tool->path)));
    const char *wanted = wanted_proton(tool, steam);
    struct proton_pick pick = pick_proton(tool, steam, wanted);
    const char *cause = wanted && pick.is_substitute ? why_not(tool, pick, wanted) : NULL;
    if (pick.proton && cause)
        notice("%s\n%s takes its place, as the nearest.\nTo settle that, %s%s", cause,
               pick.proton->name,
               wanted == tool->proton ? set_up_again(tool, steam)
                                      : "correct KOTORGL_PROTON in the launch options.",
               mount_advice(steam, wanted));
    if (pick.proton)
        return pick.proton;

    const char *message = join_lists(
        cause, '\n',
        text("The game cannot start: no Proton runs in this tool's Steam Linux Runtime (app %s).\n"
             "To use a Proton that you have, %s%s",
             or_none(tool->runtime), set_up_again(tool, steam), mount_advice(steam, wanted)));
    notice("%s", message);
    if (player_waits && has_dialogs())
        show_error(message);
    exit(EXIT_FAILURE);
}
