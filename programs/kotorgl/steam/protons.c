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
    /* Which of Valve's 10.0 releases first keeps it is not known. */
    if (proton->major == 0 || proton->major == 10)
        return DLL_PATH_UNKNOWN;
    return proton->major > 10 ? DLL_PATH_KEPT : DLL_PATH_OVERWRITTEN;
}

struct proton *proton_at(const char *directory)
{
    if (!is_regular_file(text("%s/proton", directory)))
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
    for (size_t i = 0; i < steam->libraries.count; i++)
        add_protons_in(&protons, text("%s/steamapps/common", steam->libraries.items[i]));
    return protons;
}

const struct proton *newest_for_runtime(const struct proton *protons, const char *runtime)
{
    while (protons && strcmp(protons->runtime, runtime) != 0)
        protons = protons->next;
    return protons;
}

const struct proton *find_proton_again(const struct proton *protons, const char *path)
{
    const struct proton *in_place = path[0] == '/' ? proton_at(path) : NULL;
    while (protons && strcmp(protons->name, basename(path)) != 0)
        protons = protons->next;
    return in_place ? in_place : protons;
}
