#include "games/kotor/memory/repair.h"

#include <string.h>

#include "base/log.h"
#include "base/settings.h"
#include "games/kotor/memory/routines.h"

enum { CALL_OPCODE = 0xe8, NOP_OPCODE = 0x90, CALL_SIZE = 5 };

static void (*const routines[])(void) = {
    [SHINY_UNLESS_FADING] = shiny_unless_fading,
    [BUMP_UNLESS_FADING] = bump_unless_fading,
    [BLEND_WHILE_FADING] = blend_while_fading,
    [ANSWER_NO] = answer_no,
    [MATERIAL_HAS_NORMAL_MAP] = material_has_normal_map,
    [FINISH_COPY_AND_SWAP_CHANNELS] = finish_copy_and_swap_channels,
    [FREE_UNLESS_FREED] = free_unless_freed,
};

static unsigned char *place_of(const struct site *site)
{
    return (unsigned char *)site->address + site->offset;
}

static size_t size_of(const struct site *site)
{
    return site->edit == EDIT_FLAG ? sizeof(int32_t) : site->size;
}

static void write_site(const struct site *site)
{
    unsigned char *place = place_of(site);

    if (site->edit == EDIT_FLAG) {
        memcpy(place, &(int32_t){1}, sizeof(int32_t));
    } else if (site->edit == EDIT_CALL) {
        uint32_t distance = (uintptr_t)routines[site->routine] - (uintptr_t)(place + CALL_SIZE);
        memset(place, NOP_OPCODE, site->size);
        place[0] = CALL_OPCODE;
        memcpy(place + 1, &distance, sizeof distance);
        FlushInstructionCache(GetCurrentProcess(), place, site->size);
    } else if (site->edit == EDIT_BYTES) {
        memcpy(place, site->replacement, site->size);
        FlushInstructionCache(GetCurrentProcess(), place, site->size);
    }
}

static bool protect(const struct site *site, DWORD protection, DWORD *earlier)
{
    return site->edit == EDIT_NONE ||
           VirtualProtect(place_of(site), size_of(site), protection, earlier);
}

/* Every page is made writable before the first write, so that a refusal changes nothing. */
static bool write_sites(const struct repair *repair)
{
    DWORD protections[MAX_SITES] = {0}, unused;
    size_t count = repair_site_count(repair), opened = 0;

    while (opened < count &&
           protect(&repair->sites[opened], PAGE_EXECUTE_READWRITE, &protections[opened]))
        opened++;
    bool all_opened = opened == count;
    for (size_t i = 0; all_opened && i < count; i++)
        write_site(&repair->sites[i]);
    /* Backwards, since of two sites in one page only the first saw its real protection. */
    while (opened--)
        protect(&repair->sites[opened], protections[opened], &unused);
    return all_opened;
}

/* As after AllowSoftShadows=1 in swkotor.ini, or KMRP's own cure for the mipmap stall. */
static bool is_done_already(const struct image *image, const struct repair *repair)
{
    const struct site *flag = &repair->sites[0];
    return flag->edit == EDIT_FLAG && flag_is_set(image, flag);
}

static enum repair_outcome decide(const struct image *image, const struct repair *repair,
                                  bool has_patch_manager, uint32_t changed_sites)
{
    if (repair->condition == WITH_NORMAL_MAPS && !settings.normal_maps) {
        log_line(LOG_INFO, "repair %s: not applied, because its setting is off", repair->name);
        return REPAIR_TURNED_OFF;
    }
    if (repair->condition == WITHOUT_PATCH_MANAGER && has_patch_manager) {
        log_line(LOG_INFO, "repair %s: not applied, because the Patch Manager may use its sites",
                 repair->name);
        return REPAIR_LEFT_TO_PATCH_MANAGER;
    }
    if (changed_sites) {
        log_line(LOG_INFO | LOG_SHOWN, "repair %s: not applied, because 0x%08X is already changed",
                 repair->name, repair->sites[__builtin_ctz(changed_sites)].address);
        return REPAIR_SITE_CHANGED;
    }
    if (is_done_already(image, repair)) {
        log_line(LOG_INFO, "repair %s: not needed, because 0x%08X is 1 already", repair->name,
                 repair->sites[0].address);
        return REPAIR_NOT_NEEDED;
    }
    if (!write_sites(repair)) {
        log_line(LOG_WARN | LOG_SHOWN,
                 "repair %s: not applied, because the memory cannot be made writable",
                 repair->name);
        return REPAIR_UNWRITABLE;
    }
    log_line(LOG_INFO, "repair %s: applied", repair->name);
    return REPAIR_APPLIED;
}

struct repair_finding repair_apply(const struct image *image, const struct repair *repair,
                                   bool has_patch_manager)
{
    uint32_t changed_sites = repair_changed_sites(image, repair);
    return (struct repair_finding){decide(image, repair, has_patch_manager, changed_sites),
                                   changed_sites};
}
