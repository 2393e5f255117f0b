#include "games/kotor/record/keeper.h"

#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "base/paths.h"
#include "games/kotor/vertex/game_programs.h"
#include "games/running_image.h"

static SRWLOCK lock = SRWLOCK_INIT;
static struct play_record record;
static bool has_paths, has_started;
static WCHAR executable_path[PATH_LENGTH], record_path[PATH_LENGTH], temporary_path[PATH_LENGTH];

void keeper_find_files(void)
{
    has_paths = GetModuleFileNameW(NULL, executable_path, PATH_LENGTH) &&
                path_beside_game(L"" PLAY_RECORD_NAME, record_path) &&
                path_beside_game(L"kotorgl-record.tmp", temporary_path);
}

/* So that a record cannot be taken for that of an executable which has been patched since. */
static void identify_executable(void)
{
    HANDLE file = CreateFileW(executable_path, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_DELETE,
                              NULL, OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return;
    HANDLE mapping = CreateFileMappingW(file, NULL, PAGE_READONLY, 0, 0, NULL);
    const void *bytes = mapping ? MapViewOfFile(mapping, FILE_MAP_READ, 0, 0, 0) : NULL;
    if (bytes) {
        record.executable_size = GetFileSize(file, NULL);
        record.executable_hash = hash_bytes(bytes, record.executable_size);
        UnmapViewOfFile(bytes);
    }
    if (mapping)
        CloseHandle(mapping);
    CloseHandle(file);
}

static bool replace_file(const char *text, DWORD length)
{
    DWORD written = 0;
    HANDLE file = CreateFileW(temporary_path, GENERIC_WRITE, 0, NULL, CREATE_ALWAYS,
                              FILE_ATTRIBUTE_NORMAL, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return false;
    WriteFile(file, text, length, &written, NULL);
    CloseHandle(file);
    if (written == length && MoveFileExW(temporary_path, record_path, MOVEFILE_REPLACE_EXISTING))
        return true;
    DeleteFileW(temporary_path);
    return false;
}

static void save(void)
{
    DWORD last_error = GetLastError();
    char *text = malloc(MAX_PLAY_RECORD_SIZE);

    if (!has_started) {
        has_started = true;
        memcpy(record.layer_version, PACKAGE_VERSION, sizeof PACKAGE_VERSION);
        identify_executable();
    }
    if (!text || !has_paths || !replace_file(text, write_play_record(&record, text)))
        LOG_ONCE(LOG_INFO, "cannot write " PLAY_RECORD_NAME ", which only kotorgl verify needs");
    free(text);
    SetLastError(last_error);
}

void keeper_note_memory(const struct memory_findings *findings)
{
    AcquireSRWLockExclusive(&lock);
    if (!has_started || memcmp(&record.memory, findings, sizeof *findings) != 0) {
        record.memory = *findings;
        save();
    }
    ReleaseSRWLockExclusive(&lock);
}

static bool has_shader(const struct ati_shader *shader)
{
    for (size_t i = 0; i < record.shader_count; i++) {
        if (!memcmp((const char *)&record.shaders[i], (const char *)shader, sizeof *shader))
            return true;
    }
    return false;
}

void keeper_note_shader(const struct ati_shader *shader)
{
    AcquireSRWLockExclusive(&lock);
    if (!record.has_more_shaders && !has_shader(shader)) {
        if (record.shader_count < MAX_RECORDED_SHADERS)
            record.shaders[record.shader_count++] = *shader;
        else
            record.has_more_shaders = true;
        save();
    }
    ReleaseSRWLockExclusive(&lock);
}

/* The length of the lit source that the text starts with, or 0. */
static size_t length_of_lit_source(const char *text, size_t length)
{
    const struct image image = running_image();

    for (const struct game_program *program = game_programs;
         program < game_programs + GAME_PROGRAM_COUNT; program++) {
        if (program->is_lit && length > program->length + strlen(PROGRAM_END) &&
            image_holds(&image, program->address, text, program->length))
            return program->length;
    }
    return 0;
}

void keeper_note_vertex_program(const char *text, size_t length)
{
    AcquireSRWLockExclusive(&lock);
    size_t start = record.light_code_length ? 0 : length_of_lit_source(text, length);
    if (start && length - strlen(PROGRAM_END) - start <= MAX_LIGHT_CODE) {
        record.light_code_length = length - strlen(PROGRAM_END) - start;
        memcpy(record.light_code, text + start, record.light_code_length);
        save();
    }
    ReleaseSRWLockExclusive(&lock);
}
