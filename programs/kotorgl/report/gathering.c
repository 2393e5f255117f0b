#include "report/gathering.h"

#include <ctype.h>
#include <fnmatch.h>
#include <string.h>
#include <sys/stat.h>

#include "base/file_names.h"
#include "doctor/examinations.h"
#include "games/kotor/record/format.h"
#include "install/settings_file.h"
#include "report/archive.h"
#include "util/files.h"
#include "util/locations.h"

static void add_named(const char *directory, const char *name)
{
    const char *path = find_in_any_case(directory, name);

    archive_add_file(name, path);
    if (!path)
        archive_note("There is no %s", name);
}

static void add_matching(const char *directory, const char *folder, const char *patterns)
{
    const struct strings paths = paths_in(directory);

    for (size_t i = 0; i < paths.count; i++) {
        const char *name = basename(paths.items[i]);
        if (fnmatch(patterns, name, FNM_EXTMATCH | FNM_CASEFOLD | FNM_PERIOD) == 0)
            archive_add_file(text("%s/%s", folder, name), paths.items[i]);
    }
}

/* The log has what a variable in the launch options said, which this process cannot see. */
static const char *dump_setting(const struct game *game, const char *log)
{
    const struct contents file = log ? map_file(log) : (struct contents){0};
    const char *start =
        text("%.*s", file.size < MAX_TEXT_FILE_SIZE ? (int)file.size : MAX_TEXT_FILE_SIZE,
             file.bytes ? file.bytes : "");
    const char *line = value_of(start, "info: settings:");
    const char *value = line ? strstr(line, " dump_dir=") : NULL;
    const char *path = settings_path(game);

    if (value)
        return strchr(value, '=') + 1;
    return map_file(path).bytes ? read_settings(path, NULL)->values.dump_dir
                                : find_setting("dump_dir")->initial;
}

/* As the layer reads it. A drive other than Z: is known only in a Wine prefix of the game's. */
static const char *dump_directory(const struct game *game, const char *log, const char *beside)
{
    char *path = text("%s", dump_setting(game, log));

    for (char *slash = path; (slash = strchr(slash, '\\'));)
        *slash = '/';
    if (path[0] == '~' && (!path[1] || path[1] == '/'))
        return in_home(path + 1);
    if (!path[0] || path[1] != ':')
        return path[0] == '/' ? path : text("%s/%s", beside, path);
    if (tolower(path[0]) == 'z' || !game->wine_prefix)
        return path + 2;
    return text("%s/dosdevices/%c:%s", game->wine_prefix, tolower(path[0]), path + 2);
}

/* By time, since each run counts its frames from 1. */
static const char *newest_frame(const char *directory)
{
    const struct strings paths = paths_in(directory);
    const char *newest = NULL;
    double newest_time = 0;

    for (size_t i = 0; i < paths.count; i++) {
        struct stat status;
        if (!after_prefix(basename(paths.items[i]), "frame-") ||
            stat(text("%s/frame.json", paths.items[i]), &status) != 0)
            continue;
        const double time = (double)status.st_mtim.tv_sec + status.st_mtim.tv_nsec / 1e9;
        if (!newest || time >= newest_time) {
            newest = paths.items[i];
            newest_time = time;
        }
    }
    return newest;
}

void gather_files(const struct game *game, bool with_shaders)
{
    const char *log = last_log_path(game);
    const char *logs = log ? directory_of(log) : game->directory;
    /* That is the game's folder or its shadow, unless the log had to go into Wine's Temp. */
    const char *beside = game_in(logs) ? logs : game->directory;
    const char *dumps = dump_directory(game, log, beside), *frame = newest_frame(dumps);

    add_named(directory_of(settings_path(game)), SETTINGS_NAME);
    add_named(beside, game->description->ini.name);
    add_named(logs, LOG_NAME);
    add_named(logs, PREVIOUS_LOG_NAME);
    if (frame) {
        add_matching(frame, basename(frame), "*.@(json|jsonl|html|png)");
        archive_note("The dump holds pictures of your screen");
    } else {
        archive_note("There is no dump of a frame in %s", dumps);
    }
    if (!with_shaders)
        return;
    add_named(beside, PLAY_RECORD_NAME);
    add_matching(dumps, "programs", "@(*.fp|*.vp)");
    add_matching(text("%s/" SHADER_FOLDER, beside), SHADER_FOLDER, "*.fp");
    archive_note("It holds the game's shaders, so do not publish it");
}
