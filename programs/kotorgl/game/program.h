/* Windows programs, as a command line names them. */
#pragma once

#include <stdbool.h>

bool has_drive_letter(const char *word);

/* Warns of a name in a Unix path that Windows does not allow; Wine also allows colons. It is only
 * a warning, since a drive letter may hide that part of the path. */
void warn_if_invalid_on_windows(const char *directory);

/* The file that Wine would open for a Unix or Windows path, or NULL. Drive letters are those of
 * the given Wine prefix, and a relative path starts at "base". */
const char *resolve_program(const char *word, const char *wine_prefix, const char *base);

/* Such as start.exe and explorer.exe, which launchers put in front of the game. */
bool is_part_of_wine(const char *path);

bool is_64_bit_program(const char *path);

/* What a program or DLL calls itself in its version resource, in ASCII. NULL if it has none. */
const char *product_name(const char *path);
