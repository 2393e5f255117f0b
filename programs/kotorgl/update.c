#include "update.h"

#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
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
    fail("cannot %s %s: %s%s", action, path, strerror(error), cure_for(error));
}

/* Also takes those of "kotorgl run" and of the tool's script. */
static void remove_leftovers(const char *directory)
{
    const char *own = text(".kotorgl-%d-*", (int)getpid());
    struct strings paths = paths_in(directory);
    for (size_t i = 0; i < paths.count; i++) {
        const char *name = basename(paths.items[i]);
        if (fnmatch(".kotorgl-[0-9]*.tmp", name, 0) == 0 && fnmatch(own, name, 0) != 0)
            unlink(paths.items[i]);
    }
}

void take_over_directory(const char *directory)
{
    /* The lock lasts until the command ends. A file system without locks does without. */
    int folder = open(directory, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0)
        flock(folder, LOCK_EX);
    remove_leftovers(directory);
}

static const char *write_temporary(struct update *update, const char *path,
                                   struct contents contents)
{
    const char *directory = directory_of(path);
    remove_leftovers(directory);
    const char *temporary =
        text("%s/.kotorgl-%d-%zu.tmp", directory, (int)getpid(), update->targets.count);
    add_string(&update->temporaries, temporary);
    add_string(&update->targets, path);
    unlink(temporary);
    int error = write_new_file(temporary, contents);
    if (error)
        give_up(update, "write", path, error);
    return temporary;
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
    if (file_equals(path, contents_of(contents)))
        return;
    struct stat status;
    if (stat(path, &status) != 0 || access(path, W_OK) != 0)
        give_up(update, "write", path, errno);
    const char *temporary = write_temporary(update, absolute_path(path), contents_of(contents));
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
