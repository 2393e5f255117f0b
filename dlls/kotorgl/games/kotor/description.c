/* The addresses are in tables of their own: memory/image.c has those by which the game is
 * recognised, memory/table.c and memory/game.h those that repairs use, and vertex/game_programs.c
 * those of its vertex programs. profile.c has the habits that the layer allows for. */
#include "games/kotor/description.h"

#include "games/kotor/memory/table.h"

static const struct effect_key effect_keys[] = {
    {"Frame Buffer", "glow and the other screen effects"},
    {"Soft Shadows", "soft shadows"},
    {"AllowSoftShadows", "soft shadows"},
    {"Grass", "grass"},
    {0},
};

static const char *const sizes[] = {"800x600",   "1024x768",  "1280x960",
                                    "1280x1024", "1600x1200", NULL};

/* The hashes that the Patch Manager and K1DC accept. */
static const struct known_build builds[] = {
    {"9c10e0450a6eeca417e036e3cde7474fed1f0a92aab018446d156944dea91435", "from GOG"},
    {"01b808251b3ee85f86f4c893fd4ee1a0448f94d9316fe9b09bd8b222c2b4132f", "from GOG"},
    {"761f9466f456a83909036baebb5c43167d722387be66e54617ba20a8c49e9886", "from CD, editable"},
    {"ca9d22eacb5bdfa8e2ad3f8935b0e8e2fed72da8132d0622d576a650aa7e1889", "from CD, editable"},
    {"34e6d971c034222a417995d8e1e8fdd9f8781795c9c289bd86c499a439f34c88", "from Steam"},
    {"2719ed2cb678e2c1ff5b2a787f9804d8e5f8dd52a02c2279080f031636e03a05", "from Steam, unwrapped"},
    {0},
};

static const struct appended_mod appended_mods[] = {{"KMRP", KMRP_FIRST_OFFSET, KMRP_SECTION_COUNT},
                                                    {0}};

static const struct loaded_mod loaded_mods[] = {
    {.name = "KotOR Patch Manager", .files = {PATCH_MANAGER_MODULE, PATCH_MANAGER_BINK}},
    {.name = "K1 Modern Driver Compatibility (K1DC)",
     .files = {K1DC_MODULE},
     .has_edited = image_has_k1dc_edits,
     .rival_name = "K1DC",
     .rival_id = "mod-k1dc"},
    {0},
};

static const char *disturbed_repair(const struct image *image, size_t index)
{
    return repair_changed_sites(image, &repair_table[index]) ? repair_table[index].name : NULL;
}

const struct game_description kotor_description = {
    .executable = KOTOR_EXECUTABLE,
    .steam_app_id = "32370",
    .ini = {.name = KOTOR_INI,
            .section = KOTOR_INI_SECTION,
            .effect_keys = effect_keys,
            .locked = {"AllowSoftShadows", "Soft Shadows", "Shadows", "soft shadows"},
            .modes = {"Width", "Height", "RefreshRate", sizes, 60, 85, "AllowHighMonitorFrequency"},
            .no_vertex_buffers_key = "Disable Vertex Buffer Objects",
            .why_needed = "it switches soft shadows on there."},
    .version = KOTOR_VERSION,
    .builds = builds,
    .difference = image_difference,
    .code_is_plain = image_code_is_plain,
    .repair_count = REPAIR_COUNT,
    .disturbed_repair = disturbed_repair,
    .appended_mods = appended_mods,
    .loaded_mods = loaded_mods,
};
