#include "base/file_watch.h"

#include "base/checksum.h"
#include "base/paths.h"

void visit_files(const WCHAR *pattern, void (*visit)(const WIN32_FIND_DATAW *file, void *data),
                 void *data)
{
    WCHAR path[PATH_LENGTH];
    WIN32_FIND_DATAW file;
    HANDLE search =
        path_beside_game(pattern, path) ? FindFirstFileW(path, &file) : INVALID_HANDLE_VALUE;

    if (search == INVALID_HANDLE_VALUE)
        return;
    do {
        if (!(file.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY))
            visit(&file, data);
    } while (FindNextFileW(search, &file));
    FindClose(search);
}

static void add_to_fingerprint(const WIN32_FIND_DATAW *file, void *fingerprint)
{
    const DWORD facts[] = {checksum_of(file->cFileName, lstrlenW(file->cFileName) * sizeof(WCHAR)),
                           file->nFileSizeLow, file->ftLastWriteTime.dwLowDateTime,
                           file->ftLastWriteTime.dwHighDateTime};

    *(uint32_t *)fingerprint += checksum_of(facts, sizeof facts);
}

static uint32_t fingerprint_of(const WCHAR *pattern)
{
    uint32_t fingerprint = 0;

    visit_files(pattern, add_to_fingerprint, &fingerprint);
    return fingerprint;
}

/* Polling sees through links and into folders that do not exist yet, as notifications would not. An
 * editor may empty or remove a file as it saves, so a change counts only when it is seen twice. */
static void look(struct background_task *task)
{
    struct file_watch *watch = CONTAINING_RECORD(task, struct file_watch, task);
    const uint32_t fingerprint = fingerprint_of(watch->pattern);

    if (fingerprint == watch->last_seen && fingerprint != watch->last_told) {
        watch->last_told = fingerprint;
        watch->has_news = true;
    }
    watch->last_seen = fingerprint;
}

void file_watch_start(struct file_watch *watch)
{
    watch->last_seen = watch->last_told = fingerprint_of(watch->pattern);
    watch->task.run = look;
    background_add(&watch->task);
}
