/* Changes while the game runs: from the panel, and from saved files. */
#include <stdio.h>
#include <stdlib.h>

#include "player.h"
#include "small_frame.h"
#include "tests/clients/base/heap.h"
#include "tests/clients/emulate/ati/game_scene.h"

#define SHADER "kotorgl-shaders/flat.fp"
#define PROGRAM(color) "!!ARBfp1.0\n\nMOV result.color, " color ";\nEND\n"

static struct color drawn_color(void)
{
    glEnable(GL_FRAGMENT_SHADER_ATI);
    glColor3ub(10, 90, 170);
    fill_viewport();
    glDisable(GL_FRAGMENT_SHADER_ATI);
    return read_pixel(5, 5);
}

MANUAL_CASE(saved_files_apply_while_the_game_runs)
{
    game = open_window_of(GAME_WIDTH, GAME_HEIGHT, 0);
    make_game_shader("flat");
    const struct color own = drawn_color(), green = {0, 255, 51, 255};

    CreateDirectoryA("kotorgl-shaders", NULL);
    save_text(SHADER, PROGRAM("{0, 1, 0.2, 1}"));
    save_text("kotorgl-shaders/Lightmaps.fp", "");
    save_text("kotorgl-shaders/notes.txt", "");
    save_text("kotorgl.ini", "hud=fps\nnotice=off\nrepairs=off\nfps_cap=20\n");
    const DWORD saved = GetTickCount();
    PLAY_UNTIL(shows_hud() && !color_distance(drawn_color(), green));
    CHECK_EQUAL(count_log_lines("Lightmaps.fp matches no shader. The nearest name is lightmap.fp"),
                1);
    CHECK_EQUAL(count_log_lines("repairs=off needs a restart"), 1);
    CHECK(!shows_notice());
    printf("applied after %lu ms\n", GetTickCount() - saved);

    /* However busy the machine is, a cap can only make this longer. */
    const DWORD before_frames = GetTickCount();
    for (int frame = 0; frame < 8; frame++)
        play_frame();
    CHECK(GetTickCount() - before_frames >= 250);

    save_text("kotorgl.ini", "");
    PLAY_UNTIL(!shows_hud());
    CHECK(!shows_notice());
    save_text(SHADER, PROGRAM("nothing"));
    PLAY_UNTIL(shows_notice());
    CHECK_EQUAL(count_log_lines(SHADER ": the driver refuses line 3"), 1);
    CHECK_COLOR(drawn_color(), green, 0);
    /* As after a restart of the renderer. */
    make_game_shader("flat");
    CHECK_COLOR(drawn_color(), green, 0);

    DeleteFileA(SHADER);
    PLAY_UNTIL(!color_distance(drawn_color(), own));
    CHECK_EQUAL(count_log_lines("warn:"), 2);
    CHECK_ERROR(GL_NO_ERROR);
}

/* Changes the look and then the frame cap. The test has prepared the file, and looks at it. */
MANUAL_CASE(change_two_settings_in_the_panel)
{
    open_game(0);
    tap_panel_key();
    for (const int *key = (int[]){VK_RIGHT, VK_DOWN, VK_RIGHT, VK_ESCAPE, 0}; *key; key++)
        tap_key(*key);
    CHECK(!shows_panel());
}

struct holdings {
    int blocks, objects;
    DWORD handles;
};

static DWORD lowest_free_handle(void)
{
    HANDLE event = CreateEventA(NULL, FALSE, FALSE, NULL);

    CloseHandle(event);
    return (DWORD)(uintptr_t)event;
}

/* Mesa never gives a name twice, so the highest in use rises with the changes. */
static int count_objects(int changes)
{
    return count_driver_objects_up_to(8 * changes + 256);
}

/* Each row of the first page goes one way and then back. Returns the number of changes. */
static int change_everything(const struct effect *effect, GLuint shader)
{
    enum { ROW_COUNT = 8 };

    tap_panel_key();
    for (int row = 0; row < ROW_COUNT; row++) {
        tap_key(VK_RIGHT);
        apply_effect(&game, effect);
        glBindFragmentShaderATI(shader);
        drawn_color();
        tap_key(VK_LEFT);
        set_key(VK_DOWN, true);
        set_key(VK_DOWN, false);
    }
    tap_key(VK_DOWN);
    tap_key(VK_DOWN);
    tap_key(VK_ESCAPE);
    apply_effect(&game, effect);
    return 2 * ROW_COUNT;
}

/* The argument is the number of changes. */
MANUAL_CASE(changes_leak_nothing)
{
    const int wanted = atoi(case_arguments[0]);
    struct holdings first = {0}, last = {0};
    int changes = 0;

    watch_layer_heap();
    open_game(0);
    const struct effect effect = create_effect(&game, 64);
    make_game_shader("lightmap");
    const GLuint shader = effect.shader + 1;
    for (int round = 0; changes < wanted; round++) {
        changes += change_everything(&effect, shader);
        if (round == 1 || changes >= wanted)
            last = (struct holdings){live_layer_blocks(), count_objects(changes),
                                     lowest_free_handle()};
        if (round == 1)
            first = last;
    }
    printf("after %d changes: %d blocks, %d objects\n", changes, last.blocks, last.objects);
    CHECK_EQUAL(count_log_lines("changed: "), changes);
    CHECK(count_log_lines("shader lightmap: as the game wrote it") == changes / 16);
    CHECK(first.objects > 0);
    CHECK_EQUAL(last.blocks, first.blocks);
    CHECK_EQUAL(last.objects, first.objects);
    /* The thread that watches the files holds one at times. */
    CHECK(last.handles <= first.handles + 8);
    CHECK_ERROR(GL_NO_ERROR);
}
