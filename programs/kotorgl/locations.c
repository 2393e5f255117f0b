#include "locations.h"

#include <stdlib.h>
#include <string.h>

#include "files.h"
#include "layout.gen.h"
#include "text.h"

#define LIBRARIES_IN_BUILD_TREE "../../lib/kotorgl"

static const char *find_libraries(void)
{
    const char *home = directory_of(absolute_path("/proc/self/exe"));
    bool in_build_tree = is_regular_file(text("%s/layout.gen.h", home));
    const char *path =
        text("%s/%s", home, in_build_tree ? LIBRARIES_IN_BUILD_TREE : PKGLIBDIR_FROM_BINDIR);
    const char *directory = realpath(path, NULL);
    if (!directory)
        fail("cannot find the libraries at %s: %m\n"
             "Move the installed tree as a whole, and link to this program instead of copying it.",
             path);
    return directory;
}

const char *library_directory(void)
{
    static const char *directory;
    if (!directory)
        directory = find_libraries();
    return directory;
}

const char *cache_directory(const char *name)
{
    /* The XDG rules have a relative path ignored. */
    const char *cache = variable("XDG_CACHE_HOME");
    if (!cache || cache[0] != '/') {
        const char *home = variable("HOME");
        if (!home || home[0] != '/')
            fail("there is no cache folder: set HOME or XDG_CACHE_HOME to an absolute path");
        cache = text("%s/.cache", home);
    }
    const char *path = text("%s/kotorgl/%s", cache, name);
    int error = make_directories(path);
    if (error)
        fail("cannot create %s: %s", path, strerror(error));
    return path;
}

const char *in_home(const char *path)
{
    const char *home = variable("HOME");
    return text("%s/%s", home && home[0] == '/' ? home : "/nonexistent", path);
}

const char *xdg_directory(const char *name, const char *default_in_home)
{
    const char *value = variable(name);
    return value && value[0] == '/' ? value : in_home(default_in_home);
}
