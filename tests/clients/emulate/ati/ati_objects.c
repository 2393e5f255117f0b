/* Queries, names, definitions, constants and the attribute stack. */
#include "define.h"

static void check_every_query(GLenum name, GLint expected)
{
    GLboolean boolean = 7;
    GLfloat single = -1;
    GLdouble wide = -1;
    glGetBooleanv(name, &boolean);
    glGetFloatv(name, &single);
    glGetDoublev(name, &wide);
    CHECK_THAT(get_integer(name) == expected && boolean == (expected != 0) && single == expected &&
                   wide == expected,
               "%#x is %d, %d, %g and %g, not %d", name, get_integer(name), boolean, single, wide,
               expected);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(the_limits_and_the_enable_answer_every_query)
{
    open_window();
    check_every_query(GL_NUM_FRAGMENT_REGISTERS_ATI, 6);
    check_every_query(GL_NUM_FRAGMENT_CONSTANTS_ATI, 8);
    check_every_query(GL_NUM_PASSES_ATI, 2);
    check_every_query(GL_NUM_INSTRUCTIONS_PER_PASS_ATI, 8);
    check_every_query(GL_NUM_INSTRUCTIONS_TOTAL_ATI, 16);
    check_every_query(GL_NUM_INPUT_INTERPOLATOR_COMPONENTS_ATI, 3);
    check_every_query(GL_NUM_LOOPBACK_COMPONENTS_ATI, 3);
    check_every_query(GL_COLOR_ALPHA_PAIRING_ATI, GL_TRUE);

    for (int step = 0; step < 3; step++) {
        CHECK_EQUAL(glIsEnabled(GL_FRAGMENT_SHADER_ATI), step == 1);
        check_every_query(GL_FRAGMENT_SHADER_ATI, step == 1);
        (step == 0 ? glEnable : glDisable)(GL_FRAGMENT_SHADER_ATI);
    }
}

CASE(shader_names_are_reserved_created_and_freed)
{
    open_shader_window();
    CHECK_EQUAL(glGenFragmentShadersATI(0), 0);
    CHECK_ERROR(GL_INVALID_VALUE);

    /* Binding creates a name, and no range may then include it. */
    glBindFragmentShaderATI(3);
    CHECK_DRAW(PLAIN);
    define_color_shader(RUST);
    GLuint first = glGenFragmentShadersATI(5), second = glGenFragmentShadersATI(2);
    CHECK(first > 3);
    CHECK(second && second != 2 && second != 3 && (second >= first + 5 || second + 2 <= first));
    glBindFragmentShaderATI(first + 4);
    CHECK_DRAW(PLAIN);
    define_color_shader(MOSS);

    glBindFragmentShaderATI(0);
    CHECK_DRAW(PLAIN);
    define_color_shader(PLUM);
    glDeleteFragmentShaderATI(0);
    glDeleteFragmentShaderATI(1000);
    CHECK_DRAW(PLUM);

    glBindFragmentShaderATI(3);
    glDeleteFragmentShaderATI(first + 4);
    CHECK_DRAW(RUST);
    glDeleteFragmentShaderATI(3);
    CHECK_DRAW(PLUM);
    glBindFragmentShaderATI(3);
    CHECK_DRAW(PLAIN);
    glBindFragmentShaderATI(first + 4);
    CHECK_DRAW(PLAIN);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(huge_shader_ranges_and_names_are_harmless)
{
    open_shader_window();
    GLuint small = make_color_shader(RUST);

    /* Either there is no room, or the range avoids the name in use and does not wrap. */
    const GLuint ranges[] = {0xffffffff, 0xfffffffe, 0x80000000, 0x7fffffff, 0x1000000};
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        GLuint first = glGenFragmentShadersATI(ranges[i]);
        GLenum error = glGetError();
        CHECK(first ? error == GL_NO_ERROR : error == GL_NO_ERROR || error == GL_OUT_OF_MEMORY);
        CHECK(!first || (small - first >= ranges[i] && ranges[i] - 1 <= 0xffffffff - first));
    }

    const GLuint names[] = {0x7fff0000, 0x80000000, 0xffffffff};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        glBindFragmentShaderATI(names[i]);
        define_color_shader(MOSS);
        CHECK_DRAW(MOSS);
        glDeleteFragmentShaderATI(names[i]);
        CHECK_DRAW(PLAIN);
    }
    glBindFragmentShaderATI(small);
    CHECK_DRAW(RUST);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(shader_calls_are_refused_on_the_wrong_side_of_a_definition)
{
    const struct ati_argument one = ARG(ATI_ONE);
    const struct call *calls =
        SCRIPT({PASS(0, SET(0), STR)}, {SAMPLE(0, SET(0), STR)}, BOTH(MOV, 0, one),
               BOTH(ADD, 0, one, one), BOTH(MAD, 0, one, one, one));

    open_shader_window();
    GLuint other = make_color_shader(MOSS), shader = make_color_shader(RUST);
    do {
        issue_call(calls);
        CHECK_ERROR(GL_INVALID_OPERATION);
    } while (calls++->kind != CALL_END);
    CHECK_DRAW(RUST);

    glBeginFragmentShaderATI();
    issue_call(&(struct call){COLOR(MOV, 0, ARG(CON(1)))});
    CHECK_EQUAL(glGenFragmentShadersATI(1), 0);
    CHECK_ERROR(GL_INVALID_OPERATION);
    glBindFragmentShaderATI(other);
    CHECK_ERROR(GL_INVALID_OPERATION);
    glDeleteFragmentShaderATI(other);
    CHECK_ERROR(GL_INVALID_OPERATION);
    glDeleteFragmentShaderATI(shader);
    CHECK_ERROR(GL_INVALID_OPERATION);
    glBeginFragmentShaderATI();
    CHECK_ERROR(GL_INVALID_OPERATION);

    /* The rest of GL acts at once. What a half-built shader draws is undefined, but harmless. */
    fill_viewport();
    glGetError();
    glDisable(GL_FRAGMENT_SHADER_ATI);
    CHECK_DRAW(PLAIN);
    glEnable(GL_FRAGMENT_SHADER_ATI);

    issue_call(&(struct call){ALPHA(MOV, 0, ARG(CON(1)))});
    set_constant(1, PLUM);
    glEndFragmentShaderATI();
    CHECK_DRAW(PLUM);
    glBindFragmentShaderATI(other);
    CHECK_DRAW(MOSS);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(global_constants_take_effect_at_the_next_draw)
{
    open_shader_window();
    for (unsigned number = 0; number < ATI_CONSTANT_COUNT; number++) {
        make_shader_of(CON(number));
        CHECK_DRAW((struct color){0});
        set_constant(number, MOSS);
        draw_rectangle(-1, -1, 0, 1);
        set_constant(number, RUST);
        draw_rectangle(0, -1, 1, 1);
        CHECK_COLOR(read_pixel(20, 20), MOSS, 1);
        CHECK_COLOR(read_pixel(70, 20), RUST, 1);
    }

    set_constant(ATI_CONSTANT_COUNT, PLUM);
    CHECK_ERROR(GL_INVALID_ENUM);
    set_constant(-1, PLUM);
    CHECK_ERROR(GL_INVALID_ENUM);
    glSetFragmentShaderConstantATI(CON(7), NULL);
    CHECK_DRAW(RUST);

    glBeginFragmentShaderATI();
    glSetFragmentShaderConstantATI(CON(7), NULL);
    issue_call(&(struct call){COLOR(MOV, 0, ARG(CON(7)))});
    issue_call(&(struct call){ALPHA(MOV, 0, ARG(CON(7)))});
    glEndFragmentShaderATI();
    CHECK_DRAW(RUST);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(a_local_constant_belongs_to_one_definition)
{
    open_shader_window();
    set_constant(0, MOSS);
    GLuint global = make_shader_of(CON(0)), local = make_color_shader(RUST);
    CHECK_DRAW(RUST);
    glBindFragmentShaderATI(global);
    CHECK_DRAW(MOSS);

    glBindFragmentShaderATI(local);
    set_constant(0, PLUM);
    CHECK_DRAW(RUST);
    define_color_shader(SAND);
    CHECK_DRAW(SAND);
    define_shader("without its constant", SCRIPT(BOTH(MOV, 0, ARG(CON(0)))));
    CHECK_DRAW(PLUM);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(only_the_shader_enable_follows_the_attribute_stack)
{
    open_shader_window();
    GLuint global = make_shader_of(CON(0));
    make_color_shader(RUST);

    glPushAttrib(GL_ENABLE_BIT);
    glDisable(GL_FRAGMENT_SHADER_ATI);
    CHECK_DRAW(PLAIN);
    glPushAttrib(GL_ALL_ATTRIB_BITS);
    glEnable(GL_FRAGMENT_SHADER_ATI);
    CHECK_DRAW(RUST);
    glBindFragmentShaderATI(global);
    set_constant(0, MOSS);
    glPopAttrib();
    CHECK(!glIsEnabled(GL_FRAGMENT_SHADER_ATI));
    CHECK_DRAW(PLAIN);
    glPopAttrib();
    CHECK(glIsEnabled(GL_FRAGMENT_SHADER_ATI));
    CHECK_DRAW(MOSS);

    /* Pushed just after a shaded draw, while the driver has the layer's program enabled. */
    glPushAttrib(GL_ALL_ATTRIB_BITS & ~GL_ENABLE_BIT);
    glDisable(GL_FRAGMENT_SHADER_ATI);
    glPopAttrib();
    CHECK(!glIsEnabled(GL_FRAGMENT_SHADER_ATI));
    CHECK_DRAW(PLAIN);
    CHECK_ERROR(GL_NO_ERROR);
}
