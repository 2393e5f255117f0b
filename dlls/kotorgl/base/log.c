#include "base/log.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include <shlwapi.h>

#include "base/file_names.h"
#include "base/notice.h"
#include "base/paths.h"

static const char *const level_names[] = {"error", "warn", "info", "debug", "census"};

static struct {
    HANDLE file;
    enum log_level threshold;
} output = {INVALID_HANDLE_VALUE, LOG_INFO};

static HANDLE create(const WCHAR *path)
{
    WCHAR previous[PATH_LENGTH + sizeof PREVIOUS_LOG_NAME];

    lstrcpyW(PathFindFileNameW(lstrcpyW(previous, path)), L"" PREVIOUS_LOG_NAME);
    if (!(GetFileAttributesW(path) & FILE_ATTRIBUTE_DIRECTORY))
        MoveFileExW(path, previous, MOVEFILE_REPLACE_EXISTING);
    return CreateFileW(path, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                       NULL, CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL, NULL);
}

void log_open(void)
{
    static const WCHAR name[] = L"" LOG_NAME;
    WCHAR path[PATH_LENGTH];

    if (path_beside_game(name, path))
        output.file = create(path);
    if (output.file == INVALID_HANDLE_VALUE && GetTempPathW(MAX_PATH, path) < MAX_PATH)
        output.file = create(lstrcatW(path, name));
}

void log_set_level(enum log_level level)
{
    output.threshold = level;
}

static void show(const char *message)
{
    const char *list = strstr(message, "; the ");

    notice_post("%.*s", (int)(list ? (size_t)(list - message) : strlen(message)), message);
}

void log_line(unsigned level, const char *format, ...)
{
    const bool is_shown = level & LOG_SHOWN;

    level &= ~LOG_SHOWN;
    const bool is_written =
        output.file != INVALID_HANDLE_VALUE && (level <= output.threshold || level == LOG_CENSUS);
    if (!is_written && !is_shown)
        return;

    char line[2048];
    const size_t start = snprintf(line, sizeof line, "%s: ", level_names[level]);
    va_list arguments;
    va_start(arguments, format);
    size_t length = start + vsnprintf(line + start, sizeof line - start, format, arguments);
    va_end(arguments);
    if (is_shown)
        show(line + start);
    length = min(length, sizeof line - 1);
    line[length++] = '\n';

    DWORD last_error = GetLastError(), written;
    if (is_written)
        WriteFile(output.file, line, length, &written, NULL);
    SetLastError(last_error);
}

struct narrow_text narrow(const WCHAR *text)
{
    struct narrow_text result = {0};
    WideCharToMultiByte(CP_UTF8, 0, text, -1, result.text, sizeof result.text - 1, NULL, NULL);
    return result;
}
