#include "shadow.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "files.h"
#include "locations.h"
#include "placement.h"
#include "text.h"

/* FNV-1a. */
static uint64_t hash(const char *string)
{
    uint64_t value = 0xcbf29ce484222325;
    for (; *string; string++)
        value = (value ^ (unsigned char)*string) * 0x100000001b3;
    return value;
}

static void remove_dead_links(const char *shadow)
{
    char **names = list_directory(shadow);
    for (char **name = names; name && *name; name++) {
        const char *path = text("%s/%s", shadow, *name);
        if (access(path, F_OK) != 0 && errno == ENOENT)
            unlink(path);
    }
    free(names);
}

/* What a program has written into the shadow stays, since it may be the player's only copy. */
static void add_links(const char *shadow, const char *directory)
{
    char **names = list_directory(directory);
    if (!names)
        fail("cannot read the folder %s: %m", directory);
    for (char **name = names; *name; name++) {
        /* A link to an old, read-only log would leave the layer with none. */
        if (is_layer_dll_name(*name) || strcasecmp(*name, "kotorgl.log") == 0)
            continue;
        const char *link = text("%s/%s", shadow, *name);
        if (symlink(text("%s/%s", directory, *name), link) != 0 && errno != EEXIST)
            fail("cannot create %s: %m", link);
    }
    free(names);
}

const char *make_shadow(const char *directory)
{
    refuse_foreign_dlls(directory);
    const char *shadow = cache_directory(text("shadows/%016" PRIx64, hash(directory)));
    remove_dead_links(shadow);
    add_links(shadow, directory);
    if (!place_dlls(shadow))
        fail("cannot write to %s, nor to %s", directory, shadow);
    return shadow;
}
