/* stb_truetype, and the font's file. */
#pragma once

#include <stb_truetype.h>

extern const unsigned char font_file[];

/* Call this before each glyph: the library's memory is not freed otherwise. */
void truetype_reuse_memory(void);
