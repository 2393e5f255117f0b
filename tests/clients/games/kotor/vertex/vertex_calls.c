/* The calls that the repairs pass through. */
#include <stdio.h>
#include <string.h>

#include "probe.h"

#define FAULTY "!!ARBvp1.0 MOV result.position, vertex.nothing;"

static const char nv_text[] = "!!VP1.0 MOV o[HPOS], v[OPOS]; END";
static const char arb_text[] = "!!ARBvp1.0 MOV result.position, vertex.position; END";

static void upload(GLenum format, GLsizei length, const char *text)
{
    glProgramStringARB(GL_VERTEX_PROGRAM_ARB, format, length, text);
}

static GLint loaded_length(void)
{
    GLint length = -1;
    glGetProgramivARB(GL_VERTEX_PROGRAM_ARB, GL_PROGRAM_LENGTH_ARB, &length);
    return length;
}

static bool array_is_on(GLuint index)
{
    GLint enabled = -1;
    glGetVertexAttribivARB(index, GL_VERTEX_ATTRIB_ARRAY_ENABLED_ARB, &enabled);
    return enabled;
}

static void check_errors_are_the_drivers(void)
{
    /* The second needs no defaults, and so reaches the driver as it is. */
    CHECK_EQUAL(load_program(FAULTY "END"), GL_INVALID_OPERATION);
    GLint position = get_integer(GL_PROGRAM_ERROR_POSITION_ARB);
    CHECK_EQUAL(load_program(FAULTY "MOV result.color, 1; MOV result.fogcoord, 1; END"),
                GL_INVALID_OPERATION);
    CHECK_EQUAL(position, get_integer(GL_PROGRAM_ERROR_POSITION_ARB));
    CHECK(position >= 0);
    CHECK(*glGetString(GL_PROGRAM_ERROR_STRING_ARB));

    upload(GL_RGBA, strlen(nv_text), nv_text);
    CHECK_ERROR(GL_INVALID_ENUM);
    glProgramStringARB(GL_FRAGMENT_PROGRAM_ARB, GL_PROGRAM_FORMAT_ASCII_ARB, strlen(nv_text),
                       nv_text);
    CHECK_ERROR(GL_INVALID_OPERATION);
    upload(GL_PROGRAM_FORMAT_ASCII_ARB, strlen(nv_text) - 1, nv_text);
    CHECK_ERROR(GL_INVALID_OPERATION);
}

static void check_lists(void)
{
    CHECK_EQUAL(load_program(arb_text), GL_NO_ERROR);
    GLint before = loaded_length();

    glNewList(1, GL_COMPILE);
    upload(GL_PROGRAM_FORMAT_ASCII_ARB, strlen(nv_text), nv_text);
    glEndList();
    CHECK_EQUAL(loaded_length(), before);
    glCallList(1);
    CHECK(loaded_length() > before);
    CHECK_ERROR(GL_NO_ERROR);
}

static void check_size_limit(void)
{
    static char padded[20000];

    snprintf(padded, sizeof padded, "%-*s", (int)sizeof padded - 1, arb_text);
    CHECK_EQUAL(load_program(padded), GL_NO_ERROR);
    CHECK_EQUAL(loaded_length(), strlen(padded));
    CHECK_EQUAL(count_log_lines("19999 bytes: left alone: longer than 16384 bytes"), 1);
}

static void check_nv_arrays(void)
{
    glEnableVertexAttribArrayARB(12);
    glEnableVertexAttribArrayARB(13);
    glEnableClientState(GL_VERTEX_ATTRIB_ARRAY12_NV);
    glEnableClientState(GL_VERTEX_ATTRIB_ARRAY14_NV);
    glDisableClientState(GL_VERTEX_ATTRIB_ARRAY13_NV);
    glDisableClientState(GL_VERTEX_ATTRIB_ARRAY5_NV);
    CHECK(array_is_on(12) && !array_is_on(13) && !array_is_on(14));
    glEnableClientState(GL_NORMAL_ARRAY);
    CHECK(glIsEnabled(GL_NORMAL_ARRAY));
    glDisableClientState(GL_NORMAL_ARRAY);
    CHECK(!glIsEnabled(GL_NORMAL_ARRAY));
    CHECK_ERROR(GL_NO_ERROR);
    glEnableClientState(GL_VERTEX_ATTRIB_ARRAY0_NV - 1);
    CHECK_ERROR(GL_INVALID_ENUM);
}

CASE_WITH(repaired_calls_keep_their_rules, "KOTORGL_PROFILE=kotor")
{
    open_window();
    for (int frame = 0; frame < 3; frame++)
        CHECK_EQUAL(load_program(nv_text), GL_NO_ERROR);
    CHECK_EQUAL(count_log_lines("VP1.0 translation applied"), 1);
    check_errors_are_the_drivers();
    check_lists();
    check_size_limit();
    check_nv_arrays();
}

/* Five bytes that work at any address: "mov edi, edi; push ebp; mov ebp, esp", or the
 * "mov eax, NUMBER" with which a trampoline starts. */
static bool can_be_detoured(const void *function)
{
    return !memcmp(function, "\x8b\xff\x55\x8b\xec", 5) || !memcmp(function, "\xb8", 1);
}

CASE(other_programs_get_no_repairs_and_plain_prologues)
{
    open_window();
    CHECK_EQUAL(load_program(nv_text), GL_INVALID_OPERATION);
    CHECK_EQUAL(load_program(arb_text), GL_NO_ERROR);
    CHECK_EQUAL(loaded_length(), strlen(arb_text));
    glEnableClientState(GL_VERTEX_ATTRIB_ARRAY12_NV);
    CHECK_ERROR(GL_INVALID_ENUM);
    glDisableClientState(GL_VERTEX_ATTRIB_ARRAY12_NV);
    CHECK_ERROR(GL_INVALID_ENUM);

    CHECK(can_be_detoured(glProgramStringARB));
    CHECK(can_be_detoured(GetProcAddress(GetModuleHandleA("opengl32"), "wglGetProcAddress")));
}
