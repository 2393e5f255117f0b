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

static void **find_import(HMODULE module, const char *library, const char *name)
{
    char *base = (char *)(module ? module : GetModuleHandleW(NULL));
    void **slot = NULL;

    for (const IMAGE_IMPORT_DESCRIPTOR *import = NULL;
         !slot && (import = next_import(base, library, import));)
        slot = find_slot(base, import, name);
    return slot;
}

bool has_import(HMODULE module, const char *library, const char *name)
{
    return find_import(module, library, name);
}

static bool replace_slot(void **slot, void *replacement, void *original)
{
    memcpy(original, slot, sizeof *slot);
    return write_slot(slot, replacement);
}

bool replace_import(HMODULE module, const char *library, const char *name, void *replacement,
                    void *original)
{
    void **slot = find_import(module, library, name);

    return slot && replace_slot(slot, replacement, original);
}

bool replace_imports(const struct import_hook *const *lists, const char **failed)
{
    enum { MAX_HOOKS = 32 };
    struct {
        void **slot;
        const struct import_hook *hook;
    } found[MAX_HOOKS];
    size_t count = 0, replaced = 0;

    for (; *lists; lists++) {
        for (const struct import_hook *hook = *lists; hook->name; hook++) {
            *failed = hook->name;
            if (count == MAX_HOOKS)
                return false;
            found[count].hook = hook;
            found[count].slot = find_import(NULL, hook->library, hook->name);
            count += found[count].slot != NULL;
        }
    }
    for (; replaced < count; replaced++) {
        const struct import_hook *hook = found[replaced].hook;
        *failed = hook->name;
        if (!replace_slot(found[replaced].slot, hook->replacement, hook->original))
            break;
    }
    for (size_t i = 0; replaced < count && i < replaced; i++)
        write_slot(found[i].slot, *(void **)found[i].hook->original);
    return replaced == count;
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
