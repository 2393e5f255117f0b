/* A pbuffer looks like a window to every query, and the program's framebuffers work beside it. */
#include <string.h>

#include "offscreen.h"

static const int promises[][2] = {
    {WGL_RED_BITS_ARB, GL_RED_BITS},
    {WGL_GREEN_BITS_ARB, GL_GREEN_BITS},
    {WGL_BLUE_BITS_ARB, GL_BLUE_BITS},
    {WGL_ALPHA_BITS_ARB, GL_ALPHA_BITS},
    {WGL_DEPTH_BITS_ARB, GL_DEPTH_BITS},
    {WGL_STENCIL_BITS_ARB, GL_STENCIL_BITS},
    {WGL_DOUBLE_BUFFER_ARB, GL_DOUBLEBUFFER},
    {WGL_STEREO_ARB, GL_STEREO},
    {WGL_SAMPLES_ARB, GL_SAMPLES},
    {WGL_SAMPLE_BUFFERS_ARB, GL_SAMPLE_BUFFERS},
    {WGL_AUX_BUFFERS_ARB, GL_AUX_BUFFERS},
    {WGL_ACCUM_RED_BITS_ARB, GL_ACCUM_RED_BITS},
};

static void check_pbuffer_of_format(const struct window *window, int format, const int *promised)
{
    struct offscreen offscreen = offscreen_open_format(format, 8, 4, NULL);
    bool displayable = format_attribute(window->dc, format, WGL_DRAW_TO_WINDOW_ARB);

    CHECK_EQUAL(GetPixelFormat(offscreen.dc), displayable ? format : 1);
    offscreen_enter(&offscreen);
    for (size_t i = 0; i < COUNT_OF(promises); i++)
        CHECK_THAT(get_integer(promises[i][1]) == promised[i], "format %d: %#x is %d, not %d",
                   format, promises[i][1], get_integer(promises[i][1]), promised[i]);
    clear_to((struct color){250, 130, 60, 255});
    CHECK_COLOR(read_pixel(7, 3), ((struct color){250, 130, 60, 255}), 8);

    return_to_window(window);
    CHECK_PAINTED(1);
    offscreen_close(&offscreen);
}

/* The window's context goes to every kind of pbuffer, though their formats differ from its own. */
CASE(every_pbuffer_format_has_the_buffers_that_it_promises)
{
    static int formats[4096], seen[COUNT_OF(formats)][COUNT_OF(promises)];
    struct window window = open_window();
    UINT count = 0, kinds = 0;

    paint_quarters(1);
    wglChoosePixelFormatARB(window.dc, ATTRIBUTES(WGL_DRAW_TO_PBUFFER_ARB, 1), NULL,
                            COUNT_OF(formats), formats, &count);
    for (UINT i = 0; i < count; i++) {
        for (size_t j = 0; j < COUNT_OF(promises); j++)
            seen[kinds][j] = format_attribute(window.dc, formats[i], promises[j][0]);
        UINT first = 0;
        while (memcmp(seen[first], seen[kinds], sizeof seen[0]) != 0)
            first++;
        if (first == kinds)
            check_pbuffer_of_format(&window, formats[i], seen[kinds++]);
    }
    CHECK(kinds >= 4);
    CHECK_ERROR(GL_NO_ERROR);
}

static GLint attachment_parameter(GLenum attachment, GLenum name)
{
    GLint value = -1;
    glGetFramebufferAttachmentParameteriv(GL_FRAMEBUFFER, attachment, name, &value);
    return value;
}

static void check_default_attachments(void)
{
    const GLenum type = GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE;

    CHECK_EQUAL(attachment_parameter(GL_FRONT_LEFT, type), GL_FRAMEBUFFER_DEFAULT);
    CHECK_EQUAL(attachment_parameter(GL_DEPTH, type), GL_FRAMEBUFFER_DEFAULT);
    CHECK_EQUAL(attachment_parameter(GL_BACK_LEFT, type), GL_NONE);
    CHECK_EQUAL(attachment_parameter(GL_FRONT_LEFT, GL_FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE), 8);
    CHECK_EQUAL(attachment_parameter(GL_STENCIL, GL_FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE), 8);
    CHECK_ERROR(GL_NO_ERROR);
    CHECK_EQUAL(attachment_parameter(GL_COLOR_ATTACHMENT0, type), -1);
    CHECK_ERROR(GL_INVALID_ENUM);
    CHECK_EQUAL(attachment_parameter(GL_FRONT_LEFT, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME), -1);
    CHECK_ERROR(GL_INVALID_ENUM);
}

