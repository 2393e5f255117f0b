#include "state/lifetime.h"

#include <stdlib.h>

#include "state/attributes.h"
#include "state/context.h"
#include "state/framebuffers.h"
#include "state/geometry/arrays.h"
#include "state/geometry/immediate.h"
#include "state/geometry/vertex_store.h"
#include "state/materials.h"
#include "state/objects.h"
#include "state/programs.h"
#include "state/query_objects.h"
#include "state/texture_units.h"

struct context *context_create(struct share_group *share_group)
{
    struct context *context = calloc(1, sizeof *context);
    if (!context || !textures_create(&context->textures)) {
        free(context);
        return NULL;
    }
    mark_dirty(context, GROUP_UNLISTED);
    context->driver_is_reachable = true;
    context->share_group = share_group;
    context->enables.switches.wanted = context->enables.switches.sent =
        1 << CAP_DITHER | 1 << CAP_MULTISAMPLE;
    context->raster = (struct raster_state){.fog_mode = GL_EXP,
                                            .shade_model = GL_SMOOTH,
                                            .matrix_mode = GL_MODELVIEW,
                                            .color_mask = {1, 1, 1, 1},
                                            .polygon_modes = {GL_FILL, GL_FILL},
                                            .line_width = 1,
                                            .point_size = 1};
    repeats_forget(&context->repeats);
    arrays_start(&context->arrays);
    gathering_start(&context->gathering);
    return context;
}

void context_destroy(struct context *context)
{
    destroy_parts(context);
    materials_destroy(context);
    attributes_destroy(context);
    framebuffers_destroy(context);
    programs_destroy(context);
    queries_destroy(context);
    textures_destroy(context);
    recent_objects_release(context);
    vertex_store_destroy(&context->store);
    free(context);
}
