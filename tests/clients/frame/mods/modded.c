/* modded.exe: the cases that have mod.dll loaded before the layer. */
#define COBJMACROS
#include <string.h>

#include "import_hook.h"
#include "mod.h"
#include "client.h"

#include <ddraw.h>

typedef BOOL WINAPI gdi_function(HDC dc, void *ramp);
typedef BOOL mod_function(HDC dc, void *ramp);

static const struct color scene = {200, 120, 40, 255};

#define CHECK_SAME_RAMP(a, b) CHECK(!memcmp((a), (b), sizeof(struct ramp)))

static struct window start(void)
{
    REQUIRE(mod_display()->came_before_layer);
    return open_window();
}

static void check_screen(const struct window *window, const struct ramp *ramp)
{
    glColor4ubv(&scene.red);
    fill_viewport();
    SwapBuffers(window->dc);
    CHECK_COLOR(read_screen_pixel(window, 50, 30), through_ramp(ramp, scene), 0);
}

static void *find(const char *library, const char *name)
{
    void *function = GetProcAddress(LoadLibraryA(library), name);
    REQUIRE(function != NULL);
    return function;
}

static gdi_function *unhooked;
static int hooked_calls;

static BOOL WINAPI count_and_pass_on(HDC dc, void *ramp)
{
    hooked_calls++;
    return unhooked(dc, ramp);
}

MANUAL_CASE(every_callers_ramp_applies_once)
{
    struct window window = start();
    struct ramp ramp, read;

    ramp = game_ramp(10);
    CHECK(mod_set_ramp(window.dc, &ramp) && mod_get_ramp(window.dc, &read));
    CHECK_SAME_RAMP(&read, &ramp);
    check_screen(&window, &ramp);

    ramp = game_ramp(30);
    CHECK(((gdi_function *)find("gdi32.dll", "SetDeviceGammaRamp"))(window.dc, &ramp));
    CHECK(((gdi_function *)find("gdi32.dll", "GetDeviceGammaRamp"))(window.dc, &read));
    CHECK_SAME_RAMP(&read, &ramp);
    check_screen(&window, &ramp);

    ramp = game_ramp(80);
    REQUIRE(CopyFileA("mod.dll", "later.dll", TRUE));
    CHECK(((mod_function *)find("later.dll", "mod_set_ramp"))(window.dc, &ramp));
    check_screen(&window, &ramp);

    /* A mod finds the executable's import as it would without the layer, and can hook it. */
    ramp = tinted_ramp();
    unhooked = find("gdi32.dll", "SetDeviceGammaRamp");
    REQUIRE(hook_import(GetModuleHandleA(NULL), unhooked, count_and_pass_on));
    CHECK(SetDeviceGammaRamp(window.dc, &ramp));
    CHECK_EQUAL(hooked_calls, 1);
    check_screen(&window, &ramp);
    CHECK_EQUAL(mod_display()->set_count, 0);
}

/* Bink may use DirectDraw, under which wined3d saves a ramp and later puts it back. */
MANUAL_CASE(direct_draw_restores_only_the_displays_ramp)
{
    HRESULT(WINAPI * create)(GUID *, IDirectDraw **, IUnknown *);
    struct window window = start();
    struct ramp before = game_ramp(10), meanwhile = tinted_ramp(), displays = mod_display()->ramp;
    IDirectDraw *direct_draw = NULL;

    SetDeviceGammaRamp(window.dc, &before);
    create = find("ddraw.dll", "DirectDrawCreate");
    REQUIRE(create(NULL, &direct_draw, NULL) == DD_OK);
    REQUIRE(IDirectDraw_SetCooperativeLevel(direct_draw, NULL, DDSCL_NORMAL) == DD_OK);
    SetDeviceGammaRamp(window.dc, &meanwhile);
    IDirectDraw_Release(direct_draw);

    CHECK(mod_display()->set_count > 0);
    CHECK_SAME_RAMP(&mod_display()->ramp, &displays);
    REQUIRE(wglMakeCurrent(window.dc, window.context));
    check_screen(&window, &meanwhile);
}

MANUAL_CASE(the_display_gets_the_ramp)
{
    struct window window = start();
    struct ramp ramp = tinted_ramp(), identity = identity_ramp(), read;

    CHECK(mod_set_ramp(window.dc, &ramp) && GetDeviceGammaRamp(window.dc, &read));
    CHECK_SAME_RAMP(&mod_display()->ramp, &ramp);
    CHECK_SAME_RAMP(&read, &ramp);
    CHECK_EQUAL(mod_display()->set_count, 1);
    check_screen(&window, &identity);
}

MANUAL_CASE(the_executables_ramp_applies_once)
{
    struct window window = start();
    struct ramp ramp = tinted_ramp(), read;

    CHECK(SetDeviceGammaRamp(window.dc, &ramp) && GetDeviceGammaRamp(window.dc, &read));
    CHECK_SAME_RAMP(&read, &ramp);
    check_screen(&window, &ramp);
    CHECK_EQUAL(mod_display()->set_count, 0);
}
