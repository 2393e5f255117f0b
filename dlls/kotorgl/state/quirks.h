/* Departures from the specifications. All are off unless a program's profile turns them on. */
#pragma once

#include <stdbool.h>

extern struct quirks {
    /* A pbuffer reports the window's stencil bits, for a program that asks only once. */
    bool window_stencil_bits;
    /* A released texture that is never looked at stops getting a copy of its pbuffer's image. */
    bool forget_released_images;
    bool ignore_finish;
    bool ignore_unit_inside_begin;
    bool raise_low_anisotropy;
} quirks;
