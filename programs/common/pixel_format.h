#pragma once

#include <windows.h>

/* What the game asks for when it has no anti-aliasing. */
static const PIXELFORMATDESCRIPTOR game_pixel_format = {
    .nSize = sizeof game_pixel_format,
    .nVersion = 1,
    .dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL | PFD_DOUBLEBUFFER,
    .cColorBits = 32,
    .cAlphaBits = 8,
    .cDepthBits = 24,
    .cStencilBits = 8,
};
