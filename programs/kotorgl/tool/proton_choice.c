#include "tool/proton_choice.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "launch/environment.h"
#include "util/files.h"

/* Ends a sentence that has begun with something like "To cure that,". */
static const char *set_up_again(const struct tool_folder *tool)
{
    const char *command = text("%s/bin/kotorgl", tool->path);
    return text("run this and restart Steam:\n    %s steam-tool",
                access(command, X_OK) == 0 ? quoted_word(command) : "kotorgl");
}

static const char *mount_option(const char *paths)
{
    return text("    STEAM_COMPAT_MOUNTS=%s %%command%%", quoted_word(paths));
}

static const struct proton *choose_newest(const struct tool_folder *tool, const struct steam *steam,
                                          const struct proton *protons)
{
    const struct proton *proton = newest_for_runtime(protons, tool->runtime);
    if (proton)
        return proton;
    const char *unseen = "";
    for (size_t i = 0; i < steam->missing_libraries.count; i++)
        unseen = join_lists(unseen, ':', steam->missing_libraries.items[i]);
    fail("found no Proton that runs in this tool's Steam Linux Runtime (app %s).\n"
         "To use the newest Proton that you have, %s\n"
         "Or install one for this runtime: Proton 8, 9 and 10 are for app 1628350.%s",
         tool->runtime, set_up_again(tool),
         *unseen ? text("\nIf there is one in a library that Steam's container cannot see, set "
                        "this launch option:\n%s",
                        mount_option(unseen))
                 : "");
}

static _Noreturn void report_missing(const struct tool_folder *tool, const struct proton *protons,
                                     const char *wanted)
{
    if (wanted[0] != '/') {
        const char *list = "";
        for (; protons; protons = protons->next)
            list = text("%s\n%s", list, protons->directory);
        fail("found no Proton named %s. These are installed:%s", wanted, list);
    }
    if (!is_directory(directory_of(wanted)))
        fail("Steam's container cannot see the Proton in %s.\n"
             "Set this launch option for the game:\n%s\n"
             "If that Proton or its drive is gone, %s",
             wanted, mount_option(wanted), set_up_again(tool));
    fail("the Proton in %s has gone.\nInstall it again, or to choose another, %s\n"
         "If it is still there, this launch option lets Steam's container see it:\n%s",
         wanted, set_up_again(tool), mount_option(wanted));
}

static const struct proton *choose_named(const struct tool_folder *tool,
                                         const struct proton *protons, const char *name)
{
    const char *wanted = text("%.*s", (int)strlen(name) - (name[strlen(name) - 1] == '/'), name);
    /* The container has the host's /usr under /run/host. */
    const char *on_host = text("/run/host%s", wanted);
    bool is_on_host = wanted[0] == '/' && !proton_at(wanted) && proton_at(on_host);
    const struct proton *proton = find_proton_again(protons, is_on_host ? on_host : wanted);
    if (!proton)
        report_missing(tool, protons, wanted);
    return proton;
}

static const char *or_none(const char *runtime)
{
    return *runtime ? runtime : "none";
}

const struct proton *choose_proton(const struct tool_folder *tool)
{
    const char *named = variable("KOTORGL_PROTON");
    if (!named && tool->choice_is_damaged)
        fail("%s/" TOOL_CHOICE " is damaged, or of another version.\nTo write it again, %s",
             tool->path, set_up_again(tool));
    named = named ? text("%s", named) : tool->proton;
    unsetenv("KOTORGL_PROTON"); /* The layer would take it for a misspelt setting. */

    const char *tools = directory_of(tool->path);
    const char *root = variable("STEAM_COMPAT_CLIENT_INSTALL_PATH");
    const struct steam *steam = read_steam(root ? root : directory_of(tools));
    struct proton *protons = find_protons(steam);
    if (!is_same_file(tools, text("%s/compatibilitytools.d", steam->root)))
        add_protons_in(&protons, tools);

    const struct proton *proton =
        named ? choose_named(tool, protons, named) : choose_newest(tool, steam, protons);
    if (strcmp(proton->runtime, tool->runtime) != 0)
        fail("%s needs the Steam Linux Runtime of app %s,\n"
             "but this tool is set up for app %s.\nTo change that, %s",
             proton->directory, or_none(proton->runtime), or_none(tool->runtime),
             set_up_again(tool));
    return proton;
}
