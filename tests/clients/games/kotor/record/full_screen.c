/* The game's imports for the display, in a short visit to full screen with one movie. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "games/kotor/description.h"
#include "tests/clients/client.h"
#include "tests/clients/frame/movies/bink.h"

/* The game does not import this. The shared files do, in a function that nothing here calls. */
void *no_client_rectangle __asm__("__imp__GetClientRect@8");

static void imitate_kmrp_sections(void)
{
    char *base = (char *)GetModuleHandleA(NULL);
    IMAGE_NT_HEADERS *headers = (void *)(base + ((IMAGE_DOS_HEADER *)base)->e_lfanew);
    DWORD protection;

    REQUIRE(
        VirtualProtect(base, headers->OptionalHeader.SizeOfHeaders, PAGE_READWRITE, &protection));
    IMAGE_FIRST_SECTION(headers)
    [headers->FileHeader.NumberOfSections - KMRP_SECTION_COUNT].VirtualAddress = KMRP_FIRST_OFFSET;
}

static DWORD WINAPI play_movie(void *render_window)
{
    WINDOWINFO info = {.cbSize = sizeof info};

    GetWindowInfo(render_window, &info);
    HWND window = CreateWindowExA(0, "static", "", WS_POPUP, 0, 0, info.rcClient.right,
                                  info.rcClient.bottom, render_window, NULL, NULL, NULL);
    struct bink_buffer *buffer = bink_buffer_open(window, FILM_WIDTH, FILM_HEIGHT, 0);
    bink_buffer_set_scale(buffer, 100, 50);
    bink_buffer_set_offset(buffer, 7, 9);
    printf("the window is %ldx%ld, and the movie %ldx%ld at %ld,%ld\n", info.rcClient.right,
           info.rcClient.bottom, buffer->size.cx, buffer->size.cy, buffer->offset.x,
           buffer->offset.y);
    return DestroyWindow(window);
}

/* The arguments are the mode's width and height, and perhaps the word kmrp-sections. */
MANUAL_CASE(full_screen)
{
    DEVMODEA mode = {.dmSize = sizeof mode};
    POINT point = {0};

    if (case_arguments[2])
        imitate_kmrp_sections();
    CHECK(EnumDisplaySettingsA(NULL, 0, &mode));
    mode.dmFields = DM_PELSWIDTH | DM_PELSHEIGHT;
    mode.dmPelsWidth = strtol(case_arguments[0], NULL, 10);
    mode.dmPelsHeight = strtol(case_arguments[1], NULL, 10);
    printf("the change gives %ld\n", ChangeDisplaySettingsA(&mode, CDS_FULLSCREEN));

    HWND window = CreateWindowExA(0, "static", "", WS_POPUP, 0, 0, mode.dmPelsWidth,
                                  mode.dmPelsHeight, NULL, NULL, NULL, NULL);
    CHECK(ScreenToClient(window, &point));
    DestroyCursor(SetCursor(NULL));
    HANDLE thread = CreateThread(NULL, 0, play_movie, window, 0, NULL);
    while (MsgWaitForMultipleObjects(1, &thread, FALSE, INFINITE, QS_SENDMESSAGE) != WAIT_OBJECT_0)
        pump_messages();
}
