#pragma once

#include <stdbool.h>
#include <windows.h>

/* As a mod does it: points the module's import that leads to "function" at the replacement. */
bool hook_import(HMODULE module, const void *function, void *replacement);

/* The first entry of a module's import table. */
IMAGE_IMPORT_DESCRIPTOR *imports_of(HMODULE module);
