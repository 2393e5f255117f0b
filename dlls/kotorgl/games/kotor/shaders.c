#include "games/kotor/shaders.h"

#include <string.h>

#include "base/log.h"
#include "base/settings.h"
#include "games/kotor/geforce.h"
#include "games/kotor/record/keeper.h"
#include "games/kotor/replacement.h"

static uint32_t disabled_shaders;

static void disable(const char *name)
{
    const enum game_shader shader = game_shader_named(name);

    if (shader != GAME_SHADER_UNKNOWN)
        disabled_shaders |= 1u << shader;
    else
        log_line(LOG_WARN, "disable_shaders: there is no shader \"%s\"; the shaders are %s", name,
                 game_shader_names().text);
}

void kotor_shaders_read_settings(void)
{
    struct settings copy = settings;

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

void kotor_adapt_shader(struct context *context, struct shader_definition *definition)
{
    keeper_note_shader(&definition->shader);

    enum game_shader shader = recognize_shader(&definition->shader);
    if (shader == GAME_SHADER_UNKNOWN) {
        log_line(LOG_INFO, "shader %u: unknown, and translated as it stands",
                 ati_state(context)->bound->object.name);
        return;
    }
    definition->name = game_shader_name(shader);
    for (unsigned unit = 0; unit < ATI_REGISTER_COUNT; unit++)
        definition->usual_variant.targets[unit] = game_shader_target(shader, unit);

    const char *outcome = "as the game wrote it";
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
    log_line(LOG_INFO, "shader %s: %s", definition->name, outcome);
}
