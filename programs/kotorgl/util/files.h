#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "util/text.h"

enum { MAX_TEXT_FILE_SIZE = 1 << 20 };

struct contents {
    const char *bytes; /* NULL, with errno set, if the path is no regular file that can be read */
    size_t size;
};

struct contents map_file(const char *path);
/* Until this, removing the file frees none of its space. */
void unmap_file(struct contents file);
/* NULL with errno set, which is EFBIG past MAX_TEXT_FILE_SIZE and EILSEQ if it has a zero byte. */
char *read_text(const char *path);
char *read_text_up_to(const char *path, size_t limit);
bool file_equals(const char *path, struct contents contents);
bool file_contains(const char *path, const char *string);
/* Whether both exist and are one file or folder, by whatever links. */
bool is_same_file(const char *first, const char *second);
bool is_regular_file(const char *path);
bool is_directory(const char *path);
const char *directory_of(const char *path);
/* With every link resolved. Fails if there is no such file. */
const char *absolute_path(const char *path);

/* The names in a directory without "." and "..", ending with NULL. NULL if it cannot be read. */
char **list_directory(const char *directory);

/* The paths of the entries, in order. None if it cannot be read. */
struct strings paths_in(const char *directory);

/* The path of an entry as Wine would find it: exactly so named, or else in another letter case.
 * NULL if there is none. */
const char *find_in_any_case(const char *directory, const char *name);

bool is_read_only_error(int error);

/* Creates a file that must not exist, and waits until it is on the disk. Returns 0 or an errno. */
int write_new_file(const char *path, struct contents contents);

/* Gives "to" the contents of "from" in one step, unless it has them. Returns 0 or an errno. */
int update_file(const char *from, const char *to);

/* Removes a file, or a folder with all that it holds. It follows no link, and enters no other file
 * system. Returns 0, also if there was nothing, or an errno. */
int remove_tree(const char *path);

/* The path of the first program of this name on PATH, or NULL. */
const char *find_on_path(const char *name);

/* Like mkdir -p. Returns 0 or an errno. */
int make_directories(const char *path);
