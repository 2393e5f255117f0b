#include "debug/traffic.h"

#include <string.h>

#include "base/settings.h"
#include "debug/forms.h"
#include "debug/trampolines.h"

bool calls_are_counted;
uint32_t program_calls[HOST_FUNCTION_COUNT], driver_calls[HOST_FUNCTION_COUNT];
PROC counted_functions[HOST_FUNCTION_COUNT];

/* The table may have been changed meanwhile, and then that stands. */
static void wrap_host(bool wraps)
{
    for (size_t i = 0; i < HOST_FUNCTION_COUNT; i++) {
        PROC counter = (PROC)counters[i];
        char *slot = (char *)&host + i * sizeof(PROC);
        PROC function;
        memcpy(&function, slot, sizeof function);
        if (wraps && function && function != counter) {
            counted_functions[i] = function;
            memcpy(slot, &counter, sizeof counter);
        } else if (!wraps && function == counter) {
            memcpy(slot, &counted_functions[i], sizeof counter);
        }
    }
}

void traffic_follow_settings(void)
{
    static bool is_counting;

    if (is_counting != (settings.hud == HUD_FULL)) {
        is_counting = !is_counting;
        wrap_host(is_counting);
        traffic_take();
    }
    calls_are_counted = is_counting || observer_is_on;
}

struct traffic traffic_take(void)
{
    struct traffic traffic = {0};

    for (size_t i = 0; i < HOST_FUNCTION_COUNT; i++) {
        const bool is_draw = role_draws(call_forms[i].role);
        traffic.program_calls += program_calls[i];
        traffic.driver_calls += driver_calls[i];
        traffic.program_draws += is_draw ? program_calls[i] : 0;
        traffic.driver_draws += is_draw ? driver_calls[i] : 0;
        program_calls[i] = driver_calls[i] = 0;
    }
    return traffic;
}
