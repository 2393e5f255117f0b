/* Whether failed starts have put the layer into safe mode, and the way back. */
#include "base/file_names.h"
#include "display/safe_mode_file.h"
#include "doctor/examinations.h"
#include "doctor/findings.h"
#include "util/files.h"
#include "util/privacy.h"

/* If the game's folder is read-only, the count has gone where the log has. */
static const char *find_count(const struct game *game)
{
    const char *path = find_in_any_case(game->directory, STARTS_NAME);
    const char *log = path ? NULL : last_log_path(game);

    return log ? find_in_any_case(directory_of(log), STARTS_NAME) : path;
}

void examine_safe_mode(const struct game *game)
{
    const char *path = find_count(game);
    const char *contents = path ? read_text(path) : NULL;
    const long count = contents ? failed_starts_in(contents) : 0;

    if (count >= SAFE_MODE_STARTS)
        found_warning(
            "safe-mode",
            text("To go back, delete the count of them. %s\nIf it fails again, set display=off or "
                 "repairs=off in " SETTINGS_NAME ", to find out which it is.\n" REPORT_IT,
                 remove_this(path)),
            "It runs in safe mode, with display and repairs off, unless you have set display=off. "
            "%ld full-screen starts "
            "in a row crashed, or were killed, before it had drawn for a few seconds.",
            count);
    else if (count)
        found_note("safe-mode-near",
                   "Its last full-screen start crashed or was killed early, or is still under way. "
                   "After another, display and repairs go off.");
    if (count)
        add_fact("path", path);
}
