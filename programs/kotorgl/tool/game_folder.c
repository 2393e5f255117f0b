#include "tool/game_folder.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "install/effects.h"
#include "install/state.h"
#include "util/files.h"
#include "util/locations.h"

static bool try_to_place(const char *dll, const char *path)
{
    const char *source = text("%s/%s", library_directory(), dll);
    int error = access(source, R_OK) == 0 ? update_file(source, path) : errno;
    if (error)
        notice("cannot write %s: %s\n"
               "The game starts with the files that it has, so kotorgl may not be in effect.",
               path, strerror(error));
    return !error;
}

bool prepare_game_folder(const char *directory)
{
    if (strchr(directory, ';'))
        notice("Wine looks for no DLLs in a folder with a semicolon in its path. Rename %s",
               directory);
    struct install_state state = read_install_state(directory);
    if (state.neighbour == NEIGHBOUR_UNKNOWN || state.neighbour == NEIGHBOUR_RESHADE) {
        notice("%s belongs to another program, so the game starts without kotorgl.\n"
               "Move it out of the folder. Or, if it is " RESHADE_VERSIONS ", put these lines into "
               "ReShade.ini:\n" RESHADE_CHAIN,
               state.neighbour_path);
        return false;
    }
    /* The forwarder is last: without the layer it would keep the game from starting. */
    if (try_to_place(LAYER_DLL, state.layer.path) &&
        (state.neighbour == NEIGHBOUR_CHAINED || try_to_place(FORWARDER_DLL, state.forwarder.path)))
        offer_soft_shadows(directory);
    return true;
}
