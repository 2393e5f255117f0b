#include "import_hook.h"

IMAGE_IMPORT_DESCRIPTOR *imports_of(HMODULE module)
{
    char *base = (char *)module;
    const IMAGE_NT_HEADERS *headers = (void *)(base + ((IMAGE_DOS_HEADER *)base)->e_lfanew);
    const IMAGE_DATA_DIRECTORY *tables = headers->OptionalHeader.DataDirectory;

    return (void *)(base + tables[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress);
}

bool hook_import(HMODULE module, const void *function, void *replacement)
{
    for (const IMAGE_IMPORT_DESCRIPTOR *import = imports_of(module); import->Name; import++) {
        for (void **slot = (void **)((char *)module + import->FirstThunk); *slot; slot++) {
            if (*slot != function)
                continue;
            DWORD protection;
            VirtualProtect(slot, sizeof *slot, PAGE_EXECUTE_READWRITE, &protection);
            *slot = replacement;
            return VirtualProtect(slot, sizeof *slot, protection, &protection);
        }
    }
    return false;
}
