#include "base/opengl32_name.h"

#include "base/imports.h"
#include "base/log.h"
#include "base/modules.h"

#define NAME "opengl32.dll"

static struct {
    /* The local one is the forwarder, or a proxy such as ReShade that is chained to the layer. */
    struct loaded_module *wines, *local;
    unsigned moved_count;
} opengl32;

static void find_both_modules(HMODULE in_system)
{
    for (struct loaded_module *module = NULL; (module = next_module(module));) {
        if (module->handle == in_system)
            opengl32.wines = module;
        else if (!opengl32.local && names_match(&module->name, L"" NAME))
            opengl32.local = module;
    }
}

/* What the local module has in place of the handle of Wine's, or of one of its exports. NULL for
 * any other value. */
static void *local_counterpart(const void *value)
{
    const char *base = (const char *)opengl32.wines->handle;

    if (value == base)
        return opengl32.local->handle;
    if ((uintptr_t)value - (uintptr_t)base >= opengl32.wines->size)
        return NULL;

    const IMAGE_DATA_DIRECTORY *tables =
        module_headers(opengl32.wines->handle)->OptionalHeader.DataDirectory;
    const IMAGE_EXPORT_DIRECTORY *exports =
        (const void *)(base + tables[IMAGE_DIRECTORY_ENTRY_EXPORT].VirtualAddress);
    const DWORD *names = (const void *)(base + exports->AddressOfNames);
    const DWORD *functions = (const void *)(base + exports->AddressOfFunctions);
    const WORD *ordinals = (const void *)(base + exports->AddressOfNameOrdinals);

    for (DWORD i = 0; i < exports->NumberOfNames; i++) {
        if (value == base + functions[ordinals[i]])
            return (void *)GetProcAddress(opengl32.local->handle, base + names[i]);
    }
    return NULL;
}

static void move_pointer(void **pointer)
{
    void *counterpart = local_counterpart(*pointer);

    if (counterpart && write_slot(pointer, counterpart))
        opengl32.moved_count++;
}

/* gdi32 does not import opengl32. SwapBuffers and the pixel format calls look it up at their first
 * use, and keep the handle and the functions in variables that can be found only by value. */
static void move_variables(HMODULE module)
{
    const IMAGE_NT_HEADERS *headers = module_headers(module);
    const IMAGE_SECTION_HEADER *section = IMAGE_FIRST_SECTION(headers);

    for (WORD i = 0; i < headers->FileHeader.NumberOfSections; i++, section++) {
        void **words = (void **)((char *)module + section->VirtualAddress);
        if (!(section->Characteristics & IMAGE_SCN_MEM_WRITE))
            continue;
        for (size_t word = 0; word < section->Misc.VirtualSize / sizeof *words; word++)
            move_pointer(&words[word]);
    }
}

static void move_earlier_users(void)
{
    move_variables(GetModuleHandleW(L"gdi32.dll"));
    for (struct loaded_module *module = NULL; (module = next_module(module));) {
        if (module != opengl32.local)
            visit_imports(module->handle, NAME, move_pointer);
    }
    log_line(LOG_INFO, "Wine's opengl32 was loaded first; %u pointers to it now lead to the layer",
             opengl32.moved_count);
}

void claim_opengl32_name(void)
{
    static WCHAR other_name[] = L"opengl32-wine.dll";
    WCHAR path[MAX_PATH + sizeof "\\" NAME];
    HMODULE pinned;

    if (!GetSystemDirectoryW(path, MAX_PATH))
        return;
    bool was_loaded = GetModuleHandleW(lstrcatW(path, L"\\" NAME)) != NULL;
    find_both_modules(LoadLibraryW(path));
    if (!opengl32.wines || !opengl32.local)
        return;

    /* The loader keeps this name apart from the path, and never frees it. */
    opengl32.wines->name =
        (UNICODE_STRING){sizeof other_name - sizeof(WCHAR), sizeof other_name, other_name};
    /* The name has to lead here even after the program's FreeLibrary. */
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_PIN | GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS,
                       (const void *)opengl32.local->handle, &pinned);
    if (was_loaded)
        move_earlier_users();
}
