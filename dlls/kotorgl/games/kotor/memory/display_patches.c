#include "games/kotor/memory/display_patches.h"

const struct display_patch display_patches[DISPLAY_PATCH_COUNT] = {
    [PATCH_SIZE_TEST] = {"size test", "a widescreen patch", 0x005f0c60,
                         BYTES("\x8b\x44\x24\x04\x3d\x20\x03\x00\x00"), NULL},
    [PATCH_BORDERLESS] = {"window style", "the borderless patch", 0x0044dc0c,
                          BYTES("\xbe\x00\x00\xcf\x02"), "\xbe\x00\x00\x00\x90"},
    [PATCH_MOVIES] = {"movie mode", "the Movie Patch", 0x00403d2c,
                      BYTES("\x0f\x84\x8e\x00\x00\x00"), "\xe9\x8f\x00\x00\x00\x90"},
    [PATCH_ALT_TAB] = {"restart on return", "the Alt Tab Patch", 0x00402a66,
                       BYTES("\xc7\x05\x2c\x3a\x7a\x00\x02\x00\x00\x00"),
                       "\x90\x90\x90\x90\x90\x90\x90\x90\x90\x90"},
};

bool image_has_display_patch(const struct image *image, enum display_patch_kind kind)
{
    const struct display_patch *patch = &display_patches[kind];

    if (patch->patched)
        return image_holds(image, patch->address, patch->patched, patch->size);
    return !image_holds(image, patch->address, patch->original, patch->size);
}
