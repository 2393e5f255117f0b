/* Wine and kotorgl.so find every GL function through dlsym, or through the glXGetProcAddressARB
 * or eglGetProcAddress that dlsym gave them. The hooks are handed out there. */
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

#include "mock.h"

static struct hook *hooks;
static void *(*glx_proc_address)(const char *name), *(*egl_proc_address)(const char *name);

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
    /* For GL's own functions, either gives one that serves the current context. */
    bool asks_egl = !glx_proc_address || !strncmp(name, "egl", strlen("egl"));
    return (asks_egl ? egl_proc_address : glx_proc_address)(name);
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
        if (strcmp(hook->name, name) != 0 || (strstr(hook->trait, PROTON) && is_in_unixlib(caller)))
            continue;
        memcpy(hook->original_address, &function, sizeof function);
        function = hook->replacement;
    }
    return function;
}

static void *hooked_glx_proc_address(const char *name)
{
    return apply_hooks(name, glx_proc_address(name), __builtin_return_address(0));
}

static void *hooked_egl_proc_address(const char *name)
{
    return apply_hooks(name, egl_proc_address(name), __builtin_return_address(0));
}

__attribute__((visibility("default"))) void *dlsym(void *restrict module, const char *restrict name)
{
    void *(*real_dlsym)(void *, const char *) = dlvsym(RTLD_NEXT, "dlsym", "GLIBC_2.34");
    void *function = real_dlsym(module, name);

    if (function && !strcmp(name, "glXGetProcAddressARB")) {
        glx_proc_address = function;
        return hooked_glx_proc_address;
    }
    if (function && !strcmp(name, "eglGetProcAddress")) {
        egl_proc_address = function;
        return hooked_egl_proc_address;
    }
    return apply_hooks(name, function, __builtin_return_address(0));
}
