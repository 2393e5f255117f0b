/* Which cap is in force, and for which swaps. A busy machine can only make frames slower, so the
 * cases count the layer's sleeps, or set a lower bound on the time. */
#include "tests/clients/frame/mods/import_hook.h"
#include "client.h"

/* NULL for none. */
static void check_cap(const char *line)
{
    struct window window = open_window();

    CHECK(SwapBuffers(window.dc) && SwapBuffers(window.dc));
    CHECK_EQUAL(count_log_lines("frame cap"), line != NULL);
    if (line)
        CHECK_EQUAL(count_log_lines(line), 1);
}

CASE_WITH(the_game_is_capped_at_60, "KOTORGL_PROFILE=auto EXE=swkotor.exe")
{
    check_cap("frame cap: 60 ");
}

CASE_WITH(the_games_cap_can_be_lifted, "KOTORGL_PROFILE=kotor KOTORGL_FPS_CAP=0")
{
    check_cap(NULL);
}

CASE(other_programs_have_no_cap)
{
    check_cap(NULL);
}

CASE_WITH(any_program_can_be_given_a_cap, "KOTORGL_FPS_CAP=144")
{
    check_cap("frame cap: 144 ");
}

enum { FEW_FRAMES = 6, LOAD_STEPS = 120 };

static LONG(WINAPI *delay)(BOOLEAN alertable, const LARGE_INTEGER *timeout);
static int sleeps;

static LONG WINAPI count_sleep(BOOLEAN alertable, const LARGE_INTEGER *timeout)
{
    sleeps++;
    return delay(alertable, timeout);
}

static struct window open_and_count_sleeps(void)
{
    delay = (void *)GetProcAddress(GetModuleHandleA("ntdll.dll"), "NtDelayExecution");
    REQUIRE(hook_import(GetModuleHandleA("kotorgl.dll"), delay, count_sleep));
    return open_window();
}

/* A scene like the world's, but within the interface. */
static void draw_software_cursor(void)
{
    glMatrixMode(GL_PROJECTION);
    glPushMatrix();
    glOrtho(0, 1, 0, 1, -1, 1);
    glPushAttrib(GL_ENABLE_BIT | GL_COLOR_BUFFER_BIT | GL_FOG_BIT);
    fill_viewport();
    glPopAttrib();
    glPopMatrix();
}

/* Letters stand for calls: c clears, z clears the depth alone, g draws the GUI, a draws it from
 * arrays, w draws the world, u draws the software cursor, and s swaps. */
static void run_frames(const struct window *window, const char *letters, int count)
{
    static const GLfloat corners[] = {0, 0, 1, 0, 1, 1};

    glEnableClientState(GL_VERTEX_ARRAY);
    glVertexPointer(2, GL_FLOAT, 0, corners);
    for (int frame = 0; frame < count; frame++) {
        for (const char *letter = letters; *letter; letter++) {
            if (*letter == 'c') {
                glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
            } else if (*letter == 'z') {
                glClear(GL_DEPTH_BUFFER_BIT);
            } else if (*letter == 'g') {
                fill_viewport();
            } else if (*letter == 'a') {
                glDrawArrays(GL_TRIANGLES, 0, 3);
            } else if (*letter == 'w') {
                glPushAttrib(GL_ENABLE_BIT | GL_COLOR_BUFFER_BIT | GL_FOG_BIT);
                fill_viewport();
                glPopAttrib();
            } else if (*letter == 'u') {
                draw_software_cursor();
            } else {
                SwapBuffers(window->dc);
            }
        }
    }
}

#define LOAD_STEP "cgsg"
#define MENU "cgs"
#define PLAY "cwgs"

