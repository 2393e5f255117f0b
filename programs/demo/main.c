/* A stand-in for KOTOR: a plain Win32 program that makes the game's OpenGL calls in the game's
 * order, the illegal ones included, to draw a scene of its own. It knows nothing of the layer. */
#include <ctype.h>
#include <stdio.h>

#include "engine/errors.h"
#include "engine/extensions.h"
#include "engine/messages.h"
#include "engine/movie.h"
#include "engine/pointer.h"
#include "engine/renderer.h"
#include "engine/window.h"
#include "events.h"
#include "fail.h"
#include "options.h"
#include "picture.h"
#include "scene/gui.h"
#include "scene/player.h"
#include "scene/scene.h"

enum { FRAMES_PER_SECOND = 30, BRIGHTNESS_STEP = 5, IDLE_MILLISECONDS = 20 };

static bool quitting, movie_pending, switch_pending;
/* It counts only in full screen. */
static struct mode game_mode;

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
    if (key == effect_descriptions[EFFECT_CURSOR].key)
        show_hardware_cursor(!options.effects[EFFECT_CURSOR]);
    if (key == 'E') {
        pointer.click = pointer.place;
        pointer.has_click = true;
    }
    if (key == 'I')
        print_inventory();
    movie_pending |= key == 'M';
    restart_pending |= key == 'R';
    quitting |= key == VK_ESCAPE;
}

static void pump_messages(void)
{
    MSG message;
    while (PeekMessageA(&message, NULL, 0, 0, PM_REMOVE)) {
        quitting |= message.message == WM_QUIT;
        switch_pending |= message.message == WM_SYSKEYDOWN && message.wParam == VK_RETURN;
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

static void restart(void)
{
    restart_pending = false;
    restart_renderer(game_mode);
    puts("kotorgl-demo: restarted");
    show_load_screen();
}

static bool movies_change_mode(void)
{
    return options.fullscreen && !options.keep_mode;
}

/* While the player is away, the restart in the game's mode waits for the return. */
static void play_movie(void)
{
    start_movie();
    while (movie_is_playing()) {
        MsgWaitForMultipleObjects(0, NULL, FALSE, IDLE_MILLISECONDS, QS_ALLINPUT);
        pump_messages();
    }
    pump_messages();
    restart_pending |= movies_change_mode();
}

static void switch_full_screen(void)
{
    switch_pending = false;
    options.fullscreen = !options.fullscreen;
    if (options.fullscreen)
        game_mode = choose_mode();
    restart();
}

static void restart_or_play_movie(int frame)
{
    if (switch_pending)
        switch_full_screen();
    if (movie_pending || (frame > 0 && frame <= options.movies)) {
        movie_pending = false;
        if (movies_change_mode())
            restart_renderer(MOVIE_MODE);
        play_movie();
    }
    restart_pending |= frame > 0 && frame <= options.restarts;
    if (is_full_screen && !has_focus)
        Sleep(IDLE_MILLISECONDS);
    else if (restart_pending)
        restart();
}

static void place_pointer(void)
{
    pointer.place = options.pointer_x < 0 ? (POINT){options.width / 2, options.height / 2}
                                          : (POINT){options.pointer_x, options.pointer_y};
    if (options.fullscreen)
        move_pointer(pointer.place);
    show_hardware_cursor(!options.effects[EFFECT_CURSOR]);
}

/* As the game does for a saved game: the scene once more, with no interface and no swap. */
static bool save_thumbnail(float seconds)
{
    GLint viewport[4];

    glGetIntegerv(GL_VIEWPORT, viewport);
    clear();
    draw_scene(seconds);
    return save_screenshot(options.thumbnail);
}

/* Returns whether the pictures that were asked for have been saved. */
static bool draw_frame(int frame, float seconds, bool is_last)
{
    bool saved = !is_last || !options.thumbnail || save_thumbnail(seconds);

    clear();
    if (!options.effects[EFFECT_MENU])
        draw_scene(seconds);
    draw_gui(frame, seconds);
    saved &= !is_last || !options.screenshot || save_screenshot(options.screenshot);
    swap_buffers();
    check_errors("the GUI and the swap");
    print_event("frame %d", frame + 1);
    return (!is_last || !options.capture || save_capture(options.capture)) && saved;
}

static bool run_frames(void)
{
    DWORD start = GetTickCount();
    for (int frame = 0;; frame++) {
        if (*options.keys)
            PostMessageA(render_window, WM_CHAR, (unsigned char)*options.keys++, 0);
        pump_messages();
        restart_or_play_movie(frame);

        const float seconds = options.still    ? 0
                              : options.frames ? (float)frame / FRAMES_PER_SECOND
                                               : (GetTickCount() - start) / 1000.0f;
        const bool is_last = quitting || frame + 1 == options.frames;
        follow_pointer(seconds);
        const bool saved = draw_frame(frame, seconds, is_last);
        if (is_last)
            return saved;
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
    if (options.fullscreen)
        game_mode = choose_mode();
    build_scene();
    start_renderer(options.logos && movies_change_mode() ? MOVIE_MODE : game_mode);
    print_path();
    if (options.logos) {
        /* The window takes the focus first, or a window manager may not give it back afterwards. */
        pump_messages();
        play_movie();
    }
    if (restart_pending && has_focus)
        restart();
    else
        show_load_screen();
    place_pointer();
    bool saved = run_frames();
    stop_renderer();
    print_event("exit");
    return report_errors() && saved ? 0 : STATUS_FAILED;
}
