#include "util/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "util/text.h"

struct contents map_file(const char *path)
{
    struct contents contents = {0};
    /* Opening a FIFO would otherwise wait for a writer. */
    int file = open(path, O_RDONLY | O_NONBLOCK);
    if (file < 0)
        return contents;

    struct stat status;
    if (fstat(file, &status) != 0 || !S_ISREG(status.st_mode)) {
        errno = EINVAL;
    } else if (status.st_size == 0) {
        contents.bytes = "";
    } else {
        void *bytes = mmap(NULL, status.st_size, PROT_READ, MAP_PRIVATE, file, 0);
        if (bytes != MAP_FAILED)
            contents = (struct contents){bytes, status.st_size};
    }
    close(file);
    return contents;
}

void unmap_file(struct contents file)
{
    if (file.size > 0)
        munmap((void *)file.bytes, file.size);
}

char *read_text(const char *path)
{
    return read_text_up_to(path, MAX_TEXT_FILE_SIZE);
}

char *read_text_up_to(const char *path, size_t limit)
{
    struct contents file = map_file(path);
    if (!file.bytes)
        return NULL;
    if (file.size > limit || memchr(file.bytes, 0, file.size)) {
        errno = file.size > limit ? EFBIG : EILSEQ;
        return NULL;
    }
    return memcpy(allocate(file.size + 1), file.bytes, file.size);
}

bool file_equals(const char *path, struct contents contents)
{
    struct contents file = map_file(path);
    bool equal = file.bytes && file.size == contents.size &&
                 memcmp(file.bytes, contents.bytes, file.size) == 0;
    unmap_file(file);
    return equal;
}

bool file_contains(const char *path, const char *string)
{
    struct contents file = map_file(path);
    bool found = file.bytes && memmem(file.bytes, file.size, string, strlen(string));
    unmap_file(file);
    return found;
}

bool is_same_file(const char *first, const char *second)
{
    struct stat a, b;
    return stat(first, &a) == 0 && stat(second, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

bool is_regular_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool is_directory(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

const char *directory_of(const char *path)
{
    return dirname(text("%s", path));
}

const char *absolute_path(const char *path)
{
    const char *result = realpath(path, NULL);
    if (!result)
        fail("cannot find %s: %m", path);
    return result;
}

static int is_real_entry(const struct dirent *entry)
{
    return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

char **list_directory(const char *directory)
{
    struct dirent **entries = NULL;
    int count = scandir(directory, &entries, is_real_entry, alphasort);
    char **names = count < 0 ? NULL : calloc(count + 1, sizeof *names);
    for (int i = 0; names && i < count; i++)
        names[i] = entries[i]->d_name;
    free(entries);
    return names;
}

struct strings paths_in(const char *directory)
{
    char **names = list_directory(directory);
    size_t count = 0;
    for (; names && names[count]; count++)
        names[count] = text("%s/%s", directory, names[count]);
    return (struct strings){(const char **)names, count};
}

const char *find_in_any_case(const char *directory, const char *name)
{
    const char *path = text("%s/%s", directory, name);
    if (access(path, F_OK) == 0)
        return path;

    path = NULL;
    char **names = list_directory(directory);
    for (char **entry = names; entry && *entry && !path; entry++) {
        if (strcasecmp(*entry, name) == 0)
            path = text("%s/%s", directory, *entry);
    }
    free(names);
    return path;
}

bool is_read_only_error(int error)
{
    return error == EACCES || error == EPERM || error == EROFS;
}

int write_new_file(const char *path, struct contents contents)
{
    FILE *file = fopen(path, "wbx");
    if (!file)
        return errno;
    bool written = fwrite(contents.bytes, 1, contents.size, file) == contents.size &&
                   fflush(file) == 0 && fsync(fileno(file)) == 0;
    int error = written ? 0 : errno;
    return fclose(file) != 0 && !error ? errno : error;
}

int update_file(const char *from, const char *to)
{
    struct contents wanted = map_file(from);
    if (!wanted.bytes)
        fail("cannot read %s: %m", from);
    if (file_equals(to, wanted))
        return 0;

    /* A game that is running keeps the old file, and one that is starting never sees half. */
    const char *temporary = text("%s/.kotorgl-%d.tmp", directory_of(to), (int)getpid());
    unlink(temporary);
    int error = write_new_file(temporary, wanted);
    if (!error && rename(temporary, to) != 0)
        error = errno;
    if (error)
        unlink(temporary);
    return error;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    return remove(path);
}

int remove_tree(const char *path)
{
    enum { OPEN_FOLDERS = 16 };
    bool failed = nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT) != 0;
    return failed && errno != ENOENT && errno != ENOTDIR ? errno : 0;
}

const char *find_on_path(const char *name)
{
    char *folders = text("%s", variable("PATH") ? variable("PATH") : "");
    for (const char *folder; (folder = strsep(&folders, ":"));) {
        const char *path = text("%s/%s", *folder ? folder : ".", name);
        if (is_regular_file(path) && access(path, X_OK) == 0)
            return path;
    }
    return NULL;
}

int make_directories(const char *path)
{
    char *partial = text("%s/", path);
    for (char *slash = strchr(partial + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (!is_directory(partial) && mkdir(partial, 0700) != 0 && errno != EEXIST)
            return errno;
        *slash = '/';
    }
    return is_directory(path) ? 0 : ENOTDIR;
}
