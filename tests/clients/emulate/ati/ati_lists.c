/* Display lists. */
#include "define.h"

#define CHECK_LIST(list, expected) CHECK_COLOR(call_and_read(list), (expected), 1)

static GLuint start_list(GLenum mode)
{
    GLuint list = glGenLists(1);
    glNewList(list, mode);
    return list;
}

static struct color call_and_read(GLuint list)
{
    clear_to((struct color){0});
    glCallList(list);
    return read_pixel(70, 20);
}

CASE(a_list_holds_the_enable_the_binding_and_constants)
{
    open_shader_window();
    GLuint global = make_shader_of(CON(2)), other = make_color_shader(RUST);
    set_constant(2, SAND);

    GLuint list = start_list(GL_COMPILE);
    glEnable(GL_FRAGMENT_SHADER_ATI);
    glBindFragmentShaderATI(global);
    set_constant(2, MOSS);
    draw_rectangle(-1, -1, 0, 1);
    set_constant(2, PLUM);
    draw_rectangle(0, -1, 1, 1);
    glEndList();
    CHECK_DRAW(RUST);
    glBindFragmentShaderATI(global);
    CHECK_DRAW(SAND);

    GLuint outer = start_list(GL_COMPILE);
    glCallLists(1, GL_UNSIGNED_INT, &list);
    glEndList();
    for (int nested = 0; nested < 2; nested++) {
        glBindFragmentShaderATI(other);
        set_constant(2, SAND);
        glDisable(GL_FRAGMENT_SHADER_ATI);
        CHECK_LIST(nested ? outer : list, PLUM);
        CHECK_COLOR(read_pixel(20, 20), MOSS, 1);
        CHECK(glIsEnabled(GL_FRAGMENT_SHADER_ATI));
        CHECK_DRAW(PLUM);
    }

    /* The list holds the name, not the definition. */
    define_color_shader(SAND);
    CHECK_LIST(list, SAND);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(definitions_and_names_bypass_a_list)
{
    open_shader_window();
    GLuint doomed = make_color_shader(MOSS), shader = make_color_shader(RUST);

    GLuint list = start_list(GL_COMPILE);
    CHECK(glGenFragmentShadersATI(1) != 0);
    glDeleteFragmentShaderATI(doomed);
    define_shader("while compiling a list",
                  SCRIPT({PASS(1, SET(1), STR)}, {SAMPLE(2, SET(1), STR)},
                         BOTH(MAD, 0, ARG(REG(1)), ARG(REG(2)), ARG(CON(4)))));
    glEndList();
    glMultiTexCoord4f(GL_TEXTURE1, 0, 0, 0, 0);
    set_constant(4, PLUM);
    CHECK_DRAW(PLUM);

    glBindFragmentShaderATI(doomed);
    CHECK_DRAW(PLAIN);
    define_color_shader(SAND);
    glCallList(list);
    CHECK_DRAW(SAND);

    /* A constant that a list sets during a definition is local, like any other. */
    list = start_list(GL_COMPILE);
    set_constant(4, MOSS);
    glEndList();
    glBeginFragmentShaderATI();
    glCallList(list);
    issue_call(&(struct call){COLOR(MOV, 0, ARG(CON(4)))});
    issue_call(&(struct call){ALPHA(MOV, 0, ARG(CON(4)))});
    glEndFragmentShaderATI();
    CHECK_DRAW(MOSS);
    glBindFragmentShaderATI(shader);
    CHECK_DRAW(PLUM);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(a_list_draws_with_the_state_at_its_call)
{
    open_shader_window();
    make_texture(GL_TEXTURE_2D, RUST);
    make_texture(GL_TEXTURE_CUBE_MAP, MOSS);
    glEnable(GL_TEXTURE_2D);
    make_sampling_shader(0);

    GLuint list = start_list(GL_COMPILE);
    fill_viewport();
    glEndList();
    GLuint with_cube = start_list(GL_COMPILE);
    glEnable(GL_TEXTURE_CUBE_MAP);
    glCallList(list);
    glEndList();

    CHECK_LIST(list, RUST);
    CHECK_LIST(with_cube, MOSS);
    CHECK_LIST(list, MOSS);
    glDisable(GL_TEXTURE_CUBE_MAP);
    glDisable(GL_TEXTURE_2D);
    CHECK_LIST(list, OPAQUE_BLACK);

    /* The rectangle lies at distance 0, which is beyond the end of this fog. */
    make_color_shader(PLUM);
    CHECK_LIST(list, PLUM);
    glEnable(GL_FOG);
    glFogi(GL_FOG_MODE, GL_LINEAR);
    glFogf(GL_FOG_START, -2);
    glFogf(GL_FOG_END, -1);
    CHECK_LIST(list, ((struct color){0, 0, 0, PLUM.alpha}));
    glDisable(GL_FOG);
    glDisable(GL_FRAGMENT_SHADER_ATI);
    CHECK_LIST(list, PLAIN);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(compile_and_execute_does_both_for_shaders)
{
    open_shader_window();
    GLuint global = make_shader_of(CON(0)), other = make_color_shader(RUST);

    GLuint list = start_list(GL_COMPILE_AND_EXECUTE);
    draw_rectangle(-1, -1, 0, 1);
    glBindFragmentShaderATI(global);
    set_constant(0, MOSS);
    draw_rectangle(0, -1, 1, 1);
    glEndList();
    CHECK_COLOR(read_pixel(20, 20), RUST, 1);
    CHECK_COLOR(read_pixel(70, 20), MOSS, 1);
    CHECK_DRAW(MOSS);

    set_constant(0, PLUM);
    CHECK_LIST(list, MOSS);
    CHECK_COLOR(read_pixel(20, 20), PLUM, 1);

    glBindFragmentShaderATI(other);
    glDisable(GL_FRAGMENT_SHADER_ATI);
    CHECK_LIST(list, PLAIN);
    CHECK_COLOR(read_pixel(20, 20), PLAIN, 1);
    CHECK_ERROR(GL_NO_ERROR);
}
