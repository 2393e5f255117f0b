/* The routines and variables of image.asm. */
#pragma once

#include <stdint.h>

enum routine {
    COPY_NORMAL_MAP = 0x4260A0,
    POST_PROCESS_HAS_NORMAL_MAP = 0x43D0F0,
    SOFT_SHADOWS_AVAILABLE = 0x45F7E0,
    DRIVER_MAKES_MIPMAPS = 0x45F910,
    SOFT_SHADOWS_AVAILABLE_INLINED = 0x45FA64,
    RIGID_HAS_NORMAL_MAP = 0x470D30,
    RIGID_BUMP_PATH = 0x470EB6,
    ATI_DISPATCHER = 0x47A2F0,
    CHOOSE_SKIN_BRANCH = 0x48A520,
    MULTITEXTURED_GRASS_VERTICES = 0x4A7114,
    PLAIN_GRASS_VERTICES = 0x4A71CE,
    DESTROY_GRASS_BIN = 0x4A8350,
    DESTROY_GRASS_POLYGONS = 0x4A8460,
};

enum rigid_path { PATH_BUMP_LIT = 5, PATH_BUMP_FALLBACK };

enum skin_branch {
    SKIN_SHINY = 1,
    SKIN_BUMP_LIT,
    SKIN_NORMAL_MAPPED,
    SKIN_OLD_BUMP,
    SKIN_SOLID,
    SKIN_BLENDED,
};

#define TEXTURE_VTABLE ((const void *)0x73F0A8)
#define BUMPY_SHINY_AVAILABLE (*(volatile uint32_t *)0x78E510)
#define LAST_ALPHA (*(volatile float *)0x78E8B8)
#define DISPATCH_POINTER (*(volatile uintptr_t *)0x7A47E0)

/* In the order of PUSHAD. */
struct registers {
    uintptr_t edi, esi, ebp, esp, ebx, edx, ecx, eax;
};

void run_routine(uintptr_t address, struct registers *registers);
