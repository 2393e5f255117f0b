/* ARB programs and GLSL. */
#include <string.h>

#include "sequence.h"
#include "state/program_padding.h"

/* Whatever a later stage may read is written, or the picture would be undefined. */
#define PASS_ON(set) "MOV result.texcoord[" #set "], vertex.texcoord[" #set "];\n"
#define VERTEX_PROGRAM(body)                                                                      \
    "!!ARBvp1.0\nOPTION ARB_position_invariant;\nMOV result.fogcoord, 0.5;\n"                     \
    "MOV result.color.secondary, 0.125;\n" PASS_ON(0) PASS_ON(1) PASS_ON(2) PASS_ON(5) PASS_ON(7) \
        body "\nEND"
#define FRAGMENT_PROGRAM(body) "!!ARBfp1.0\nTEMP t;\n" PROGRAM_PADDING body "\nEND"
#define SAMPLE(unit) "TEX t, fragment.texcoord[" #unit "], texture[" #unit "], 2D;\n"

enum { TEXT_COUNT = 4, BROKEN_TEXT = TEXT_COUNT - 1 };

/* The env parameters lie on both sides of the last that the layer's own programs use. */
static const char *const vertex_texts[TEXT_COUNT] = {
    VERTEX_PROGRAM("MAD result.color, vertex.color, 0.5, program.env[0];"),
    VERTEX_PROGRAM("MAD result.color, vertex.color.yzxw, 0.5, program.local[0];"),
    VERTEX_PROGRAM("SUB result.color, vertex.color.zyxw, program.env[8];"),
    VERTEX_PROGRAM("nonsense"),
};
#define UNTEXTURED \
    "MAD t, fragment.color, 0.5, program.env[0];\nSUB result.color, t, program.env[8];"
#define FROM_UNIT_0 SAMPLE(0) "LRP result.color, 0.5, t, program.local[0];"
#define FROM_UNIT_1 SAMPLE(1) "LRP result.color, 0.5, t, program.env[7];"
static const char *const fragment_texts[TEXT_COUNT] = {
    FRAGMENT_PROGRAM(UNTEXTURED),
    FRAGMENT_PROGRAM(FROM_UNIT_0),
    FRAGMENT_PROGRAM(FROM_UNIT_1),
    FRAGMENT_PROGRAM("nonsense"),
};
static const char *const texts_with_both_units[TEXT_COUNT] = {
    FRAGMENT_PROGRAM(SAMPLE(0) SAMPLE(1) UNTEXTURED),
    FRAGMENT_PROGRAM(SAMPLE(1) FROM_UNIT_0),
    FRAGMENT_PROGRAM(SAMPLE(0) FROM_UNIT_1),
    FRAGMENT_PROGRAM("nonsense"),
};

static GLuint glsl_program;
static GLint tint_location;

GLenum random_stage(void)
{
    return mostly(ONE_OF(GL_VERTEX_PROGRAM_ARB, GL_FRAGMENT_PROGRAM_ARB));
}

static GLenum usual_stage(int slot)
{
    return slot % 2 ? GL_VERTEX_PROGRAM_ARB : GL_FRAGMENT_PROGRAM_ARB;
}

static const char *const *texts_for(GLenum stage)
{
    return stage == GL_VERTEX_PROGRAM_ARB ? vertex_texts : fragment_texts;
}

static void load(GLenum stage, const char *text)
{
    CALL_WITH(text, glProgramStringARB, stage, GL_PROGRAM_FORMAT_ASCII_ARB, strlen(text));
}

static void build_glsl_program(void)
{
    const char *source = "uniform sampler2D image; uniform vec4 tint; void main() {"
                         "gl_FragColor = mix(texture2D(image, gl_FragCoord.xy / 9.0), tint, 0.5);}";
    GLuint shader = glCreateShader(GL_FRAGMENT_SHADER);

    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    glsl_program = glCreateProgram();
    glAttachShader(glsl_program, shader);
    glLinkProgram(glsl_program);
    tint_location = glGetUniformLocation(glsl_program, "tint");
    REQUIRE(tint_location >= 0);
}

/* Mesa makes a texture for each target when a program first samples an incomplete one, and then
 * flushes, at which softpipe rounds its pixels. So that is done before there are any. */
void start_fallback_textures(void)
{
    static const char text[] = FRAGMENT_PROGRAM("TEX t, t, texture[0], 1D;\n"
                                                "TEX t, t, texture[1], 2D;\n"
                                                "TEX t, t, texture[2], 3D;\n"
                                                "TEX t, t, texture[3], RECT;\n"
                                                "TEX result.color, t, texture[4], CUBE;");
    const GLuint name = 700000; /* which no action has */

    glBindProgramARB(GL_FRAGMENT_PROGRAM_ARB, name);
    glProgramStringARB(GL_FRAGMENT_PROGRAM_ARB, GL_PROGRAM_FORMAT_ASCII_ARB, strlen(text), text);
    glEnable(GL_FRAGMENT_PROGRAM_ARB);
    REQUIRE(can_draw());
    glDisable(GL_FRAGMENT_PROGRAM_ARB);
    glBindProgramARB(GL_FRAGMENT_PROGRAM_ARB, 0);
}

