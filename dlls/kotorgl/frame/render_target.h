/* Textures of the layer's for a pass to draw to, with their framebuffer object. */
#pragma once

#include "state/context.h"

struct render_target {
    struct driver_object framebuffer; /* none on a driver without framebuffer objects */
    struct driver_object color, depth;
    SIZE size;
    GLenum color_format, depth_format;
    GLint samples;
};

bool render_target_is(const struct render_target *target, SIZE size, GLenum color_format,
                      GLenum depth_format);

/* Does nothing if the target is like that already, and otherwise loses its pixels. The depth format
 * may be 0. Returns the driver's error, if any, and then the target is empty. */
GLenum render_target_reserve(struct context *context, struct render_target *target, SIZE size,
                             GLenum color_format, GLenum depth_format);
GLenum render_target_reserve_multisampled(struct context *context, struct render_target *target,
                                          SIZE size, GLenum color_format, GLenum depth_format,
                                          GLint samples);
void render_target_delete(struct context *context, struct render_target *target);
