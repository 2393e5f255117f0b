/* Pixel formats: the host's, at their own indices, then some of the layer's for pbuffers alone. */
#pragma once

#include "host/gl.h"

enum { FORMAT_ATTRIBUTE_COUNT = 50 };

enum match { MATCH_EXACT, MATCH_MINIMUM, MATCH_IGNORED };

struct pixel_format {
    int host_index;
    int window_format;   /* the host's format that a context for this one is created with */
    bool is_single_twin; /* the host's format without its back buffer */
};

/* Checks the DC, and sets the last error. The rest need this call first, and the WGL lock. */
bool formats_load(HDC dc);

bool formats_have_samples(void);
int formats_count(void);

/* NULL if there is no such format. */
const struct pixel_format *format_at(int index);

int format_value(const struct pixel_format *format, int attribute);

/* False if there is no such attribute. */
bool attribute_match(int attribute, enum match *match);

/* The internal formats with these bits, or 0. */
GLenum color_format_of(int red_bits, int alpha_bits);
GLenum depth_format_of(int depth_bits, int stencil_bits);

/* The longest side of a pbuffer, and its largest area. */
GLint max_pbuffer_side(void);
enum { MAX_PBUFFER_PIXELS = 8192 * 8192 };
