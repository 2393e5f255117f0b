/* glPrioritizeTextures. In a list, each name means what it means when the list is called. */
#include "api/list_compiler.h"
#include "state/errors.h"
#include "state/geometry/immediate.h"
#include "state/texture_names.h"

struct priority {
    bool count_is_valid;
    GLuint texture;
    GLfloat value;
};

static void set_priority(struct context *context, const void *data)
{
    const struct priority *priority = data;

    if (is_refused_inside_begin(context))
        return;
    if (!priority->count_is_valid)
        raise_error(context, GL_INVALID_VALUE);
    GLuint name = texture_driver_name(context, priority->texture);
    host.glPrioritizeTextures(1, &name, &priority->value);
}

static void set_or_compile(struct context *context, struct priority priority)
{
    if (!context->compiler) {
        set_priority(context, &priority);
        return;
    }
    struct priority *item = list_append(context, set_priority, sizeof *item, 0);
    if (item)
        *item = priority;
    list_pause(context);
}

void handle_glPrioritizeTextures(struct context *context, GLsizei n, const GLuint *textures,
                                 const GLfloat *priorities)
{
    flush_vertices(context);
    if (n < 0)
        set_or_compile(context, (struct priority){.count_is_valid = false});
    for (GLsizei i = 0; textures && priorities && i < n; i++)
        set_or_compile(context, (struct priority){true, textures[i], priorities[i]});
}
