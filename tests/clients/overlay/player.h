/* A window with the focus, whose frames are one colour, and a player in front of it. */
#pragma once

#include "client.h"

enum { GAME_WIDTH = 500, GAME_HEIGHT = 400 };

#define BACKDROP ((struct color){200, 120, 40, 255})

extern struct window game;

void open_game(int samples);
void play_frame(void);

/* Plays frames until it holds, for half a minute at most. */
#define PLAY_UNTIL(condition)                                     \
    do {                                                          \
        const DWORD start = GetTickCount();                       \
        do {                                                      \
            Sleep(10);                                            \
            play_frame();                                         \
        } while (!(condition) && GetTickCount() - start < 30000); \
        REQUIRE(condition);                                       \
    } while (0)

void set_key(int key, bool is_down);
/* Both play a frame. */
void tap_key(int key);
void tap_panel_key(void);

/* Each is a pixel in the margin of a sheet, in GL's coordinates. */
bool shows_panel(void);
bool shows_hud(void);
bool shows_notice(void);

void save_text(const char *path, const char *text);
bool file_has(const char *path, const char *part);
