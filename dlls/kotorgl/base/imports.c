#include "base/imports.h"

#include <string.h>

#include "base/modules.h"

bool write_slot(void **slot, void *value)
{
    DWORD protection;

    /* The slots may share a page with code. */
    if (!VirtualProtect(slot, sizeof *slot, PAGE_EXECUTE_READWRITE, &protection))
        return false;
    *slot = value;
    VirtualProtect(slot, sizeof *slot, protection, &protection);
    return true;
}

/* A module may list a library more than once. "previous" is NULL for the first. */
static const IMAGE_IMPORT_DESCRIPTOR *next_import(char *base, const char *library,
                                                  const IMAGE_IMPORT_DESCRIPTOR *previous)
{
    const IMAGE_DATA_DIRECTORY *table =
        &module_headers((HMODULE)base)->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT];

    if (!table->VirtualAddress)
        return NULL;
    const IMAGE_IMPORT_DESCRIPTOR *import =
        previous ? previous + 1 : (void *)(base + table->VirtualAddress);
    for (; import->Name && import->FirstThunk; import++) {
        if (!_stricmp(base + import->Name, library))
            return import;
    }
    return NULL;
}

static void **find_slot(char *base, const IMAGE_IMPORT_DESCRIPTOR *import, const char *name)
{
    void **slot = (void **)(base + import->FirstThunk);
    const IMAGE_THUNK_DATA *lookup = (void *)(base + import->OriginalFirstThunk);
    /* A packer may drop the list of names, which leaves only the address to go by. */
    void *address = (void *)GetProcAddress(GetModuleHandleA(base + import->Name), name);

    for (; *slot; slot++, lookup++) {
        if (*slot == address)
            return slot;
        if (import->OriginalFirstThunk && !IMAGE_SNAP_BY_ORDINAL(lookup->u1.Ordinal) &&
            !strcmp((char *)((IMAGE_IMPORT_BY_NAME *)(base + lookup->u1.AddressOfData))->Name,
                    name))
            return slot;
    }
    return NULL;
}

bool replace_import(HMODULE module, const char *library, const char *name, void *replacement,
                    void *original)
{
    char *base = (char *)(module ? module : GetModuleHandleW(NULL));

    for (const IMAGE_IMPORT_DESCRIPTOR *import = NULL;
         (import = next_import(base, library, import));) {
        void **slot = find_slot(base, import, name);
        if (slot) {
            memcpy(original, slot, sizeof *slot);
            return write_slot(slot, replacement);
        }
    }
    return false;
}

void visit_imports(HMODULE module, const char *library, void (*visit)(void **slot))
{
    char *base = (char *)module;

    for (const IMAGE_IMPORT_DESCRIPTOR *import = NULL;
         (import = next_import(base, library, import));) {
        for (void **slot = (void **)(base + import->FirstThunk); *slot; slot++)
            visit(slot);
    }
}
