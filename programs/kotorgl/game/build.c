#include "game/build.h"

#include <sha2.h>
#include <string.h>

static bool has_steam_section(const struct pe_file *pe)
{
    for (size_t i = 0; i < pe->section_count; i++) {
        if (strncmp(pe->sections[i].name, ".bind", sizeof pe->sections[i].name) == 0)
            return true;
    }
    return false;
}

static const char *name_of(const struct game_description *game, const struct game_build *build)
{
    if (!build->is_recognized)
        return text("not %s: %s", game->version, game->difference(&build->pe->image));
    for (const struct known_build *known = game->builds; known->sha256; known++) {
        if (strcmp(build->sha256, known->sha256) == 0)
            return text("%s %s", game->version, known->origin);
    }
    if (has_steam_section(build->pe))
        return text("%s from Steam, %s", game->version,
                    build->is_encrypted ? "modified" : "unwrapped or modified");
    return text("%s, %s", game->version,
                build->is_encrypted ? "with encrypted code"
                                    : "modified (as by a widescreen patch)");
}

static bool has_plain_code(const struct game_build *build)
{
    return build->is_recognized && !build->is_encrypted;
}

static void find_mods_in_executable(const struct game_description *game, struct game_build *build)
{
    const struct pe_file *pe = build->pe;

    if (pe->large_address_aware)
        add_string(&build->mods, "4 GB patch");
    for (const struct appended_mod *mod = game->appended_mods; mod->name; mod++) {
        if (build->is_recognized && pe->section_count > mod->section_count &&
            pe->sections[pe->section_count - mod->section_count].offset == mod->first_offset)
            add_string(&build->mods, mod->name);
    }
    for (size_t i = 0; has_plain_code(build) && i < game->repair_count; i++) {
        const char *repair = game->disturbed_repair(&pe->image, i);
        if (repair)
            add_string(&build->mods, text("an edit where kotorgl repairs %s", repair));
    }
}

static void read_executable(const struct game_description *game, struct game_build *build)
{
    const struct pe_file *pe = build->pe;

    build->sha256 = SHA256Data((const uint8_t *)pe->file.bytes, pe->file.size,
                               allocate(SHA256_DIGEST_STRING_LENGTH));
    build->is_recognized = !game->difference(&pe->image);
    build->is_encrypted =
        (build->is_recognized || has_steam_section(pe)) && !game->code_is_plain(&pe->image);
    build->name = name_of(game, build);
    find_mods_in_executable(game, build);
}

static bool has_mod(const char *directory, const struct game_build *build,
                    const struct loaded_mod *mod)
{
    return find_in_any_case(directory, mod->files[0]) ||
           (mod->files[1] && find_in_any_case(directory, mod->files[1])) ||
           (mod->has_edited && has_plain_code(build) && mod->has_edited(&build->pe->image));
}

struct game_build read_game_build(const struct game *game)
{
    struct game_build build = {.pe = read_pe_file(game->executable)};

    build.problem = build.pe->problem;
    if (!build.problem)
        read_executable(game->description, &build);
    for (const struct loaded_mod *mod = game->description->loaded_mods; mod->name; mod++) {
        if (!has_mod(game->directory, &build, mod))
            continue;
        add_string(&build.mods, mod->name);
        if (mod->rival_name)
            build.rival = mod;
    }
    return build;
}
