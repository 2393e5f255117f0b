/* The fragment program that filters along one axis. Pure C.
 *
 * It reads unit 0, and these env parameters:
 *
 * 0. xy: source pixels for each target pixel, which is 1 across the axis.
 *    zw: the filter's radius in source pixels, and its reciprocal.
 * 1. xy: the reciprocals of the texture's width and height. z: the source's length along the axis.
 * 2. A factor for the result.
 * 3. A term that is added after that. */
#pragma once

enum shrink_axis { SHRINK_ACROSS, SHRINK_UP, SHRINK_AXIS_COUNT };

/* Enough for a screen 16384 pixels wide. */
enum { MAX_SHRINK_TAPS = 64 };

/* The caller frees it. NULL if memory ran out. */
char *shrink_program_text(enum shrink_axis axis, int tap_count);
