#include "base/whole_files.h"

#include <stdlib.h>
#include <wchar.h>

#include <shlwapi.h>
#include <winternl.h>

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

static DWORD replace(const WCHAR *path, struct bytes contents)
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

static bool is_same_file(HANDLE file, const WCHAR *path)
{
    BY_HANDLE_FILE_INFORMATION a, b;
    HANDLE other = open_file(path, 0, OPEN_EXISTING);
    const bool is_same = GetFileInformationByHandle(file, &a) &&
                         GetFileInformationByHandle(other, &b) &&
                         a.nFileIndexLow == b.nFileIndexLow && a.nFileIndexHigh == b.nFileIndexHigh;

    if (other != INVALID_HANDLE_VALUE)
        CloseHandle(other);
    return is_same;
}

/* A rename would replace a Unix link itself, and Windows's calls do not show one. But Wine knows
 * where an open file really is: newer ones give its Unix path, and older ones its path without the
 * drive. */
static bool find_real_path(HANDLE file, WCHAR path[PATH_LENGTH])
{
    enum { WINE_UNIX_NAME = 1000, UNIX_PREFIX = sizeof "\\\\?\\unix" - 1 };
    struct {
        ULONG size;
        WCHAR text[PATH_LENGTH - UNIX_PREFIX - 1], end;
    } name = {0};
    IO_STATUS_BLOCK status;

    if (!NtQueryInformationFile(file, &status, &name, sizeof name - sizeof(ULONG),
                                (FILE_INFORMATION_CLASS)WINE_UNIX_NAME)) {
        MultiByteToWideChar(CP_UTF8, 0, (const char *)name.text, -1,
                            lstrcpyW(path, L"\\\\?\\unix") + UNIX_PREFIX,
                            PATH_LENGTH - UNIX_PREFIX - 1);
        for (WCHAR *slash = path; (slash = wcschr(slash, '/'));)
            *slash = '\\';
        return is_same_file(file, path);
    }
    if (NtQueryInformationFile(file, &status, &name, sizeof name - sizeof(ULONG),
                               FileNameInformation))
        return false;
    for (WCHAR drive = 'Z'; drive >= 'C'; drive--) {
        swprintf(path, PATH_LENGTH, L"%lc:%ls", drive, name.text);
        if (is_same_file(file, path))
            return true;
    }
    return false;
}

DWORD replace_whole_file(const WCHAR *path, struct bytes contents)
{
    WCHAR real_path[PATH_LENGTH] = L"";
    HANDLE file = open_file(path, GENERIC_READ, OPEN_EXISTING);
    const bool exists = file != INVALID_HANDLE_VALUE;

    if (exists && find_real_path(file, real_path))
        path = real_path;
    if (exists)
        CloseHandle(file);
    return exists && GetFileAttributesW(path) & FILE_ATTRIBUTE_READONLY ? ERROR_ACCESS_DENIED
                                                                        : replace(path, contents);
}
