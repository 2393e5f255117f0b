#pragma once

#include "games/image.h"

/* The executable of this process. */
struct image running_image(void);
