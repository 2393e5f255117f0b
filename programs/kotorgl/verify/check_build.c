#include "games/kotor/memory/image.h"
#include "verify/checks.h"
#include "verify/results.h"

static void describe_layout(const struct pe_file *pe)
{
    add_detail("base 0x%08X, time stamp 0x%08X, entry point at +0x%X, 0x%X bytes in memory",
               (unsigned)pe->image.base, pe->image.time_stamp, pe->entry_offset, pe->loaded_size);
    for (const struct pe_section *section = pe->sections;
         section < pe->sections + pe->section_count; section++)
        add_detail("section %.*s at +0x%X, 0x%X bytes", (int)sizeof section->name, section->name,
                   section->offset, section->size);
    if (image_first_wrong_constant(&pe->image))
        add_detail("the constant at 0x%08X is not as published",
                   image_first_wrong_constant(&pe->image));
}

void check_build(const struct game_build *build)
{
    const char *mods = "";

    add_row(build->is_recognized ? RESULT_OK : RESULT_FAILED, "build", "%s", build->name);
    add_detail("%zu bytes, SHA-256 %s", build->pe->file.size, build->sha256);
    describe_layout(build->pe);

    for (size_t i = 0; i < build->mods.count; i++)
        mods = with_item(mods, build->mods.items[i]);
    add_row(*mods ? RESULT_NOTE : RESULT_OK, "mods", "%s", *mods ? mods : "none that is known");
}
