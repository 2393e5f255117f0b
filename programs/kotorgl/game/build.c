#include "game/build.h"

#include <sha2.h>
#include <string.h>

#include "games/kotor/memory/table.h"

/* Where the game's own image ends, and older releases of KMRP add their sections. */
enum { END_OF_GAME = 0x46d000, KMRP_SECTION_COUNT = 11 };

/* The hashes that the Patch Manager and K1DC accept. */
static const struct {
    const char *sha256, *name;
} known_builds[] = {
    {"9c10e0450a6eeca417e036e3cde7474fed1f0a92aab018446d156944dea91435", "from GOG"},
    {"01b808251b3ee85f86f4c893fd4ee1a0448f94d9316fe9b09bd8b222c2b4132f", "from GOG"},
    {"761f9466f456a83909036baebb5c43167d722387be66e54617ba20a8c49e9886", "from CD, editable"},
    {"ca9d22eacb5bdfa8e2ad3f8935b0e8e2fed72da8132d0622d576a650aa7e1889", "from CD, editable"},
    {"34e6d971c034222a417995d8e1e8fdd9f8781795c9c289bd86c499a439f34c88", "from Steam"},
    {"2719ed2cb678e2c1ff5b2a787f9804d8e5f8dd52a02c2279080f031636e03a05", "from Steam, unwrapped"},
};

static bool has_steam_section(const struct pe_file *pe)
{
    for (size_t i = 0; i < pe->section_count; i++) {
        if (strncmp(pe->sections[i].name, ".bind", sizeof pe->sections[i].name) == 0)
            return true;
    }
    return false;
}

static const char *name_of(const struct game_build *build)
{
    if (!build->is_recognized)
        return text("not 1.0.3: %s", image_difference(&build->pe->image));
    for (size_t i = 0; i < sizeof known_builds / sizeof known_builds[0]; i++) {
        if (strcmp(build->sha256, known_builds[i].sha256) == 0)
            return text("1.0.3 %s", known_builds[i].name);
    }
    if (has_steam_section(build->pe))
        return build->is_encrypted ? "1.0.3 from Steam, modified"
                                   : "1.0.3 from Steam, unwrapped or modified";
    return build->is_encrypted ? "1.0.3, with encrypted code"
                               : "1.0.3, modified (as by a widescreen patch)";
}

static bool has_kmrp_sections(const struct pe_file *pe)
{
    size_t first = pe->section_count - KMRP_SECTION_COUNT;
    return pe->section_count > KMRP_SECTION_COUNT && pe->sections[first].offset == END_OF_GAME;
}

static void find_mods_in_code(struct game_build *build)
{
    const struct image *image = &build->pe->image;

    build->has_k1dc |= image_has_k1dc_edits(image);
    for (const struct repair *repair = repair_table; repair < repair_table + REPAIR_COUNT;
         repair++) {
        if (repair_changed_sites(image, repair))
            add_string(&build->mods, text("an edit where kotorgl repairs %s", repair->name));
    }
}

static void read_executable(struct game_build *build)
{
    const struct pe_file *pe = build->pe;

    build->sha256 = SHA256Data((const uint8_t *)pe->file.bytes, pe->file.size,
                               allocate(SHA256_DIGEST_STRING_LENGTH));
    build->is_recognized = !image_difference(&pe->image);
    build->is_encrypted =
        (build->is_recognized || has_steam_section(pe)) && !image_code_is_plain(&pe->image);
    build->name = name_of(build);
    if (pe->large_address_aware)
        add_string(&build->mods, "4 GB patch");
    if (build->is_recognized && has_kmrp_sections(pe))
        add_string(&build->mods, "KMRP");
    if (build->is_recognized && !build->is_encrypted)
        find_mods_in_code(build);
}

struct game_build read_game_build(const char *executable)
{
    const char *directory = directory_of(executable);
    struct game_build build = {
        .pe = read_pe_file(executable),
        .has_k1dc = find_in_any_case(directory, K1DC_MODULE),
        .has_patch_manager = find_in_any_case(directory, PATCH_MANAGER_MODULE) ||
                             find_in_any_case(directory, PATCH_MANAGER_BINK),
    };

    build.problem = build.pe->problem;
    if (!build.problem)
        read_executable(&build);
    if (build.has_patch_manager)
        add_string(&build.mods, "KotOR Patch Manager");
    if (build.has_k1dc)
        add_string(&build.mods, "K1 Modern Driver Compatibility (K1DC)");
    return build;
}
