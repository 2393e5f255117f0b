/* The call through which a profile can repair vertex programs. */
#include <stdlib.h>
#include <string.h>

#include "api/prepare.h"
#include "state/programs.h"

void handle_glProgramStringARB(struct context *context, GLenum target, GLenum format, GLsizei len,
                               const void *string)
{
    char *rewritten = NULL;

    if (quirks.rewrite_vertex_program && target == GL_VERTEX_PROGRAM_ARB &&
        format == GL_PROGRAM_FORMAT_ASCII_ARB && len > 0 && string)
        rewritten = quirks.rewrite_vertex_program(string, len);

    run_hook(context, before_program_text, 0, 0);
    prepare(context, NEEDS_PROGRAMS | CALL_MAY_RUN_NOW);
    host.glProgramStringARB(target, format, rewritten ? (GLsizei)strlen(rewritten) : len,
                            rewritten ? rewritten : string);
    free(rewritten);
}
