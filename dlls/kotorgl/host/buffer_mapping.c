#include "host/buffer_mapping.h"

#include <string.h>

#include "host/host.h"

static void *(WINAPI *map_plainly)(GLenum target, GLenum access);

bool mapping_loses_contents(void)
{
    static const char sample[] = "what a buffer holds";
    GLuint buffer = 0;

    if (!HOST_HAS(glGenBuffers) || !HOST_HAS(glBindBuffer) || !HOST_HAS(glBufferData) ||
        !HOST_HAS(glMapBuffer) || !HOST_HAS(glMapBufferRange) || !HOST_HAS(glUnmapBuffer) ||
        !HOST_HAS(glGetBufferParameteriv) || !HOST_HAS(glDeleteBuffers))
        return false;
    map_plainly = wine.glMapBuffer;

    wine.glGenBuffers(1, &buffer);
    wine.glBindBuffer(GL_ARRAY_BUFFER, buffer);
    wine.glBufferData(GL_ARRAY_BUFFER, sizeof sample, sample, GL_DYNAMIC_DRAW);
    const void *mapped = map_plainly(GL_ARRAY_BUFFER, GL_READ_WRITE);
    bool loses = mapped && memcmp(mapped, sample, sizeof sample) != 0;
    if (mapped)
        wine.glUnmapBuffer(GL_ARRAY_BUFFER);
    wine.glDeleteBuffers(1, &buffer);
    return loses;
}

void *WINAPI map_whole_range(GLenum target, GLenum access)
{
    GLint size = 0;

    if (access == GL_READ_ONLY || access == GL_WRITE_ONLY || access == GL_READ_WRITE)
        wine.glGetBufferParameteriv(target, GL_BUFFER_SIZE, &size);
    if (!size)
        return map_plainly(target, access);
    /* Wine overwrites the buffer's first bytes, and restores them only in a mapping to write. */
    return wine.glMapBufferRange(
        target, 0, size, GL_MAP_WRITE_BIT | (access == GL_WRITE_ONLY ? 0 : GL_MAP_READ_BIT));
}
