#include "install/cache.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "util/files.h"
#include "util/locations.h"

static void name_entries(const char *folder, const char *why_kept)
{
    struct strings paths = paths_in(folder);
    for (size_t i = 0; i < paths.count; i++)
        printf("Kept %s, which %s.\n", paths.items[i], why_kept);
}

void clear_cache(void)
{
    const char *const *disposable = LIST("demo", "demo-prefix", "self-test", "self-test-proton");
    const char *cache = directory_of(cache_path("x"));
    struct strings paths = paths_in(cache);
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        if (has_string(disposable, basename(path))) {
            int error = remove_tree(path);
            if (error)
                notice("cannot remove %s: %s", path, strerror(error));
            else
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
