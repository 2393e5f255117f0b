#include "host/host.h"

#include <string.h>

#include "base/log.h"
#include "base/settings.h"
#include "host/batch.h"
#include "host/buffer_mapping.h"
#include "host/name_probe.h"
#include "host/unixlib.h"

struct gl_functions host, wine;
PROC (*host_tap)(size_t index, PROC function);

bool host_has_batch;

static HMODULE layer_module;
static bool road_is_direct, maps_by_range;

/* The tables hold functions of many types, which only memcpy may treat alike. */
static void set_function(struct gl_functions *table, size_t index, PROC function)
{
    memcpy((char *)table + index * sizeof function, &function, sizeof function);
}

static PROC get_function(const struct gl_functions *table, size_t index)
{
    PROC function;
    memcpy(&function, (const char *)table + index * sizeof function, sizeof function);
    return function;
}

static void adopt(size_t index, PROC function)
{
    if (host_tap && function)
        function = host_tap(index, function);
    set_function(&wine, index, function);
    if (road_is_direct)
        set_function(&host, index, function);
}

bool host_load(HMODULE own_module)
{
    static const WCHAR name[] = L"\\opengl32.dll";
    WCHAR path[MAX_PATH + COUNT_OF(name)];

    /* Only the full path gives Wine's module: by name alone, the forwarder answers. */
    HMODULE module =
        GetSystemDirectoryW(path, MAX_PATH) ? LoadLibraryW(lstrcatW(path, name)) : NULL;
    if (!module) {
        log_line(LOG_ERROR,
                 "cannot load Wine's own opengl32.dll (error %lu); WINEDLLOVERRIDES "
                 "must say opengl32=n,b, with the b",
                 GetLastError());
        return false;
    }
    for (size_t i = 0; i < HOST_FUNCTION_COUNT; i++) {
        if (host_names[i].exported)
            adopt(i, GetProcAddress(module, host_names[i].text));
    }
    unixlib_find_dispatcher();
    layer_module = own_module;
    host = through_wine;
    return batch_start();
}

static void take_direct_road(enum log_level level, const char *reason)
{
    road_is_direct = true;
    host = wine;
    log_line(level, "road: direct, because %s", reason);
}

static void mend_buffer_mapping(void)
{
    maps_by_range = mapping_loses_contents();
    if (!maps_by_range)
        return;
    host_find(HOST_INDEX(glMapBuffer));
    host_find(HOST_INDEX(glMapBufferARB));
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
    struct unixlib_connection connection = unixlib_connect(layer_module);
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

bool host_find(size_t index)
{
    if (host_names[index].exported)
        return true;
    PROC function = wine.wglGetProcAddress(host_names[index].text);
    if (function && maps_by_range && host_names[index].core_index == HOST_INDEX(glMapBuffer))
        function = (PROC)(void (*)(void))map_whole_range;
    if (function)
        adopt(index, function);
    return function != NULL;
}

bool host_find_or_alias(size_t index)
{
    if (get_function(&wine, index) || host_find(index))
        return true;
    for (size_t other = 0; other < HOST_FUNCTION_COUNT; other++) {
        if (other != index && host_names[other].core_index == host_names[index].core_index &&
            host_find(other)) {
            adopt(index, get_function(&wine, other));
            return true;
        }
    }
    return false;
}
