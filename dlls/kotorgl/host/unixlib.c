#include "host/unixlib.h"

#include <stdio.h>
#include <stdlib.h>
#include <winternl.h>

/* This interface is private to Wine, which ships no header for it. It is the same from 8.0 on, but
 * for loading by path, which came with 11.2. */
enum { MEMORY_WINE_UNIX_FUNCS = 1000, MEMORY_WINE_LOAD_BY_PATH = 1002 };
LONG WINAPI NtQueryVirtualMemory(HANDLE process, const void *address, int information_class,
                                 void *information, SIZE_T size, SIZE_T *size_used);

struct unixlib unixlib;

static HMODULE own_module;
static const unix_dispatcher *ntdlls_dispatcher;

static struct unixlib_connection failure(const char *detail)
{
    struct unixlib_connection connection = {0};
    snprintf(connection.detail, sizeof connection.detail, "%s", detail);
    return connection;
}

void unixlib_start(HMODULE module)
{
    own_module = module;
    ntdlls_dispatcher =
        (const void *)GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "__wine_unix_call_dispatcher");
}

static bool load_beside_dll(void)
{
    return !NtQueryVirtualMemory(GetCurrentProcess(), own_module, MEMORY_WINE_UNIX_FUNCS,
                                 &unixlib.handle, sizeof unixlib.handle, NULL);
}

/* For a Proton that drops WINEDLLPATH. Wine refuses the library of the wrong width. */
static bool load_by_path(const WCHAR *architecture)
{
    WCHAR folder[MAX_PATH], path[2 * MAX_PATH];
    DWORD length = GetEnvironmentVariableW(L"KOTORGL_LIBDIR", folder, COUNT_OF(folder));
    UINT64 module_and_handle[2];
    UNICODE_STRING name;

    if (!length || length >= COUNT_OF(folder))
        return false;
    wsprintfW(path, L"\\??\\unix%s/%s-unix/kotorgl.so", folder, architecture);
    for (WCHAR *slash = path; (slash = wcschr(slash, L'/'));)
        *slash = L'\\';
    RtlInitUnicodeString(&name, path);
    if (NtQueryVirtualMemory(GetCurrentProcess(), &name, MEMORY_WINE_LOAD_BY_PATH,
                             module_and_handle, sizeof module_and_handle, NULL))
        return false;
    unixlib.handle = module_and_handle[1];
    return true;
}

/* Whoever sets KOTORGL_LIBDIR for a player puts the same folder into WINEDLLPATH. */
static const char *why_not_loaded(void)
{
    const WCHAR *folder = _wgetenv(L"KOTORGL_LIBDIR"), *dll_path = _wgetenv(L"WINEDLLPATH");

    if (!folder || !*folder)
        return "Wine cannot load kotorgl.so: WINEDLLPATH does not lead to lib/kotorgl";
    if (wcschr(folder, L':'))
        return "Wine cannot load kotorgl.so: WINEDLLPATH cannot hold the colon in kotorgl's path";
    if (dll_path && wcsstr(dll_path, folder))
        return "Wine cannot load kotorgl.so: lib/kotorgl is in WINEDLLPATH, but has moved, is "
               "hidden by a sandbox, or lacks the file";
    if (_wgetenv(L"STEAM_COMPAT_DATA_PATH"))
        return "Wine cannot load kotorgl.so: this Proton overwrites WINEDLLPATH";
    return "Wine cannot load kotorgl.so: WINEDLLPATH was unset or overwritten before Wine started";
}

struct unixlib_connection unixlib_connect(void)
{
    if (!ntdlls_dispatcher)
        return failure("this Wine is too old to call kotorgl.so");
    unixlib.call = *ntdlls_dispatcher;

    if (!load_beside_dll() && !load_by_path(L"i386") && !load_by_path(L"x86_64"))
        return failure(why_not_loaded());

    struct version_request version = {0};
    if (unixlib.call(unixlib.handle, UNIX_GET_VERSION, &version) ||
        version.version != PROTOCOL_VERSION)
        return failure("kotorgl.so is of another version than kotorgl.dll");

    struct connect_request request = {0};
    if (unixlib.call(unixlib.handle, UNIX_CONNECT, &request) ||
        request.window_system == WINDOW_SYSTEM_NONE)
        return failure("kotorgl.so finds no GLX or EGL driver with a current context");

    struct unixlib_connection connection = {.succeeded = true};
    snprintf(connection.detail, sizeof connection.detail,
             "the %u-bit kotorgl.so reaches the driver through %s", request.pointer_bits,
             request.window_system == WINDOW_SYSTEM_EGL ? "EGL" : "GLX");
    return connection;
}
