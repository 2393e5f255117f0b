#include "player.h"

#include <stdio.h>
#include <string.h>

struct window game;

void open_game(int samples)
{
    game = open_window_of(GAME_WIDTH, GAME_HEIGHT, samples);
    SetForegroundWindow(game.handle);
    SetFocus(game.handle);
    SetCursorPos(GAME_WIDTH / 4, GAME_HEIGHT / 2);
    play_frame();
}

void play_frame(void)
{
    pump_messages();
    clear_to(BACKDROP);
    SwapBuffers(game.dc);
}

void set_key(int key, bool is_down)
{
    const bool is_extended = key >= VK_PRIOR && key <= VK_DELETE;

    keybd_event(key, MapVirtualKeyA(key, MAPVK_VK_TO_VSC),
                (is_down ? 0 : KEYEVENTF_KEYUP) | (is_extended ? KEYEVENTF_EXTENDEDKEY : 0), 0);
}

void tap_key(int key)
{
    set_key(key, true);
    set_key(key, false);
    play_frame();
}

void tap_panel_key(void)
{
    set_key(VK_LSHIFT, true);
    set_key(VK_F11, true);
    set_key(VK_F11, false);
    set_key(VK_LSHIFT, false);
    play_frame();
}

static bool is_dark(int x, int y)
{
    return read_screen_pixel(&game, x, y).red < BACKDROP.red / 4;
}

bool shows_panel(void)
{
    return is_dark(GAME_WIDTH - 10, GAME_HEIGHT - 100);
}

bool shows_hud(void)
{
    return is_dark(9, GAME_HEIGHT - 20);
}

bool shows_notice(void)
{
    return is_dark(9, 18);
}

void save_text(const char *path, const char *text)
{
    FILE *file = fopen(path, "wb");

    REQUIRE(file != NULL);
    fputs(text, file);
    CHECK_EQUAL(fclose(file), 0);
}

bool file_has(const char *path, const char *part)
{
    static char text[1 << 14];
    FILE *file = fopen(path, "rb");

    if (!file)
        return false;
    text[fread(text, 1, sizeof text - 1, file)] = 0;
    fclose(file);
    return strstr(text, part);
}
