/* The stand-in in full screen on a test's desktop, while it runs. */
#pragma once

#include <stdlib.h>
#include <string.h>

#include "desktop.h"

#define DEMO_WITH_BINK BUILD_DIR "/programs/demo/demo-with-bink.exe"

/* Defines a suite whose tests have a desktop. */
#define PLAYING_SUITE(name) TestSuite(name, .init = start_desktop, .fini = end_playing)

/* Its body sees "size": the default, or each of those that TEST_GAME_SIZES lists. */
#define FOR_EACH_SIZE(default_size)                                                    \
    for (char *sizes = text("%s", getenv("TEST_GAME_SIZES") ?: (default_size)), *size; \
         (size = strsep(&sizes, " "));)

/* The game's size, and where that should lie on the screen. */
extern struct box game, picture;

/* The program is by default the installed stand-in, and the profile is kotor. It draws the markers
 * and the panels, with nothing moving. Beneath it is the mock driver, with MOCK_DRIVER's traits. */
void start_game(const char *size, struct launch launch);
struct outcome quit_game(void);
void end_playing(void);

/* Waits for the next event that starts so, and returns the rest of its line. */
const char *await_event(const char *start);
/* Among all since the start. */
int count_events(const char *start);
/* Until it has drawn a frame that began after this call. The events up to there are passed over. */
void await_frame(void);

/* The largest centred box of that shape on the screen. */
struct box fitted(int width, int height);
int button_color(int button);
void expect_box(struct box actual, struct box expected, int tolerance, const char *what);

/* Each button is where it should be, and the bars are black. */
void expect_picture(void);

/* Returns what the game says that it hit. */
const char *click(int x, int y);
