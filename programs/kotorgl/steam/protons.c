#include "steam/protons.h"

#include <stdlib.h>
#include <string.h>

#include "util/files.h"
#include "util/vdf.h"

#define DIGITS "0123456789"

enum { LARGEST_MAJOR = 999, FIRST_GE_10_TO_KEEP_DLL_PATH = 29 };

/* The file "version" is one line: the time of the build, and its name. */
static void read_version(struct proton *proton)
{
    char *line = read_text(text("%s/version", proton->directory));
    proton->version = proton->name;
    if (line) {
        line[strcspn(line, "\r\n")] = '\0';
        proton->build_time = strtoll(line, &line, 10);
        line += strspn(line, " ");
        if (*line)
            proton->version = line;
    }
    /* Proton Hotfix has only a date there. */
    long number = strtol(proton->version + strcspn(proton->version, DIGITS), NULL, 10);
    proton->major = number > LARGEST_MAJOR ? 0 : (int)number;
}

static enum dll_path_handling dll_path_handling(const struct proton *proton)
{
    const char *release = after_prefix(proton->version, "GE-Proton10-");
    if (release)
        return strtol(release, NULL, 10) >= FIRST_GE_10_TO_KEEP_DLL_PATH ? DLL_PATH_KEPT
                                                                         : DLL_PATH_OVERWRITTEN;
    if (after_prefix(proton->version, "proton-10.0"))
        return DLL_PATH_OVERWRITTEN;
    /* Experimental and other people's builds of 10 began to keep it at some time. */
    if (proton->major == 0 || proton->major == 10)
        return DLL_PATH_UNKNOWN;
    return proton->major > 10 ? DLL_PATH_KEPT : DLL_PATH_OVERWRITTEN;
}

bool is_own_tool(const char *directory)
{
    return file_contains(text("%s/" TOOL_SCRIPT, directory),
                         "kotorgl's compatibility tool for Steam");
}

struct proton *proton_at(const char *directory)
{
    /* kotorgl's tool looks like a Proton, for the sake of protontricks. */
    if (!is_regular_file(text("%s/proton", directory)) || is_own_tool(directory))
        return NULL;
    const struct vdf *manifest =
        vdf_child(read_vdf(text("%s/toolmanifest.vdf", directory)), "manifest");
    if (!manifest)
        return NULL;
    const char *runtime = vdf_value(manifest, "require_tool_appid");
    /* Only a number is ever copied into a manifest of ours. */
    if (runtime && runtime[strspn(runtime, DIGITS)])
        return NULL;

    struct proton *proton = allocate(sizeof *proton);
    proton->directory = directory;
    proton->name = basename(directory);
    proton->runtime = runtime ? runtime : "";
    read_version(proton);
    proton->dll_path = dll_path_handling(proton);
    return proton;
}

static bool is_newer(const struct proton *a, const struct proton *b)
{
    return a->major != b->major ? a->major > b->major : a->build_time > b->build_time;
}

void add_protons_in(struct proton **protons, const char *directory)
{
    struct strings paths = paths_in(directory);
    for (size_t i = 0; i < paths.count; i++) {
        struct proton *proton = proton_at(paths.items[i]), **place = protons;
        if (!proton)
            continue;
        while (*place && !is_newer(proton, *place))
            place = &(*place)->next;
        proton->next = *place;
        *place = proton;
    }
}

struct proton *find_protons(const struct steam *steam)
{
    struct proton *protons = NULL;
    add_protons_in(&protons, text("%s/compatibilitytools.d", steam->root));
    for (size_t i = 0; i < steam->app_folders.count; i++) {
        const char *common = find_in_any_case(steam->app_folders.items[i], "common");
        if (common)
            add_protons_in(&protons, common);
    }
    return protons;
}
