/* The system, kotorgl's own files, and the variables that change what the layer does. */
#include "doctor/system.h"

#include <string.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "doctor/examinations.h"
#include "doctor/findings.h"
#include "util/child.h"
#include "util/files.h"
#include "util/locations.h"

const char *os_release(const char *key)
{
    struct contents file =
        map_file(variable("OS_RELEASE") ? variable("OS_RELEASE") : "/etc/os-release");
    const char *lines = file.bytes ? text("%.*s", (int)file.size, file.bytes) : "";
    for (const char *line; (line = next_line(&lines));) {
        const char *value = after_prefix(line, text("%s=", key));
        if (value) {
            value += strspn(value, "\"'");
            return text("%.*s", (int)strcspn(value, "\"'"), value);
        }
    }
    return "";
}

static void describe_system(void)
{
    struct utsname kernel = {0};
    uname(&kernel);
    const char *name = *os_release("PRETTY_NAME") ? os_release("PRETTY_NAME") : "An unnamed system";
    found_note("system", "%s, Linux %s, %s", name, kernel.release, kernel.machine);
    add_fact("name", name);
    add_fact("kernel", kernel.release);
}

static void examine_own_files(void)
{
    static const char *const files[] = {"opengl32.dll",
                                        "i386-windows/kotorgl.dll",
                                        "i386-unix/kotorgl.so",
                                        "x86_64-unix/kotorgl.so",
                                        "i386-unix/kotorgl-probe",
                                        "x86_64-unix/kotorgl-probe",
                                        "kotorgl-demo.exe",
                                        "kotorgl-selftest.exe",
                                        "kotorgl-verify.exe",
                                        "kotorgl-tool"};
    const char *directory = library_directory();
    bool whole = true;
    for (size_t i = 0; i < sizeof files / sizeof files[0]; i++) {
        const char *path = text("%s/%s", directory, files[i]);
        if (access(path, R_OK) != 0) {
            found_problem("package-damaged", "Unpack or install kotorgl again.",
                          "%s cannot be read: %m", path);
            whole = false;
        }
    }
    if (whole) {
        found_ok("package", "%s, in %s", PACKAGE_STRING, directory);
        add_fact("path", directory);
    }
    if (strchr(directory, ':'))
        found_warning("package-colon", "Move kotorgl to a path without a colon.",
                      "WINEDLLPATH cannot hold the colon in kotorgl's path, so the layer may take "
                      "its slower, direct road.");
}

static void list_variables(void)
{
    static const char *const prefixes[] = {
        "KOTORGL_", "WINEDLL",    "WINEARCH=", "PROTON_", "MESA_", "LIBGL_",
        "GALLIUM_", "DRI_PRIME=", "__GL_",     "__GLX_",  "__NV_"};
    for (char **entry = environ; *entry; entry++) {
        for (size_t i = 0; i < sizeof prefixes / sizeof prefixes[0]; i++) {
            if (after_prefix(*entry, prefixes[i]))
                found_note("variable", "%s is set.", *entry);
        }
    }
}

void examine_system(void)
{
    describe_system();
    list_variables();
    examine_own_files();
}
