/* State that goes to the driver at once. The layer keeps a copy, so as never to ask for it. */
#pragma once

#include "host/gl.h"

struct raster_state {
    GLenum fog_mode, shade_model;
    GLfloat viewport[4], color_mask[4], polygon_modes[2];
    bool has_viewport; /* until then it is the size that the window had at first */
};
