/* Departures from the specifications. All are off unless a program's profile turns them on. */
#pragma once

#include "state/context.h"

extern struct quirks {
    /* A pbuffer reports the window's stencil bits, for a program that asks only once. */
    bool window_stencil_bits;
    /* A released texture that is never looked at stops getting a copy of its pbuffer's image. */
    bool forget_released_images;
    /* A glFinish from the executable itself is dropped. One from a DLL is not. */
    bool ignore_own_finish;
    bool ignore_unit_inside_begin;
    bool raise_low_anisotropy;
    bool clamp_to_edge;
    /* A map gives a copy in ordinary memory. Drawing from a mapped buffer is then no error. */
    bool copy_mapped_buffers;
    /* The layer computes the matrices that are asked for, so their last bits are not the driver's.
     */
    bool follow_matrices;
    /* Cube maps that are enabled on units 4 and up count for ATI shaders alone. */
    bool confine_high_cube_maps;
    /* NV_vertex_program's attribute arrays can be disabled, and enabling one is no error. */
    bool nv_attribute_arrays;
    /* Extensions that are not listed, separated by spaces. */
    const char *hidden_gl_extensions, *hidden_wgl_extensions;

    /* Runs under the WGL lock when a context first becomes current, before it has extensions. */
    void (*look_at_program)(void);
    /* Runs after that, and whenever a shader's name is generated, with no lock held. */
    void (*repair_program)(void);
    /* May return a text to load instead, which the caller frees. */
    char *(*rewrite_vertex_program)(const char *text, size_t length);
    /* Runs at a glBegin on a pbuffer, when the driver has all the state for the draw. */
    void (*before_pbuffer_primitive)(struct context *context);
    /* Runs at the End of each gathered primitive of an interface on a scaled drawable. */
    void (*adapt_interface)(struct context *context);
    /* May change the answer to GL_VIEWPORT. */
    void (*answer_viewport)(struct context *context, GLfloat viewport[4]);
    /* May make a copy into a 2D texture smaller. */
    SIZE (*clip_copy)(struct context *context, POINT from, SIZE size);

    /* These show what a frame is made of. A draw that joins the one before may be left out. */
    void (*note_draw)(struct context *context);
    void (*note_clear)(struct context *context, unsigned mask);
    void (*note_attribute_push)(struct context *context, unsigned mask);
    void (*note_viewport)(struct context *context); /* may change what has just been set */
    void (*note_ortho)(struct context *context, const GLdouble sides[4]);
    void (*note_perspective)(struct context *context, GLdouble aspect);
    void (*note_projection_pop)(struct context *context);
    void (*end_frame)(struct context *context); /* before the passes of a swap */
    /* The texture is about to get new texels: by a copy into part of it, or in another way. */
    void (*note_texture_image)(struct context *context, const struct texture *texture,
                               bool is_copy);
    /* Runs at each swap of a window, and returns the cap for that swap, or 0 for none. */
    int (*choose_frame_cap)(const struct context *context);
    /* Runs at each swap of a window, after any change to the settings. */
    void (*follow_changes)(struct context *context);
} quirks;
