/* A window under the virtual display, and the X server's pixels of it. */
#pragma once

#include "client.h"

/* The smallest mode, so that it is scaled on any screen that the tests run on. */
enum { MODE_WIDTH = 640, MODE_HEIGHT = 480 };

/* The whole screen, and where the mode should lie on it. Both count from the lower left. */
extern SIZE screen_size;
extern RECT picture_area;

/* The projection counts in the mode's pixels. */
struct window open_virtual_window(int width, int height, int samples);

/* Swaps, and reads the window's pixels from the X server. screen_at then looks them up. */
void show(const struct window *window);
struct color screen_at(int x, int y);

/* Where an edge between the mode's pixels lies on the screen. */
int screen_x(double x);
int screen_y(double y);

/* Of the pixels within a step of the colour. Empty if there are none. */
RECT bounds_on_screen(struct color color);

#define CHECK_BOUNDS(color, ...) check_bounds((color), (RECT){__VA_ARGS__}, __FILE__, __LINE__)
/* The rectangle is left, bottom, right and top, on the screen. */
void check_bounds(struct color color, RECT expected, const char *file, int line);
