/* The modules that are loaded into the process. */
#pragma once

#include <stdbool.h>
#include <windows.h>
#include <winternl.h>

/* The start of the loader's LDR_DATA_TABLE_ENTRY, most of which the public headers hide. */
struct loaded_module {
    LIST_ENTRY in_load_order, in_memory_order, in_initialization_order;
    HMODULE handle;
    void *entry_point;
    ULONG size;
    UNICODE_STRING path, name;
};

/* In the order of loading, starting from NULL and ending with it. The caller has to hold the
 * loader's lock, as DllMain does. */
struct loaded_module *next_module(const struct loaded_module *previous);

const IMAGE_NT_HEADERS *module_headers(HMODULE module);

/* Takes the loader's lock. */
bool address_is_in_module(const void *address, const WCHAR *name);

struct module_watch {
    const WCHAR *name;
    _Atomic bool is_loaded;
};

/* Keeps is_loaded up to date from now on, so that it can be read with no lock. For DllMain. */
void watch_module(struct module_watch *watch);

/* Whether a name of the loader's is this one, in any letter case. */
bool names_match(const UNICODE_STRING *name, const WCHAR *other);
