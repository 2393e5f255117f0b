#include "placement.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "files.h"
#include "locations.h"
#include "text.h"

/* Every version of both DLLs contains this. */
static const char marker[] = "kotorgl: an opengl32 for Wine";

/* The forwarder is last: without the other it would keep the program from starting. */
static const char *const dlls[] = {"i386-windows/kotorgl.dll", "opengl32.dll"};
enum { DLL_COUNT = sizeof dlls / sizeof dlls[0] };

bool is_layer_dll_name(const char *name)
{
    for (size_t i = 0; i < DLL_COUNT; i++) {
        if (strcasecmp(name, basename(dlls[i])) == 0)
            return true;
    }
    return false;
}

static bool is_ours(const char *path)
{
    struct contents file = map_file(path);
    if (!file.bytes && errno == EACCES)
        fail("cannot read %s to see whose it is: %m", path);
    return file.bytes && memmem(file.bytes, file.size, marker, strlen(marker));
}

/* Looks at every spelling, since a file of ours would hide one that differs only in case. */
void refuse_foreign_dlls(const char *directory)
{
    char **names = list_directory(directory);
    if (!names)
        fail("cannot read the folder %s: %m", directory);
    for (char **name = names; *name; name++) {
        const char *path = text("%s/%s", directory, *name);
        if (is_layer_dll_name(*name) && !is_ours(path))
            fail("%s belongs to another program, such as ReShade or a graphics fix.\n"
                 "kotorgl needs that name, and has changed nothing. Rename the file or move it "
                 "out of the folder, then try again.",
                 path);
    }
    free(names);
}

bool place_dlls(const char *directory)
{
    refuse_foreign_dlls(directory);
    for (size_t i = 0; i < DLL_COUNT; i++) {
        const char *name = basename(dlls[i]);
        const char *path = find_in_any_case(directory, name);
        if (!path)
            path = text("%s/%s", directory, name);
        int error = update_file(text("%s/%s", library_directory(), dlls[i]), path);
        if (error == EACCES || error == EPERM || error == EROFS)
            return false;
        if (error)
            fail("cannot write %s: %s", path, strerror(error));
    }
    return true;
}
