#pragma once

#include "host/functions.h"

/* Points the executable's import of a function at a replacement, and returns what the slot held;
 * or NULL if there is no such import. The library's name matches in any letter case. */
host_function replace_import(const char *library, const char *name, host_function replacement);
