/* Pbuffers for the tests, and numbered pictures to send through them. */
#pragma once

#include "client.h"

#define ATTRIBUTES(...) ((const int[]){__VA_ARGS__, 0})
#define RGBA_TEXTURE(target) \
    WGL_TEXTURE_FORMAT_ARB, WGL_TEXTURE_RGBA_ARB, WGL_TEXTURE_TARGET_ARB, (target)
#define RGBA_2D RGBA_TEXTURE(WGL_TEXTURE_2D_ARB)
#define DEPTH_AND_STENCIL WGL_DEPTH_BITS_ARB, 24, WGL_STENCIL_BITS_ARB, 8

/* Expects the call to return 0. Windows defines only the low half of the error. */
#define CHECK_REFUSED(call, error) \
    (SetLastError(ERROR_SUCCESS), CHECK(!(call)) && CHECK_EQUAL(LOWORD(GetLastError()), (error)))
/* Expects the read buffer to show the picture in the viewport. */
#define CHECK_PAINTED(picture) check_painted((picture), false, __FILE__, __LINE__)
/* The same after drawing the bound 2D texture there. */
#define CHECK_SAMPLED(picture) \
    (draw_texture(GL_TEXTURE_2D), check_painted((picture), false, __FILE__, __LINE__))
#define CHECK_SAMPLED_OPAQUE(picture) \
    (draw_texture(GL_TEXTURE_2D), check_painted((picture), true, __FILE__, __LINE__))

enum { OFFSCREEN_WIDTH = 44, OFFSCREEN_HEIGHT = 26 };

struct offscreen {
    HPBUFFERARB handle;
    HDC dc;
    int width, height;
};

/* The best format for the wishes, or 0. */
int best_format(HDC dc, const int *wishes);
int format_attribute(HDC dc, int format, int name);

/* Eight bits a channel and one buffer, unless the wishes, which may be NULL, say otherwise. */
int offscreen_format(HDC dc, const int *wishes);

/* These three need a current context. */
struct offscreen offscreen_open_format(int format, int width, int height, const int *attributes);
struct offscreen offscreen_open_with(const int *wishes, const int *attributes);
struct offscreen offscreen_open(void); /* for a 2D RGBA texture */
void offscreen_close(const struct offscreen *offscreen);
int offscreen_query(const struct offscreen *offscreen, int name);

/* These also set the viewport. */
void offscreen_enter_with(const struct offscreen *offscreen, HGLRC context);
void offscreen_enter(const struct offscreen *offscreen);
void return_to_window(const struct window *window);

/* Paints the pbuffer with the window's context, and returns to the window. */
void offscreen_paint(const struct offscreen *offscreen, const struct window *window, int picture);
void bind_front(const struct offscreen *offscreen);
void release_front(const struct offscreen *offscreen);

/* A picture has a different colour and alpha in each quarter, so any flip shows. */
struct color quarter_color(int picture, int quarter);
void paint_quarters(int picture);
void check_painted(int picture, bool opaque, const char *file, int line);

/* A bound texture with no image and no filtering. */
GLuint make_empty_texture(GLenum target);
void draw_texture(GLenum target);
GLint level_parameter(GLenum target, GLint level, GLenum name);
