#include "overlay/truetype.h"

#include <stddef.h>
#include <xmmintrin.h>

__asm__(".section .rdata, \"dr\"; .globl _font_file; _font_file: .incbin \"" FONT_FILE "\"; .text");

/* The library does not survive every failure of malloc. A glyph of this font needs under 100 KiB.
 */
static struct {
    _Alignas(8) char bytes[512 * 1024];
    size_t used;
} arena;

void truetype_reuse_memory(void)
{
    arena.used = 0;
}

#ifndef __clang_analyzer__
static void *take_from_arena(size_t size)
{
    size = (size + 7) & ~(size_t)7;
    if (size > sizeof arena.bytes - arena.used)
        return NULL;
    arena.used += size;
    return arena.bytes + arena.used - size;
}

static int round_down(float value)
{
    return (int)value - (value < (int)value);
}

/* A 32-bit ucrtbase lacks floorf and its like. The last four serve only for distance fields. */
#define STBTT_ifloor(value) round_down(value)
#define STBTT_iceil(value) (-round_down(-(value)))
#define STBTT_sqrt(value) _mm_cvtss_f32(_mm_sqrt_ss(_mm_set_ss(value)))
#define STBTT_pow(base, exponent) ((void)(exponent), (base))
#define STBTT_fmod(value, divisor) ((void)(divisor), (value))
#define STBTT_cos(angle) (angle)
#define STBTT_acos(value) (value)
#define STBTT_malloc(size, user) ((void)(user), take_from_arena(size))
#define STBTT_free(pointer, user) ((void)(pointer), (void)(user))
#define STBTT_assert(condition) ((void)sizeof(condition))
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>
#endif
