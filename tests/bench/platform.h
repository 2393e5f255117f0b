/* What the loads need of Windows, or of X11. */
#pragma once

#ifdef _WIN32
#include <windows.h>
#endif

#include <GL/gl.h>
#include <GL/glext.h>

typedef void (*any_function)(void);

/* Both end the program if they fail. The window comes with a current context. */
void open_window(int width, int height);
any_function find_function(const char *name);

void swap_buffers(void);
void darken_screen(void);
double milliseconds(void);
