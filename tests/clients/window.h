/* Windows and contexts, made the way the game makes them. */
#pragma once

#include <windows.h>

/* Neither square nor a power of two, so that a swapped axis shows. */
enum { WINDOW_WIDTH = 100, WINDOW_HEIGHT = 60 };

struct window {
    HWND handle;
    HDC dc;
    HGLRC context;
};

/* Where the next window opens. */
extern POINT window_corner;

/* A visible window with no border, no CS_OWNDC and no pixel format yet. */
struct window create_bare_window(int width, int height);

/* Gives it 8 alpha, 24 depth and 8 stencil bits and a current context, and loads the extensions. */
struct window open_window_of(int width, int height, int samples);
struct window open_window(void);
void close_window(struct window *window);
void move_window(const struct window *window, int left);
void pump_messages(void);
