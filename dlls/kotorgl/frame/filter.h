/* The pass that takes part of a texture to part of a destination, at any size. Every change of size
 * in the layer is this pass, and so is brightness. */
#pragma once

#include "frame/filter_program.h"
#include "state/context.h"

struct filter {
    enum filter_kernel kernel;
    GLuint texture;
    SIZE texture_size;
    struct area from, to;
    SIZE filled; /* if not 0, only this much of "from" holds pixels */
    SIZE bars;   /* if not 0, the size of a window, which is black around "to" */
    GLuint ramp; /* a texture, or 0 */
    bool is_opaque;
    bool forces_nearest; /* as in a pass, and so not for filter_bind */
};

/* The one that keeps a picture's look best. */
enum filter_kernel kernel_for_picture(struct area from, struct area to);

/* Loads its program ahead of the first draw. Only the kernel, the sizes and the flags matter. */
void filter_prepare(struct context *context, const struct filter *filter);

/* Both are false if the driver cannot run the filter. The first leaves it to the next primitive,
 * which must be the program's and have all its other state sent. */
bool filter_bind(struct context *context, const struct filter *filter);
bool filter_draw(struct context *context, const char *name, const struct filter *filter,
                 struct driver_object framebuffer);
