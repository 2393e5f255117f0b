/* Frames that are bound by their calls. The same code runs under Wine and as a Linux program. */
#pragma once

#include "platform.h"

/* How many times the usual number of each there are. */
struct scale {
    int draws, textures, shaders;
};

struct load {
    const char *name;
    void (*prepare)(struct scale scale);
    void (*draw)(void);
};

/* Ends with an empty row. */
extern const struct load loads[];

_Noreturn void give_up(const char *reason);
