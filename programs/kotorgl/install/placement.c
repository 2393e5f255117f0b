#include "install/placement.h"

#include <string.h>

#include "install/state.h"
#include "util/files.h"
#include "util/locations.h"
#include "util/text.h"

bool is_layer_dll_name(const char *name)
{
    return strcasecmp(name, basename(LAYER_DLL)) == 0 || strcasecmp(name, FORWARDER_DLL) == 0;
}

struct install_state refuse_foreign_dlls(const char *directory)
{
    if (!list_directory(directory))
        fail("cannot read the folder %s: %m", directory);
    struct install_state state = read_install_state(directory);
    if (neighbour_advice(&state))
        fail("%s\nNothing was changed.", neighbour_advice(&state));
    return state;
}

static bool place_dll(const char *source, const char *path)
{
    int error = update_file(text("%s/%s", library_directory(), source), path);
    if (error && !is_read_only_error(error))
        fail("cannot write %s: %s", path, strerror(error));
    return !error;
}

/* The forwarder is last: without the layer it would keep the program from starting. */
bool place_dlls(const char *directory)
{
    struct install_state state = refuse_foreign_dlls(directory);
    return place_dll(LAYER_DLL, state.layer.path) &&
           (state.neighbour == NEIGHBOUR_CHAINED || place_dll(FORWARDER_DLL, state.forwarder.path));
}
