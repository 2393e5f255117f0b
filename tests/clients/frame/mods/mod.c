#include "mod.h"

#include <stdlib.h>
#include <string.h>

#include "import_hook.h"

static struct display display;

const struct display *mod_display(void)
{
    return &display;
}

BOOL mod_set_ramp(HDC dc, void *ramp)
{
    return SetDeviceGammaRamp(dc, ramp);
}

BOOL mod_get_ramp(HDC dc, void *ramp)
{
    return GetDeviceGammaRamp(dc, ramp);
}

static BOOL WINAPI set_displays_ramp(HDC dc, const struct ramp *ramp)
{
    (void)dc;
    display.ramp = *ramp;
    display.set_count++;
    return TRUE;
}

static BOOL WINAPI get_displays_ramp(HDC dc, struct ramp *ramp)
{
    (void)dc;
    *ramp = display.ramp;
    return TRUE;
}

static bool become_the_display(void)
{
    HMODULE gdi32 = GetModuleHandleA("gdi32.dll"), win32u = GetModuleHandleA("win32u.dll");

    /* A calibrated one, so that its ramp is like no other in the tests. */
    for (int i = 0; i < 256; i++)
        display.ramp.curves[0][i] = display.ramp.curves[1][i] = display.ramp.curves[2][i] = i * 200;
    return hook_import(gdi32, GetProcAddress(win32u, "NtGdiSetDeviceGammaRamp"),
                       set_displays_ramp) &&
           hook_import(gdi32, GetProcAddress(win32u, "NtGdiGetDeviceGammaRamp"), get_displays_ramp);
}

static void bind_gdi32_to_wines_opengl32(void)
{
    char path[MAX_PATH];

    GetSystemDirectoryA(path, MAX_PATH - 16);
    LoadLibraryA(lstrcatA(path, "\\opengl32.dll"));
    /* The first load has gone on to handle other modules. */
    LoadLibraryA(path);
    GetPixelFormat(NULL);
}

/* As in a Wine whose gdi32 reaches the display in some other way. */
static void disguise_gdi32(void)
{
    HMODULE gdi32 = GetModuleHandleA("gdi32.dll");

    for (IMAGE_IMPORT_DESCRIPTOR *import = imports_of(gdi32); import->Name; import++) {
        char *name = (char *)gdi32 + import->Name;
        DWORD protection;
        if (!strcmp(name, "win32u.dll") && VirtualProtect(name, 1, PAGE_READWRITE, &protection))
            name[0] = '_';
    }
}

BOOL WINAPI DllMain(HINSTANCE instance, DWORD reason, void *is_imported)
{
    const char *task = getenv("MOD_AT_START");

    (void)instance;
    if (reason != DLL_PROCESS_ATTACH || !is_imported)
        return TRUE;
    display.came_before_layer = GetFileAttributesA("kotorgl.log") == INVALID_FILE_ATTRIBUTES;
    if (!become_the_display())
        return FALSE;
    if (task && !strcmp(task, "pixel-format"))
        GetPixelFormat(NULL);
    if (task && !strcmp(task, "opengl32"))
        bind_gdi32_to_wines_opengl32();
    if (task && !strcmp(task, "disguise"))
        disguise_gdi32();
    if (task && !strcmp(task, "high-fps-fixes"))
        LoadLibraryA("high-fps-fixes.dll");
    return TRUE;
}
