/* Runs kotorgl-selftest.exe through the layer, and judges what it wrote. */
#include <stdlib.h>
#include <string.h>

#include "doctor/examinations.h"
#include "doctor/findings.h"
#include "launch/trial.h"
#include "util/files.h"
#include "util/locations.h"

#define PROGRAM "kotorgl-selftest.exe"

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

    /* If the layer stood aside, a pass would only show that the driver has the extensions. */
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

void run_self_test(void)
{
    struct trial trial = {.wine = choose_trial_wine()};
    const char *obstacle = trial_obstacle(trial.wine);
    if (obstacle) {
        found_note("self-test-skipped", "Not run, because there is %s.", obstacle);
        return;
    }
    trial.directory = make_trial_directory("self-test");
    trial.program = text("%s/" PROGRAM, trial.directory);
    setenv("KOTORGL_LOG", "info", true);

    int error = update_file(text("%s/" PROGRAM, library_directory()), trial.program);
    if (error)
        found_problem("self-test-no-room", "Make room on that disk, or set XDG_CACHE_HOME.",
                      "%s cannot be written: %s", trial.program, strerror(error));
    else
        report(&trial, run_trial(&trial));
    remove_trial_directory(trial.directory);
}
