#include "trial.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "files.h"
#include "launch.h"
#include "locations.h"
#include "own_prefix.h"
#include "probing.h"
#include "steam_setup.h"
#include "vdf.h"
#include "wines.h"

/* A first run has to fill a Wine prefix, perhaps on an SD card. */
enum { TRIAL_SECONDS = 240 };

struct trial {
    const struct wine *wine;
    const char *directory, *program;
};

/* The player's own choice comes first, whether it is made in WINE or in Steam. */
static const struct wine *choose_wine(void)
{
    for (const struct steam *steam = variable("WINE") ? NULL : find_steams(); steam;
         steam = steam->next) {
        if (proton_of_tool(steam))
            return wine_of_proton(proton_of_tool(steam), steam);
    }
    return find_wines();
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
    const char *command[] = {entry,         "--verb=waitforexitandrun", "--",
                             wine->program, "waitforexitandrun",        trial->program,
                             NULL};
    enum { WORDS_OF_RUNTIME = 3 };

    setenv("STEAM_COMPAT_DATA_PATH", data, true);
    setenv("STEAM_COMPAT_CLIENT_INSTALL_PATH", wine->steam ? wine->steam->root : data, true);
    setenv("STEAM_COMPAT_INSTALL_PATH", trial->directory, true);
    setenv("STEAM_COMPAT_MOUNTS", text("%s:%s", wine->proton->directory, library_directory()),
           true);
    launch_command((char **)command + (entry ? 0 : WORDS_OF_RUNTIME));
}

static void forget_settings(void)
{
    struct strings names = {0};

    for (char **entry = environ; *entry; entry++) {
        if (after_prefix(*entry, "KOTORGL_") && !after_prefix(*entry, "KOTORGL_HOST="))
            add_string(&names, text("%.*s", (int)strcspn(*entry, "="), *entry));
    }
    for (size_t i = 0; i < names.count; i++)
        unsetenv(names.items[i]);
}

static void start(const void *argument)
{
    const struct trial *trial = argument;
    const struct wine *usual = default_wine();
    const char *wine = trial->wine->program;

    forget_settings();
    /* Another Wine would upgrade the user's prefix to its own version. */
    if (!usual || strcmp(usual->program, wine) != 0)
        unsetenv("WINEPREFIX");
    if (!trial->wine->proton)
        setenv("WINE",
               wine[0] != '/' && strchr(wine, '/') ? text("%s/%s", absolute_path("."), wine) : wine,
               true);
    if (chdir(trial->directory) != 0)
        fail("cannot enter %s: %m", trial->directory);
    if (trial->wine->proton)
        start_proton(trial);
    use_own_wine_prefix();
    launch_program(trial->program, (char *[]){NULL});
}

const char *run_trial(const char *directory, const char *program)
{
    const struct trial trial = {choose_wine(), directory, program};

    if (!trial.wine)
        return "there is no Wine or Proton";
    if (!variable("WAYLAND_DISPLAY") && !x_server_answers())
        return "there is no display";
    struct child run = run_child(start, &trial, TRIAL_SECONDS);
    return run.mishap
               ? text("%s %s", trial.wine->proton ? trial.wine->proton->name : "Wine", run.mishap)
               : NULL;
}
