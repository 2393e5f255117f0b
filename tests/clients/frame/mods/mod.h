/* mod.dll stands for a mod. As an import of the executable it starts before the layer, and puts a
 * display that takes ramps beneath gdi32. The variable MOD_AT_START can make it do more. */
#pragma once

#include <stdbool.h>

#include "ramps.h"

struct display {
    bool came_before_layer;
    struct ramp ramp;
    int set_count;
};

__declspec(dllexport) const struct display *mod_display(void);

/* These call through the DLL's own imports. */
__declspec(dllexport) BOOL mod_set_ramp(HDC dc, void *ramp);
__declspec(dllexport) BOOL mod_get_ramp(HDC dc, void *ramp);
