#include "base/modules.h"

#include <wchar.h>

#include "base/paths.h"

/* The first members of PEB_LDR_DATA and of LDR_DLL_NOTIFICATION_DATA. */
struct loader_data {
    ULONG length, is_initialized;
    HANDLE subsystem;
    LIST_ENTRY in_load_order;
};

struct notification {
    ULONG flags;
    const UNICODE_STRING *path, *name;
};

enum { REASON_LOADED = 1 };

typedef void CALLBACK notified_function(ULONG reason, const struct notification *notification,
                                        void *data);
NTSTATUS WINAPI LdrRegisterDllNotification(ULONG flags, notified_function *function, void *data,
                                           void **cookie);
PEB *WINAPI RtlGetCurrentPeb(void);

struct loaded_module *next_module(const struct loaded_module *previous)
{
    const struct loader_data *loader = (void *)RtlGetCurrentPeb()->Ldr;
    LIST_ENTRY *next = (previous ? &previous->in_load_order : &loader->in_load_order)->Flink;

    return next == &loader->in_load_order ? NULL : (struct loaded_module *)next;
}

const IMAGE_NT_HEADERS *module_headers(HMODULE module)
{
    return (const void *)((const char *)module + ((const IMAGE_DOS_HEADER *)module)->e_lfanew);
}

bool address_is_in_module(const void *address, const WCHAR *name)
{
    HMODULE module = NULL;

    return GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS |
                                  GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
                              address, &module) &&
           module_is_named(module, name);
}

bool names_match(const UNICODE_STRING *name, const WCHAR *other)
{
    size_t length = wcslen(other);

    return name->Length == length * sizeof *other && !_wcsnicmp(name->Buffer, other, length);
}

static void CALLBACK update_watch(ULONG reason, const struct notification *notification, void *data)
{
    struct module_watch *watch = data;

    if (names_match(notification->name, watch->name))
        watch->is_loaded = reason == REASON_LOADED;
}

void watch_module(struct module_watch *watch)
{
    void *cookie;

    watch->is_loaded = GetModuleHandleW(watch->name) != NULL;
    LdrRegisterDllNotification(0, update_watch, watch, &cookie);
}
