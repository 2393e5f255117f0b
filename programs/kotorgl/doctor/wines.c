/* Each Wine and Proton, and the road to the driver that it allows. */
#include <stdlib.h>

#include "doctor/examinations.h"
#include "doctor/findings.h"
#include "launch/wines.h"
#include "util/child.h"

enum { VERSION_SECONDS = 10, OLDEST_TESTED_WINE = 8 };

static void describe_proton(const struct wine *wine)
{
    static const struct {
        const char *road, *phrase;
    } roads[] = {
        [DLL_PATH_KEPT] = {"batch", "the batch road"},
        [DLL_PATH_OVERWRITTEN] = {"direct", "the direct road, since it overwrites WINEDLLPATH"},
        [DLL_PATH_UNKNOWN] = {"unknown", "the batch road if it keeps WINEDLLPATH, else the direct"},
    };
    const struct proton *proton = wine->proton;
    found_ok("proton", "%s (%s), from %s: %s", proton->name, proton->version, wine->origin,
             roads[proton->dll_path].phrase);
    add_fact("version", proton->version);
    add_fact("road", roads[proton->dll_path].road);
    add_fact("path", proton->directory);
}

/* Debian's wrapper may print advice first. */
static const char *version_in(const char *lines)
{
    for (const char *line; (line = next_line(&lines));) {
        if (after_prefix(line, "wine-"))
            return line;
    }
    return NULL;
}

static void describe_wine(const struct wine *wine)
{
    struct child answer =
        run_program((const char *[]){wine->program, "--version", NULL}, VERSION_SECONDS);
    const char *version = version_in(answer.output);
    if (!version) {
        const char *silence = text("it %s", answer.mishap ? answer.mishap : "printed nothing");
        found_warning("wine-broken",
                      "Install it again, or use another. A Flatpak's runner may start only there.",
                      "%s, from %s, does not tell its version: %s", wine->program, wine->origin,
                      *last_line(answer.output) ? last_line(answer.output) : silence);
    } else if (atoi(after_prefix(version, "wine-")) < OLDEST_TESTED_WINE) {
        found_warning("wine-old", "Use Wine 8 or later.",
                      "%s, from %s, is older than any that kotorgl is tested with.", version,
                      wine->origin);
        add_fact("road", "unknown");
    } else {
        found_ok("wine", "%s, from %s: the batch road", version, wine->origin);
        add_fact("road", "batch");
    }
    add_fact("version", version);
    add_fact("path", wine->program);
}

void examine_wines(void)
{
    const struct wine *wines = find_wines();
    if (!wines)
        found_problem("wine-none",
                      "Install a Proton from the Tools in Steam's library, or Wine with its 32-bit "
                      "libraries.\nIf you have a Wine elsewhere, set WINE to its path.",
                      "There is no Wine or Proton.");
    for (const struct wine *wine = wines; wine; wine = wine->next) {
        if (wine->proton)
            describe_proton(wine);
        else
            describe_wine(wine);
    }
}
