#include "games/kotor/shaders.h"

#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "base/settings.h"
#include "base/wgl_lock.h"
#include "games/kotor/geforce.h"
#include "games/kotor/record/keeper.h"
#include "games/kotor/replacement.h"
#include "games/kotor/warm_up.h"
#include "state/objects.h"

static uint32_t disabled_shaders;

static void disable(const char *name)
{
    const enum game_shader shader = game_shader_named(name);

    if (shader != GAME_SHADER_UNKNOWN)
        disabled_shaders |= 1u << shader;
    else
        log_line(LOG_WARN | LOG_SHOWN,
                 "disable_shaders: there is no shader \"%s\"; the shaders are %s", name,
                 game_shader_names().text);
}

void kotor_shaders_read_settings(void)
{
    static char known[SETTING_TEXT_SIZE];
    struct settings copy = settings;

    if (!strcmp(known, settings.disable_shaders))
        return;
    memcpy(known, settings.disable_shaders, sizeof known);
    disabled_shaders = 0;
    for (const char *name = strtok(copy.disable_shaders, SHADER_SEPARATORS); name;
         name = strtok(NULL, SHADER_SEPARATORS))
        disable(name);
}

/* The game's one gate for bump maps also guards its other shaders, so it has to stay open. */
static uint8_t normal_map_units(enum game_shader shader)
{
    if (shader == GAME_BUMP_SHINY_A || shader == GAME_NORMAL_TRANSFORM)
        return 1 << 0;
    return shader == GAME_BUMP_SHINY_B ? 1 << 1 : 0;
}

/* Returns what became of it. */
static const char *apply_settings(struct context *context, enum game_shader shader,
                                  struct shader_definition *definition)
{
    const char *outcome = "as the game wrote it";

    warm_up_note_shader(context);
    if (!settings.bump)
        definition->flat_units = normal_map_units(shader);
    if (settings.look == LOOK_GEFORCE && geforce_shader(shader, &definition->shader))
        outcome = "in the GeForce look";
    if (disabled_shaders >> shader & 1) {
        definition->shader.drawable = false;
        outcome = "disabled";
    } else if (load_replacement(context, shader, definition)) {
        outcome = "replaced";
    }
    return outcome;
}

/* The game defines the same shaders again at each restart, and recognising them all takes 7 ms. */
static enum game_shader recognize_once(const struct ati_shader *shader)
{
    static struct ati_shader last_recognized[GAME_SHADER_COUNT];
    HOLD_WGL_LOCK();

    for (enum game_shader kind = 0; shader->drawable && kind < GAME_SHADER_COUNT; kind++) {
        if (!memcmp((const char *)&last_recognized[kind], (const char *)shader, sizeof *shader))
            return kind;
    }
    const enum game_shader kind = recognize_shader(shader);
    if (kind != GAME_SHADER_UNKNOWN)
        memcpy(&last_recognized[kind], shader, sizeof *shader);
    return kind;
}

void kotor_adapt_shader(struct context *context, struct shader_definition *definition)
{
    keeper_note_shader(&definition->shader);

    enum game_shader shader = recognize_once(&definition->shader);
    if (shader == GAME_SHADER_UNKNOWN) {
        log_line(LOG_INFO, "shader %u: unknown, and translated as it stands",
                 ati_state(context)->bound->object.name);
        return;
    }
    definition->name = game_shader_name(shader);
    for (unsigned unit = 0; unit < ATI_REGISTER_COUNT; unit++)
        definition->usual_variant.targets[unit] = game_shader_target(shader, unit);

    log_line(LOG_INFO, "shader %s: %s", definition->name,
             apply_settings(context, shader, definition));
}

static bool draws_alike(const struct shader_definition *a, const struct shader_definition *b)
{
    if (a->source || b->source)
        return a->source && b->source && !strcmp(a->source, b->source);
    return a->shader.drawable == b->shader.drawable &&
           !memcmp(a->shader.passes, b->shader.passes, sizeof a->shader.passes);
}

static void adapt_again(struct context *context, struct object *object)
{
    struct shader_object *shader = (struct shader_object *)object;
    struct shader_definition definition = shader->definition;

    if (!definition.name)
        return;
    definition.shader = definition.given;
    definition.source = NULL;

    const char *outcome = apply_settings(context, game_shader_named(definition.name), &definition);
    if (draws_alike(&definition, &shader->definition)) {
        free(definition.source);
        return;
    }
    log_line(LOG_INFO, "shader %s: %s", definition.name, outcome);
    ati_define_shader(context, shader, &definition);
}

bool kotor_adapt_shaders_again(struct context *context)
{
    return objects_visit(context, OBJECT_ATI_SHADER, adapt_again);
}
