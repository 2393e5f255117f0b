#pragma once

#include <stdbool.h>

/* Whether the folder holds anything that remove_layer would remove. */
bool has_layer_files(const char *directory);

/* Undoes an install, and removes what the layer wrote while it ran. Says what it leaves. Returns
 * whether it changed anything. */
bool remove_layer(const char *directory);
