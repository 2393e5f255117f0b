#include "probe.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void open_probe(void)
{
    open_window();
    glMatrixMode(GL_PROJECTION);
    glFrustum(-1, 1.2, -0.9, 0.8, 1, 20);
    glMatrixMode(GL_MODELVIEW);
    glTranslatef(0.3f, -0.2f, -4);
    glRotatef(35, 0.3f, 0.8f, 0.5f);
    glPointSize(3);
    glDisable(GL_DITHER);
}

GLenum load_program(const char *text)
{
    GLuint name;

    glGenProgramsARB(1, &name);
    glBindProgramARB(GL_VERTEX_PROGRAM_ARB, name);
    glEnable(GL_VERTEX_PROGRAM_ARB);
    glProgramStringARB(GL_VERTEX_PROGRAM_ARB, GL_PROGRAM_FORMAT_ASCII_ARB, strlen(text), text);
    return glGetError();
}

void set_env(int index, vec4 value)
{
    glProgramEnvParameter4fARB(GL_VERTEX_PROGRAM_ARB, index, value[X], value[Y], value[Z],
                               value[W]);
}

void set_attribute(int index, vec4 value)
{
    glVertexAttrib4fARB(index, value[X], value[Y], value[Z], value[W]);
}

float dot3(vec4 a, vec4 b)
{
    return a[X] * b[X] + a[Y] * b[Y] + a[Z] * b[Z];
}

vec4 unit3(vec4 vector)
{
    return vector / sqrtf(dot3(vector, vector));
}

vec4 transform(GLenum matrix, vec4 vector)
{
    vec4 columns[4];

    glGetFloatv(matrix, (GLfloat *)columns);
    return columns[X] * vector[X] + columns[Y] * vector[Y] + columns[Z] * vector[Z] +
           columns[W] * vector[W];
}

static void show_input(const char *input, float range)
{
    char text[128];

    snprintf(text, sizeof text, "!!ARBfp1.0 MAD result.color, fragment.%s, %f, 0.5; END", input,
             0.5 / range);
    glProgramStringARB(GL_FRAGMENT_PROGRAM_ARB, GL_PROGRAM_FORMAT_ASCII_ARB, strlen(text), text);
    glEnable(GL_FRAGMENT_PROGRAM_ARB);
    CHECK_ERROR(GL_NO_ERROR);
}

int probe(vec4 vertex, vec4 place, const char *input, float range, int components, vec4 expected)
{
    const struct color background = {1, 2, 3, 4};
    vec4 clip = transform(GL_PROJECTION_MATRIX, transform(GL_MODELVIEW_MATRIX, place));
    int error = 0;

    show_input(input, range);
    clear_to(background);
    glBegin(GL_POINTS);
    glVertex4f(vertex[X], vertex[Y], vertex[Z], vertex[W]);
    glEnd();
    glGetError(); /* a program that did not load makes the draw fail */

    struct color pixel = read_pixel((int)((clip[X] / clip[W] + 1) / 2 * WINDOW_WIDTH),
                                    (int)((clip[Y] / clip[W] + 1) / 2 * WINDOW_HEIGHT));
    const int channels[4] = {pixel.red, pixel.green, pixel.blue, pixel.alpha};
    if (!color_distance(pixel, background))
        return NOT_DRAWN;
    for (int i = 0; i < components; i++)
        error = max(error, abs(channels[i] - (int)lroundf((expected[i] / range + 1) * 127.5f)));
    return error;
}
