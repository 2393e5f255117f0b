#include "errors.h"

#include <stdio.h>

#include <GL/glu.h>

#include "options.h"

/* GL has this many error flags; a lost context would report errors for ever. */
enum { ERROR_FLAGS = 8 };

static unsigned explained, unexplained;

void excuse_error(GLenum excused, const char *what)
{
    for (int i = 0; options.check_errors && i < ERROR_FLAGS; i++) {
        GLenum error = glGetError();
        if (error == GL_NO_ERROR)
            return;
        if (error == excused) {
            explained++;
        } else {
            unexplained++;
            const char *name = (const char *)gluErrorString(error);
            printf("kotorgl-demo: GL error %#x (%s) in %s\n", error, name ? name : "unknown", what);
        }
    }
}

void check_errors(const char *what)
{
    excuse_error(GL_NO_ERROR, what);
}

bool report_errors(void)
{
    if (options.check_errors)
        printf("kotorgl-demo: GL errors: %u explained, %u unexplained\n", explained, unexplained);
    return !unexplained;
}
