/* The variables that make Wine load the layer. What the user has in them is kept. */
#pragma once

void add_layer_to_environment(void);

/* Adds the layer to a word such as WINEDLLOVERRIDES=d3d9=n, with which env(1) in a launcher's
 * command would replace our value. Any other word is returned as it is. */
char *add_layer_to_assignment(char *word);
