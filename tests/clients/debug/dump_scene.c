/* One frame with a draw of each kind, at known places. tests/wine/debug/dumps_scene.c has the
 * numbers. */
#include <string.h>

#include "tests/clients/emulate/pbuffer/offscreen.h"

static const struct color backdrop = {10, 20, 30, 40};

static void quad(float left, float bottom, float right, float top)
{
    glBegin(GL_QUADS);
    for (int corner = 0; corner < 4; corner++) {
        bool is_right = corner == 1 || corner == 2, is_top = corner >= 2;
        glTexCoord2f(is_right ? 2 : -1, is_top ? 0.5f : 0.25f);
        glVertex2f(is_right ? right : left, is_top ? top : bottom);
    }
    glEnd();
}

/* Nothing changes between them, so the layer may merge them. The third is off the screen. */
static void draw_three_quads(void)
{
    glColor3ub(200, 100, 50);
    quad(10, 5, 30, 15);
    quad(90, 50, 120, 70);
    quad(-30, 5, -10, 15);
}

/* The first vertex belongs to neither draw. */
static void draw_arrays(void)
{
    static const GLshort places[][2] = {{0, 0}, {40, 10}, {60, 12}, {50, 30}};
    static const GLubyte colors[][4] = {{0}, {51, 0, 255, 255}, {102, 0, 0, 255}, {255, 0, 0, 255}};
    GLuint buffer = 0;

    glEnableClientState(GL_VERTEX_ARRAY);
    glEnableClientState(GL_COLOR_ARRAY);
    glVertexPointer(2, GL_SHORT, 0, places);
    glColorPointer(4, GL_UNSIGNED_BYTE, 0, colors);
    glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_BYTE, (GLubyte[]){3, 1, 2});
    glDisableClientState(GL_COLOR_ARRAY);

    glGenBuffersARB(1, &buffer);
    glBindBufferARB(GL_ARRAY_BUFFER, buffer);
    glBufferDataARB(GL_ARRAY_BUFFER, sizeof places, places, GL_STATIC_DRAW);
    glVertexPointer(2, GL_SHORT, 0, NULL);
    glBindBufferARB(GL_ARRAY_BUFFER, 0);
    glPushMatrix();
    glTranslatef(25, 0, 0);
    glDrawArrays(GL_TRIANGLE_FAN, 1, 3);
    glPopMatrix();
    glDrawArrays(GL_TRIANGLES, 0, -3);
    glDisableClientState(GL_VERTEX_ARRAY);
    CHECK_EQUAL(get_integer(GL_ARRAY_BUFFER_BINDING), 0);
}

static void define_shader(void)
{
    glBindFragmentShaderATI(7);
    glBeginFragmentShaderATI();
    glSampleMapATI(GL_REG_1_ATI, GL_TEXTURE0, GL_SWIZZLE_STQ_DQ_ATI);
    glColorFragmentOp2ATI(GL_MUL_ATI, GL_REG_0_ATI, GL_RED_BIT_ATI | GL_BLUE_BIT_ATI,
                          GL_2X_BIT_ATI | GL_SATURATE_BIT_ATI, GL_REG_1_ATI, GL_GREEN,
                          GL_COMP_BIT_ATI | GL_NEGATE_BIT_ATI, GL_CON_2_ATI, GL_NONE, GL_NONE);
    glAlphaFragmentOp1ATI(GL_MOV_ATI, GL_REG_0_ATI, GL_NONE, GL_PRIMARY_COLOR, GL_NONE, GL_NONE);
    glEndFragmentShaderATI();
    glSetFragmentShaderConstantATI(GL_CON_2_ATI, (GLfloat[]){0.1f, 0.2f, 0.3f, 0.4f});
}

