/* Shaders and programs for the ATI cases. Whatever is made here is left bound. */
#pragma once

#include "client.h"
#include "tests/common/ati_script.h"

/* Clears, fills the viewport and checks the colour. */
#define CHECK_DRAW(expected) CHECK_COLOR(draw_and_read(), (expected), 1)

/* PLAIN is the current colour after open_shader_window, and so what fixed function draws. */
extern const struct color PLAIN, RUST, MOSS, PLUM, SAND, OPAQUE_BLACK;

/* Opens a window and enables GL_FRAGMENT_SHADER_ATI. */
struct window open_shader_window(void);

void issue_call(const struct call *call);

/* Defines the bound shader, and checks that each call raises the error that it names. */
void define_shader(const char *name, const struct call *calls);
GLuint make_shader(const struct call *calls);

/* A shader that draws one colour, from local constant 0. */
void define_color_shader(struct color color);
GLuint make_color_shader(struct color color);

/* A shader that draws a constant or a colour as it is. */
GLuint make_shader_of(GLuint source);

/* A shader that draws what the unit holds at coordinate set 0. */
GLuint make_sampling_shader(unsigned unit);

void set_constant(unsigned number, struct color color);
void color_to_floats(struct color color, GLfloat value[4]);

GLuint make_arb_program(GLenum target, const char *text);
GLuint use_glsl(const char *fragment_shader);

struct color draw_and_read(void);
