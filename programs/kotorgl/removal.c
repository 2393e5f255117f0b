#include "removal.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "install_state.h"
#include "settings_file.h"
#include "update.h"

bool has_layer_files(const char *directory)
{
    struct install_state state = read_install_state(directory);
    return state.record.exists || is_our_dll(state.layer.path) || is_our_dll(state.forwarder.path);
}

static bool is_our_log(const char *path)
{
    static const char *const levels[] = {"error: ", "warn: ", "info: ", "debug: "};
    struct contents log = map_file(path);
    for (size_t i = 0; i < sizeof levels / sizeof levels[0]; i++) {
        if (log.size >= strlen(levels[i]) && after_prefix(log.bytes, levels[i]))
            return true;
    }
    return log.bytes && log.size == 0;
}

static bool remove_every_spelling(const char *directory, const char *name,
                                  bool (*is_ours)(const char *path), const char *why_kept)
{
    bool removed = false;
    struct strings paths = paths_in(directory);
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        if (strcasecmp(basename(path), name) != 0)
            continue;
        if (is_ours(path))
            removed |= remove_file(path);
        else
            printf("Kept %s, which %s.\n", basename(path), why_kept);
    }
    return removed;
}

/* The text that swkotor.ini should get, or NULL if there is nothing to undo. */
static const char *restored_ini(const struct game_ini *ini, const struct install_record *record)
{
    if (!record->ini_changes || !ini->path)
        return NULL;
    if (ini->problem)
        fail("cannot undo the changes to %s: %s.", ini->path, ini->problem);
    const char *contents = undo_ini_changes(ini->contents, record->ini_changes);
    if (strcmp(contents, ini->contents) == 0)
        return NULL;
    if (access(ini->path, W_OK) != 0)
        fail("cannot undo the changes to %s: %m\nMake it writable, then try again.", ini->path);
    return contents;
}

/* The forwarder goes first, since it cannot load without the layer. swkotor.ini follows the DLLs,
 * which make room for it on a full disk. The record goes last, so that a second run can finish. */
bool remove_layer(const char *directory)
{
    take_over_directory(directory);
    struct install_state state = read_install_state(directory);
    if (state.record.problem)
        fail("cannot use %s: %s.", state.record.path, state.record.problem);
    struct game_ini ini = read_game_ini(directory);
    const char *old_ini = restored_ini(&ini, &state.record);

    const char *foreign = "is not kotorgl's";
    bool changed = remove_every_spelling(directory, FORWARDER_DLL, is_our_dll, foreign);
    changed |= remove_every_spelling(directory, basename(LAYER_DLL), is_our_dll, foreign);
    changed |= remove_every_spelling(directory, "kotorgl.log", is_our_log, foreign);
    changed |= remove_every_spelling(directory, "kotorgl.ini", is_unedited_settings_file,
                                     "was edited, or written by another version");
    if (old_ini) {
        struct update update = {0};
        stage_edit(&update, ini.path, old_ini);
        commit_update(&update);
        printf("Undid the changes to %s.\n", basename(ini.path));
    }
    changed |= remove_file(state.record.path);
    if (state.neighbour == NEIGHBOUR_CHAINED)
        printf("ReShade is still set to load kotorgl.dll. Take the [PROXY] lines out of %s.\n",
               state.reshade_ini);
    return changed;
}
