#include "steam/proton_lookup.h"

#include <stdlib.h>
#include <string.h>

#include "steam/settings.h"
#include "util/files.h"
#include "util/vdf.h"

#define DIGITS "0123456789"

const struct proton *find_named_proton(const struct proton *protons, const char *name)
{
    if (strchr(name, '/'))
        return is_directory(name) ? proton_at(absolute_path(name)) : NULL;
    for (const struct proton *proton = protons; proton; proton = proton->next) {
        if (strcasecmp(proton->name, name) == 0 || strcasecmp(proton->version, name) == 0)
            return proton;
    }
    for (const struct proton *proton = protons; proton; proton = proton->next) {
        size_t length = strlen(name);
        if (strncasecmp(proton->name, name, length) == 0 && strchr(" .-", proton->name[length]))
            return proton;
    }
    return NULL;
}

const struct proton *find_proton_again(const struct proton *protons, const char *path)
{
    const struct proton *in_place = path[0] == '/' ? proton_at(path) : NULL;
    /* Steam's container has the host's /usr under /run/host. */
    if (!in_place && path[0] == '/')
        in_place = proton_at(text("/run/host%s", path));
    while (protons && strcmp(protons->name, basename(path)) != 0)
        protons = protons->next;
    return in_place ? in_place : protons;
}

/* "GE-Proton10-34" gives 10 and 34, and "Proton 6.3" gives 6 and 3. */
struct release {
    const char *family; /* what precedes the numbers */
    int major, minor;
};

static struct release release_of(const char *name)
{
    size_t length = strcspn(name, DIGITS);
    const char *major = name + length, *rest = major + strspn(major, DIGITS);
    return (struct release){text("%.*s", (int)length, name), atoi(text("%.3s", major)),
                            atoi(text("%.3s", rest + strcspn(rest, DIGITS)))};
}

/* Others' Protons declare their name. Valve's follow from their folders: "Proton 9.0 (Beta)" is
 * proton_9, "Proton 6.3" is proton_63, and "Proton - Experimental" is proton_experimental. */
static const char *internal_name(const struct proton *proton)
{
    const struct vdf *file = read_vdf(text("%s/compatibilitytool.vdf", proton->directory));
    const struct vdf *tools = vdf_child(vdf_child(file, "compatibilitytools"), "compat_tools");
    if (tools && tools->children)
        return tools->children->key;
    const char *rest = after_prefix(proton->name, "Proton ");
    struct release release = release_of(proton->name);
    if (!rest)
        return proton->name;
    if (!release.major)
        return text("proton_%s", rest + strspn(rest, "- "));
    return text("proton_%d%.0d", release.major, release.minor);
}

static const struct proton *find_by_internal_name(const struct proton *protons, const char *name)
{
    while (protons && strcasecmp(internal_name(protons), name) != 0)
        protons = protons->next;
    return protons;
}

const struct proton *find_mapped_proton(const struct proton *protons, const struct steam *steam,
                                        const char *app_id)
{
    const char *name = mapped_tool(steam, app_id);
    const struct proton *proton = name ? find_by_internal_name(protons, name) : NULL;
    if (proton || !name || steam->kind != STEAM_NATIVE)
        return proton;
    struct proton *system_wide = NULL;
    add_protons_in(&system_wide, "/usr/local/share/steam/compatibilitytools.d");
    add_protons_in(&system_wide, "/usr/share/steam/compatibilitytools.d");
    return find_by_internal_name(system_wide, name);
}

/* A step forward counts as nearer than any step back, since only that keeps a prefix whole. */
enum { STEP_BACK = 1000, LONGEST_WAY = 2 * STEP_BACK };

static long long way(int from, int to)
{
    return to >= from ? to - from : STEP_BACK + from - to;
}

static long long distance(struct release wanted, const struct proton *proton)
{
    struct release release = release_of(proton->name);
    bool is_kin = strcmp(release.family, wanted.family) == 0 && release.major == wanted.major;
    return way(wanted.major, proton->major) * (LONGEST_WAY + 1) +
           (is_kin ? way(wanted.minor, release.minor) : LONGEST_WAY);
}

const struct proton *find_nearest_proton(const struct proton *protons, const char *runtime,
                                         const char *wanted)
{
    struct release release = release_of(basename(wanted));
    const struct proton *nearest = NULL;
    for (const struct proton *proton = protons; proton; proton = proton->next) {
        if (strcmp(proton->runtime, runtime) == 0 &&
            (!nearest || (release.major && distance(release, proton) < distance(release, nearest))))
            nearest = proton;
    }
    return nearest;
}
