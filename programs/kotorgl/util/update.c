#include "util/update.h"

#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

struct contents contents_of(const char *string)
{
    return (struct contents){string, strlen(string)};
}

static const char *cure_for(int error)
{
    if (error == ENOSPC || error == EDQUOT)
        return "\nFree some space, then try again.";
    return is_read_only_error(error) ? "\nMake it and its folder writable, then try again." : "";
}

static _Noreturn void give_up(const struct update *update, const char *action, const char *path,
                              int error)
{
    for (size_t i = 0; i < update->temporaries.count; i++)
        unlink(update->temporaries.items[i]);
    for (size_t i = update->new_folders.count; i > 0; i--)
        rmdir(update->new_folders.items[i - 1]);
    fail("cannot %s %s: %s%s", action, path, strerror(error), cure_for(error));
}

/* update_file() names its own in the same way. */
bool is_temporary(const char *path)
{
    return fnmatch(".kotorgl-[0-9]*.tmp", basename(path), 0) == 0;
}

static void remove_temporaries(const char *directory, const struct update *in_progress)
{
    struct strings paths = paths_in(directory);
    for (size_t i = 0; i < paths.count; i++) {
        bool is_leftover = is_temporary(paths.items[i]);
        for (size_t j = 0; is_leftover && j < in_progress->temporaries.count; j++)
            is_leftover = !is_same_file(paths.items[i], in_progress->temporaries.items[j]);
        if (is_leftover)
            unlink(paths.items[i]);
    }
}

void remove_leftovers(const char *directory)
{
    remove_temporaries(directory, &(struct update){0});
}

void take_over_directory(const char *directory)
{
    /* Only one lock is held, since locking one folder by two paths would deadlock. Failure is
     * ignored, since some file systems have no locks. */
    static int folder = -1;
    if (folder >= 0)
        close(folder);
    folder = open(directory, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0)
        flock(folder, LOCK_EX);
    remove_leftovers(directory);
    /* A limit on the size of files then gives an error, as a full disk does. */
    signal(SIGXFSZ, SIG_IGN);
}

static const char *write_temporary(struct update *update, const char *path,
                                   struct contents contents)
{
    const char *directory = directory_of(path);
    remove_temporaries(directory, update);
    const char *temporary =
        text("%s/.kotorgl-%d-%zu.tmp", directory, (int)getpid(), update->targets.count);
    append_string(&update->temporaries, temporary);
    append_string(&update->targets, path);
    int error = write_new_file(temporary, contents);
    if (error)
        give_up(update, "write", path, error);
    return temporary;
}

void stage_folder(struct update *update, const char *path)
{
    struct strings missing = {0};
    for (; !is_directory(path); path = directory_of(path))
        append_string(&missing, path);
    while (missing.count > 0) {
        path = missing.items[--missing.count];
        if (mkdir(path, ACCESSPERMS) == 0)
            append_string(&update->new_folders, path);
        else if (errno != EEXIST || !is_directory(path))
            give_up(update, "create", path, errno);
    }
}

void stage_file(struct update *update, const char *path, struct contents contents, mode_t mode)
{
    bool lost_its_mode = mode & S_IXUSR && access(path, X_OK) != 0;
    if (file_equals(path, contents) && !lost_its_mode)
        return;
    const char *temporary = write_temporary(update, path, contents);
    /* FAT and NTFS refuse this, and do not need it. */
    if (mode)
        chmod(temporary, mode);
}

void stage_copy(struct update *update, const char *from, const char *to, mode_t mode)
{
    struct contents contents = map_file(from);
    if (!contents.bytes)
        give_up(update, "read", from, errno);
    stage_file(update, to, contents, mode);
}

void stage_edit(struct update *update, const char *path, const char *contents)
{
    stage_edited_bytes(update, path, contents_of(contents));
}

void stage_edited_bytes(struct update *update, const char *path, struct contents contents)
{
    if (file_equals(path, contents))
        return;
    struct stat status;
    if (stat(path, &status) != 0 || access(path, W_OK) != 0)
        give_up(update, "write", path, errno);
    const char *temporary = write_temporary(update, absolute_path(path), contents);
    if (status.st_nlink > 1)
        notice("%s is a hard link; its other names keep the old text", path);
    if (geteuid() == 0 && chown(temporary, status.st_uid, status.st_gid) != 0)
        notice("%s cannot keep its owner: %m", path);
    chmod(temporary, status.st_mode & ALLPERMS);
}

bool commit_update(struct update *update)
{
    for (size_t i = 0; i < update->targets.count; i++) {
        if (rename(update->temporaries.items[i], update->targets.items[i]) != 0)
            give_up(update, "write", update->targets.items[i], errno);
    }
    return update->targets.count > 0;
}

bool remove_file(const char *path)
{
    /* On a read-only file system, unlink would complain even of a file that is not there. */
    struct stat status;
    if (lstat(path, &status) != 0 && errno == ENOENT)
        return false;
    if (unlink(path) != 0)
        give_up(&(struct update){0}, "remove", path, errno);
    return true;
}
