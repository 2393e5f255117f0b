/* As under Wine 10's new WoW64, what glMapBuffer gives does not hold the buffer's contents. */
#include <string.h>

#include "mock.h"

static void *blank(GLenum target, void *memory)
{
    int size = 0;

    DRIVER(glGetBufferParameteriv, target, GL_BUFFER_SIZE, &size);
    return memory ? memset(memory, 0, size) : NULL;
}

HOOK("blank-maps", void *, glMapBuffer, GLenum target, GLenum access)
{
    return blank(target, next_glMapBuffer(target, access));
}

HOOK("blank-maps", void *, glMapBufferARB, GLenum target, GLenum access)
{
    return blank(target, next_glMapBufferARB(target, access));
}
