/* The game indexes arrays of 5000 entries by texture name, and deletes stale names after a restart.
 */
#include "client.h"
#include "ramps.h"

enum { TEXTURES_PER_AREA = 500, AREAS = 40 };

static const struct color paint = {200, 120, 40, 255};

static HPBUFFERARB create_pbuffer(const struct window *window)
{
    const int format_wishes[] = {WGL_DRAW_TO_PBUFFER_ARB, 1, WGL_ALPHA_BITS_ARB, 8, 0};
    const int attributes[] = {WGL_TEXTURE_FORMAT_ARB, WGL_TEXTURE_RGBA_ARB, WGL_TEXTURE_TARGET_ARB,
                              WGL_TEXTURE_2D_ARB, 0};
    int format = 0;
    UINT count = 0;

    wglChoosePixelFormatARB(window->dc, format_wishes, NULL, 1, &format, &count);
    HPBUFFERARB pbuffer = wglCreatePbufferARB(window->dc, format, 16, 8, attributes);
    CHECK(wglMakeCurrent(wglGetPbufferDCARB(pbuffer), window->context));
    clear_to(paint);
    wglMakeCurrent(window->dc, window->context);
    return pbuffer;
}

static void change_areas(void)
{
    struct window window = open_window();
    GLuint names[TEXTURES_PER_AREA];

    for (int area = 0; area < AREAS; area++) {
        HPBUFFERARB pbuffer = create_pbuffer(&window);
        for (GLuint i = 0; i < TEXTURES_PER_AREA; i++) {
            names[i] = make_texture(GL_TEXTURE_2D, paint);
            CHECK_EQUAL(names[i], i + 1);
        }
        glDeleteTextures(TEXTURES_PER_AREA, names);
        wglDestroyPbufferARB(pbuffer);
    }

    glBindTexture(GL_TEXTURE_2D, 2);
    glBindTexture(GL_TEXTURE_2D, 0x7fff0000);
    CHECK_EQUAL(get_integer(GL_TEXTURE_BINDING_2D), 0x7fff0000);
    glGenTextures(3, names);
    CHECK(names[0] == 1 && names[1] == 3 && names[2] == 4);
    glDeleteTextures(1, (GLuint[]){3});
    glGenTextures(2, names);
    CHECK(names[0] == 3 && names[1] == 5);
    CHECK_ERROR(GL_NO_ERROR);
}

/* Mesa reuses names by itself for a program of this name, and for no other. */
CASE_WITH(the_lowest_free_names_under_the_games_name, "EXE=swkotor.exe KOTORGL_PROFILE=auto")
{
    change_areas();
}

CASE_WITH(the_lowest_free_names_under_another_name, "EXE=other.exe KOTORGL_PROFILE=auto")
{
    change_areas();
}

static void define_sampling_shader(void)
{
    glBindFragmentShaderATI(1);
    glBeginFragmentShaderATI();
    glSampleMapATI(GL_REG_0_ATI, GL_TEXTURE0, GL_SWIZZLE_STR_ATI);
    glColorFragmentOp1ATI(GL_MOV_ATI, GL_REG_0_ATI, GL_NONE, GL_HALF_BIT_ATI, GL_REG_0_ATI, GL_NONE,
                          GL_NONE);
    glEndFragmentShaderATI();
    glEnable(GL_FRAGMENT_SHADER_ATI);
}

CASE(stale_names_cannot_reach_the_layers_objects)
{
    struct window window = open_window();
    struct ramp ramp = tinted_ramp();
    HPBUFFERARB pbuffer = create_pbuffer(&window);

    SetDeviceGammaRamp(window.dc, &ramp);
    define_sampling_shader();
    glEnable(GL_TEXTURE_2D);
    for (int round = 0; round < 2; round++) {
        GLuint texture = make_texture(GL_TEXTURE_2D, (struct color){0});
        wglBindTexImageARB(pbuffer, WGL_FRONT_LEFT_ARB);
        clear_to((struct color){0});
        fill_viewport();
        SwapBuffers(window.dc);
        CHECK_COLOR(read_screen_pixel(&window, 50, 30),
                    through_ramp(&ramp, (struct color){100, 60, 20, 255}), 0);

        for (GLuint name = 1; name < 200; name++) {
            CHECK_EQUAL(glIsTexture(name), name == texture);
            CHECK(!glIsProgramARB(name) && !glIsFramebuffer(name) && !glIsList(name));
            glDeleteTextures(1, &name);
            glDeleteProgramsARB(1, &name);
            glDeleteFramebuffers(1, &name);
        }
        glDeleteLists(1, 200);
    }
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(a_refused_call_between_begin_and_end_creates_no_texture)
{
    GLuint unused;

    open_window();
    glGenTextures(1, &unused);
    glBegin(GL_POINTS);
    glTextureParameteriEXT(unused, GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP);
    glEnd();
    CHECK_ERROR(GL_INVALID_OPERATION);
    CHECK(!glIsTexture(unused));

    GLint wrap = 0;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP);
    glBindTexture(GL_TEXTURE_2D, unused);
    glGetTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, &wrap);
    CHECK_EQUAL(wrap, GL_REPEAT);
}

static GLint attachment_type(GLuint framebuffer)
{
    GLint type = -1;

    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glGetFramebufferAttachmentParameteriv(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0,
                                          GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, &type);
    return type;
}

static GLuint attach_texture(GLuint framebuffer)
{
    GLuint texture = make_texture(GL_TEXTURE_2D, paint);

    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    return texture;
}

CASE(a_deleted_texture_leaves_only_the_framebuffer_that_is_bound)
{
    open_window();

    GLuint texture = attach_texture(1);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glDeleteTextures(1, &texture);
    CHECK_EQUAL(attachment_type(1), GL_TEXTURE);

    texture = attach_texture(2);
    CHECK_EQUAL(attachment_type(1), GL_TEXTURE);
    glBindFramebuffer(GL_FRAMEBUFFER, 2);
    glDeleteTextures(1, &texture);
    CHECK_EQUAL(attachment_type(2), GL_NONE);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(a_deleted_texture_leaves_the_framebuffer_while_a_stack_keeps_it)
{
    open_window();

    const GLuint texture = attach_texture(1);
    glPushAttrib(GL_TEXTURE_BIT);
    glDeleteTextures(1, &texture);
    CHECK_EQUAL(attachment_type(1), GL_NONE);
    CHECK_ERROR(GL_NO_ERROR);
}
