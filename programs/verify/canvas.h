/* A GL context that draws into a canvas off the screen. */
#pragma once

#include <stdbool.h>
#include <windows.h>

#include <GL/gl.h>
#include <GL/glext.h>

#define FETCH(type, name) type name = (type)fetch(#name)

/* Adds a line to the answers. */
__attribute__((format(printf, 2, 3))) void answer(const char *key, const char *format, ...);

/* Answers why this way of drawing has failed, and exits. */
__attribute__((format(printf, 1, 2))) _Noreturn void give_up(const char *format, ...);

void *fetch(const char *name);
void open_context(void);
void open_canvas(void);
