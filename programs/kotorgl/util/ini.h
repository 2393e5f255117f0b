/* Lines of an ini file by position, so that one can be changed and every other byte kept. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Offsets into the text. A line leaves out its ending; a value, spaces and a comment after it. */
struct ini_line {
    size_t start, end, value_start, value_end;
};

/* Finds a key of a section, or with NULL the section's heading. Letter case and spaces around a
 * name do not matter. "occurrence" counts from 0, since a file may have a name twice. */
bool find_ini_line(const char *ini, const char *section, const char *key, int occurrence,
                   struct ini_line *line);

/* The same as the game does it: the first key of the first section, where both names start their
 * line and match in every letter and space. */
bool find_exact_ini_line(const char *ini, const char *section, const char *key,
                         struct ini_line *line);

const char *value_at(const char *ini, struct ini_line line);

/* The value of the line that find_ini_line() gives, or NULL if there is none. */
const char *ini_value(const char *ini, const char *section, const char *key, int occurrence);

/* These return a new text. Removing a line that was added gives back the same bytes. */
const char *replace_ini_value(const char *ini, struct ini_line line, const char *value);
const char *add_ini_line(const char *ini, size_t end_of_line_before, const char *line);
const char *remove_ini_line(const char *ini, struct ini_line line);
