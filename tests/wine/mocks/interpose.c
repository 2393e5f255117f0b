/* Wine and kotorgl.so find every GL function through dlsym, or through the glXGetProcAddressARB
 * that dlsym gave them. The hooks are handed out there. */
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

#include "mock.h"

static struct hook *hooks;
static void *(*get_proc_address)(const char *name);

bool has_trait(const char *trait)
{
    const char *traits = getenv("MOCK_DRIVER");
    return traits && strstr(traits, trait);
}

void register_hook(struct hook *hook)
{
    if (has_trait(hook->trait)) {
        hook->next = hooks;
        hooks = hook;
    }
}

void *driver_function(const char *name)
{
    return get_proc_address(name);
}

int driver_integer(GLenum name)
{
    int value = 0;
    DRIVER(glGetIntegerv, name, &value);
    return value;
}

bool is_in_unixlib(const void *address)
{
    Dl_info module;
    return dladdr(address, &module) && strstr(module.dli_fname, "/kotorgl.so");
}

static void *apply_hooks(const char *name, void *function, const void *caller)
{
    for (const struct hook *hook = hooks; function && hook; hook = hook->next) {
        if (strcmp(hook->name, name) != 0 ||
            (!strcmp(hook->trait, SCALING) && is_in_unixlib(caller)))
            continue;
        memcpy(hook->original_address, &function, sizeof function);
        function = hook->replacement;
    }
    return function;
}

static void *hooked_proc_address(const char *name)
{
    return apply_hooks(name, get_proc_address(name), __builtin_return_address(0));
}

__attribute__((visibility("default"))) void *dlsym(void *restrict module, const char *restrict name)
{
    void *(*real_dlsym)(void *, const char *) = dlvsym(RTLD_NEXT, "dlsym", "GLIBC_2.34");
    void *function = real_dlsym(module, name);

    if (!function || strcmp(name, "glXGetProcAddressARB") != 0)
        return apply_hooks(name, function, __builtin_return_address(0));
    get_proc_address = function;
    return hooked_proc_address;
}
