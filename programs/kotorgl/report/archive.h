/* The zip file of a report. Whatever goes in is listed, and its text is made public. */
#pragma once

#include "util/text.h"

/* It is built in a file with no name, so that nothing is left if this fails. */
void archive_start(void);

void archive_add_text(const char *name, const char *contents);
/* Does nothing if the path is NULL. A PNG goes in as it is. */
void archive_add_file(const char *name, const char *path);
/* For the list: what is not there, and why. */
PRINTF_LIKE(1) void archive_note(const char *format, ...);

/* Puts it in place in one step. Returns the list, which is also in it. */
const char *archive_finish(const char *path);
