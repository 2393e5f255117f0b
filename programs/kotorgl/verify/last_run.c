#include "verify/last_run.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "install/shadow.h"

/* A game in a read-only folder starts from a shadow of it, and leaves its record there. */
static const char *find_newest_record(const char *executable)
{
    struct strings folders = shadows_of(executable);
    append_string(&folders, directory_of(executable));

    const char *newest = NULL;
    time_t newest_time = 0;
    for (size_t i = 0; i < folders.count; i++) {
        const char *path = find_in_any_case(folders.items[i], PLAY_RECORD_NAME);
        struct stat status;
        if (path && stat(path, &status) == 0 && (!newest || status.st_mtime > newest_time)) {
            newest = path;
            newest_time = status.st_mtime;
        }
    }
    return newest;
}

struct last_run read_last_run(const char *executable)
{
    const char *path = find_newest_record(executable);
    if (!path)
        return (struct last_run){0};

    struct contents file = map_file(path);
    if (!file.bytes)
        fail("cannot read %s: %s", path, errno == EINVAL ? "it is not a file" : strerror(errno));
    struct play_record *record = allocate(sizeof *record);
    struct record_fault fault = read_play_record(file.bytes, file.size, record);
    if (fault.problem)
        fail("cannot use %s: %s%s.\nStart the game through kotorgl, which writes it anew, and try "
             "again.",
             path, fault.problem, fault.line ? text(" (line %zu)", fault.line) : "");

    struct contents program = map_file(executable);
    return (struct last_run){record, file,
                             record->executable_size == program.size &&
                                 record->executable_hash ==
                                     hash_bytes(program.bytes, program.size)};
}
