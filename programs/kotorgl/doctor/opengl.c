/* The system's OpenGL driver in both widths: the game is 32-bit, but new WoW64 uses the 64-bit. */
#include <stdlib.h>
#include <string.h>

#include "doctor/examinations.h"
#include "doctor/findings.h"
#include "doctor/system.h"
#include "launch/probing.h"

struct driver {
    int bits;
    struct child answer;
    const char *renderer; /* NULL if there is no driver */
};

static struct driver find_driver(int bits)
{
    struct child answer = ask_probe(bits, "opengl");
    return (struct driver){bits, answer, value_of(answer.output, "renderer")};
}

static bool has_word(const char *list, const char *word)
{
    return list && strstr(text(" %s ", list), text(" %s ", word));
}

static bool is_software(const struct driver *driver)
{
    return strstr(driver->renderer, "llvmpipe") || strstr(driver->renderer, "softpipe");
}

static const char *cure_for_32_bits(const struct driver *wide)
{
    static const struct {
        const char *family, *command;
    } systems[] = {
        {"debian", "sudo dpkg --add-architecture i386 && sudo apt update && "
                   "sudo apt install libgl1:i386 libgl1-mesa-dri:i386"},
        {"fedora", "sudo dnf install mesa-libGL.i686 mesa-dri-drivers.i686"},
        {"arch", "sudo pacman -S lib32-mesa"},
        {"suse", "sudo zypper install Mesa-libGL1-32bit Mesa-dri-32bit"},
    };
    if (has_word(value_of(wide->answer.output, "vendor"), "NVIDIA"))
        return "Install the 32-bit libraries of NVIDIA's driver, in the version of the 64-bit "
               "ones.";
    if (has_word(os_release("ID"), "steamos"))
        return "SteamOS comes with that driver: update the system.";

    const char *families = text("%s %s", os_release("ID"), os_release("ID_LIKE"));
    for (size_t i = 0; i < sizeof systems / sizeof systems[0]; i++) {
        if (has_word(families, systems[i].family))
            return text("Run this: %s", systems[i].command);
    }
    return "Install your distribution's 32-bit Mesa.";
}

static void examine_features(const struct driver *driver)
{
    const char *extensions = value_of(driver->answer.output, "extensions");
    const char *version = value_of(driver->answer.output, "version");
    const char *cure = variable("MESA_EXTENSION_OVERRIDE") || variable("MESA_EXTENSION_MAX_YEAR")
                           ? "Unset MESA_EXTENSION_OVERRIDE and MESA_EXTENSION_MAX_YEAR."
                           : "Update the driver.";

    if (!has_word(extensions, "GL_ARB_fragment_program") ||
        !has_word(extensions, "GL_ARB_vertex_program"))
        found_problem("opengl-no-programs", cure,
                      "The %d-bit driver lacks ARB vertex or fragment programs, so kotorgl stands "
                      "aside.",
                      driver->bits);
    else if (atoi(version) < 3 && !has_word(extensions, "GL_ARB_framebuffer_object") &&
             !has_word(extensions, "GL_EXT_framebuffer_blit"))
        found_warning("opengl-no-framebuffers", cure,
                      "The %d-bit driver lacks framebuffer objects, so there are no screen effects "
                      "or soft shadows.",
                      driver->bits);
}

static void describe(const struct driver *driver)
{
    const char *version = value_of(driver->answer.output, "version");
    found_ok(text("opengl-%d", driver->bits), "%d-bit: %s, OpenGL %s", driver->bits,
             driver->renderer, version);
    add_fact("renderer", driver->renderer);
    add_fact("version", version);
}

static void examine_speed(const struct driver *narrow, const struct driver *wide)
{
    if (!is_software(narrow->renderer ? narrow : wide))
        return;
    const char *cure =
        "Install the driver for the GPU, and see what the GPU's part of this report says.";
    if (variable("LIBGL_ALWAYS_SOFTWARE") || variable("GALLIUM_DRIVER"))
        cure = "Unset LIBGL_ALWAYS_SOFTWARE and GALLIUM_DRIVER.";
    else if (wide->renderer && !is_software(wide))
        cure = cure_for_32_bits(wide);
    found_warning("opengl-software", cure, "The processor would draw the game, and slowly.");
}

void examine_opengl(void)
{
    if (!x_server_answers()) {
        found_note("opengl-skipped", "Not examined, because there is no X display.");
        return;
    }
    struct driver narrow = find_driver(32), wide = find_driver(64);
    if (!narrow.renderer && !wide.renderer) {
        found_problem("opengl-none",
                      text("Install the GPU's driver, with its 32-bit libraries. %s",
                           cure_for_32_bits(&wide)),
                      "There is no OpenGL: %s", probe_failure(wide.answer));
        return;
    }

    if (narrow.renderer)
        describe(&narrow);
    else
        found_warning("opengl-no-32", cure_for_32_bits(&wide),
                      "There is no 32-bit OpenGL: %s\nThe game needs it, except in a Flatpak or a "
                      "Snap, or under a Wine that is built as new WoW64.",
                      probe_failure(narrow.answer));
    if (wide.renderer)
        describe(&wide);
    else
        found_note("opengl-no-64", "There is no 64-bit OpenGL, which only new WoW64 needs: %s",
                   probe_failure(wide.answer));

    examine_features(narrow.renderer ? &narrow : &wide);
    examine_speed(&narrow, &wide);
}
