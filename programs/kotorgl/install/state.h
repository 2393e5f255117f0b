/* What of kotorgl, and of its neighbours, a game's folder holds. Nothing here writes or prints. */
#pragma once

#include <stdbool.h>

#include "install/record.h"

/* Where each is below library_directory(). Beside a program it has the last part as its name. */
#define LAYER_DLL "i386-windows/kotorgl.dll"
#define FORWARDER_DLL "opengl32.dll"

/* Earlier ones have no setting for a library to load in place of the system's. */
#define RESHADE_VERSIONS "ReShade 6.7 or later"
/* The lines of ReShade.ini that make it load the layer, indented for a message. */
#define RESHADE_CHAIN "    [PROXY]\n    EnableProxyLibrary=1\n    ProxyLibrary=kotorgl.dll"

enum dll_state { DLL_MISSING, DLL_CURRENT, DLL_OTHER_VERSION, DLL_FOREIGN, DLL_UNREADABLE };

struct placed_dll {
    enum dll_state state;
    const char *path; /* of the file in its own letter case, or of where it would go */
};

enum neighbour {
    NEIGHBOUR_NONE,
    NEIGHBOUR_UNKNOWN, /* another program's file has one of our names */
    NEIGHBOUR_RESHADE,
    NEIGHBOUR_CHAINED, /* ReShade, set to load kotorgl.dll: no forwarder is needed */
};

struct install_state {
    struct placed_dll layer, forwarder;
    enum neighbour neighbour;
    const char *neighbour_path;
    const char *reshade_ini; /* with ReShade: the path that its settings have or would have */
    struct install_record record;
};

struct install_state read_install_state(const char *directory);

/* Whether Wine would load this version of the layer there, given the override. */
bool is_installed(const struct install_state *state);

/* What stands in the layer's way and what to do about it, in whole sentences. NULL if nothing. */
const char *neighbour_advice(const struct install_state *state);

/* Whether the file is one of the two DLLs, of any version. */
bool is_our_dll(const char *path);
