#include "games/kotor/memory/dispatcher.h"

#include "base/log.h"
#include "base/settings.h"
#include "emulate/ati/shaders.h"
#include "emulate/ati/variants.h"
#include "games/kotor/memory/game.h"
#include "games/kotor/shader_writing.h"
#include "state/context.h"
#include "state/geometry/immediate.h"
#include "state/objects.h"

enum { MODE_DIFFUSE = 0x08, MODE_SPECULAR = 0x09, MODE_CPU_SKINNING = 0x17 };
enum { BUMP_MAP, DIRECTION_CUBE, LIGHTMAP, SURFACE, UNIT_COUNT };

static bool has_been_wrapped;

struct own_shader {
    struct shader_object *object;
    uint32_t serial; /* of its definition, which the game could replace while it is bound */
};

static void release_shaders(struct context *context, void *data)
{
    const struct own_shader *shaders = data;

    for (int i = 0; i <= MODE_SPECULAR - MODE_DIFFUSE; i++)
        object_release(context, (struct object *)shaders[i].object);
}

static struct context_part shaders_part = {
    .size = sizeof(struct own_shader[MODE_SPECULAR - MODE_DIFFUSE + 1]),
    .destroy = release_shaders};

/* NVIDIA's combiners clamp their constants too. */
static void write_shader(struct ati_builder *builder, int mode)
{
    const uint32_t light = REG(BUMP_MAP), constant = REG(4);

    sample_units(builder, UNIT_COUNT);
    COLOR(DOT3, light, SIGNED(REG(BUMP_MAP)), SIGNED(REG(DIRECTION_CUBE)));
    COLOR(MOV, constant, ALL(ATI_CON_0 + (mode == MODE_DIFFUSE)));
    COLOR(MUL, light, ALL(light), ALL(constant));
    if (mode == MODE_DIFFUSE) {
        COLOR(MAD, light, ALL(light), SECONDARY, PRIMARY);
        COLOR(ADD, light, ALL(light), ALL(REG(LIGHTMAP)));
        COLOR(MUL, REG(0), ALL(light), ALL(REG(SURFACE)));
    } else {
        COLOR(MUL, REG(LIGHTMAP), ALL(REG(LIGHTMAP)), ALL(REG(SURFACE)));
        COLOR(MAD, REG(LIGHTMAP), PRIMARY, ALL(REG(SURFACE)), ALL(REG(LIGHTMAP)));
        COLOR(MAD, REG(0), ALL(light), SECONDARY, ALL(REG(LIGHTMAP)));
    }
    ALPHA(MOV, REG(0), ALL(ATI_ONE));
}

/* NULL if memory ran out. */
static struct shader_object *obtain_shader(struct context *context, int mode)
{
    struct ati_builder builder;
    struct own_shader *shaders = obtain_part(context, &shaders_part);
    struct own_shader *shader = shaders ? &shaders[mode - MODE_DIFFUSE] : NULL;

    if (!shader || (!shader->object && !(shader->object = ati_create_internal_shader())))
        return NULL;
    if (shader->serial && shader->serial == shader->object->serial)
        return shader->object;
    ati_builder_begin(&builder, ATI_COORDINATE_SET_COUNT, ATI_REGISTER_COUNT);
    write_shader(&builder, mode);
    ati_builder_end(&builder);
    ati_define_shader(context, shader->object,
                      &(struct shader_definition){.shader = builder.shader,
                                                  .name = mode == MODE_DIFFUSE
                                                              ? "lightmappedDiffuse"
                                                              : "lightmappedSpecular",
                                                  .flat_units = !settings.bump << BUMP_MAP});
    shader->serial = shader->object->serial;
    return shader->object;
}

static void bind_shader(struct context *context, int mode)
{
    struct shader_object *shader =
        ati_state(context)->defining ? NULL : obtain_shader(context, mode);

    if (shader)
        ati_bind_shader(context, shader);
}

void dispatcher_prepare(struct context *context)
{
    struct ati_variant variant = {
        .targets = {ATI_TARGET_2D, ATI_TARGET_CUBE, ATI_TARGET_2D, ATI_TARGET_2D}};

    for (int mode = MODE_DIFFUSE; has_been_wrapped && mode <= MODE_SPECULAR; mode++) {
        struct shader_object *shader = obtain_shader(context, mode);

        for (int has_fog = 0; shader && has_fog <= 1; has_fog++) {
            variant.fog = has_fog ? ATI_FOG_LINEAR : ATI_FOG_OFF;
            ati_prepare_variant(context, shader, variant);
        }
    }
}

/* Through the game's own routines, since it remembers the selected unit and what is bound there.
 * Nothing needs undoing: each of the game's closing modes disables GL_FRAGMENT_SHADER_ATI. */
static void set_up(struct context *context, int mode, struct game_texture *const textures[])
{
    handle_glDisable(context, GL_LIGHTING);
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        GAME_SELECT_UNIT(unit);
        handle_glEnable(context, unit == DIRECTION_CUBE ? GL_TEXTURE_CUBE_MAP : GL_TEXTURE_2D);
        if (textures[unit])
            textures[unit]->methods->bind(textures[unit]);
    }
    handle_glEnable(context, GL_FRAGMENT_SHADER_ATI);
    bind_shader(context, mode);
}

static void dispatch(int mode, struct game_texture *a, struct game_texture *b,
                     struct game_texture *c, struct game_texture *d)
{
    struct context *context = usable_context();

    if (context && !context->compiler && (mode == MODE_DIFFUSE || mode == MODE_SPECULAR)) {
        set_up(context, mode, (struct game_texture *const[]){a, b, c, d});
        return;
    }
    if (mode == MODE_CPU_SKINNING)
        LOG_ONCE(LOG_INFO, "the game sent mode 0x17, skinning on the CPU; please report where");
    GAME_ATI_DISPATCHER(mode, a, b, c, d);
}

void dispatcher_wrap(const struct image *image, enum repair_outcome *outcome)
{
    const game_dispatcher original = GAME_ATI_DISPATCHER, unset = NULL, own = dispatch;
    const uintptr_t pointer = (uintptr_t)GAME_DISPATCHER;

    if (image_holds(image, pointer, &original, sizeof original)) {
        /* The game has just written it, so it is writable. */
        *GAME_DISPATCHER = own;
        has_been_wrapped = true;
        *outcome = REPAIR_APPLIED;
        LOG_ONCE(LOG_INFO, "repair lightmapped bump: applied");
    } else if (!image_holds(image, pointer, &unset, sizeof unset) &&
               !image_holds(image, pointer, &own, sizeof own)) {
        *outcome = REPAIR_SITE_CHANGED;
        LOG_ONCE(LOG_INFO | LOG_SHOWN,
                 "repair lightmapped bump: not applied, because 0x%08X is already changed",
                 (unsigned)pointer);
    }
}
