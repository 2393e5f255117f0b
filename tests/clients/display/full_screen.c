/* Goes full screen at 800x600 on a display that has one mode, at 90 Hz, and prints what it sees.
 * Its argument says how it ends. */
#include <stdio.h>
#include <string.h>
#include <windows.h>
#include <winternl.h>

#include "programs/common/pixel_format.h"
#include "tests/clients/frame/mods/import_hook.h"

#define FUNCTION(library, name) ((void *)GetProcAddress(GetModuleHandleA(library), name))

enum { WIDTH = 800, HEIGHT = 600, LONG_ENOUGH_MILLISECONDS = 3200 };

extern void *ClientToScreen_slot __asm__("__imp__ClientToScreen@8");

static int changes;
static NTSTATUS(WINAPI *system_protect)(HANDLE, void **, SIZE_T *, ULONG, ULONG *);

static BOOL WINAPI list_one_mode(const char *device, DWORD index, DEVMODEA *mode)
{
    (void)device;
    *mode = (DEVMODEA){
        .dmBitsPerPel = 32, .dmPelsWidth = 1280, .dmPelsHeight = 800, .dmDisplayFrequency = 90};
    return index == 0 || index == ENUM_CURRENT_SETTINGS;
}

static LONG WINAPI count_change(DEVMODEA *mode, DWORD flags)
{
    (void)mode, (void)flags;
    changes++;
    return DISP_CHANGE_SUCCESSFUL;
}

static NTSTATUS WINAPI refuse_one_slot(HANDLE process, void **address, SIZE_T *size, ULONG wanted,
                                       ULONG *previous)
{
    return *address == &ClientToScreen_slot
               ? (NTSTATUS)STATUS_ACCESS_VIOLATION
               : system_protect(process, address, size, wanted, previous);
}

static void print_modes(void)
{
    DEVMODEA mode;

    printf("modes:");
    for (int i = 0; EnumDisplaySettingsA(NULL, i, &mode); i++)
        printf(" %lux%lux%lu@%lu", mode.dmPelsWidth, mode.dmPelsHeight, mode.dmBitsPerPel,
               mode.dmDisplayFrequency);
    printf("\n");
}

static void set_mode(int width, int height)
{
    DEVMODEA mode = {.dmSize = sizeof mode,
                     .dmFields = DM_PELSWIDTH | DM_PELSHEIGHT,
                     .dmPelsWidth = width,
                     .dmPelsHeight = height};

    if (ChangeDisplaySettingsA(&mode, CDS_TEST) == DISP_CHANGE_SUCCESSFUL)
        ChangeDisplaySettingsA(&mode, CDS_FULLSCREEN);
    EnumDisplaySettingsA(NULL, ENUM_CURRENT_SETTINGS, &mode);
    printf("the system saw %d changes, and the current mode is %lux%lu\n", changes,
           mode.dmPelsWidth, mode.dmPelsHeight);
}

static void place(HWND window, DWORD style, SIZE size, const char *words)
{
    RECT area;

    SetWindowLongA(window, GWL_STYLE, style);
    SetWindowPos(window, NULL, 0, 0, size.cx, size.cy, SWP_FRAMECHANGED | SWP_NOACTIVATE);
    GetWindowRect(window, &area);
    printf("%s %ldx%ld\n", words, area.right, area.bottom);
}

static bool points_come_back(HWND window, SIZE size)
{
    for (int x = 0; x < size.cx; x++) {
        POINT point = {x, x % size.cy};
        ClientToScreen(window, &point);
        ScreenToClient(window, &point);
        if (point.x != x || point.y != x % size.cy)
            return false;
    }
    return true;
}

static DWORD WINAPI open_pop_up(void *unused)
{
    (void)unused;
    place(CreateWindowExA(0, "static", "", WS_POPUP, 0, 0, 1, 1, NULL, NULL, NULL, NULL), WS_POPUP,
          (SIZE){WIDTH, HEIGHT}, "another thread's is");
    return 0;
}

/* The second mode is larger than the screen, where several of its pixels share a real one. */
static void try_pointer_and_frame(HWND window)
{
    const SIZE small = {WIDTH, HEIGHT}, large = {3 * WIDTH, 3 * HEIGHT};
    const bool are_small_ones_back = points_come_back(window, small);

    WaitForSingleObject(CreateThread(NULL, 0, open_pop_up, NULL, 0, NULL), INFINITE);
    set_mode(large.cx, large.cy);
    place(window, WS_POPUP, large, "then it is");
    if (are_small_ones_back && points_come_back(window, large))
        puts("every point came back");
    ChangeDisplaySettingsA(NULL, 0);
    place(window, WS_OVERLAPPEDWINDOW, small, "with a frame it is");
}

static void draw(HWND window, DWORD milliseconds)
{
    __typeof__(wglCreateContext) *create = FUNCTION("opengl32.dll", "wglCreateContext");
    __typeof__(wglMakeCurrent) *make_current = FUNCTION("opengl32.dll", "wglMakeCurrent");
    HDC dc = GetDC(window);

    SetPixelFormat(dc, ChoosePixelFormat(dc, &game_pixel_format), NULL);
    make_current(dc, create(dc));
    SwapBuffers(dc);
    for (const DWORD start = GetTickCount(); GetTickCount() - start < milliseconds;) {
        Sleep(200);
        SwapBuffers(dc);
    }
}

static __attribute__((noinline)) void play(const char *ending)
{
    HWND window = CreateWindowExA(0, "static", "", WS_POPUP, 0, 0, 1, 1, NULL, NULL, NULL, NULL);

    print_modes();
    if (!strstr(ending, "in-a-window"))
        set_mode(WIDTH, HEIGHT);
    place(window, WS_POPUP, (SIZE){WIDTH, HEIGHT}, "the window is");
    if (!strcmp(ending, "exit"))
        try_pointer_and_frame(window);
    draw(window, strstr(ending, "draw") ? LONG_ENOUGH_MILLISECONDS : 0);
    fflush(stdout);
    if (strstr(ending, "be-killed"))
        TerminateProcess(GetCurrentProcess(), 1);
    if (strstr(ending, "abort"))
        ExitProcess(3);
    ExitProcess(strstr(ending, "crash") ? STATUS_ACCESS_VIOLATION : 0);
}

int main(int argc, char **argv)
{
    HMODULE self = GetModuleHandleA(NULL);

    if (argc != 2)
        return 2;
    hook_import(self, FUNCTION("user32.dll", "EnumDisplaySettingsA"), list_one_mode);
    hook_import(self, FUNCTION("user32.dll", "ChangeDisplaySettingsA"), count_change);
    system_protect = FUNCTION("ntdll.dll", "NtProtectVirtualMemory");
    if (!strcmp(argv[1], "lock-a-slot"))
        hook_import(GetModuleHandleA("kernelbase.dll"), system_protect, refuse_one_slot);
    if (!LoadLibraryA("opengl32.dll"))
        return 2;
    play(argv[1]);
}
