/* Changes several files together. Each is first written whole under another name, so a full disk
 * changes none of them, and a kill leaves each one either old or new. */
#pragma once

#include <sys/types.h>

#include "util/files.h"

struct update {
    struct strings temporaries, targets, new_folders;
};

/* Creates it and those above it. They go again if the update is dropped. */
void stage_folder(struct update *update, const char *path);

/* Does nothing if the file has those contents. A mode of 0 is the default for a new file. On an
 * error it drops the whole update, and fails. */
void stage_file(struct update *update, const char *path, struct contents contents, mode_t mode);
void stage_copy(struct update *update, const char *from, const char *to, mode_t mode);
/* For a file of the user's: writes through a link, keeps the mode and owner, and fails if the file
 * is read-only. */
void stage_edit(struct update *update, const char *path, const char *contents);
void stage_edited_bytes(struct update *update, const char *path, struct contents contents);

/* Renames them in the order of staging. Returns whether there were any. */
bool commit_update(struct update *update);

/* Removes the temporary files of a kotorgl that was killed. */
void remove_leftovers(const char *directory);

/* Locks the folder against other kotorgl processes until the next call, then does the same. */
void take_over_directory(const char *directory);

/* Whether the path has the name of a file that is staged, or that a killed kotorgl left. */
bool is_temporary(const char *path);

/* Fails unless the file is gone afterwards. Returns whether it was there. */
bool remove_file(const char *path);

struct contents contents_of(const char *string);
