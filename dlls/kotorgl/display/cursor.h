/* The hardware cursor, enlarged as the picture is. The program never sees the larger copy. */
#pragma once

#include "base/imports.h"

/* The real height of the picture, over the height that the program believes in. */
void cursor_set_scale(float scale);

extern const struct import_hook cursor_hooks[];
