#include "debug/files.h"

#include <stdarg.h>
#include <stdio.h>
#include <wchar.h>

#include <shlwapi.h>

#include "base/log.h"
#include "base/paths.h"
#include "base/settings.h"

enum { FULL_PATH_LENGTH = PATH_LENGTH + sizeof(struct dump_name) };

bool dumping_has_stopped;

static uint64_t bytes_written;

static void stop_for_error(DWORD error)
{
    dumping_has_stopped = true;
    log_line(LOG_WARN | LOG_SHOWN, "dumping stops: cannot write into \"%s\" (%s %lu)",
             settings.dump_dir, error == ERROR_DISK_FULL ? "the disk is full: error" : "error",
             error);
}

struct dump_name dump_name(const char *format, ...)
{
    struct dump_name name;
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(name.text, sizeof name.text, format, arguments);
    va_end(arguments);
    return name;
}

/* Expands ~, as no shell has. Wine gives the Unix home as an NT path, which starts with \??\. */
static bool path_in_home(const WCHAR *rest, WCHAR path[PATH_LENGTH])
{
    DWORD length = GetEnvironmentVariableW(L"WINEHOMEDIR", path, PATH_LENGTH);

    if (length < 2 || length + lstrlenW(rest) >= PATH_LENGTH)
        return false;
    path[1] = '\\';
    lstrcatW(path, rest);
    return true;
}

static bool find_path(const char *name, WCHAR path[FULL_PATH_LENGTH])
{
    WCHAR given[PATH_LENGTH], absolute[PATH_LENGTH], joined[FULL_PATH_LENGTH];
    const WCHAR *folder = given;

    if (!MultiByteToWideChar(CP_UTF8, 0, settings.dump_dir, -1, given, PATH_LENGTH))
        return false;
    /* Wine takes a path that starts with a slash as a Unix one. */
    if (folder[0] != '/' && PathIsRelativeW(folder)) {
        const bool is_in_home = folder[0] == '~' && (!folder[1] || folder[1] == '/');
        if (!(is_in_home ? path_in_home(folder + 1, absolute) : path_beside_game(folder, absolute)))
            return false;
        folder = absolute;
    }
    swprintf(joined, COUNT_OF(joined), L"%ls/%hs", folder, name);
    DWORD length = GetFullPathNameW(joined, FULL_PATH_LENGTH, path, NULL);
    return length && length < FULL_PATH_LENGTH;
}

static HANDLE create(const WCHAR *path)
{
    return CreateFileW(path, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                       NULL, CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL, NULL);
}

/* Returns ERROR_DISK_FULL if so, since creating the file would then only say "path not found". */
static DWORD create_folders(WCHAR *path)
{
    DWORD cause = 0;

    for (WCHAR *end = wcschr(path, '\\'); end; end = wcschr(end + 1, '\\')) {
        *end = 0;
        if (!CreateDirectoryW(path, NULL) && GetLastError() == ERROR_DISK_FULL)
            cause = ERROR_DISK_FULL;
        *end = '\\';
    }
    return cause;
}

HANDLE dump_create(const char *name)
{
    WCHAR path[FULL_PATH_LENGTH];

    if (dumping_has_stopped)
        return NULL;
    if (!find_path(name, path)) {
        stop_for_error(ERROR_FILENAME_EXCED_RANGE);
        return NULL;
    }
    HANDLE file = create(path);
    if (file != INVALID_HANDLE_VALUE)
        return file;

    DWORD cause = create_folders(path);
    if ((file = create(path)) != INVALID_HANDLE_VALUE)
        return file;
    stop_for_error(cause ? cause : GetLastError());
    return NULL;
}

static bool write_whole(HANDLE file, const char *bytes, size_t size)
{
    if (!file || dumping_has_stopped)
        return false;
    if (settings.dump_limit >= 0 && bytes_written + size > (uint64_t)settings.dump_limit << 20) {
        dumping_has_stopped = true;
        log_line(LOG_WARN | LOG_SHOWN, "dumping stops: this run has reached dump_limit, %d MiB",
                 settings.dump_limit);
        return false;
    }
    for (DWORD done = 0, written = 0; done < size; done += written) {
        if (!WriteFile(file, bytes + done, size - done, &written, NULL) || !written) {
            stop_for_error(GetLastError());
            SetFilePointer(file, -(LONG)done, NULL, FILE_CURRENT);
            SetEndOfFile(file);
            return false;
        }
    }
    bytes_written += size;
    return true;
}

bool dump_append(HANDLE file, const struct text *text)
{
    if (text->is_cut && !dumping_has_stopped)
        stop_for_error(ERROR_NOT_ENOUGH_MEMORY);
    return write_whole(file, text->bytes, text->length);
}

void dump_close(HANDLE *file)
{
    if (*file)
        CloseHandle(*file);
    *file = NULL;
}

bool dump_save(const char *name, const void *bytes, size_t size)
{
    HANDLE file = dump_create(name);
    bool is_created = file, is_written = write_whole(file, bytes, size);

    dump_close(&file);
    if (is_created && !is_written)
        dump_remove(name);
    return is_written;
}

bool dump_exists_in_folder(const char *name, const WCHAR *folder)
{
    WCHAR path[FULL_PATH_LENGTH];
    return find_path(name, path) && PathFileExistsW(path) && PathRemoveFileSpecW(path) &&
           !lstrcmpiW(PathFindFileNameW(path), folder);
}

void dump_remove(const char *pattern)
{
    WCHAR path[FULL_PATH_LENGTH + MAX_PATH];
    WIN32_FIND_DATAW found;
    HANDLE search = find_path(pattern, path) ? FindFirstFileW(path, &found) : INVALID_HANDLE_VALUE;

    if (search == INVALID_HANDLE_VALUE)
        return;
    WCHAR *name = wcsrchr(path, '\\') + 1;
    do {
        lstrcpyW(name, found.cFileName);
        DeleteFileW(path);
    } while (FindNextFileW(search, &found));
    FindClose(search);
}
