#include "util/locations.h"

#include <stdlib.h>
#include <string.h>

#include "layout.gen.h"
#include "util/files.h"
#include "util/text.h"

#define OWN_EXECUTABLE "/proc/self/exe"
#define NO_HOME "/nonexistent"

static const char *find_own(const char *what, const char *from_bindir, const char *in_build_tree)
{
    const char *home = directory_of(absolute_path(OWN_EXECUTABLE));
    bool is_built_here = is_regular_file(text("%s/layout.gen.h", home));
    const char *path = text("%s/%s", home, is_built_here ? in_build_tree : from_bindir);
    const char *directory = realpath(path, NULL);
    if (!directory)
        fail("cannot find the %s at %s: %m\n"
             "Move the installed tree as a whole, and link to this program instead of copying it.",
             what, path);
    return directory;
}

static const char *libraries;

const char *library_directory(void)
{
    if (!libraries)
        libraries = find_own("libraries", PKGLIBDIR_FROM_BINDIR, "../../lib/kotorgl");
    return libraries;
}

bool libraries_fit_in_a_list(void)
{
    return !strchr(library_directory(), ':');
}

void set_library_directory(const char *path)
{
    libraries = path;
}

const char *steam_tool_directory(void)
{
    return find_own("Steam tool's files", PKGDATADIR_FROM_BINDIR "/steam-tool",
                    "../../share/kotorgl/steam-tool");
}

const char *own_executable(void)
{
    const char *found = find_on_path("kotorgl");
    bool is_on_path = found && found[0] == '/' && is_same_file(found, OWN_EXECUTABLE);
    return is_on_path ? "kotorgl" : absolute_path(OWN_EXECUTABLE);
}

const char *own_command(void)
{
    return shell_word(own_executable());
}

const char *cache_path(const char *name)
{
    return text("%s/kotorgl/%s", xdg_directory("XDG_CACHE_HOME", ".cache"), name);
}

const char *cache_directory(const char *name)
{
    const char *path = cache_path(name);
    if (after_prefix(path, NO_HOME "/") && !is_directory(NO_HOME))
        fail("there is no cache folder: set HOME or XDG_CACHE_HOME to an absolute path");
    int error = make_directories(path);
    if (error)
        fail("cannot create %s: %s", path, strerror(error));
    return path;
}

const char *in_home(const char *path)
{
    const char *home = variable("HOME");
    return text("%s/%s", home && home[0] == '/' ? home : NO_HOME, path);
}

const char *xdg_directory(const char *name, const char *default_in_home)
{
    const char *value = variable(name);
    return value && value[0] == '/' ? value : in_home(default_in_home);
}
