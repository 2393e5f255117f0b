/* Shaders belong to the share group; the enable, the binding and global constants to the context.
 */
#include "define.h"

static HGLRC create_context(const struct window *window, HGLRC share_with)
{
    HGLRC context = wglCreateContext(window->dc);
    REQUIRE(context && (!share_with || wglShareLists(share_with, context)));
    return context;
}

static void switch_to(const struct window *window, HGLRC context)
{
    CHECK_ERROR(GL_NO_ERROR);
    glFinish();
    REQUIRE(wglMakeCurrent(window->dc, context));
    glColor4ub(PLAIN.red, PLAIN.green, PLAIN.blue, PLAIN.alpha);
}

CASE(shaders_are_shared_and_their_state_is_not)
{
    struct window window = open_shader_window();
    HGLRC partner = create_context(&window, window.context);
    HGLRC stranger = create_context(&window, NULL);

    define_color_shader(SAND);
    GLuint global = make_shader_of(CON(3));
    set_constant(3, RUST);
    CHECK_DRAW(RUST);

    switch_to(&window, partner);
    CHECK(!glIsEnabled(GL_FRAGMENT_SHADER_ATI));
    CHECK_DRAW(PLAIN);
    glEnable(GL_FRAGMENT_SHADER_ATI);
    CHECK_DRAW(SAND);
    CHECK(glGenFragmentShadersATI(1) != global);
    glBindFragmentShaderATI(global);
    CHECK_DRAW((struct color){0});
    set_constant(3, MOSS);
    CHECK_DRAW(MOSS);

    switch_to(&window, stranger);
    glEnable(GL_FRAGMENT_SHADER_ATI);
    CHECK_DRAW(PLAIN);
    glBindFragmentShaderATI(global);
    CHECK_DRAW(PLAIN);
    define_color_shader(PLUM);
    CHECK_DRAW(PLUM);

    switch_to(&window, window.context);
    CHECK_DRAW(RUST);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(a_shared_shader_is_redefined_and_deleted_from_either_context)
{
    struct window window = open_shader_window();
    HGLRC partner = create_context(&window, window.context);
    GLuint survivor = make_color_shader(SAND);
    CHECK_DRAW(SAND);
    GLuint shader = make_color_shader(RUST);
    CHECK_DRAW(RUST);

    switch_to(&window, partner);
    glEnable(GL_FRAGMENT_SHADER_ATI);
    glBindFragmentShaderATI(shader);
    define_color_shader(MOSS);
    CHECK_DRAW(MOSS);

    switch_to(&window, window.context);
    glBindFragmentShaderATI(shader);
    CHECK_DRAW(MOSS);
    glDeleteFragmentShaderATI(shader);
    CHECK_DRAW(PLAIN);

    /* As with any GL object, it lives on where it is still bound. */
    switch_to(&window, partner);
    CHECK_DRAW(MOSS);
    CHECK(wglDeleteContext(window.context));
    glBindFragmentShaderATI(survivor);
    CHECK_DRAW(SAND);
    glBindFragmentShaderATI(shader);
    CHECK_DRAW(PLAIN);
    CHECK_ERROR(GL_NO_ERROR);
}
