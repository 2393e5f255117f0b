/* The mods that repairs and the virtual display have to allow for. */
#pragma once

#include <stdbool.h>

/* These two take the loader's lock. */

bool k1dc_is_loaded(void);

/* The KotOR Patch Manager checks its sites' bytes, perhaps later, and gives up on all its patches
 * at the first that differs. */
bool patch_manager_is_present(void);

bool kmrp_is_present(void);
