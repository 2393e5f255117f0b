/* A desktop for a test: Openbox on the tests' X server, another program's window, a real pointer
 * and keyboard through xdotool, and the server's pixels. With TEST_OUTER_DISPLAY, Wine's server is
 * Xwayland, under a compositor that is itself a window on that display. */
#pragma once

#include "programs/demo/layout.h"
#include "tests/wine/harness.h"

#define RGB(red, green, blue) ((red) << 16 | (green) << 8 | (blue))

enum { BLACK = 0, WHITE = 0xffffff, DESKTOP_COLOR = RGB(250, 130, 5) };

/* The primary monitor, and how far the desktop goes on to the right of it. */
extern struct box screen;
extern int desktop_width;

void start_desktop(void);
void end_desktop(void);

/* The words are separated by spaces. */
__attribute__((format(printf, 1, 2))) void xdotool(const char *format, ...);
/* Alt+Tab, with so many presses of Tab. */
void switch_window(int steps);
void pointer_position(int *x, int *y);

/* The functions after it look at what this has read. */
void grab_screen(struct box area);
int color_at(int x, int y);
/* Of the pixels within two steps of the colour. Its width is 0 if there are none. */
struct box bounds_of(int color);
int count_lit_outside(struct box inner);

/* Of the cursor's pixels that are more than half red, from its hot spot. */
struct box cursor_bounds(void);

/* The server's windows, whoever they belong to. */
int count_x_windows(void);

void sleep_milliseconds(int count);
/* Runs its body again and again, and fails the test if the condition stays false for long. */
#define UNTIL(condition) for (double start = 0; !(condition) && keep_waiting(&start, #condition);)
bool keep_waiting(double *start, const char *what);