/* Each leaves out a first frame, which still follows the kind before. */
static void check_waits(const struct window *window, const char *letters, int cap)
{
    LARGE_INTEGER start, end, frequency;

    run_frames(window, letters, 1);
    QueryPerformanceCounter(&start);
    run_frames(window, letters, FEW_FRAMES);
    QueryPerformanceCounter(&end);
    QueryPerformanceFrequency(&frequency);
    CHECK_THAT((end.QuadPart - start.QuadPart) * cap >= (FEW_FRAMES - 1) * frequency.QuadPart,
               "frames of \"%s\" keep to %d a second", letters, cap);
}

static void check_never_waits(const struct window *window, const char *letters, int count)
{
    run_frames(window, letters, 1);
    sleeps = 0;
    run_frames(window, letters, count);
    CHECK_THAT(!sleeps, "frames of \"%s\" slept %d times", letters, sleeps);
}

CASE_WITH(only_load_screens_pass_the_games_cap, "KOTORGL_PROFILE=kotor")
{
    struct window window = open_and_count_sleeps();

    check_never_waits(&window, LOAD_STEP, LOAD_STEPS);
    check_waits(&window, MENU, 60);
    check_never_waits(&window, "casa", FEW_FRAMES);
    check_never_waits(&window, "cgusgu", FEW_FRAMES);
    check_waits(&window, PLAY, 60);
    /* Play under a mod that draws after the swap, and a menu that is never cleared. */
    check_waits(&window, PLAY "g", 60);
    check_waits(&window, "gzgs", 60);
}

CASE_WITH(a_load_screen_waits_in_other_programs, "KOTORGL_FPS_CAP=100")
{
    struct window window = open_window();

    check_waits(&window, LOAD_STEP, 100);
}

/* Any DLL will do under this name. */
static HMODULE load_high_fps_fixes(void)
{
    CreateDirectoryA("patches", NULL);
    REQUIRE(CopyFileA("opengl32.dll", "patches\\High-FPS-Fixes.dll", TRUE));
    return LoadLibraryA("patches\\High-FPS-Fixes.dll");
}

CASE_WITH(high_fps_fixes_lifts_the_cap_while_it_is_loaded, "KOTORGL_PROFILE=kotor")
{
    struct window window = open_and_count_sleeps();

    check_waits(&window, PLAY, 60);
    CHECK_EQUAL(count_log_lines("High FPS Fixes"), 0);
    HMODULE mod = load_high_fps_fixes();
    check_never_waits(&window, PLAY, FEW_FRAMES);
    CHECK_EQUAL(count_log_lines("High FPS Fixes"), 1);
    FreeLibrary(mod);
    check_waits(&window, PLAY, 60);
}

CASE_WITH(a_chosen_cap_holds_for_all_but_load_screens, "KOTORGL_PROFILE=kotor KOTORGL_FPS_CAP=50")
{
    REQUIRE(load_high_fps_fixes() != NULL);
    struct window window = open_and_count_sleeps();

    check_waits(&window, PLAY, 50);
    check_never_waits(&window, LOAD_STEP, FEW_FRAMES);
    CHECK_EQUAL(count_log_lines("High FPS Fixes"), 0);
}

static struct window shown_window;
static struct color shown_at_sleep;

static LONG WINAPI look_at_screen(BOOLEAN alertable, const LARGE_INTEGER *timeout)
{
    shown_at_sleep = read_screen_pixel(&shown_window, 5, 5);
    return delay(alertable, timeout);
}

/* At two frames a second, even a busy machine has time left to sleep. */
CASE_WITH(a_frame_is_on_the_screen_before_the_wait, "KOTORGL_FPS_CAP=2")
{
    const struct color second = {200, 90, 30, 255};

    delay = (void *)GetProcAddress(GetModuleHandleA("ntdll.dll"), "NtDelayExecution");
    REQUIRE(hook_import(GetModuleHandleA("kotorgl.dll"), delay, look_at_screen));
    shown_window = open_window();
    clear_to((struct color){10, 90, 200, 255});
    SwapBuffers(shown_window.dc);
    clear_to(second);
    SwapBuffers(shown_window.dc);
    CHECK_COLOR(shown_at_sleep, second, 0);
}
