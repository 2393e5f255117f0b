/* The display's modes, as the program sees them: a longer list, and changes that change nothing. */
#pragma once

#include "base/imports.h"

/* The size of the mode that the program has set. False while it has the desktop's. */
bool full_screen_mode(SIZE *size);
/* The last one, even if it has been undone since. */
bool this_thread_set_mode(void);

extern const struct import_hook mode_hooks[];
