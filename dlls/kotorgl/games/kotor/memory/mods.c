#include "games/kotor/memory/mods.h"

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
