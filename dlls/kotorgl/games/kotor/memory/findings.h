/* What the layer found in the game's memory, and did there. Pure C. */
#pragma once

#include "games/kotor/memory/table.h"

enum memory_verdict {
    MEMORY_NOT_EXAMINED,
    MEMORY_ENCRYPTED,
    MEMORY_OTHER_PROGRAM,
    MEMORY_K1DC,
    MEMORY_EXAMINED,
    MEMORY_VERDICT_COUNT,
};

enum repair_outcome {
    REPAIR_NOT_REACHED,
    REPAIR_APPLIED,
    REPAIR_NOT_NEEDED,
    REPAIR_TURNED_OFF,
    REPAIR_LEFT_TO_PATCH_MANAGER,
    REPAIR_SITE_CHANGED,
    REPAIR_UNWRITABLE,
    REPAIR_OUTCOME_COUNT,
};

struct repair_finding {
    enum repair_outcome outcome;
    uint32_t changed_sites; /* a mask, known unless the repair was not reached */
};

struct memory_findings {
    enum memory_verdict verdict;
    struct repair_finding repairs[REPAIR_COUNT];
    enum repair_outcome dispatcher;
};
