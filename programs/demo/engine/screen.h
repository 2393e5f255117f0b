/* What the screen effects and the soft shadows share: copies of the window, quads and the blur. */
#pragma once

#include "ati.h"
#include "pbuffer.h"

/* The copy of the window that every effect starts from, or 0. */
extern GLuint frame_texture;

/* Texture coordinates at a quad's bottom left and top right corners. */
struct span {
    float left, bottom, right, top;
};

#define WHOLE_TEXTURE ((struct span){0, 0, 1, 1})

/* A screen copy's sides are the next powers of two strictly above the window's. */
GLuint create_screen_texture(void);
void delete_screen_texture(GLuint *texture);
void copy_screen(GLuint texture);
struct span screen_span(void);

/* Selects the unit, enables GL_TEXTURE_2D, binds, and sets GL_CLAMP and GL_LINEAR. */
void bind_clamped(int unit, GLuint texture);
void set_clamped(void);

void push_matrices(void);
void pop_matrices(void);
void set_ortho(int width, int height);
void set_ortho_and_viewport(int width, int height);
void push_window_view(void);
void clear_to_nothing(GLbitfield buffers);

/* White quads with coordinates on unit 0, sent by glTexCoord2f or glMultiTexCoord2fARB. */
void draw_quad(int width, int height, struct span span);
void draw_multitexture_quad(int width, int height, struct span span);

/* Calls glActiveTextureARB before each coordinate, inside glBegin and glEnd, which is illegal. */
void draw_quad_selecting_units(int width, int height, vec4 color, const struct span *spans,
                               int count);

/* Disables the shader, and clears units 0 to 3. */
void reset_effect_state(void);

/* The 5x5 blur, in seven additive passes. The target stays current and the shader enabled. */
void blur(const struct pbuffer *source, const struct pbuffer *target, enum demo_shader_index shader,
          float scale);
