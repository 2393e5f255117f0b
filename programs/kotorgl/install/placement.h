/* The two DLLs that have to lie beside a program. */
#pragma once

#include <stdbool.h>

#include "install/state.h"

/* Whether Wine would take a file of this name for one of them. */
bool is_layer_dll_name(const char *name);

/* Fails if another program's file has one of their names, unless it is a ReShade that loads the
 * layer. Returns what the directory holds. */
struct install_state refuse_foreign_dlls(const char *directory);

/* Puts them into the directory, or brings them up to date. Returns false if that is needed and the
 * directory is read-only. Refuses foreign DLLs before it changes anything. */
bool place_dlls(const char *directory);
