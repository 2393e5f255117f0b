#include "host/name_probe.h"

#include "host/host.h"
#include "host/unixlib.h"

/* Not one that was generated: Wine's first names and the driver's could agree by chance. */
static const GLuint probe_name = 7;

typedef void(WINAPI *bind_function)(GLenum target, GLuint name);
typedef GLboolean(WINAPI *test_function)(GLuint name);
typedef void(WINAPI *delete_function)(GLsizei count, const GLuint *names);

static bool keeps_name(test_function exists, bind_function bind, delete_function delete,
                       GLenum target, struct integer_request binding)
{
    /* The context is new, so an overlay has made that object. Leave it alone. */
    if (exists(probe_name))
        return false;
    bind(target, probe_name);
    bool is_same = !unixlib.call(unixlib.handle, UNIX_GET_INTEGER, &binding) &&
                   (GLuint)binding.value == probe_name;
    delete (1, &probe_name);
    return is_same;
}

bool names_reach_driver_unchanged(void)
{
    return HOST_HAS(glIsBuffer) && HOST_HAS(glBindBuffer) && HOST_HAS(glDeleteBuffers) &&
           HOST_HAS(glIsProgramARB) && HOST_HAS(glBindProgramARB) &&
           HOST_HAS(glDeleteProgramsARB) &&
           keeps_name(wine.glIsTexture, wine.glBindTexture, wine.glDeleteTextures, GL_TEXTURE_2D,
                      (struct integer_request){.name = GL_TEXTURE_BINDING_2D}) &&
           keeps_name(wine.glIsBuffer, wine.glBindBuffer, wine.glDeleteBuffers, GL_ARRAY_BUFFER,
                      (struct integer_request){.name = GL_ARRAY_BUFFER_BINDING}) &&
           keeps_name(wine.glIsProgramARB, wine.glBindProgramARB, wine.glDeleteProgramsARB,
                      GL_VERTEX_PROGRAM_ARB,
                      (struct integer_request){GL_VERTEX_PROGRAM_ARB, GL_PROGRAM_BINDING_ARB, 0});
}
