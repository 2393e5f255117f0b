/* Huge counts, ranges and names, and NULL pointers. */
#include <limits.h>

#include "client.h"

#include <psapi.h>

enum { NAME_LIMIT = 262144, SMALL_GROWTH = 16 << 20 };

static SIZE_T peak_memory(void)
{
    PROCESS_MEMORY_COUNTERS counters = {0};
    REQUIRE(K32GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters));
    REQUIRE(counters.PeakWorkingSetSize != 0);
    return counters.PeakWorkingSetSize;
}

CASE(huge_counts_are_refused_and_take_no_name)
{
    open_window();
    const PFNGLGENBUFFERSPROC generators[] = {glGenTextures, glGenProgramsARB, glGenFramebuffers};
    SIZE_T before = peak_memory();

    for (size_t i = 0; i < COUNT_OF(generators); i++) {
        GLuint name = 0;
        generators[i](INT_MAX, &name);
        CHECK_ERROR(GL_OUT_OF_MEMORY);
        generators[i](NAME_LIMIT + 1, &name);
        CHECK_ERROR(GL_OUT_OF_MEMORY);
        generators[i](-1, &name);
        CHECK_ERROR(GL_INVALID_VALUE);
        CHECK_EQUAL(name, 0);
        generators[i](1, &name);
        CHECK_EQUAL(name, 1);
    }
    CHECK_EQUAL(glGenLists(INT_MAX), 0);
    CHECK_EQUAL(glGenLists(NAME_LIMIT + 1), 0);
    CHECK_EQUAL(glGenLists(1), 1);
    glBindTextures(1, INT_MAX, NULL);
    CHECK_ERROR(GL_INVALID_OPERATION);
    CHECK(peak_memory() - before < SMALL_GROWTH);
}

CASE(the_limit_on_names_is_exact)
{
    static GLuint names[NAME_LIMIT];

    open_window();
    glGenTextures(NAME_LIMIT, names);
    CHECK_ERROR(GL_NO_ERROR);
    CHECK_EQUAL(names[NAME_LIMIT - 1], NAME_LIMIT);
    glBindTexture(GL_TEXTURE_2D, NAME_LIMIT + 1);
    CHECK_ERROR(GL_OUT_OF_MEMORY);
    CHECK_EQUAL(get_integer(GL_TEXTURE_BINDING_2D), 0);

    glDeleteTextures(1, &names[6]);
    glBindTexture(GL_TEXTURE_2D, NAME_LIMIT + 1);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(huge_names_and_ranges_cost_no_memory)
{
    static const GLuint names[] = {0x7fff0000, 0xfffffff0, UINT_MAX};

    open_window();
    SIZE_T before = peak_memory();
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        glBindTexture(GL_TEXTURE_2D, names[i]);
        glBindProgramARB(GL_VERTEX_PROGRAM_ARB, names[i]);
        glBindFramebuffer(GL_FRAMEBUFFER, names[i]);
        glNewList(names[i], GL_COMPILE);
        glEndList();
        CHECK(glIsTexture(names[i]) && glIsProgramARB(names[i]) && glIsFramebuffer(names[i]) &&
              glIsList(names[i]));
        CHECK_EQUAL(get_integer(GL_TEXTURE_BINDING_2D), names[i]);
    }
    /* A range does not wrap round to the small names. */
    GLuint small = glGenLists(1);
    glDeleteLists(UINT_MAX, 3);
    glDeleteLists(0xf0000000, INT_MAX);
    CHECK(glIsList(small) && glIsList(names[0]) && !glIsList(names[1]) && !glIsList(names[2]));
    CHECK_ERROR(GL_NO_ERROR);
    CHECK(peak_memory() - before < SMALL_GROWTH);
}

CASE(a_list_does_not_copy_a_huge_array)
{
    static const GLuint array[4];

    open_window();
    glNewList(1, GL_COMPILE);
    glCallLists(INT_MAX, GL_UNSIGNED_INT, array);
    CHECK_ERROR(GL_OUT_OF_MEMORY);
    glEndList();

    /* A negative count is an error of the call, which comes when the list runs. */
    glNewList(1, GL_COMPILE);
    glDrawBuffers(-1, array);
    glEndList();
    glNewList(2, GL_COMPILE);
    glProgramEnvParameters4fvEXT(GL_FRAGMENT_PROGRAM_ARB, 0, -1, (const GLfloat[4]){0});
    glEndList();
    CHECK_ERROR(GL_NO_ERROR);
    for (GLuint list = 1; list <= 2; list++) {
        glCallList(list);
        CHECK_ERROR(GL_INVALID_VALUE);
    }
}

static void pass_null_pointers(void)
{
    glGenTextures(2, NULL);
    glDeleteTextures(2, NULL);
    glGenProgramsARB(2, NULL);
    glDeleteProgramsARB(2, NULL);
    glGenFramebuffers(2, NULL);
    glDeleteFramebuffers(2, NULL);
    glPrioritizeTextures(2, NULL, NULL);
    glCallLists(2, GL_UNSIGNED_BYTE, NULL);
    glGetIntegerv(GL_TEXTURE_BINDING_2D, NULL);
    glGetBooleanv(GL_FOG, NULL);
    glGetIntegeri_v(GL_TEXTURE_BINDING_2D, 0, NULL);
    glBindTextures(0, 2, NULL);
    glDrawBuffers(0, NULL);
}

CASE(null_pointers_do_no_harm)
{
    open_window();
    make_texture(GL_TEXTURE_2D, (struct color){0});
    pass_null_pointers();
    CHECK_EQUAL(get_integer(GL_TEXTURE_BINDING_2D), 0);
    CHECK_EQUAL(get_integer(GL_DRAW_BUFFER), GL_NONE);

    glDrawBuffer(GL_BACK);
    glNewList(1, GL_COMPILE);
    pass_null_pointers();
    glEndList();
    glCallList(1);
    CHECK_EQUAL(get_integer(GL_DRAW_BUFFER), GL_NONE);
    CHECK_EQUAL(make_texture(GL_TEXTURE_2D, (struct color){0}), 2);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(a_lone_draw_buffer_that_the_window_lacks_is_refused)
{
    open_window();
    glDrawBuffers(1, &(GLenum){GL_COLOR_ATTACHMENT1});
    CHECK_ERROR(GL_INVALID_OPERATION);
    CHECK_EQUAL(get_integer(GL_DRAW_BUFFER), GL_BACK);
}
