#include "launch/trial.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "launch/launch.h"
#include "launch/own_prefix.h"
#include "launch/probing.h"
#include "steam/tool_folder.h"
#include "util/files.h"
#include "util/locations.h"
#include "util/vdf.h"

/* A first run has to fill a Wine prefix, perhaps on an SD card. */
enum { TRIAL_SECONDS = 240, OPEN_FOLDERS = 4 };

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

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    remove(path);
    return 0;
}

void remove_trial_directory(const char *directory)
{
    nftw(directory, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}

/* The script that enters the container which a Proton is made for; NULL if there is none. */
static const char *runtime_entry_point(const struct wine *wine)
{
    for (size_t i = 0; wine->steam && i < wine->steam->libraries.count; i++) {
        const char *apps = text("%s/steamapps", wine->steam->libraries.items[i]);
        const struct vdf *app =
            read_vdf(text("%s/appmanifest_%s.acf", apps, wine->proton->runtime));
        const char *folder = vdf_value(vdf_child(app, "AppState"), "installdir");
        const char *script = folder ? text("%s/common/%s/_v2-entry-point", apps, folder) : NULL;
        if (script && is_regular_file(script))
            return script;
    }
    return NULL;
}

static _Noreturn void start_proton(const struct trial *trial)
{
    const struct wine *wine = trial->wine;
    const char *data = cache_directory("self-test-proton"), *entry = runtime_entry_point(wine);
    setenv("STEAM_COMPAT_DATA_PATH", data, true);
    setenv("STEAM_COMPAT_CLIENT_INSTALL_PATH", wine->steam ? wine->steam->root : data, true);
    setenv("STEAM_COMPAT_INSTALL_PATH", trial->directory, true);
    setenv("STEAM_COMPAT_MOUNTS", text("%s:%s", wine->proton->directory, library_directory()),
           true);

    const char *runtime[] = {entry, "--verb=waitforexitandrun", "--"};
    const char *command[] = {runtime[0],          runtime[1],     runtime[2], wine->program,
                             "waitforexitandrun", trial->program, NULL};
    launch_command((char **)command + (entry ? 0 : sizeof runtime / sizeof runtime[0]));
}

static void start(const void *argument)
{
    const struct trial *trial = argument;
    const struct wine *usual = default_wine();
    /* Another Wine would upgrade the user's prefix to its own version. */
    if (!usual || strcmp(usual->program, trial->wine->program) != 0)
        unsetenv("WINEPREFIX");
    if (!trial->wine->proton) {
        const char *program = trial->wine->program;
        bool is_relative = program[0] != '/' && strchr(program, '/');
        setenv("WINE", is_relative ? text("%s/%s", absolute_path("."), program) : program, true);
    }
    if (chdir(trial->directory) != 0)
        fail("cannot enter %s: %m", trial->directory);
    if (trial->wine->proton)
        start_proton(trial);
    use_own_wine_prefix();
    launch_program(trial->program, (char *[]){NULL});
}

struct child run_trial(const struct trial *trial)
{
    return run_child(start, trial, TRIAL_SECONDS);
}
