#include "base/paths.h"

#include <shlwapi.h>

bool path_beside_game(const WCHAR *name, WCHAR path[PATH_LENGTH])
{
    DWORD length = GetModuleFileNameW(NULL, path, PATH_LENGTH);
    if (!length || length + lstrlenW(name) >= PATH_LENGTH)
        return false;
    lstrcpyW(PathFindFileNameW(path), name);
    return true;
}

bool module_is_named(HMODULE module, const WCHAR *name)
{
    WCHAR path[PATH_LENGTH];
    return GetModuleFileNameW(module, path, PATH_LENGTH) &&
           !lstrcmpiW(PathFindFileNameW(path), name);
}