void start_programs(void)
{
    glsl_program = 0;
    if (chance(4))
        build_glsl_program();
    for (int slot = 0; slot < 6; slot++) {
        CALL(glBindProgramARB, usual_stage(slot), name_in_slot(PROGRAMS, slot));
        load(usual_stage(slot), texts_for(usual_stage(slot))[slot / 2]);
    }
}

ACTION(bind_program, 6, ANYWHERE)
{
    int slot = below(chance(4) ? SLOT_COUNT : 6);
    CALL(glBindProgramARB, chance(15) ? random_stage() : usual_stage(slot),
         chance(15) ? 0 : name_in_slot(PROGRAMS, slot));
}

/* Softpipe knows the vertex shader that it last ran by its address, and runs it again for a new one
 * that gets the same. So a point is drawn by fixed function first. False if that cannot be done. */
bool may_free_vertex_program(void)
{
    if (sequence.inside_begin)
        return true;
    if (!can_draw())
        return false;

    const bool was_enabled = CALL(glIsEnabled, GL_VERTEX_PROGRAM_ARB);
    CALL(glDisable, GL_VERTEX_PROGRAM_ARB);
    CALL(glBegin, GL_POINTS);
    emit_vertices(1);
    CALL_PLAIN(glEnd);
    CALL_PLAIN(glFlush);
    if (was_enabled)
        CALL(glEnable, GL_VERTEX_PROGRAM_ARB);
    return true;
}

ACTION(load_program, 2, ANYWHERE)
{
    const GLenum stage = random_stage();
    int index = chance(8) ? BROKEN_TEXT : below(BROKEN_TEXT);

    /* Mesa 25 corrupts its heap when a program gets a second text. */
    if (sequence.is_on_mesa_25 || (stage == GL_VERTEX_PROGRAM_ARB && !may_free_vertex_program()))
        index = BROKEN_TEXT;
    /* 64-bit Mesa crashes in a draw if a new text gives up a texture unit. */
    if (sequence.is_on_64_bit_mesa && stage == GL_FRAGMENT_PROGRAM_ARB)
        load(stage, texts_with_both_units[index]);
    else
        load(stage, texts_for(stage)[index]);
}

ACTION(set_program_parameter, 6, ANYWHERE)
{
    GLenum stage = random_stage();
    GLuint index = chance(20) ? 99999 : ONE_OF(0, 0, 6, 7, 8);
    /* From a list, Mesa 22 puts every vector of a range into its first parameter. */
    GLsizei count = sequence.open_list ? 1 : 1 + below(3);

    if (chance(4))
        CALL_WITH(random_floats(), glProgramLocalParameter4fvARB, stage, 0);
    else if (chance(3))
        CALL_WITH(random_floats(), glProgramEnvParameters4fvEXT, stage, index, count);
    else if (chance(2))
        CALL_WITH(random_floats(), glProgramEnvParameter4fvARB, stage, index);
    else
        CALL(glProgramEnvParameter4dARB, stage, index, between(0, 1), 0.25, between(0, 1), 0.5);
}

ACTION(change_named_program, 1, ANYWHERE)
{
    int slot = below(SLOT_COUNT);
    if (may_name_objects())
        CALL_WITH(random_floats(), glNamedProgramLocalParameter4fvEXT, name_in_slot(PROGRAMS, slot),
                  usual_stage(slot), 0);
}

ACTION(ask_about_program, 3, ANYWHERE)
{
    GLfloat values[4] = {0};
    GLint value = 0;

    if (chance(3)) {
        CALL_WITH(&value, glGetProgramivARB, random_stage(), GL_PROGRAM_BINDING_ARB);
        value = ordinal_of(PROGRAMS, value);
    } else if (chance(3)) {
        CALL_WITH(&value, glGetProgramivARB, random_stage(), GL_PROGRAM_LENGTH_ARB);
    } else if (chance(2)) {
        CALL_WITH(values, glGetProgramEnvParameterfvARB, random_stage(), ONE_OF(0, 7, 8));
    } else {
        CALL_WITH(values, glGetProgramLocalParameterfvARB, random_stage(), 0);
    }
    observe_numbers((const double[]){value, values[0], values[1], values[2], values[3]}, 5);
}

ACTION(use_glsl, 3, ANYWHERE)
{
    if (!glsl_program)
        return;
    if (chance(3))
        CALL_WITH(random_floats(), glUniform4fv, tint_location, 1);
    else
        CALL(glUseProgram, chance(2) ? glsl_program : 0);
}
