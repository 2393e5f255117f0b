#include "games/kotor/warm_up.h"

#include "emulate/ati/variants.h"
#include "games/kotor/memory/dispatcher.h"
#include "games/kotor/recognize.h"
#include "games/kotor/shrink.h"
#include "state/objects.h"

/* Whether the context has new shaders. */
static struct context_part is_cold_part = {.size = sizeof(bool)};

/* The game switches fog off for most of its screen effects. Its areas have linear fog or none. */
static bool may_meet_fog(enum game_shader shader)
{
    return shader <= GAME_SOFT_SHADOW || shader == GAME_SATURATION;
}

/* The unit that may hold a sphere map in place of a cube map, or 0. */
static unsigned reflection_unit(enum game_shader shader)
{
    if (shader == GAME_ENV_MAP || shader == GAME_ENV_MAP_BLEND)
        return 1;
    return shader == GAME_ENV_THREE_TEX ? 2 : 0;
}

static void prepare_shader(struct context *context, struct object *object)
{
    struct shader_object *shader = (struct shader_object *)object;
    const char *name = shader->definition.name;
    const enum game_shader kind = name ? game_shader_named(name) : GAME_SHADER_UNKNOWN;

    /* The game never draws with the overbrightening. */
    if (kind == GAME_SHADER_UNKNOWN || kind == GAME_OVERBRIGHTEN)
        return;
    for (int has_fog = 0; has_fog <= may_meet_fog(kind); has_fog++) {
        struct ati_variant variant = shader->definition.usual_variant;

        variant.fog = has_fog ? ATI_FOG_LINEAR : ATI_FOG_OFF;
        ati_prepare_variant(context, shader, variant);
        variant.targets[reflection_unit(kind)] = ATI_TARGET_2D;
        ati_prepare_variant(context, shader, variant);
    }
    if (kind == GAME_PER_PIXEL_FLARE || kind == GAME_SOFT_SHADOW)
        shrink_prepare(context);
}

void warm_up_note_shader(struct context *context)
{
    bool *is_cold = obtain_part(context, &is_cold_part);

    if (is_cold)
        *is_cold = true;
}

void warm_up_at_clear(struct context *context)
{
    bool *is_cold = find_part(context, &is_cold_part);

    if (!is_cold || !*is_cold)
        return;
    *is_cold = !objects_visit(context, OBJECT_ATI_SHADER, prepare_shader);
    dispatcher_prepare(context);
}
