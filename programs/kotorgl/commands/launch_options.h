#pragma once

#include "launchers/configure.h"

/* Says which launchers have been set to load an installed layer, and what to set in the others. */
void print_launch_options(const struct game *game, const struct launcher_file *files);
