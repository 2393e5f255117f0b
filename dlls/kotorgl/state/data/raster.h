/* State of which the layer keeps a copy, so as never to ask for it. */
#pragma once

#include "state/data/framebuffers.h"

struct raster_state {
    GLenum fog_mode, shade_model, matrix_mode;
    GLfloat color_mask[4], polygon_modes[2];
    GLfloat viewport[4], scissor[4], line_width, point_size;
    bool has_viewport, has_scissor; /* until then they have the size that the window had at first */
};

/* What the driver has of the state that counts in pixels, once that is scaled. */
struct pixel_state {
    struct area viewport, scissor;
    GLfloat line_width, point_size;
};
