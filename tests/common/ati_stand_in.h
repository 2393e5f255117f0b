/* The stand-in's versions of the game's shaders, as scripts. */
#pragma once

#include "ati_script.h"

/* The name has to be one of the 18. */
void stand_in_script(const char *name, struct call calls[MAX_CALLS]);
