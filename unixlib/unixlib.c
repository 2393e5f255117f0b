/* kotorgl.so: plays batches into the driver, on the context that Wine made current. */
#include <dlfcn.h>
#include <limits.h>
#include <stdbool.h>
#include <stddef.h>

#include "host/protocol.h"

/* The default versions need glibc 2.34, which is newer than Steam's runtime. */
#ifdef __i386__
__asm__(".symver dlopen,dlopen@GLIBC_2.1\n.symver dlsym,dlsym@GLIBC_2.0");
#else
__asm__(".symver dlopen,dlopen@GLIBC_2.2.5\n.symver dlsym,dlsym@GLIBC_2.2.5");
#endif

#define EXPORTED __attribute__((visibility("default")))

static struct driver_functions {
/* NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a parameter list */
#define DECLARE(name, parameters) void(*name) parameters;
    BATCHED_CALLS(DECLARE)
    void (*get_integer)(uint32_t name, int32_t *value);
    void (*get_program_integer)(uint32_t target, uint32_t name, int32_t *value);
} driver;

#define REPLAY_FUNCTIONS struct driver_functions
#include "replay.gen.h"

static const struct library {
    enum window_system window_system;
    const char *file, *get_current_context, *get_proc_address;
} libraries[] = {
    {WINDOW_SYSTEM_EGL, "libEGL.so.1", "eglGetCurrentContext", "eglGetProcAddress"},
    {WINDOW_SYSTEM_GLX, "libGL.so.1", "glXGetCurrentContext", "glXGetProcAddressARB"},
};

/* Wine decides between GLX and EGL, so only what it has loaded is looked at. */
static bool connect_to(const struct library *library)
{
    void *module = dlopen(library->file, RTLD_NOW | RTLD_NOLOAD);
    if (!module)
        return false;
    void *(*get_current_context)(void) = dlsym(module, library->get_current_context);
    void *(*get_proc_address)(const char *) = dlsym(module, library->get_proc_address);
    if (!get_current_context || !get_proc_address || !get_current_context())
        return false;

#define FIND(name, parameters) driver.name = get_proc_address(#name);
    BATCHED_CALLS(FIND)
    driver.get_integer = get_proc_address("glGetIntegerv");
    driver.get_program_integer = get_proc_address("glGetProgramivARB");
    return true;
}

static int get_version(void *argument)
{
    struct version_request *request = argument;
    request->version = PROTOCOL_VERSION;
    return 0;
}

static int connect_to_driver(void *argument)
{
    struct connect_request *request = argument;

    request->pointer_bits = sizeof(void *) * CHAR_BIT;
    for (size_t i = 0; i < sizeof libraries / sizeof libraries[0]; i++) {
        if (connect_to(&libraries[i])) {
            request->window_system = libraries[i].window_system;
            break;
        }
    }
    return 0;
}

static int replay(void *argument)
{
    struct replay_request *request = argument;
    const char *commands = (const void *)(uintptr_t)request->address;
    const uint32_t size = request->size;

    for (uint32_t at = 0; at < size; at += command_size(commands + at)) {
        request->progress = at;
        /* A generated switch, whose cases are like driver.glNAME(command->argument, ...). */
        replay_command(&driver, commands + at);
    }
    return 0;
}

static int ask_driver(void *argument)
{
    struct integer_request *request = argument;

    if (request->program_target)
        driver.get_program_integer(request->program_target, request->name, &request->value);
    else
        driver.get_integer(request->name, &request->value);
    return 0;
}

EXPORTED int (*const __wine_unix_call_funcs[UNIX_CALL_COUNT])(void *) = {
    [UNIX_GET_VERSION] = get_version,
    [UNIX_CONNECT] = connect_to_driver,
    [UNIX_REPLAY] = replay,
    [UNIX_GET_INTEGER] = ask_driver,
};

#ifdef __x86_64__
EXPORTED extern int (*const __wine_unix_call_wow64_funcs[UNIX_CALL_COUNT])(void *)
    __attribute__((alias("__wine_unix_call_funcs")));
#endif
