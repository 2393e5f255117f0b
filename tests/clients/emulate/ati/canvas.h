/* A picture in which every pixel is a point with random inputs of its own. Nothing is
 * interpolated, so a test knows exactly what each fragment received. */
#pragma once

#include "define.h"
#include "emulate/ati/evaluate.h"
#include "tests/common/ati_pictures.h"
#include "tests/common/random.h"

/* Eye distances run from 0 to this. */
enum { CANVAS_DEPTH = 100 };

/* Gives each point new colours, a distance, and coordinates between -reach and reach. */
void scatter_points(struct random *random, float reach);

/* Fills in the colours and coordinates of one point. */
void get_point_inputs(int pixel, struct ati_inputs *inputs);

/* Draws the points, and reads them back as GL_RGBA of the given type. */
void draw_points(GLenum type, void *pixels);

/* From here on, drawing goes to 32-bit floats, which neither round nor clamp. */
void draw_to_floats(void);

/* Fills the texture bound to the target, on every face, from consecutive RGBA floats. */
void upload_texels(GLenum target, GLenum format, const int size[3], const float *texels);

/* Appends to the file named by the case's first argument. */
void save_picture(const void *pixels, size_t size);
