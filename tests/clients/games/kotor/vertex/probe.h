/* Shows one output of the bound vertex program, for one vertex, as the colour of a point. */
#pragma once

#include "client.h"

typedef float vec4 __attribute__((vector_size(16), aligned(4)));

enum { X, Y, Z, W };

/* Opens a window, and sets matrices that are neither symmetric nor alike. */
void open_probe(void);

/* Loads the text into a new program, which stays bound and enabled. Returns the GL error. */
GLenum load_program(const char *text);

void set_env(int index, vec4 value);
void set_attribute(int index, vec4 value);

float dot3(vec4 a, vec4 b);
vec4 unit3(vec4 vector);
vec4 transform(GLenum matrix, vec4 vector);

/* Draws the vertex, and looks where the place in object space should appear. The input is named as
 * in a fragment program, and values from -range to range can be told apart. Returns the largest
 * error of the first few components in steps of 8 bits, or NOT_DRAWN. */
enum { NOT_DRAWN = 1000, PROBE_TOLERANCE = 2 };
int probe(vec4 vertex, vec4 place, const char *input, float range, int components, vec4 expected);
