#include "games/kotor/memory/mods.h"

#include "base/modules.h"
#include "base/paths.h"
#include "games/kotor/description.h"

bool k1dc_is_loaded(void)
{
    return GetModuleHandleW(L"" K1DC_MODULE);
}

bool patch_manager_is_present(void)
{
    static const WCHAR *const files[] = {L"" PATCH_MANAGER_MODULE, L"" PATCH_MANAGER_BINK};
    WCHAR path[PATH_LENGTH];

    for (size_t i = 0; i < COUNT_OF(files); i++) {
        if (GetModuleHandleW(files[i]) || (path_beside_game(files[i], path) &&
                                           GetFileAttributesW(path) != INVALID_FILE_ATTRIBUTES))
            return true;
    }
    return false;
}

static bool has_kmrp_sections(void)
{
    const IMAGE_NT_HEADERS *headers = module_headers(GetModuleHandleW(NULL));
    const int first = headers->FileHeader.NumberOfSections - KMRP_SECTION_COUNT;

    return first > 0 && IMAGE_FIRST_SECTION(headers)[first].VirtualAddress == KMRP_FIRST_OFFSET;
}

/* Newer releases are a patch of the Patch Manager's, which names each one's DLL after its id. That
 * the id holds KMRP's name is not confirmed. */
static bool has_kmrp_patch(void)
{
    WCHAR pattern[PATH_LENGTH];
    WIN32_FIND_DATAW found;

    if (!patch_manager_is_present() || !path_beside_game(L"patches\\*kmrp*.dll", pattern))
        return false;
    HANDLE search = FindFirstFileW(pattern, &found);
    return search != INVALID_HANDLE_VALUE && FindClose(search);
}

bool kmrp_is_present(void)
{
    return has_kmrp_sections() || has_kmrp_patch();
}
