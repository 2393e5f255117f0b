/* Runs kotorgl-selftest.exe through the layer, in the way that the game would be run. */
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "examinations.h"
#include "files.h"
#include "findings.h"
#include "launch.h"
#include "locations.h"
#include "own_prefix.h"
#include "probing.h"
#include "steam_setup.h"
#include "vdf.h"
#include "wines.h"

#define PROGRAM "kotorgl-selftest.exe"

/* A first run has to fill a Wine prefix, perhaps on an SD card. */
enum { TEST_SECONDS = 240, OPEN_FOLDERS = 4 };

struct trial {
    const struct wine *wine;
    const char *directory, *program;
};

/* The player's own choice comes first, whether it is made in WINE or in Steam. */
static const struct wine *choose_wine(void)
{
    for (const struct steam *steam = find_steams(); steam && !variable("WINE");
         steam = steam->next) {
        const struct proton *proton = proton_of_tool(steam);
        if (proton)
            return wine_of_proton(proton, steam);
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
    setenv("KOTORGL_LOG", "info", true);
    if (trial->wine->proton)
        start_proton(trial);
    use_own_wine_prefix();
    launch_program(trial->program, (char *[]){NULL});
}

static const char *cure_for(const char *failure)
{
    if (after_prefix(failure, "load:"))
        return "Take opengl32 out of Wine's own settings, under Libraries in winecfg.";
    if (after_prefix(failure, "context:"))
        return "Install the GPU's 32-bit driver, and see what the OpenGL part of this report says.";
    if (after_prefix(failure, "extensions:"))
        return "Unset the variables that this report lists, and update the driver.";
    return "Update the driver, and try again with KOTORGL_HOST=direct. " REPORT_IT;
}

static const char *text_in(const struct trial *trial, const char *name)
{
    const char *contents = read_text(text("%s/%s", trial->directory, name));
    return contents ? contents : "";
}

static void report_no_start(const struct wine *wine, const char *name, struct child run)
{
    const char *how = run.mishap ? run.mishap : "ended without running it";
    if (wine->proton)
        found_warning("self-test-no-start",
                      "Proton is made to be started by Steam, so this need not be a fault. Start "
                      "the game, then ask again.",
                      "%s did not start the test: it %s.\n%s", name, how, last_line(run.output));
    else
        found_problem("self-test-no-start",
                      "Install Wine's 32-bit libraries (on Debian, wine32:i386), and unset "
                      "WINEPREFIX and WINEARCH.\nIf they are installed, delete "
                      "~/.cache/kotorgl/demo-prefix.",
                      "%s did not start the test: it %s.\n%s", name, how, last_line(run.output));
}

static void report(const struct trial *trial, struct child run)
{
    const char *name = trial->wine->proton ? trial->wine->proton->name : trial->wine->program;
    const char *results = text_in(trial, "selftest.txt"), *log = text_in(trial, "kotorgl.log");
    const char *failure = value_of(results, "failed"), *road = value_of(log, "info: road:");
    const char *driver = value_of(log, "info: driver:");

    /* The driver's own extensions might pass in the layer's place. */
    if (value_of(log, "info: standing aside,"))
        found_problem("self-test-declined", "Unset KOTORGL_DECLINE.", "The layer stood aside.");
    else if (strcmp(last_line(results), "finished") == 0 && road && driver)
        found_ok("self-test",
                 "An ATI shader and a pbuffer drew the right pixels under %s\n"
                 "    driver: %s\n    road: %s",
                 name, driver, road);
    else if (failure)
        found_problem("self-test-failed", cure_for(failure), "Under %s it failed at %s", name,
                      failure);
    else if (*results || *log)
        found_problem("self-test-crashed", cure_for(""), "Under %s it %s. Its last words:\n%s\n%s",
                      name, run.mishap ? run.mishap : "stopped early", last_line(results),
                      last_line(log));
    else
        report_no_start(trial->wine, name, run);
    add_fact("wine", trial->wine->program);
    add_fact("road", road ? text("%.*s", (int)strcspn(road, ","), road) : NULL);
    add_fact("driver", driver);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    remove(path);
    return 0;
}

void run_self_test(void)
{
    struct trial trial = {.wine = choose_wine()};
    if (!trial.wine || !(x_server_answers() || variable("WAYLAND_DISPLAY"))) {
        found_note("self-test-skipped", "Not run, because there is no %s.",
                   trial.wine ? "display" : "Wine or Proton");
        return;
    }
    /* A new folder, so that no earlier run's settings or results can count. */
    char *directory = text("%s/XXXXXX", cache_directory("self-test"));
    if (!mkdtemp(directory))
        fail("cannot create %s: %m", directory);
    trial.directory = directory;
    trial.program = text("%s/" PROGRAM, directory);

    int error = update_file(text("%s/" PROGRAM, library_directory()), trial.program);
    if (error)
        found_problem("self-test-no-room", "Make room on that disk, or set XDG_CACHE_HOME.",
                      "%s cannot be written: %s", trial.program, strerror(error));
    else
        report(&trial, run_child(start, &trial, TEST_SECONDS));
    nftw(directory, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}
