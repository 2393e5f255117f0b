#include "install/removal.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/file_names.h"
#include "display/safe_mode_file.h"
#include "games/kotor/record/format.h"
#include "install/settings_file.h"
#include "install/state.h"
#include "launchers/configure.h"
#include "util/update.h"

#define NOT_OURS "is not kotorgl's"

static bool is_our_log(const char *path)
{
    static const char *const levels[] = {"error: ", "warn: ", "info: ", "debug: ", "census: "};
    struct contents log = map_file(path);
    for (size_t i = 0; i < sizeof levels / sizeof levels[0]; i++) {
        if (log.size >= strlen(levels[i]) && after_prefix(log.bytes, levels[i]))
            return true;
    }
    return log.bytes && log.size == 0;
}

static bool is_play_record(const char *path)
{
    static const char heading[] = PLAY_RECORD_HEADING " ";
    struct contents file = map_file(path);
    return file.size >= strlen(heading) && memcmp(file.bytes, heading, strlen(heading)) == 0;
}

/* Left behind if the game is killed while the layer writes the play record. */
static bool is_unfinished_record(const char *path)
{
    return is_play_record(path) || file_equals(path, contents_of(""));
}

static bool is_count_of_starts(const char *path)
{
    const char *contents = read_text(path);
    return contents && failed_starts_in(contents);
}

/* In the order of removal: the forwarder goes first, since it cannot load without the layer. */
static const struct own_file {
    const char *name;
    bool (*is_ours)(const char *path); /* NULL if it always stays */
    const char *why_kept;
} own_files[] = {
    {FORWARDER_DLL, is_our_dll, NOT_OURS},
    {"kotorgl.dll", is_our_dll, NOT_OURS},
    {LOG_NAME, is_our_log, NOT_OURS},
    {PREVIOUS_LOG_NAME, is_our_log, NOT_OURS},
    {PLAY_RECORD_NAME, is_play_record, NOT_OURS},
    {"kotorgl-record.tmp", is_unfinished_record, NOT_OURS},
    {STARTS_NAME, is_count_of_starts, NOT_OURS},
    {"kotorgl.ini", is_unedited_settings_file, "was edited, or written by another version"},
    {"kotorgl-shaders", NULL, "holds your replacement shaders"},
    {"kotorgl-report.txt", NULL, "is the report that you asked for"},
    {"kotorgl-dumps", NULL, "holds the dumps that you asked for"},
    {SCREENSHOT_FOLDER, NULL, "holds your screenshots"},
};
enum { OWN_FILE_COUNT = sizeof own_files / sizeof own_files[0] };

static bool has_name_of(const struct own_file *file, const char *path)
{
    return strcasecmp(basename(path), file->name) == 0;
}

static bool is_removable(const struct own_file *file, const char *path)
{
    return has_name_of(file, path) && file->is_ours && file->is_ours(path);
}

bool has_layer_files(const char *directory)
{
    bool found = read_install_record(directory).exists;
    struct strings paths = paths_in(directory);
    for (size_t i = 0; i < paths.count; i++) {
        found |= is_temporary(paths.items[i]);
        for (size_t j = 0; j < OWN_FILE_COUNT; j++)
            found |= is_removable(&own_files[j], paths.items[i]);
    }
    return found;
}

static void remove_every_spelling(const char *directory, const struct own_file *file)
{
    struct strings paths = paths_in(directory);
    for (size_t i = 0; i < paths.count; i++) {
        if (is_removable(file, paths.items[i]))
            remove_file(paths.items[i]);
        else if (has_name_of(file, paths.items[i]))
            printf("Kept %s, which %s.\n", basename(paths.items[i]), file->why_kept);
    }
}

static const char *changed_keys(const struct install_record *record)
{
    const char *lines = "";
    for (const struct ini_change *change = record->ini_changes; change; change = change->next) {
        if (change->key)
            lines = text("%s\n    %s, which was %s", lines, change->key,
                         change->old_value ? change->old_value : "missing");
    }
    return lines;
}

/* The text that the game's ini file should get, or NULL if there is nothing to undo. */
static const char *restored_ini(const struct game_ini *ini, const struct install_record *record)
{
    if (!record->ini_changes || !ini->path)
        return NULL;
    if (ini->is_too_large) {
        notice("%s stays as it is: %s. These keys were switched on:%s", ini->path, ini->problem,
               changed_keys(record));
        return NULL;
    }
    if (ini->problem)
        fail("cannot undo the changes to %s: %s.", ini->path, ini->problem);
    const char *contents = undo_ini_changes(ini, record->ini_changes);
    if (strcmp(contents, ini->contents) == 0)
        return NULL;
    if (access(ini->path, W_OK) != 0)
        fail("cannot undo the changes to %s: %m\nMake it writable, then try again.", ini->path);
    return contents;
}

/* A bottle's settings serve every copy of the game in it. */
static bool is_needed_elsewhere(const char *launcher_file, const char *directory)
{
    for (const struct game *game = find_games(); game; game = game->next) {
        struct strings files = read_install_record(game->directory).launcher_files;
        for (size_t i = 0; i < files.count; i++) {
            if (is_same_file(files.items[i], launcher_file) &&
                !is_same_file(game->directory, directory)) {
                printf("Kept the settings in %s, for the copy in %s.\n", launcher_file,
                       game->directory);
                return true;
            }
        }
    }
    return false;
}

/* The DLLs go first, so that a full disk has room for the restored ini file. The install record
 * goes last, so that a second run can finish. */
bool remove_layer(const char *directory)
{
    bool had_files = has_layer_files(directory);
    take_over_directory(directory);
    struct install_state state = read_install_state(directory);
    if (state.record.problem)
        fail("cannot use %s: %s.", state.record.path, state.record.problem);
    struct game_ini ini = read_game_ini(directory);
    const char *old_ini = restored_ini(&ini, &state.record);
    /* It may be a link into another folder. */
    if (ini.path)
        remove_leftovers(directory_of(absolute_path(ini.path)));

    for (size_t i = 0; i < OWN_FILE_COUNT; i++)
        remove_every_spelling(directory, &own_files[i]);
    if (old_ini) {
        struct update update = {0};
        stage_edit(&update, ini.path, old_ini);
        commit_update(&update);
        printf("Undid the changes to %s.\n", basename(ini.path));
    }
    remove_launcher_leftovers(directory);
    for (size_t i = 0; i < state.record.launcher_files.count; i++) {
        if (!is_needed_elsewhere(state.record.launcher_files.items[i], directory))
            restore_launcher_file(state.record.launcher_files.items[i]);
    }
    remove_file(state.record.path);
    if (state.neighbour == NEIGHBOUR_CHAINED)
        printf("ReShade is still set to load kotorgl.dll. Take the [PROXY] lines out of %s.\n",
               state.reshade_ini);
    return had_files;
}
