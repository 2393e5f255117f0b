#include "base/whole_files.h"

#include <stdlib.h>
#include <wchar.h>

#include <shlwapi.h>

#include "base/paths.h"

static HANDLE open_file(const WCHAR *path, DWORD access, DWORD disposition)
{
    return CreateFileW(path, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       disposition, FILE_ATTRIBUTE_NORMAL, NULL);
}

struct bytes read_whole_file(const WCHAR *path, size_t limit)
{
    HANDLE file = open_file(path, GENERIC_READ, OPEN_EXISTING);
    LARGE_INTEGER size = {0};
    DWORD done = 0;

    if (file == INVALID_HANDLE_VALUE)
        return (struct bytes){0};
    GetFileSizeEx(file, &size);

    const DWORD wanted = min(size.QuadPart, (LONGLONG)limit + 1);
    char *data = calloc(wanted + 1, 1);
    const DWORD error = !data                                       ? ERROR_NOT_ENOUGH_MEMORY
                        : ReadFile(file, data, wanted, &done, NULL) ? 0
                                                                    : GetLastError();
    CloseHandle(file);
    if (!error)
        return (struct bytes){data, done};
    free(data);
    SetLastError(error);
    return (struct bytes){0};
}

static DWORD write_new_file(const WCHAR *path, struct bytes contents)
{
    HANDLE file = open_file(path, GENERIC_WRITE, CREATE_ALWAYS);
    DWORD written = 0;

    if (file == INVALID_HANDLE_VALUE)
        return GetLastError();
    const DWORD error =
        !WriteFile(file, contents.data, contents.size, &written, NULL) || !FlushFileBuffers(file)
            ? GetLastError()
        : written < contents.size ? ERROR_DISK_FULL
                                  : 0;
    CloseHandle(file);
    return error;
}

DWORD replace_whole_file(const WCHAR *path, struct bytes contents)
{
    WCHAR temporary[PATH_LENGTH + MAX_PATH];

    /* The command knows such a name, and removes the file if a kill has left it. */
    swprintf(PathFindFileNameW(lstrcpyW(temporary, path)), MAX_PATH, L".kotorgl-%lu.tmp",
             GetCurrentProcessId());

    DWORD error = write_new_file(temporary, contents);
    if (!error && !MoveFileExW(temporary, path, MOVEFILE_REPLACE_EXISTING))
        error = GetLastError();
    if (error)
        DeleteFileW(temporary);
    return error;
}
