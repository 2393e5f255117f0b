#include "launch/trial.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "launch/launch.h"
#include "launch/own_prefix.h"
#include "launch/probing.h"
#include "steam/tool_folder.h"
#include "util/files.h"
#include "util/locations.h"

/* A first run has to fill a Wine prefix, perhaps on an SD card. */
enum { TRIAL_SECONDS = 240 };

const struct wine *choose_trial_wine(void)
{
    for (const struct steam *steam = find_steams(); steam && !variable("WINE");
         steam = steam->next) {
        const struct proton *proton = proton_of_tool(steam);
        if (proton)
            return wine_of_proton(proton, steam);
    }
    return find_wines();
}

const char *trial_obstacle(const struct wine *wine)
{
    if (!wine)
        return "no Wine or Proton";
    return variable("WAYLAND_DISPLAY") || x_server_answers() ? NULL : "no display";
}

const char *make_trial_directory(const char *name)
{
    char *directory = text("%s/XXXXXX", cache_directory(name));
    if (!mkdtemp(directory))
        fail("cannot create %s: %m", directory);
    return directory;
}

void remove_trial_directory(const char *directory)
{
    remove_tree(directory);
}

/* The script that enters the container which a Proton is made for; NULL if there is none. */
static const char *runtime_entry_point(const struct wine *wine)
{
    const char *folder = wine->steam ? find_steam_app(wine->steam, wine->proton->runtime) : NULL;
    const char *script = folder ? text("%s/_v2-entry-point", folder) : NULL;
    return script && is_regular_file(script) ? script : NULL;
}

static _Noreturn void start_proton(const struct wine *wine, const char *program, char **arguments)
{
    const char *data = cache_directory("self-test-proton"), *entry = runtime_entry_point(wine);
    setenv("STEAM_COMPAT_DATA_PATH", data, true);
    setenv("STEAM_COMPAT_CLIENT_INSTALL_PATH", wine->steam ? wine->steam->root : data, true);
    setenv("STEAM_COMPAT_INSTALL_PATH", directory_of(program), true);
    setenv("STEAM_COMPAT_MOUNTS",
           text("%s:%s:%s", wine->proton->directory, library_directory(), absolute_path(".")),
           true);

    struct strings command = {0};
    const char *const *runtime = LIST(entry, "--verb=waitforexitandrun", "--");
    const char *const *parts[] = {runtime, LIST(wine->program, "waitforexitandrun", program),
                                  (const char **)arguments};
    for (size_t i = 0; i < sizeof parts / sizeof parts[0]; i++) {
        for (const char *const *word = parts[i]; *word; word++)
            append_string(&command, *word);
    }
    append_string(&command, NULL);
    launch_command((char **)command.items);
}

void launch_in_own_prefix(const struct wine *wine, const char *program, char **arguments)
{
    const struct wine *usual = default_wine();
    /* Another Wine would upgrade the user's prefix to its own version. */
    if (wine && (!usual || strcmp(usual->program, wine->program) != 0))
        unsetenv("WINEPREFIX");
    if (wine && wine->proton)
        start_proton(wine, program, arguments);
    if (wine)
        setenv("WINE", wine->program, true);
    use_own_wine_prefix();
    launch_program(program, arguments);
}

static void start(const void *argument)
{
    const struct trial *trial = argument;
    struct wine wine = *trial->wine;
    if (!wine.proton) {
        if (wine.program[0] != '/' && strchr(wine.program, '/'))
            wine.program = text("%s/%s", absolute_path("."), wine.program);
        if (variable("WINE"))
            setenv("WINE", wine.program, true);
    }
    if (chdir(trial->directory) != 0)
        fail("cannot enter %s: %m", trial->directory);
    launch_in_own_prefix(&wine, trial->program, (char *[]){NULL});
}

struct child run_trial(const struct trial *trial)
{
    return run_child(start, trial, TRIAL_SECONDS);
}
