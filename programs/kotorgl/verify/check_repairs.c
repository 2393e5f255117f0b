#include "games/kotor/description.h"
#include "verify/checks.h"
#include "verify/results.h"

static const struct {
    enum result result;
    const char *phrase;
} outcomes[REPAIR_OUTCOME_COUNT] = {
    [REPAIR_NOT_REACHED] = {RESULT_NOT_CHECKED, "the last run did not get so far"},
    [REPAIR_APPLIED] = {RESULT_OK, "applied in the last run"},
    [REPAIR_NOT_NEEDED] = {RESULT_OK, "already in effect in the last run"},
    [REPAIR_TURNED_OFF] = {RESULT_OK, "its setting was off in the last run"},
    [REPAIR_LEFT_TO_PATCH_MANAGER] = {RESULT_NOTE, "left to the Patch Manager in the last run"},
    [REPAIR_SITE_CHANGED] = {RESULT_FAILED, "left out in the last run"},
    [REPAIR_UNWRITABLE] = {RESULT_FAILED, "its memory could not be made writable in the last run"},
};

static const struct {
    enum result result;
    const char *phrase;
} verdicts[MEMORY_VERDICT_COUNT] = {
    [MEMORY_NOT_EXAMINED] = {RESULT_NOTE, "not examined, because the setting repairs was off"},
    [MEMORY_ENCRYPTED] = {RESULT_FAILED, "the code never looked decrypted"},
    [MEMORY_OTHER_PROGRAM] = {RESULT_FAILED,
                              "not recognised as " KOTOR_EXECUTABLE " " KOTOR_VERSION},
    [MEMORY_K1DC] = {RESULT_NOTE, "K1DC was in charge, so the layer kept out"},
    [MEMORY_EXAMINED] = {RESULT_OK, "recognised, with its code plain"},
};

/* A mask of changed sites, or -1 if they were not seen there. */
struct sightings {
    int on_disk, in_memory;
};

static const char *state_of(int changed_sites, size_t site)
{
    return changed_sites < 0 ? "not seen" : changed_sites >> site & 1 ? "CHANGED" : "as published";
}

static const char *addresses_of(const struct repair *repair, int sites)
{
    const char *list = "";
    for (size_t i = 0; i < repair_site_count(repair); i++) {
        if (sites >> i & 1)
            list = with_item(list, text("0x%08X", repair->sites[i].address));
    }
    return list;
}

static const char *describe_sites(const struct repair *repair, struct sightings seen)
{
    size_t count = repair_site_count(repair);

    if (seen.on_disk > 0)
        return text("changed on disk at %s", addresses_of(repair, seen.on_disk));
    if (seen.in_memory > 0)
        return text("changed in memory at %s", addresses_of(repair, seen.in_memory));
    return text("%zu site%s as published%s", count, count == 1 ? "" : "s",
                seen.on_disk < 0 ? " in memory" : "");
}

static void check_repair(const struct game_build *build, const struct repair *repair,
                         struct repair_finding finding)
{
    const bool was_reached = finding.outcome != REPAIR_NOT_REACHED;
    const struct sightings seen = {
        build->is_encrypted ? -1 : (int)repair_changed_sites(&build->pe->image, repair),
        was_reached ? (int)finding.changed_sites : -1,
    };
    if (seen.on_disk < 0 && seen.in_memory < 0) {
        add_row(RESULT_NOT_CHECKED, repair->name, "encrypted on disk, and not seen in memory");
        return;
    }

    enum result result = was_reached ? outcomes[finding.outcome].result : RESULT_OK;
    bool is_another_mods = build->rival || finding.outcome == REPAIR_LEFT_TO_PATCH_MANAGER;
    if (seen.on_disk > 0 || seen.in_memory > 0)
        result = is_another_mods ? RESULT_NOTE : RESULT_FAILED;
    add_row(result, repair->name, "%s%s%s", describe_sites(repair, seen), was_reached ? "; " : "",
            was_reached ? outcomes[finding.outcome].phrase : "");
    for (size_t i = 0; i < repair_site_count(repair); i++)
        add_detail("0x%08X on disk: %s; in memory: %s", repair->sites[i].address,
                   state_of(seen.on_disk, i), state_of(seen.in_memory, i));
}

static void check_dispatcher(const struct memory_findings *memory)
{
    const char *name = "lightmapped bump";

    if (memory->verdict != MEMORY_EXAMINED)
        add_row(RESULT_NOT_CHECKED, name, "only the running game has its dispatch pointer");
    else if (memory->dispatcher == REPAIR_SITE_CHANGED)
        add_row(RESULT_FAILED, name, "the dispatch pointer did not lead to the ATI dispatcher");
    else
        add_row(outcomes[memory->dispatcher].result, name, "%s",
                outcomes[memory->dispatcher].phrase);
}

void check_repairs(const struct game_build *build, struct last_run run)
{
    const struct memory_findings memory =
        run.is_of_this_executable ? run.record->memory : (struct memory_findings){0};

    if (run.is_of_this_executable)
        add_row(verdicts[memory.verdict].result, "the game in memory", "%s",
                verdicts[memory.verdict].phrase);
    for (size_t i = 0; i < REPAIR_COUNT; i++)
        check_repair(build, &repair_table[i], memory.repairs[i]);
    check_dispatcher(&memory);
}
