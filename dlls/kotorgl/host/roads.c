#include "host/roads.h"

#include "base/log.h"
#include "base/settings.h"
#include "host/batch.h"
#include "host/buffer_mapping.h"
#include "host/host.h"
#include "host/name_probe.h"
#include "host/unixlib.h"

bool host_has_batch;

bool roads_start(HMODULE own_module)
{
    unixlib_start(own_module);
    return batch_start();
}

static void take_direct_road(enum log_level level, const char *reason)
{
    host_bypass_batch();
    log_line(level, "road: direct, because %s", reason);
}

static void mend_buffer_mapping(void)
{
    if (!mapping_loses_contents())
        return;
    host_replace_map_buffer((PROC)(void (*)(void))map_whole_range);
    log_line(LOG_INFO,
             "buffers are mapped by range, since Wine's glMapBuffer loses what they hold");
}

void host_choose_road(void)
{
    static LONG chosen;
    if (InterlockedExchange(&chosen, 1))
        return;

    mend_buffer_mapping();
    if (settings.host == HOST_DIRECT) {
        take_direct_road(LOG_INFO, "the settings ask for it");
        return;
    }
    struct unixlib_connection connection = unixlib_connect();
    if (!connection.succeeded) {
        take_direct_road(settings.host == HOST_BATCH ? LOG_WARN : LOG_INFO, connection.detail);
        return;
    }
    batch_install_encoders();
    host_has_batch = true;
    log_line(LOG_INFO, "road: batch, because %s", connection.detail);
    if (names_reach_driver_unchanged())
        batch_install_name_encoders();
    else
        log_line(LOG_INFO, "binds go through Wine, which may give objects names of its own");
}
