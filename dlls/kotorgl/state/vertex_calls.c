/* The calls through which a profile can repair vertex programs and their arrays. */
#include <stdlib.h>
#include <string.h>

#include "dispatch/prepare.h"
#include "host/host.h"

void handle_glProgramStringARB(struct context *context, GLenum target, GLenum format, GLsizei len,
                               const void *string)
{
    char *rewritten = NULL;

    if (quirks.rewrite_vertex_program && target == GL_VERTEX_PROGRAM_ARB &&
        format == GL_PROGRAM_FORMAT_ASCII_ARB && len > 0 && string)
        rewritten = quirks.rewrite_vertex_program(string, len);

    run_hook(context, before_program_text, 0, 0);
    prepare(context, NEEDS_PROGRAMS | CALL_THROUGH_WINE);
    host.glProgramStringARB(target, format, rewritten ? (GLsizei)strlen(rewritten) : len,
                            rewritten ? rewritten : string);
    free(rewritten);
}

static bool is_nv_array(GLenum array)
{
    return UNLIKELY(array >= GL_VERTEX_ATTRIB_ARRAY0_NV && array <= GL_VERTEX_ATTRIB_ARRAY15_NV) &&
           quirks.nv_attribute_arrays;
}

/* An array that has a pointer was enabled when it got it. One that has none must stay off. */
void handle_glEnableClientState(struct context *context, GLenum array)
{
    prepare(context, 0);
    if (!is_nv_array(array))
        host.glEnableClientState(array);
}

void handle_glDisableClientState(struct context *context, GLenum array)
{
    prepare(context, 0);
    if (is_nv_array(array) && host_find_or_alias(HOST_INDEX(glDisableVertexAttribArrayARB)))
        host.glDisableVertexAttribArrayARB(array - GL_VERTEX_ATTRIB_ARRAY0_NV);
    else
        host.glDisableClientState(array);
}
