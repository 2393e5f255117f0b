#include "install/shadow.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file_names.h"
#include "games/kotor/record/format.h"
#include "install/placement.h"
#include "util/files.h"
#include "util/locations.h"

/* Removes dead links, and our opengl32.dll if it would hide a ReShade in the real folder. */
static void remove_stale_entries(const char *shadow, bool has_reshade)
{
    char **names = list_directory(shadow);
    for (char **name = names; name && *name; name++) {
        const char *path = text("%s/%s", shadow, *name);
        if ((access(path, F_OK) != 0 && errno == ENOENT) ||
            (has_reshade && strcasecmp(*name, FORWARDER_DLL) == 0))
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
        const char *target = text("%s/%s", directory, *name), *link = text("%s/%s", shadow, *name);
        /* A link to an old, read-only log or play record would leave the layer with none. */
        if ((is_layer_dll_name(*name) && is_our_dll(target)) || strcasecmp(*name, LOG_NAME) == 0 ||
            strcasecmp(*name, PREVIOUS_LOG_NAME) == 0 || strcasecmp(*name, PLAY_RECORD_NAME) == 0)
            continue;
        if (symlink(target, link) != 0 && errno != EEXIST)
            fail("cannot create %s: %m", link);
    }
    free(names);
}

const char *make_shadow(const char *directory)
{
    bool has_reshade = refuse_foreign_dlls(directory).neighbour == NEIGHBOUR_CHAINED;
    const char *shadow = cache_directory(text("shadows/%016" PRIx64, hash_of(directory)));
    remove_stale_entries(shadow, has_reshade);
    add_links(shadow, directory);
    if (!place_dlls(shadow))
        fail("cannot write to %s, nor to %s", directory, shadow);
    return shadow;
}

struct strings shadows_of(const char *executable)
{
    struct strings found = {0};
    struct strings shadows = paths_in(cache_path("shadows"));
    for (size_t i = 0; i < shadows.count; i++) {
        const char *link = find_in_any_case(shadows.items[i], basename(executable));
        if (link && is_same_file(link, executable))
            append_string(&found, shadows.items[i]);
    }
    return found;
}
