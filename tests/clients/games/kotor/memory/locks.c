/* A DLL may call WGL while it holds the loader's lock, as wined3d does when a thread ends. */
#include "sites.h"

/* In the process environment block. */
enum { LOADER_LOCK = 0xA0 };

static HANDLE has_lock;
static volatile LONG is_finished, calls_made;

static CRITICAL_SECTION *loader_lock(void)
{
    const char *process;
    __asm__("movl %%fs:0x30, %0" : "=r"(process));
    return *(CRITICAL_SECTION *const *)(process + LOADER_LOCK);
}

/* Whenever the other thread waits for the loader, this one asks for the WGL lock. */
static DWORD WINAPI call_wgl_under_the_loaders_lock(void *unused)
{
    const volatile LONG *waiters = &loader_lock()->LockCount;

    (void)unused;
    while (!is_finished) {
        EnterCriticalSection(loader_lock());
        SetEvent(has_lock);
        while (*waiters == 0 && !is_finished)
            SwitchToThread();
        wglGetCurrentDC();
        calls_made += !is_finished;
        LeaveCriticalSection(loader_lock());
    }
    return 0;
}

MANUAL_CASE(start_while_the_loader_is_busy)
{
    const PIXELFORMATDESCRIPTOR wanted = {
        .nSize = sizeof wanted, .nVersion = 1, .dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL};
    struct window window = create_bare_window(WINDOW_WIDTH, WINDOW_HEIGHT);

    REQUIRE(SetPixelFormat(window.dc, ChoosePixelFormat(window.dc, &wanted), NULL));
    window.context = wglCreateContext(window.dc);
    has_lock = CreateEventA(NULL, TRUE, FALSE, NULL);
    HANDLE thread = CreateThread(NULL, 0, call_wgl_under_the_loaders_lock, NULL, 0, NULL);
    WaitForSingleObject(has_lock, INFINITE);

    CHECK(wglMakeCurrent(window.dc, window.context));
    is_finished = true;
    WaitForSingleObject(thread, INFINITE);
    CHECK(calls_made > 0);
    CHECK_EQUAL(choose_rigid_path(), PATH_BUMP_LIT);
}
