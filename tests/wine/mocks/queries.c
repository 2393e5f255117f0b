/* Prints, at each swap, the calls since the last one that would stall a GPU or drain a threaded
 * driver: queries, waits, maps and the loading of programs. */
#include <stdio.h>
#include <string.h>

#include "mock.h"

static char asked[16384];
static int uploaded_bytes;

static void note(const char *name)
{
    size_t length = strlen(asked);
    snprintf(asked + length, sizeof asked - length, " %s", name);
}

static void report(void)
{
    fprintf(stderr, "asked in this frame:%s\n", asked);
    asked[0] = 0;
}

/* None takes more than four arguments, or any that is not an integer or a pointer. */
#define QUERY(name)                                                                 \
    HOOK("queries", intptr_t, name, intptr_t a, intptr_t b, intptr_t c, intptr_t d) \
    {                                                                               \
        note(#name);                                                                \
        return next_##name(a, b, c, d);                                             \
    }

QUERY(glCheckFramebufferStatus)
QUERY(glFinish)
QUERY(glGenFramebuffers)
QUERY(glGenLists)
QUERY(glGenTextures)
QUERY(glGetBooleanv)
QUERY(glGetBufferParameteriv)
QUERY(glGetBufferSubData)
QUERY(glGetDoublev)
QUERY(glGetError)
QUERY(glGetFloatv)
QUERY(glGetProgramivARB)
QUERY(glGetString)
QUERY(glGetTexLevelParameteriv)
QUERY(glGetTexParameterfv)
QUERY(glGetTexParameteriv)
QUERY(glIsEnabled)
QUERY(glIsProgramARB)
QUERY(glIsTexture)
QUERY(glMapBuffer)
QUERY(glMapBufferARB)

/* Mesa reads beyond the instructions of a program that samples, unless it has enough of them. */
HOOK("queries", void, glProgramStringARB, GLenum target, GLenum format, int length,
     const char *text)
{
    int statements = 0;

    for (int i = 0; i < length; i++)
        statements += text[i] == ';';
    note(statements < 16 && memmem(text, length, "TEX", 3) ? "glProgramStringARB(short)"
                                                           : "glProgramStringARB");
    next_glProgramStringARB(target, format, length, text);
}

HOOK("queries", void, glBufferSubData, GLenum target, intptr_t offset, intptr_t size,
     const void *bytes)
{
    uploaded_bytes += (int)size;
    next_glBufferSubData(target, offset, size, bytes);
}

HOOK("queries", void, glGetIntegerv, GLenum name, int *value)
{
    note("glGetIntegerv");
    if (name == MOCK_UPLOADED_BYTES)
        *value = uploaded_bytes;
    else
        next_glGetIntegerv(name, value);
}

HOOK("queries", void, glXSwapBuffers, void *display, GLXDrawable drawable)
{
    report();
    next_glXSwapBuffers(display, drawable);
}

HOOK("queries", unsigned, eglSwapBuffers, void *display, void *surface)
{
    report();
    return next_eglSwapBuffers(display, surface);
}