CASE(no_query_shows_what_a_pbuffer_is_made_of)
{
    static const GLuint low_names[] = {1, 2, 3, 4, 5, 6, 7, 8};
    static const GLenum missing[] = {GL_COLOR_ATTACHMENT0, GL_RIGHT, GL_BACK_RIGHT};

    open_window();
    struct offscreen offscreen = offscreen_open_with(ATTRIBUTES(DEPTH_AND_STENCIL), NULL);
    offscreen_enter(&offscreen);
    paint_quarters(1);

    CHECK_EQUAL(get_integer(GL_DRAW_FRAMEBUFFER_BINDING), 0);
    CHECK_EQUAL(get_integer(GL_READ_FRAMEBUFFER_BINDING), 0);
    CHECK_EQUAL(get_integer(GL_RENDERBUFFER_BINDING), 0);
    CHECK_EQUAL(get_integer(GL_TEXTURE_BINDING_2D), 0);
    CHECK_EQUAL(level_parameter(GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH), 0);
    CHECK_EQUAL(glCheckFramebufferStatus(GL_FRAMEBUFFER), GL_FRAMEBUFFER_COMPLETE);
    for (GLuint name = 1; name <= COUNT_OF(low_names); name++)
        CHECK(!glIsFramebuffer(name) && !glIsTexture(name) && !glIsRenderbuffer(name));
    check_default_attachments();

    glDrawBuffer(GL_FRONT_LEFT);
    glReadBuffer(GL_LEFT);
    for (size_t i = 0; i < COUNT_OF(missing); i++) {
        glDrawBuffer(missing[i]);
        CHECK_ERROR(GL_INVALID_OPERATION);
        glReadBuffer(missing[i]);
        CHECK_ERROR(GL_INVALID_OPERATION);
    }
    CHECK_EQUAL(get_integer(GL_DRAW_BUFFER), GL_FRONT_LEFT);
    CHECK_EQUAL(get_integer(GL_DRAW_BUFFER0), GL_FRONT_LEFT);
    CHECK_EQUAL(get_integer(GL_READ_BUFFER), GL_LEFT);

    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, 0, 0);
    CHECK_ERROR(GL_INVALID_OPERATION);
    glDeleteFramebuffers(COUNT_OF(low_names), low_names);
    glDeleteTextures(COUNT_OF(low_names), low_names);
    CHECK_PAINTED(1);
    CHECK_ERROR(GL_NO_ERROR);
}

static void blit(GLuint from, GLuint to)
{
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, OFFSCREEN_WIDTH, OFFSCREEN_HEIGHT, 0, 0, OFFSCREEN_WIDTH,
                      OFFSCREEN_HEIGHT, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, to);
}

CASE(own_framebuffers_work_beside_pbuffers)
{
    struct window window = open_window();
    struct offscreen offscreen = offscreen_open();
    offscreen_paint(&offscreen, &window, 1);

    GLuint framebuffer, color = make_empty_texture(GL_TEXTURE_2D);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, OFFSCREEN_WIDTH, OFFSCREEN_HEIGHT, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, NULL);
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, color, 0);

    /* The binding belongs to the context, so it outlasts the switch and the bind. */
    offscreen_enter(&offscreen);
    paint_quarters(2);
    make_empty_texture(GL_TEXTURE_2D);
    bind_front(&offscreen);
    CHECK_EQUAL(get_integer(GL_FRAMEBUFFER_BINDING), framebuffer);
    CHECK_EQUAL(get_integer(GL_DRAW_BUFFER), GL_COLOR_ATTACHMENT0);
    CHECK_EQUAL(attachment_parameter(GL_COLOR_ATTACHMENT0, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME),
                color);
    CHECK_PAINTED(2);
    CHECK_SAMPLED(1);
    release_front(&offscreen);

    paint_quarters(3);
    blit(framebuffer, 0);
    CHECK_PAINTED(3);
    paint_quarters(4);
    blit(0, framebuffer);
    CHECK_PAINTED(4);
    CHECK_SAMPLED(1);

    glDeleteFramebuffers(1, &framebuffer);
    CHECK_PAINTED(4);
    CHECK_ERROR(GL_NO_ERROR);
}
