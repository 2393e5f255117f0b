#include "install/state.h"

#include <errno.h>
#include <string.h>

#include "base/marker.h"
#include "game/program.h"
#include "util/files.h"
#include "util/ini.h"
#include "util/locations.h"
#include "util/text.h"

bool is_our_dll(const char *path)
{
    return file_contains(path, KOTORGL_MARKER);
}

static enum dll_state state_of(const char *path, const char *source)
{
    struct contents file = map_file(path);
    if (!file.bytes && errno == EACCES)
        return DLL_UNREADABLE;
    enum dll_state state = DLL_FOREIGN;
    if (is_our_dll(path))
        state = file_equals(text("%s/%s", library_directory(), source), file) ? DLL_CURRENT
                                                                              : DLL_OTHER_VERSION;
    unmap_file(file);
    return state;
}

/* Another program's file counts in any letter case, since Wine would load ours in its place. */
static struct placed_dll find_dll(const char *directory, const char *source)
{
    const char *name = basename(source), *path = find_in_any_case(directory, name);
    if (!path)
        return (struct placed_dll){DLL_MISSING, text("%s/%s", directory, name)};

    struct strings paths = paths_in(directory);
    for (size_t i = 0; i < paths.count; i++) {
        if (strcasecmp(basename(paths.items[i]), name) == 0 && !is_our_dll(paths.items[i]))
            path = paths.items[i];
    }
    return (struct placed_dll){state_of(path, source), path};
}

static bool is_in_the_way(struct placed_dll dll)
{
    return dll.state == DLL_FOREIGN || dll.state == DLL_UNREADABLE;
}

static bool chains_to_layer(const char *reshade_ini)
{
    const char *contents = read_text(reshade_ini);
    if (!contents)
        return false;
    const char *enabled = ini_value(contents, "PROXY", "EnableProxyLibrary", 0);
    const char *library = ini_value(contents, "PROXY", "ProxyLibrary", 0);
    return enabled && (strcmp(enabled, "1") == 0 || strcasecmp(enabled, "true") == 0) && library &&
           strcasestr(library, basename(LAYER_DLL));
}

struct install_state read_install_state(const char *directory)
{
    struct install_state state = {.layer = find_dll(directory, LAYER_DLL),
                                  .forwarder = find_dll(directory, FORWARDER_DLL),
                                  .record = read_install_record(directory)};
    if (is_in_the_way(state.layer)) {
        state.neighbour = NEIGHBOUR_UNKNOWN;
        state.neighbour_path = state.layer.path;
    } else if (is_in_the_way(state.forwarder)) {
        state.neighbour = NEIGHBOUR_UNKNOWN;
        state.neighbour_path = state.forwarder.path;
        const char *ini = find_in_any_case(directory, "ReShade.ini");
        if (state.forwarder.state == DLL_FOREIGN &&
            (ini || file_contains(state.forwarder.path, "ReShade"))) {
            state.reshade_ini = ini ? ini : text("%s/ReShade.ini", directory);
            state.neighbour = ini && chains_to_layer(ini) ? NEIGHBOUR_CHAINED : NEIGHBOUR_RESHADE;
        }
    }
    return state;
}

bool is_installed(const struct install_state *state)
{
    return state->layer.state == DLL_CURRENT &&
           (state->forwarder.state == DLL_CURRENT || state->neighbour == NEIGHBOUR_CHAINED);
}

const char *neighbour_advice(const struct install_state *state)
{
    const char *path = state->neighbour_path;
    if (state->neighbour == NEIGHBOUR_RESHADE)
        return text("%s belongs to another program: ReShade.\n"
                    "To use both, have " RESHADE_VERSIONS
                    " load kotorgl. Put these lines into %s, then try "
                    "again:\n" RESHADE_CHAIN "\n"
                    "That chain has not been tried with the real ReShade. To use kotorgl alone, "
                    "move the DLL out of the folder.",
                    path, state->reshade_ini);
    if (state->neighbour != NEIGHBOUR_UNKNOWN)
        return NULL;
    if (state->layer.state == DLL_UNREADABLE || state->forwarder.state == DLL_UNREADABLE)
        return text("cannot read %s to see whose it is: %s", path, strerror(EACCES));
    const char *product = product_name(path);
    return text(
        "%s belongs to another program%s.\n"
        "kotorgl needs that name, and leaves the file alone. Rename it or move it out of "
        "the folder, then try again.",
        path, product ? text(", which calls itself \"%s\"", product) : ", such as a graphics fix");
}
