/* Departures from the specifications. All are off unless a program's profile turns them on. */
#pragma once

#include <stdbool.h>

#include "api/detours.h"

struct context;
struct pbuffer;
struct shader_definition;

extern struct quirks {
    /* A pbuffer reports the window's stencil bits, for a program that asks only once. */
    bool window_stencil_bits;
    /* A released texture that is never looked at stops getting a copy of its pbuffer's image. */
    bool forget_released_images;
    /* A copy from the window into a texture stops at the window's edges. */
    bool clip_screen_copies;
    /* A glFinish from the executable itself is dropped. One from a DLL is not. */
    bool ignore_own_finish;
    bool ignore_unit_inside_begin;
    bool raise_low_anisotropy;
    bool clamp_to_edge;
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
    /* May change a shader that has just been defined. */
    void (*adapt_shader)(struct context *context, struct shader_definition *definition);
    /* May return a text to load instead, which the caller frees. */
    char *(*rewrite_vertex_program)(const char *text, size_t length);
    /* May give a pbuffer that is being created more bits than its pixel format has. */
    void (*adapt_pbuffer)(struct pbuffer *pbuffer);
    /* Runs at a glBegin on a pbuffer, when the driver has all the state for the draw. */
    void (*before_pbuffer_primitive)(struct context *context);
    void (*destroy_context)(struct context *context);

    /* These show what a frame is made of. A draw that joins the one before may be left out. */
    void (*note_draw)(const struct context *context);
    void (*note_clear)(const struct context *context, unsigned mask);
    void (*note_attribute_push)(const struct context *context, unsigned mask);
    /* Runs at each swap of a window, and returns the cap for that swap, or 0 for none. */
    int (*choose_frame_cap)(const struct context *context);
} quirks;
