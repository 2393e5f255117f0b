/* The variables that make Wine load the layer. What the user has in them is kept. */
#pragma once

#include <stdbool.h>

void add_layer_to_environment(void);

/* Whether WINEDLLPATH, in which colons separate, can hold library_directory(). */
bool libraries_fit_in_a_list(void);

/* Adds the layer to a word such as WINEDLLOVERRIDES=d3d9=n, with which env(1) in a launcher's
 * command would replace our value. Any other word is returned as it is. */
char *add_layer_to_assignment(char *word);

/* Joins two lists, of which either may be NULL or empty. */
const char *join_lists(const char *first, char separator, const char *second);
