#include "emulate/ati/state.h"

#include <stdio.h>

#include "state/objects.h"

static void release_bound_shader(struct context *context, void *ati)
{
    object_release(context, (struct object *)((struct ati_state *)ati)->bound);
}

struct context_part ati_part = {.size = sizeof(struct ati_state), .destroy = release_bound_shader};

struct shader_label ati_shader_label(const struct shader_object *shader)
{
    struct shader_label label;

    if (shader->definition.name)
        snprintf(label.text, sizeof label.text, "%s", shader->definition.name);
    else
        snprintf(label.text, sizeof label.text, "shader-%u", shader->object.name);
    return label;
}
