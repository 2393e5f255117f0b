/* Published patches that do a part of the virtual display's work. Pure C. */
#pragma once

#include "games/kotor/memory/image.h"

enum display_patch_kind {
    PATCH_SIZE_TEST,
    PATCH_BORDERLESS,
    PATCH_MOVIES,
    PATCH_ALT_TAB,
    DISPLAY_PATCH_COUNT
};

extern const struct display_patch {
    const char *site, *name;
    uint32_t address;
    const char *original;
    size_t size;
    const char *patched; /* as long; NULL if any other bytes count */
} display_patches[DISPLAY_PATCH_COUNT];

/* For the recognised game, with its code plain. */
bool image_has_display_patch(const struct image *image, enum display_patch_kind kind);
