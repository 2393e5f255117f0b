/* What makes a report fit to paste in public. */
#pragma once

/* The text with "~" for the home folder, "<user>" for the user's name, and "?" for each control
 * character but the line feed and each byte that is not UTF-8. */
const char *made_public(const char *text);

/* "Run this: kotorgl WORDS PATH", where the path may be NULL. It names no user, and made_public()
 * leaves it as it is, so it runs as printed. */
const char *run_this(const char *words, const char *path);
/* The same for "Run this: rm PATH". */
const char *remove_this(const char *path);
