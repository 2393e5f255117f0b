#pragma once

#include "base/util.h"

enum { PATH_LENGTH = 1024 };

/* The path of a file in the executable's folder. False if it is too long. */
bool path_beside_game(const WCHAR *name, WCHAR path[PATH_LENGTH]);

/* Whether the module's file has this name, in any letter case. NULL is the executable. */
bool module_is_named(HMODULE module, const WCHAR *name);