static void set_every_test(void)
{
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_DST_ALPHA);
    glEnable(GL_FOG);
    glFogi(GL_FOG_MODE, GL_EXP2);
    glFogfv(GL_FOG_COLOR, (GLfloat[]){0.75f, 0.5f, 0.25f, 1});
    glEnable(GL_ALPHA_TEST);
    glAlphaFunc(GL_GEQUAL, 0.25f);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_ALWAYS);
    glDepthMask(GL_FALSE);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_NOTEQUAL, 3, 15);
    glStencilOp(GL_ZERO, GL_INCR, GL_REPLACE);
}

/* With no target, then with too few levels, then with a sound texture. */
static void draw_shaded(void)
{
    glPushAttrib(GL_ALL_ATTRIB_BITS);
    define_shader();
    glEnable(GL_FRAGMENT_SHADER_ATI);
    quad(0, 40, 5, 45);

    glActiveTextureARB(GL_TEXTURE1);
    glEnable(GL_TEXTURE_2D);
    glBindTexture(GL_TEXTURE_2D, 4321);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB8, 8, 4, 0, GL_RGBA, GL_UNSIGNED_BYTE, (GLuint[8 * 4]){0});
    quad(5, 40, 10, 45);

    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    set_every_test();
    quad(10, 40, 15, 45);
    CHECK_EQUAL(get_integer(GL_ACTIVE_TEXTURE), GL_TEXTURE1);
    glDisable(GL_FRAGMENT_SHADER_ATI);
    glPopAttrib();
}

/* Only the pixels can tell where these two land. */
static void draw_through_a_program_and_a_list(void)
{
    static const char program[] = "!!ARBvp1.0\n"
                                  "MAD result.position, vertex.position, program.env[5], "
                                  "{-1, -1, 0, 0};\n"
                                  "MOV result.color, {0, 1, 0, 1};\nEND\n";

    glBindProgramARB(GL_VERTEX_PROGRAM_ARB, 9);
    glProgramStringARB(GL_VERTEX_PROGRAM_ARB, GL_PROGRAM_FORMAT_ASCII_ARB, strlen(program),
                       program);
    glProgramEnvParameter4fARB(GL_VERTEX_PROGRAM_ARB, 5, 0.04f, 0.1f, 0, 1);
    glEnable(GL_VERTEX_PROGRAM_ARB);
    quad(10, 15, 15, 18);
    glDisable(GL_VERTEX_PROGRAM_ARB);

    glNewList(1, GL_COMPILE);
    quad(60, 40, 70, 52);
    glEndList();
    glNewList(2, GL_COMPILE);
    glColor3ub(0, 0, 255);
    glEndList();
    glCallList(2);
    glCallList(1);
}

static void draw_through_a_pbuffer(const struct window *window)
{
    const struct offscreen offscreen = offscreen_open();

    offscreen_open();
    for (int pass = 1; pass <= 2; pass++) {
        offscreen_enter(&offscreen);
        clear_to((struct color){pass, 0, 0, 7});
        glColor3ub(0, 100 * pass, 0);
        glRecti(0, 0, 50, 30);
        return_to_window(window);
    }
    make_empty_texture(GL_TEXTURE_2D);
    bind_front(&offscreen);
    glEnable(GL_TEXTURE_2D);
    quad(80, 30, 90, 40);
    glDisable(GL_TEXTURE_2D);
}

MANUAL_CASE(draw_a_frame_of_known_draws)
{
    const struct window window = open_window();

    glMatrixMode(GL_PROJECTION);
    glOrtho(0, WINDOW_WIDTH, 0, WINDOW_HEIGHT, -1, 1);
    glMatrixMode(GL_MODELVIEW);
    for (int i = 0; i < 2; i++)
        CHECK(!wglGetProcAddress("glNo\"Such</script>Call"));
    SwapBuffers(window.dc);

    /* This error has to outlast all that the instruments ask, and the later one. */
    glEnable(0x1234);
    clear_to(backdrop);
    draw_three_quads();
    draw_arrays();
    draw_shaded();
    draw_through_a_program_and_a_list();
    draw_through_a_pbuffer(&window);
    SwapBuffers(window.dc);
    CHECK_ERROR(GL_INVALID_ENUM);
}
