#include "kotor/memory/repairs.h"

#include "config/log.h"
#include "kotor/memory/dispatcher.h"
#include "kotor/memory/executable.h"
#include "kotor/memory/game.h"
#include "kotor/memory/repair.h"

static enum { UNDECIDED, REFUSED, IN_CHARGE } verdict;

static bool game_has_run(const struct image *image)
{
    return !image_holds(image, (uintptr_t)GAME_DISPATCHER, &(void *){NULL}, sizeof(void *));
}

static void decide(const struct image *image)
{
    const char *difference = image_difference(image);

    /* The stamp is confirmed only for Steam's build, so it decides nothing. */
    if (!difference && image->time_stamp != GAME_TIME_STAMP)
        LOG_ONCE(LOG_INFO, "the game has an unusual time stamp, %#x", image->time_stamp);
    if (!difference && !image_code_is_plain(image) && !game_has_run(image)) {
        LOG_ONCE(LOG_INFO, "repairs in memory: waiting, because the code is still encrypted");
        return;
    }
    verdict = REFUSED;
    if (difference) {
        log_line(LOG_INFO, "no repairs in memory, because this is not swkotor.exe 1.0.3: %s",
                 difference);
    } else if (image_has_k1dc_edits(image) || k1dc_is_loaded()) {
        log_line(LOG_INFO, "no repairs in memory, because K1DC (K1 Modern Driver Compatibility) is "
                           "installed");
    } else {
        verdict = IN_CHARGE;
        for (size_t i = 0; i < REPAIR_COUNT; i++)
            repair_apply(image, &repair_table[i]);
    }
}

void repairs_attempt(void)
{
    const struct image image = running_image();

    if (verdict == UNDECIDED)
        decide(&image);
    if (verdict == IN_CHARGE)
        dispatcher_wrap(&image);
}
