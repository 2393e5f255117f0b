#include "games/kotor/memory/repairs.h"

#include "base/log.h"
#include "games/kotor/description.h"
#include "games/kotor/memory/dispatcher.h"
#include "games/kotor/memory/game.h"
#include "games/kotor/memory/mods.h"
#include "games/kotor/memory/repair.h"
#include "games/kotor/record/keeper.h"
#include "games/running_image.h"

struct mods {
    bool k1dc, patch_manager;
};

static struct memory_findings findings;
static _Atomic bool is_settled;

static bool game_has_run(const struct image *image)
{
    return !image_holds(image, (uintptr_t)GAME_DISPATCHER, &(void *){NULL}, sizeof(void *));
}

static enum memory_verdict judge(const struct image *image, struct mods mods)
{
    const char *difference = image_difference(image);

    if (difference) {
        /* Every build of the game has this sound library, and a stand-in has none. */
        log_line(LOG_INFO | (GetModuleHandleA("mss32.dll") ? LOG_SHOWN : 0),
                 "no repairs in memory, because this is not " KOTOR_EXECUTABLE " " KOTOR_VERSION
                 ": %s",
                 difference);
        return MEMORY_OTHER_PROGRAM;
    }
    /* The stamp is confirmed only for Steam's build, so it decides nothing. */
    if (image->time_stamp != GAME_TIME_STAMP)
        LOG_ONCE(LOG_INFO, "the game has an unusual time stamp, %#x", image->time_stamp);
    if (!image_code_is_plain(image) && !game_has_run(image)) {
        LOG_ONCE(LOG_INFO, "repairs in memory: waiting, because the code is still encrypted");
        return MEMORY_ENCRYPTED;
    }
    if (mods.k1dc || image_has_k1dc_edits(image)) {
        log_line(LOG_INFO,
                 "no %srepairs in memory, because K1DC (K1 Modern Driver Compatibility) is "
                 "installed",
                 findings.verdict == MEMORY_EXAMINED ? "further " : "");
        return MEMORY_K1DC;
    }
    return MEMORY_EXAMINED;
}

/* On Steam the Patch Manager edits from a thread of its own, and K1DC, which takes most of these
 * calls, may be among its patches. By the time the dispatch pointer is set, K1DC has come or is too
 * late. */
static bool has_to_wait(const struct image *image, const struct repair *repair, struct mods mods)
{
    return mods.patch_manager && repair_edits_code(repair) && !game_has_run(image);
}

static void advance(const struct image *image, struct mods mods)
{
    findings.verdict = judge(image, mods);
    bool is_complete = findings.verdict != MEMORY_ENCRYPTED;

    for (size_t i = 0; findings.verdict == MEMORY_EXAMINED && i < REPAIR_COUNT; i++) {
        if (findings.repairs[i].outcome != REPAIR_NOT_REACHED)
            continue;
        if (has_to_wait(image, &repair_table[i], mods))
            is_complete = false;
        else
            findings.repairs[i] = repair_apply(image, &repair_table[i], mods.patch_manager);
    }
    is_settled = is_complete;
}

void repairs_attempt(void)
{
    static SRWLOCK lock = SRWLOCK_INIT;
    const struct image image = running_image();
    struct mods mods = {0};

    /* Before the lock: these take the loader's, under which another thread may call GL. And only
     * while they matter, since Wine reads every folder of the path for a module that is absent. */
    if (!is_settled)
        mods = (struct mods){k1dc_is_loaded(), patch_manager_is_present()};

    AcquireSRWLockExclusive(&lock);
    if (!is_settled)
        advance(&image, mods);
    if (findings.verdict == MEMORY_EXAMINED)
        dispatcher_wrap(&image, &findings.dispatcher);
    keeper_note_memory(&findings);
    ReleaseSRWLockExclusive(&lock);
}
