/* The two DLLs that have to lie beside a program. */
#pragma once

#include <stdbool.h>

/* Whether Wine would take a file of this name for one of them. */
bool is_layer_dll_name(const char *name);

/* Puts them into the directory, or brings them up to date. Returns false if that is needed and the
 * directory is read-only. Fails, with nothing changed, if another program's file has their name. */
bool place_dlls(const char *directory);
