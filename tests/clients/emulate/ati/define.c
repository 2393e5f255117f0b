#include "define.h"

#include <string.h>

const struct color PLAIN = {40, 90, 200, 230}, RUST = {180, 70, 30, 120}, MOSS = {60, 150, 80, 200},
                   PLUM = {130, 20, 160, 70}, SAND = {220, 190, 110, 160},
                   OPAQUE_BLACK = {0, 0, 0, 255};

struct window open_shader_window(void)
{
    struct window window = open_window();
    REQUIRE(has_word((const char *)glGetString(GL_EXTENSIONS), "GL_ATI_fragment_shader"));
    glColor4ub(PLAIN.red, PLAIN.green, PLAIN.blue, PLAIN.alpha);
    glEnable(GL_FRAGMENT_SHADER_ATI);
    return window;
}

#define WORDS_OF(n) \
    call->arguments[n].source, call->arguments[n].replicate, call->arguments[n].modifiers

static void issue_color_operation(const struct call *call)
{
    if (call->argument_count == 1)
        glColorFragmentOp1ATI(call->op, call->dst, call->mask, call->modifiers, WORDS_OF(0));
    else if (call->argument_count == 2)
        glColorFragmentOp2ATI(call->op, call->dst, call->mask, call->modifiers, WORDS_OF(0),
                              WORDS_OF(1));
    else
        glColorFragmentOp3ATI(call->op, call->dst, call->mask, call->modifiers, WORDS_OF(0),
                              WORDS_OF(1), WORDS_OF(2));
}

static void issue_alpha_operation(const struct call *call)
{
    if (call->argument_count == 1)
        glAlphaFragmentOp1ATI(call->op, call->dst, call->modifiers, WORDS_OF(0));
    else if (call->argument_count == 2)
        glAlphaFragmentOp2ATI(call->op, call->dst, call->modifiers, WORDS_OF(0), WORDS_OF(1));
    else
        glAlphaFragmentOp3ATI(call->op, call->dst, call->modifiers, WORDS_OF(0), WORDS_OF(1),
                              WORDS_OF(2));
}

void issue_call(const struct call *call)
{
    switch (call->kind) {
    case CALL_PASS:
        glPassTexCoordATI(call->dst, call->source, call->swizzle);
        break;
    case CALL_SAMPLE:
        glSampleMapATI(call->dst, call->source, call->swizzle);
        break;
    case CALL_COLOR:
        issue_color_operation(call);
        break;
    case CALL_ALPHA:
        issue_alpha_operation(call);
        break;
    case CALL_CONSTANT:
        glSetFragmentShaderConstantATI(call->dst, call->value);
        break;
    case CALL_END:
        glEndFragmentShaderATI();
        break;
    }
}

void define_shader(const char *name, const struct call *calls)
{
    glBeginFragmentShaderATI();
    const struct call *call = calls;
    do {
        issue_call(call);
        GLenum error = glGetError();
        CHECK_THAT(error == call->error, "%s: call %d raised %#x, not %#x", name,
                   (int)(call - calls), error, call->error);
    } while (call++->kind != CALL_END);
}

static GLuint bind_new_shader(void)
{
    GLuint shader = glGenFragmentShadersATI(1);
    glBindFragmentShaderATI(shader);
    return shader;
}

GLuint make_shader(const struct call *calls)
{
    GLuint shader = bind_new_shader();
    define_shader("a valid shader", calls);
    return shader;
}

void define_color_shader(struct color color)
{
    struct call constant = {.kind = CALL_CONSTANT, .dst = CON(0)};
    color_to_floats(color, constant.value);
    define_shader("one colour", SCRIPT(constant, BOTH(MOV, 0, ARG(CON(0)))));
}

GLuint make_color_shader(struct color color)
{
    GLuint shader = bind_new_shader();
    define_color_shader(color);
    return shader;
}

GLuint make_shader_of(GLuint source)
{
    return make_shader(SCRIPT(BOTH(MOV, 0, ARG(source))));
}

GLuint make_sampling_shader(unsigned unit)
{
    return make_shader(SCRIPT({SAMPLE(unit, SET(0), STR)}, BOTH(MOV, 0, ARG(REG(unit)))));
}

void color_to_floats(struct color color, GLfloat value[4])
{
    value[0] = color.red / 255.0f;
    value[1] = color.green / 255.0f;
    value[2] = color.blue / 255.0f;
    value[3] = color.alpha / 255.0f;
}

void set_constant(unsigned number, struct color color)
{
    GLfloat value[4];
    color_to_floats(color, value);
    glSetFragmentShaderConstantATI(CON(number), value);
}

GLuint make_arb_program(GLenum target, const char *text)
{
    GLuint program;
    glGenProgramsARB(1, &program);
    glBindProgramARB(target, program);
    glProgramStringARB(target, GL_PROGRAM_FORMAT_ASCII_ARB, strlen(text), text);
    REQUIRE(glGetError() == GL_NO_ERROR);
    return program;
}

GLuint use_glsl(const char *fragment_shader)
{
    GLuint shader = glCreateShader(GL_FRAGMENT_SHADER), program = glCreateProgram();
    glShaderSource(shader, 1, &fragment_shader, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glLinkProgram(program);
    glUseProgram(program);
    REQUIRE(glGetError() == GL_NO_ERROR);
    return program;
}

struct color draw_and_read(void)
{
    clear_to((struct color){5, 6, 7, 8});
    fill_viewport();
    return read_pixel(70, 20);
}
