/* The log of the game's last run through the layer. */
#include <string.h>
#include <sys/stat.h>
#include <time.h>

#include "base/file_names.h"
#include "doctor/examinations.h"
#include "doctor/findings.h"
#include "install/shadow.h"
#include "util/files.h"

#define USE_LESS_MEMORY "Lower the resolution or the anti-aliasing, and remove texture mods."

enum { MOST_COMPLAINTS = 10, LONGEST_LINE = 1024 };

struct log {
    const char *path;
    time_t time;
};

static void consider(struct log *newest, const char *directory)
{
    const char *path = find_in_any_case(directory, LOG_NAME);
    struct stat status;
    if (path && stat(path, &status) == 0 && (!newest->path || status.st_mtime > newest->time))
        *newest = (struct log){path, status.st_mtime};
}

static void consider_temporary_folders(struct log *newest, const char *prefix)
{
    struct strings users = paths_in(text("%s/drive_c/users", prefix));
    for (size_t i = 0; i < users.count; i++) {
        consider(newest, text("%s/Temp", users.items[i]));
        consider(newest, text("%s/AppData/Local/Temp", users.items[i]));
    }
}

/* If the game's folder is read-only, the log is in its shadow or in the prefix's Temp. */
static struct log find_log(const struct game *game)
{
    struct log newest = {0};
    consider(&newest, game->directory);

    struct strings shadows = shadows_of(game->executable);
    for (size_t i = 0; i < shadows.count; i++)
        consider(&newest, shadows.items[i]);
    if (game->wine_prefix)
        consider_temporary_folders(&newest, game->wine_prefix);
    else if (game->steam)
        consider_temporary_folders(&newest, text("%s/../../compatdata/%s/pfx", game->directory,
                                                 game->description->steam_app_id));
    return newest;
}

const char *last_log_path(const struct game *game)
{
    return find_log(game).path;
}

static const char *cure_for(const char *message)
{
    static const struct {
        const char *sign, *cure;
    } cures[] = {
        {"Wine's own opengl32.dll", "Set WINEDLLOVERRIDES=opengl32=n,b, with the b."},
        {"safe mode", "Delete the file that this names, if it is still there."},
        {"Alt Tab Patch", "Remove that patch: the virtual display does its job."},
        {"kotorgl.ini", "Correct kotorgl.ini, or delete it to get the defaults."},
        {"KOTORGL_", "Correct or unset that variable, in the launch options too."},
        {"disable_shaders", "Correct that setting in kotorgl.ini."},
        {"reached dump_limit", "Dump fewer frames, or raise dump_limit in kotorgl.ini."},
        {"dumping stops", "Free some space, or set dump_dir in kotorgl.ini to a writable folder."},
        {"dump_frames", "Correct dump_frames in kotorgl.ini."},
        {"the driver lacks", "Update the driver, and unset any MESA_EXTENSION variable."},
        {"no framebuffer objects", "Update the driver, and unset any MESA_EXTENSION variable."},
        {"road: direct", "Set host=auto in kotorgl.ini: the direct road draws the same picture."},
        {"kotorgl-shaders", "Correct that replacement shader, or delete it."},
        {"memory ran out", USE_LESS_MEMORY},
        {"no memory for", USE_LESS_MEMORY},
        {"cannot allocate", USE_LESS_MEMORY},
    };
    for (size_t i = 0; i < sizeof cures / sizeof cures[0]; i++) {
        if (strstr(message, cures[i].sign))
            return cures[i].cure;
    }
    return REPORT_IT;
}

static void report_complaints(const char *lines)
{
    struct strings seen = {0};
    for (const char *line; (line = next_line(&lines));) {
        const char *error = after_prefix(line, "error: ");
        const char *message = error ? error : after_prefix(line, "warn: ");
        size_t count = seen.count;
        if (message)
            add_string(&seen, message);
        if (!message || seen.count == count)
            continue;
        if (count == MOST_COMPLAINTS) {
            found_note("log-more", "The log has more complaints than these.");
            return;
        }
        if (error || after_prefix(message, "standing aside"))
            found_problem("log-error", cure_for(message), "%.*s", LONGEST_LINE, message);
        else
            found_warning("log-warning", cure_for(message), "%.*s", LONGEST_LINE, message);
    }
}

static void summarize(struct log log, const char *lines)
{
    static const char *const keys[] = {"driver", "road", "profile", "settings"};
    enum { KEY_COUNT = sizeof keys / sizeof keys[0] };
    const char *values[KEY_COUNT], *summary = "";
    for (size_t i = 0; i < KEY_COUNT; i++) {
        values[i] = value_of(lines, text("info: %s:", keys[i]));
        if (values[i])
            summary = text("%s\n    %s: %.*s", summary, keys[i], LONGEST_LINE, values[i]);
    }
    /* UTC, since a time zone says where the player lives. */
    char date[sizeof "YYYY-MM-DD hh:mm UTC"] = "";
    struct tm parts = {0};
    gmtime_r(&log.time, &parts);
    strftime(date, sizeof date, "%F %R UTC", &parts);

    found_note("log", "Its last run through the layer, at %s, is in %s%s", date, log.path, summary);
    add_fact("path", log.path);
    add_fact("time", date);
    for (size_t i = 0; i < KEY_COUNT; i++)
        add_fact(keys[i], values[i]);
}

void examine_last_log(const struct game *game)
{
    struct log log = find_log(game);
    if (!log.path) {
        found_note("log-none", "There is no " LOG_NAME ". If you have played, Wine did not load "
                               "the layer: it needs WINEDLLOVERRIDES=opengl32=n,b.");
        return;
    }
    struct contents file = map_file(log.path);
    if (!file.bytes) {
        found_warning("log-unreadable", "Delete it, and start the game again.",
                      "%s cannot be read: %m", log.path);
        return;
    }
    bool is_long = file.size > MAX_TEXT_FILE_SIZE;
    const char *lines = text("%.*s", is_long ? MAX_TEXT_FILE_SIZE : (int)file.size, file.bytes);
    lines += byte_order_mark_length(lines);

    summarize(log, lines);
    if (is_long)
        found_note("log-long", "Only its first MiB was read.");
    if (value_of(lines, "info: standing aside,"))
        found_warning("log-declined",
                      "Take decline=on out of kotorgl.ini, and unset KOTORGL_DECLINE.",
                      "The layer stood aside, because the settings ask for it.");
    const char *unrepaired = value_of(lines, "info: no repairs in memory,");
    if (unrepaired)
        found_note("log-no-repairs", "It made no repairs in memory, %.*s", LONGEST_LINE,
                   unrepaired);
    report_complaints(lines);
}
