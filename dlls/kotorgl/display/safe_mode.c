#include "display/safe_mode.h"

#include <stdatomic.h>
#include <stdio.h>

#include "base/file_names.h"
#include "base/log.h"
#include "base/notice.h"
#include "base/paths.h"
#include "base/settings.h"
#include "display/safe_mode_file.h"

/* A longer pause between two swaps is a movie, a load or a hang, and counts for no more. */
enum { LONGEST_FRAME_MILLISECONDS = 1000 };

/* As with the log, the temporary folder serves if the game's is read-only. */
enum { BESIDE_GAME, IN_TEMPORARY_FOLDER, PLACE_COUNT };

static WCHAR paths[PLACE_COUNT][PATH_LENGTH];
static long earlier_failures;
static _Atomic enum count_state { NOT_COUNTED, COUNTED, SETTLED } start;
static void(WINAPI *system_exit)(UINT status);

static long read_count(const WCHAR *path)
{
    char text[sizeof STARTS_HEADING + 8] = "";
    FILE *file = _wfopen(path, L"rb");

    if (!file)
        return 0;
    const bool has_text = fgets(text, sizeof text, file);
    fclose(file);
    return has_text ? failed_starts_in(text) : 0;
}

/* Through to the disk, since a hung GPU may take the power button to end. */
static bool write_count(const WCHAR *path, long count)
{
    char text[256];
    DWORD written = 0;
    const DWORD length = snprintf(
        text, sizeof text,
        STARTS_HEADING "%ld\nAt %d, display and repairs stay off until you delete this file.\n",
        count, SAFE_MODE_STARTS);
    HANDLE file =
        CreateFileW(path, GENERIC_WRITE, 0, NULL, CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL, NULL);

    if (file == INVALID_HANDLE_VALUE)
        return false;
    WriteFile(file, text, length, &written, NULL);
    FlushFileBuffers(file);
    CloseHandle(file);
    return written == length;
}

static void store_count(long count)
{
    for (int place = 0; place < PLACE_COUNT; place++) {
        if (!count)
            DeleteFileW(paths[place]);
        else if (write_count(paths[place], count))
            return;
    }
}

void safe_mode_load(void)
{
    static const WCHAR name[] = L"" STARTS_NAME;

    if (!path_beside_game(name, paths[BESIDE_GAME]))
        paths[BESIDE_GAME][0] = 0;
    if (GetTempPathW(MAX_PATH, paths[IN_TEMPORARY_FOLDER]) < MAX_PATH)
        lstrcatW(paths[IN_TEMPORARY_FOLDER], name);

    /* A player who has turned the display off has found a way in, and keeps the repairs. */
    for (int place = 0; place < PLACE_COUNT && settings.display != DISPLAY_OFF; place++) {
        const long count = read_count(paths[place]);
        earlier_failures = max(earlier_failures, count);
        if (count < SAFE_MODE_STARTS)
            continue;
        settings.display = DISPLAY_OFF;
        settings.repairs = false;
        log_line(LOG_WARN,
                 "safe mode: display and repairs are off, because %ld full-screen starts in a row "
                 "failed; to go back, delete %s",
                 count, narrow(paths[place]).text);
        notice_post(
            "Safe mode: display and repairs are off after failed starts. See kotorgl doctor.");
    }
}

/* The thread of a movie does this too. */
static bool move_on(enum count_state from, enum count_state to)
{
    return atomic_compare_exchange_strong(&start, &from, to);
}

void safe_mode_begin_start(void)
{
    if (move_on(NOT_COUNTED, COUNTED))
        store_count(earlier_failures + 1);
}

void safe_mode_withdraw_start(void)
{
    if (move_on(COUNTED, NOT_COUNTED))
        store_count(earlier_failures);
}

static void end_the_row(void)
{
    start = SETTLED;
    store_count(0);
}

void safe_mode_note_swap(void)
{
    static DWORD last_swap, time_drawn;

    if (start != COUNTED)
        return;
    const DWORD now = GetTickCount();
    if (last_swap)
        time_drawn += min(now - last_swap, (DWORD)LONGEST_FRAME_MILLISECONDS);
    last_swap = now;
    if (time_drawn >= SOUND_START_MILLISECONDS)
        end_the_row();
}

void safe_mode_note_exit(void)
{
    if (start == COUNTED)
        end_the_row();
}

/* If no debugger takes a crash, Microsoft's C runtime exits in good order with the exception's
 * code. It has codes of its own for abort() and for errors such as a pure virtual call. DllMain
 * could not tell those from a clean exit. */
static bool is_crash(UINT status)
{
    enum { ABORTED = 3, RUNTIME_ERROR = 255 };

    return status == ABORTED || status == RUNTIME_ERROR || (INT)status < -1;
}

static void WINAPI exit_process(UINT status)
{
    if (is_crash(status))
        start = SETTLED;
    system_exit(status);
}

const struct import_hook safe_mode_hooks[] = {
    {"kernel32.dll", "ExitProcess", exit_process, &system_exit},
    {0},
};
