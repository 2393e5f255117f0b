/* A stand-in for KOTOR: a plain Win32 program that makes the game's OpenGL calls in the game's
 * order, the illegal ones included, to draw a scene of its own. It knows nothing of the layer. */
#include <ctype.h>
#include <stdio.h>

#include "engine/errors.h"
#include "engine/extensions.h"
#include "engine/renderer.h"
#include "engine/window.h"
#include "fail.h"
#include "options.h"
#include "picture.h"
#include "scene/gui.h"
#include "scene/scene.h"

enum { FRAMES_PER_SECOND = 30, BRIGHTNESS_STEP = 5 };

static bool quitting, restart_pending;

static void change_brightness(int step)
{
    options.brightness = max(0, min(100, options.brightness + step));
    set_brightness(options.brightness);
}

static void handle_key(int key)
{
    for (int i = 0; i < EFFECT_COUNT; i++)
        options.effects[i] ^= key == effect_descriptions[i].key;
    if (key == '+' || key == '=')
        change_brightness(BRIGHTNESS_STEP);
    if (key == '-')
        change_brightness(-BRIGHTNESS_STEP);
    restart_pending |= key == 'R';
    quitting |= key == VK_ESCAPE;
}

static void pump_messages(void)
{
    MSG message;
    while (PeekMessageA(&message, NULL, 0, 0, PM_REMOVE)) {
        quitting |= message.message == WM_QUIT;
        if (message.message == WM_CHAR)
            handle_key(toupper((unsigned char)message.wParam));
        TranslateMessage(&message);
        DispatchMessageA(&message);
    }
}

static void clear(void)
{
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

/* The game swaps at each step of a load or a save. Then it draws the screen a second time, with no
 * clear and no swap. */
static void show_load_screen(void)
{
    for (int step = 0; step < options.load_steps; step++) {
        clear();
        draw_load_screen();
        swap_buffers();
        pump_messages();
        draw_load_screen();
    }
}

static void print_path(void)
{
    printf("kotorgl-demo: %s path, screen effects %s, soft shadows %s, vertex buffers %s\n",
           gates.ati ? "ATI" : "plain", gates.screen_effects ? "on" : "off",
           gates.soft_shadows ? "on" : "off", gates.vertex_buffers ? "on" : "off");
    fflush(stdout);
}

/* Returns whether the pictures that were asked for have been saved. */
static bool run_frames(void)
{
    DWORD start = GetTickCount();
    for (int frame = 0;; frame++) {
        if (*options.keys)
            PostMessageA(render_window, WM_CHAR, (unsigned char)*options.keys++, 0);
        pump_messages();
        if (restart_pending || (frame > 0 && frame <= options.restarts)) {
            restart_pending = false;
            restart_renderer();
            puts("kotorgl-demo: restarted");
            show_load_screen();
        }

        clear();
        draw_scene(options.frames ? (float)frame / FRAMES_PER_SECOND
                                  : (GetTickCount() - start) / 1000.0f);
        draw_gui(frame);

        bool last = quitting || frame + 1 == options.frames;
        bool saved = !last || !options.screenshot || save_screenshot(options.screenshot);
        swap_buffers();
        check_errors("the GUI and the swap");
        if (last)
            return (!options.capture || save_capture(options.capture)) && saved;
    }
}

static char **utf8_arguments(int argc, wchar_t **wide)
{
    char **argv = resize(NULL, (argc + 1) * sizeof *argv);
    for (int i = 0; i < argc; i++) {
        int size = WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, NULL, 0, NULL, NULL);
        argv[i] = resize(NULL, size);
        WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, argv[i], size, NULL, NULL);
    }
    argv[argc] = NULL;
    return argv;
}

int wmain(int argc, wchar_t **argv)
{
    parse_options(argc, utf8_arguments(argc, argv));
    build_scene();
    start_renderer();
    print_path();
    show_load_screen();
    bool saved = run_frames();
    stop_renderer();
    return report_errors() && saved ? 0 : STATUS_FAILED;
}
