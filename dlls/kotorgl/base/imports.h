/* The slots through which a module calls the functions that it imports. */
#pragma once

#include <stdbool.h>
#include <windows.h>

/* Points a module's import of a function at a replacement, after storing what the slot held in the
 * function pointer at "original". False if there is no such import. NULL is the executable, and the
 * library's name matches in any letter case. */
bool replace_import(HMODULE module, const char *library, const char *name, void *replacement,
                    void *original);

bool has_import(HMODULE module, const char *library, const char *name);

/* The arguments of replace_import. A list of these ends with an empty one. */
struct import_hook {
    const char *library, *name;
    void *replacement, *original;
};

/* Replaces all that the executable imports of these lists, which end with NULL, or else none, and
 * then names the function that failed. For any other function, "original" is left alone. */
bool replace_imports(const struct import_hook *const *lists, const char **failed);

/* Calls "visit" with each slot of the module's imports from the library. */
void visit_imports(HMODULE module, const char *library, void (*visit)(void **slot));

/* Writes the pointer even if its page is read-only. */
bool write_slot(void **slot, void *value);
