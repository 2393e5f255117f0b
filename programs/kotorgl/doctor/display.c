#include <stdlib.h>
#include <string.h>

#include "doctor/examinations.h"
#include "doctor/findings.h"
#include "launch/probing.h"

enum { FULL_COLOUR_DEPTH = 24 };

static void explain_absence(struct child answer)
{
    if (probe_failure(answer))
        found_problem("display-unknown",
                      value_of(answer.output, "no-library") ? "Install libX11, which Wine needs."
                                                            : "Log out and in again.",
                      "The display cannot be examined: %s", probe_failure(answer));
    else if (variable("DISPLAY"))
        /* The part before the colon is a host name, which does not belong in a public report. */
        found_problem("display-closed",
                      "Run this in a terminal on the desktop, as yourself and without sudo.",
                      "The X display %s does not answer, or refuses this user.",
                      strchrnul(variable("DISPLAY"), ':'));
    else if (variable("WAYLAND_DISPLAY"))
        found_warning("display-wayland-only", "Install Xwayland, and let the compositor start it.",
                      "There is Wayland, but no X display, which most Wines and Protons need.");
    else
        found_problem("display-none", "Run this in a terminal on the desktop, not over ssh.",
                      "There is no display: DISPLAY is not set.");
}

static void describe_gamma(struct child answer, bool is_xwayland)
{
    static const char own_pass[] = "kotorgl applies the game's brightness itself.";
    const char *size = value_of(answer.output, "ramp");

    if (is_xwayland) {
        found_note("gamma", "It takes no gamma ramp, like every Xwayland. %s", own_pass);
        add_fact("ramp", "no");
    } else if (!size) {
        found_note("gamma", "Whether it takes a gamma ramp is not known (%s). %s",
                   probe_failure(answer), own_pass);
        add_fact("ramp", "unknown");
    } else if (atoi(size) > 0) {
        found_note("gamma", "It takes a gamma ramp of %s steps, which is left alone: %s", size,
                   own_pass);
        add_fact("ramp", "yes");
    } else {
        found_note("gamma", "It takes no gamma ramp. %s", own_pass);
        add_fact("ramp", "no");
    }
}

void examine_display(void)
{
    struct child answer = ask_probe(64, "display");
    const char *size = value_of(answer.output, "size"), *depth = value_of(answer.output, "depth");
    if (!size || !depth) {
        explain_absence(answer);
        return;
    }

    /* Older versions of Xwayland have no extension that gives them away. */
    bool is_gamescope = variable("GAMESCOPE_WAYLAND_DISPLAY");
    bool is_xwayland =
        is_gamescope || value_of(answer.output, "xwayland") || variable("WAYLAND_DISPLAY");
    const char *server = is_gamescope ? "gamescope" : is_xwayland ? "Xwayland" : "X11";
    found_ok("display", "%s, %s, %s bits", server, size, depth);
    add_fact("server", server);
    add_fact("size", size);

    if (atoi(depth) < FULL_COLOUR_DEPTH)
        found_warning("display-depth", "Set the X server's depth to 24.",
                      "The game needs 8 bits of each colour.");
    describe_gamma(answer, is_xwayland);
}
