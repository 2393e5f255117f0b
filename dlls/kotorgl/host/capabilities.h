/* What the driver offers, as the first context that the layer tracks finds it. */
#pragma once

#include "host/gl.h"

extern struct capabilities {
    int version; /* ten times the major number, plus the minor */
    char *extensions, *wgl_extensions;
    bool is_mesa, is_zink, is_zink_22;
    bool arb_programs, array_calls, framebuffers, multisample_textures;
    bool pixel_buffers, glsl, pipelines, samplers, indexed_blend, indexed_viewports, depth_bounds;
    GLint units, fixed_function_units, coordinate_sets, image_units;
    GLint texture_size, cube_map_size, attribute_stack_depth;
    GLint texture_samples, anisotropy; /* 0 if there is no such thing */
} driver;

/* Needs a current context. False if memory ran out. */
bool capabilities_detect(void);

/* MESA_EXTENSION_MAX_YEAR hides newer extensions but not the version that includes them. A
 * version of 0 means that none does. */
bool driver_has(int version, const char *extension);

bool has_word(const char *list, const char *word);
