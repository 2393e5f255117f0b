/* ATI shaders under GL_FLAT, where both colours are those of a triangle's last vertex. */
#include "game_scene.h"

static const struct color BLUE = {0, 0, 255, 255}, YELLOW = {255, 255, 0, 255},
                          BLENDED = {103, 90, 62, 255};

/* The secondary colours are the complements of the primary ones. */
static void draw_triangle(void)
{
    static const GLfloat corners[][2] = {{-1, -1}, {1, -1}, {-1, 1}};

    glBegin(GL_TRIANGLES);
    for (int i = 0; i < 3; i++) {
        glColor3f(i == 0, i == 1, i == 2);
        glSecondaryColor3f(i != 0, i != 1, i != 2);
        glVertex2fv(corners[i]);
    }
    glEnd();
}

#define CHECK_TRIANGLE(expected) (draw_triangle(), CHECK_COLOR(read_pixel(35, 14), (expected), 2))

static void check_changes_of_model(void)
{
    glShadeModel(GL_SMOOTH);
    CHECK_TRIANGLE(BLENDED);
    glNewList(1, GL_COMPILE);
    glShadeModel(GL_FLAT);
    glEndList();
    CHECK_TRIANGLE(BLENDED);
    glCallList(1);
    CHECK_TRIANGLE(BLUE);

    glPushAttrib(GL_LIGHTING_BIT);
    glShadeModel(GL_SMOOTH);
    CHECK_TRIANGLE(BLENDED);
    glPopAttrib();
    CHECK_TRIANGLE(BLUE);
}

/* The layer draws with a GLSL program of its own here. */
static void check_glsl_is_the_programs(void)
{
    CHECK_TRIANGLE(BLUE);
    CHECK_EQUAL(get_integer(GL_CURRENT_PROGRAM), 0);
    CHECK_EQUAL(glGetHandleARB(GL_PROGRAM_OBJECT_ARB), 0);
    CHECK_TRIANGLE(BLUE);
    glUniform1i(-1, 0);
    CHECK_ERROR(GL_INVALID_OPERATION);

    CHECK_TRIANGLE(BLUE);
    use_glsl("void main() { gl_FragColor = vec4(220, 190, 110, 160) / 255.0; }");
    CHECK_TRIANGLE(SAND);
    glUseProgram(0);
    CHECK_TRIANGLE(BLUE);
}

static void check_fog(void)
{
    static struct color flat[FOG_COUNT][CANVAS_PIXELS], smooth[FOG_COUNT][CANVAS_PIXELS];

    set_scene(formulas);
    make_shader_of(ATI_PRIMARY_COLOR);
    draw_with_shader(flat);
    glShadeModel(GL_SMOOTH);
    draw_with_shader(smooth);
    for (int fog = 0; fog < FOG_COUNT; fog++)
        CHECK_EQUAL(count_differences(flat[fog], smooth[fog], 1), 0);
}

CASE(flat_shading_holds_for_both_colors_of_a_shader)
{
    open_shader_window();
    glShadeModel(GL_FLAT);
    make_shader(SCRIPT({COLOR(MOV, 0, ARG(ATI_SECONDARY_COLOR))}, {ALPHA(MOV, 0, ARG(ATI_ONE))}));
    CHECK_TRIANGLE(YELLOW);
    glDisable(GL_FRAGMENT_SHADER_ATI);
    CHECK_TRIANGLE(BLUE);
    glEnable(GL_FRAGMENT_SHADER_ATI);

    make_shader(SCRIPT(BOTH(MUL, 0, ARG(ATI_PRIMARY_COLOR), ARG(CON(2)))));
    set_constant(2, RUST);
    CHECK_TRIANGLE(((struct color){0, 0, RUST.blue, RUST.alpha}));
    set_constant(2, MOSS);
    CHECK_TRIANGLE(((struct color){0, 0, MOSS.blue, MOSS.alpha}));

    make_shader_of(ATI_PRIMARY_COLOR);
    CHECK_TRIANGLE(BLUE);
    check_changes_of_model();
    check_glsl_is_the_programs();
    check_fog();
    CHECK_EQUAL(count_log_lines("ignores GL_FLAT"), 0);
    CHECK_ERROR(GL_NO_ERROR);
}
