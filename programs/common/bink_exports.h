/* The functions of binkw32.dll that the game calls, under their decorated names. Each stand-in for
 * that library has structures of its own. */
#pragma once

#include <stdint.h>
#include <windows.h>

struct film;
struct bink;
struct bink_buffer;

/* The linker takes one underscore off a symbol to make the export's name. */
#define EXPORTED_AS(name) __asm__("_" name)

struct bink *WINAPI bink_open(const struct film *film, unsigned flags) EXPORTED_AS("_BinkOpen@8");
void WINAPI bink_close(struct bink *bink) EXPORTED_AS("_BinkClose@4");
void WINAPI bink_next_frame(struct bink *bink) EXPORTED_AS("_BinkNextFrame@4");
unsigned WINAPI bink_get_rects(struct bink *bink, unsigned format) EXPORTED_AS("_BinkGetRects@8");
int WINAPI bink_copy(struct bink *bink, uint8_t *pixels, int pitch, unsigned height, unsigned left,
                     unsigned top, unsigned flags) EXPORTED_AS("_BinkCopyToBuffer@28");
struct bink_buffer *WINAPI bink_buffer_open(HWND window, unsigned width, unsigned height,
                                            unsigned flags) EXPORTED_AS("_BinkBufferOpen@16");
void WINAPI bink_buffer_close(struct bink_buffer *buffer) EXPORTED_AS("_BinkBufferClose@4");
int WINAPI bink_buffer_set_scale(struct bink_buffer *buffer, unsigned width, unsigned height)
    EXPORTED_AS("_BinkBufferSetScale@12");
int WINAPI bink_buffer_set_offset(struct bink_buffer *buffer, int x, int y)
    EXPORTED_AS("_BinkBufferSetOffset@12");
void WINAPI bink_buffer_blit(struct bink_buffer *buffer, const RECT *rectangles, unsigned count)
    EXPORTED_AS("_BinkBufferBlit@12");
