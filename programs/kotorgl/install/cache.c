#include "install/cache.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/file_names.h"
#include "util/files.h"
#include "util/locations.h"

static void name_entries(const char *folder, const char *why_kept)
{
    struct strings paths = paths_in(folder);
    for (size_t i = 0; i < paths.count; i++)
        printf("Kept %s, which %s.\n", paths.items[i], why_kept);
}

static bool discard(const char *path)
{
    int error = remove_tree(path);
    if (error)
        notice("cannot remove %s: %s", path, strerror(error));
    return !error;
}

/* Shaders are tried, and pictures taken, beside the demo as they are beside the game. Returns
 * whether the folder stays for their sake. */
static bool clear_demo_around_own_work(const char *folder)
{
    struct strings paths = paths_in(folder), others = {0};
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        if (has_string(LIST(SHADER_FOLDER, SCREENSHOT_FOLDER, "kotorgl-dumps"), basename(path)))
            printf("Kept %s, which holds files of yours.\n", path);
        else
            append_string(&others, path);
    }
    for (size_t i = 0; others.count < paths.count && i < others.count; i++)
        discard(others.items[i]);
    return others.count < paths.count;
}

void clear_cache(void)
{
    const char *const *disposable = LIST("demo", "demo-prefix", "self-test", "self-test-proton");
    const char *cache = directory_of(cache_path("x"));
    struct strings paths = paths_in(cache);
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        if (strcmp(basename(path), "demo") == 0 && clear_demo_around_own_work(path))
            continue;
        if (has_string(disposable, basename(path))) {
            if (discard(path))
                printf("Removed %s\n", path);
        } else if (strcmp(basename(path), "shadows") == 0) {
            name_entries(path, "stood in for a read-only folder, and may hold saved games");
            rmdir(path);
        } else if (rmdir(path) != 0) {
            printf("Kept %s, which may hold files of yours.\n", path);
        }
    }
    rmdir(cache);
}
