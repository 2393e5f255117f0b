/* Corners of the tracked state that random sequences reach seldom, or have to stay out of. */
#include "tests/clients/emulate/ati/define.h"
#include "tests/clients/emulate/pbuffer/offscreen.h"

static const struct color teal = {20, 140, 170, 255}, rust = {190, 70, 10, 255};

static GLuint bind_new_framebuffer(void)
{
    GLuint framebuffer;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    return framebuffer;
}

CASE(a_refused_begin_opens_no_primitive)
{
    open_window();
    bind_new_framebuffer();
    glBegin(GL_TRIANGLES);
    CHECK_ERROR(GL_INVALID_FRAMEBUFFER_OPERATION);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    clear_to(teal);
    CHECK_COLOR(read_pixel(1, 1), teal, 1);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(the_buffers_of_framebuffer_0_can_be_chosen_by_name)
{
    open_window();
    GLuint framebuffer = bind_new_framebuffer();
    glNamedFramebufferDrawBuffer(0, GL_NONE);
    glFramebufferReadBufferEXT(0, GL_FRONT);
    CHECK_EQUAL(get_integer(GL_DRAW_FRAMEBUFFER_BINDING), framebuffer);
    CHECK_EQUAL(get_integer(GL_DRAW_BUFFER), GL_COLOR_ATTACHMENT0);

    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    CHECK_EQUAL(get_integer(GL_DRAW_BUFFER), GL_NONE);
    CHECK_EQUAL(get_integer(GL_READ_BUFFER), GL_FRONT);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(indexed_queries_show_the_programs_names)
{
    enum { NAME = 4321 };
    GLint64 wide = 0;
    GLfloat real = 0;

    open_window();
    glBindMultiTextureEXT(GL_TEXTURE2, GL_TEXTURE_2D, NAME);
    glGetInteger64i_v(GL_TEXTURE_BINDING_2D, 2, &wide);
    glGetFloatIndexedvEXT(GL_TEXTURE_BINDING_2D, 2, &real);
    CHECK_EQUAL(wide, NAME);
    CHECK_EQUAL(real, NAME);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(a_priority_waits_in_a_list)
{
    GLfloat priority = 0;

    open_window();
    GLuint texture = make_texture(GL_TEXTURE_2D, teal);
    glNewList(1, GL_COMPILE);
    glPrioritizeTextures(1, &texture, (const GLfloat[]){0.25f});
    glEndList();
    glGetTexParameterfv(GL_TEXTURE_2D, GL_TEXTURE_PRIORITY, &priority);
    CHECK(priority == 1);
    glCallList(1);
    glGetTexParameterfv(GL_TEXTURE_2D, GL_TEXTURE_PRIORITY, &priority);
    CHECK(priority == 0.25f);
}

CASE(a_bind_to_a_unit_does_not_wait_in_a_list)
{
    open_window();
    GLuint texture = make_texture(GL_TEXTURE_2D, teal);
    glBindTexture(GL_TEXTURE_2D, 0);
    glNewList(1, GL_COMPILE);
    glBindTextureUnit(0, texture);
    glEndList();
    CHECK_EQUAL(get_integer(GL_TEXTURE_BINDING_2D), texture);
}

/* Mesa 22 forgets, at the inner pop, that the enables have changed. */
CASE(an_outer_pop_undoes_what_an_inner_mask_left_out)
{
    open_window();
    make_texture(GL_TEXTURE_2D, teal);
    glPushAttrib(GL_ENABLE_BIT);
    glPushAttrib(GL_LINE_BIT);
    glEnable(GL_TEXTURE_2D);
    fill_viewport();
    glPopAttrib();
    glPopAttrib();
    CHECK_COLOR(read_pixel(1, 1), teal, 1);

    glColor4ubv(&rust.red);
    fill_viewport();
    CHECK_COLOR(read_pixel(1, 1), rust, 1);
}

CASE(a_list_that_calls_itself_stops_at_the_nesting_limit)
{
    GLfloat matrix[16];

    open_window();
    glNewList(1, GL_COMPILE);
    glTranslatef(1, 0, 0);
    glCallList(1);
    glEndList();
    glCallList(1);
    glGetFloatv(GL_MODELVIEW_MATRIX, matrix);
    CHECK_EQUAL(matrix[12], get_integer(GL_MAX_LIST_NESTING));
}

CASE(a_list_calls_what_a_name_means_at_the_time)
{
    open_window();
    glNewList(1, GL_COMPILE);
    glCallList(2);
    glEndList();
    glNewList(2, GL_COMPILE);
    glEnable(GL_FOG);
    glEndList();
    glCallList(1);
    CHECK(glIsEnabled(GL_FOG));

    glDisable(GL_FOG);
    glDeleteLists(2, 1);
    glCallList(1);
    CHECK(!glIsEnabled(GL_FOG));
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(a_program_knows_which_way_up_a_cleared_target_is)
{
    struct window window = open_window();
    struct offscreen offscreen = offscreen_open();

    make_arb_program(GL_FRAGMENT_PROGRAM_ARB,
                     "!!ARBfp1.0\nSLT result.color, fragment.position.y, 10.0;\nEND\n");
    glEnable(GL_FRAGMENT_PROGRAM_ARB);
    for (int round = 0; round < 4; round++) {
        if (round % 2)
            offscreen_enter(&offscreen);
        else
            return_to_window(&window);
        clear_to(teal);
        fill_viewport();
        CHECK_PIXEL(1, 1, 255, 255, 255, 255);
        CHECK_PIXEL(1, 20, 0, 0, 0, 0);
    }
}

CASE(a_released_texture_keeps_its_image_when_it_gains_a_level)
{
    struct window window = open_window();
    struct offscreen offscreen = offscreen_open();

    offscreen_paint(&offscreen, &window, 1);
    make_empty_texture(GL_TEXTURE_2D);
    bind_front(&offscreen);
    release_front(&offscreen);
    glTexImage2D(GL_TEXTURE_2D, 2, GL_RGBA8, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, &teal);
    CHECK_SAMPLED(1);
}

CASE(a_second_bind_frees_the_levels_that_a_released_texture_has_gained)
{
    const struct window window = open_window();
    const struct offscreen offscreen = offscreen_open();

    const GLuint texture = make_empty_texture(GL_TEXTURE_2D);
    for (int round = 0; round < 3; round++) {
        bind_front(&offscreen);
        release_front(&offscreen);
        offscreen_paint(&offscreen, &window, round);
        CHECK_EQUAL(level_parameter(GL_TEXTURE_2D, 1, GL_TEXTURE_WIDTH), 0);
        if (round)
            glGenerateTextureMipmapEXT(texture, GL_TEXTURE_2D);
        else
            glGenerateMipmap(GL_TEXTURE_2D);
        CHECK_EQUAL(level_parameter(GL_TEXTURE_2D, 1, GL_TEXTURE_WIDTH), OFFSCREEN_WIDTH / 2);
    }
}

CASE(a_bind_frees_the_levels_that_another_pbuffer_has_left)
{
    const struct window window = open_window();
    const struct offscreen pbuffers[] = {
        offscreen_open(),
        offscreen_open_with(NULL, ATTRIBUTES(RGBA_2D, WGL_MIPMAP_TEXTURE_ARB, TRUE))};

    make_empty_texture(GL_TEXTURE_2D);
    for (int round = 0; round < 3; round++) {
        bind_front(&pbuffers[round % 2]);
        release_front(&pbuffers[round % 2]);
        offscreen_paint(&pbuffers[round % 2], &window, round);
        CHECK_EQUAL(level_parameter(GL_TEXTURE_2D, 1, GL_TEXTURE_WIDTH),
                    round % 2 * OFFSCREEN_WIDTH / 2);
    }
}

CASE(a_compiled_call_that_executes_raises_its_error_before_one_that_is_not_compiled)
{
    open_window();
    for (int call = 0; call < 4; call++) {
        glNewList(1, GL_COMPILE_AND_EXECUTE);
        glPopMatrix();
        if (call == 0)
            glPixelStorei(GL_PACK_ALIGNMENT, 3);
        else if (call == 1)
            glClientActiveTextureARB(GL_TEXTURE_2D);
        else if (call == 2)
            glEnableClientState(GL_TEXTURE_2D);
        else
            glVertexPointer(7, GL_FLOAT, 0, NULL);
        glEndList();
        CHECK_ERROR(GL_STACK_UNDERFLOW);
    }
}
