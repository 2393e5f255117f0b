#include "host/host.h"

#include <string.h>

#include "base/log.h"

struct gl_functions host, wine;
PROC (*host_tap)(size_t index, PROC function);

/* Kept for the functions that are found after the road is chosen. */
static struct {
    bool bypasses_batch;
    PROC map_buffer; /* replaces Wine's glMapBuffer, if not NULL */
} routing;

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
    if (routing.bypasses_batch)
        set_function(&host, index, function);
}

bool host_load(void)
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
    host = through_wine;
    return true;
}

void host_bypass_batch(void)
{
    routing.bypasses_batch = true;
    host = wine;
}

void host_replace_map_buffer(PROC function)
{
    routing.map_buffer = function;
    host_find(HOST_INDEX(glMapBuffer));
    host_find(HOST_INDEX(glMapBufferARB));
}

bool host_find(size_t index)
{
    if (host_names[index].exported)
        return true;
    PROC function = wine.wglGetProcAddress(host_names[index].text);
    if (function && routing.map_buffer && host_names[index].core_index == HOST_INDEX(glMapBuffer))
        function = routing.map_buffer;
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
