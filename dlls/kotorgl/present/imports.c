#include "present/imports.h"

#include <string.h>

static host_function swap_slot(IMAGE_THUNK_DATA *slot, host_function replacement)
{
    DWORD protection;

    /* The slots may share a page with code. */
    if (!VirtualProtect(slot, sizeof *slot, PAGE_EXECUTE_READWRITE, &protection))
        return NULL;
    host_function found = (host_function)slot->u1.Function;
    slot->u1.Function = (uintptr_t)replacement;
    VirtualProtect(slot, sizeof *slot, protection, &protection);
    return found;
}

static IMAGE_THUNK_DATA *find_slot(char *base, const IMAGE_IMPORT_DESCRIPTOR *import,
                                   const char *name)
{
    IMAGE_THUNK_DATA *slot = (void *)(base + import->FirstThunk);
    const IMAGE_THUNK_DATA *lookup = (void *)(base + import->OriginalFirstThunk);
    /* A packer may drop the list of names, which leaves only the address to go by. */
    uintptr_t address = (uintptr_t)GetProcAddress(GetModuleHandleA(base + import->Name), name);

    for (; slot->u1.Function; slot++, lookup++) {
        if (slot->u1.Function == address)
            return slot;
        if (import->OriginalFirstThunk && !IMAGE_SNAP_BY_ORDINAL(lookup->u1.Ordinal) &&
            !strcmp((char *)((IMAGE_IMPORT_BY_NAME *)(base + lookup->u1.AddressOfData))->Name,
                    name))
            return slot;
    }
    return NULL;
}

host_function replace_import(const char *library, const char *name, host_function replacement)
{
    char *base = (char *)GetModuleHandleW(NULL);
    const IMAGE_NT_HEADERS *headers = (void *)(base + ((IMAGE_DOS_HEADER *)base)->e_lfanew);
    DWORD offset =
        headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress;

    for (const IMAGE_IMPORT_DESCRIPTOR *import = (void *)(base + offset); offset && import->Name;
         import++) {
        IMAGE_THUNK_DATA *slot =
            _stricmp(base + import->Name, library) ? NULL : find_slot(base, import, name);
        if (slot)
            return swap_slot(slot, replacement);
    }
    return NULL;
}
