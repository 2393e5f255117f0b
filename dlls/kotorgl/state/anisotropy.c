#include "state/anisotropy.h"

#include "base/log.h"
#include "base/settings.h"
#include "state/geometry/immediate.h"
#include "state/texture_units.h"

/* 0 gives the program its own value back. */
static void force(struct context *context, GLuint unit, struct texture *texture, int anisotropy)
{
    if (texture->forced_anisotropy == anisotropy)
        return;
    texture->forced_anisotropy = anisotropy;
    texture_bind_internal(context, unit, TARGET_2D, texture->object.own.name);
    host.glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT,
                         anisotropy ? anisotropy : max(texture->own_anisotropy, 1));
}

void anisotropy_send(struct context *context)
{
    struct texture_state *textures = &context->textures;

    if (settings.anisotropy == SETTING_GAME && !textures->has_forced_anisotropy)
        return;
    textures->has_forced_anisotropy = true;
    if (settings.anisotropy > max(driver.anisotropy, 1))
        LOG_ONCE(LOG_WARN, "the driver's anisotropy goes up to %d", max(driver.anisotropy, 1));

    const int wanted = context->draws_interface || settings.anisotropy == SETTING_GAME
                           ? 0
                           : min(settings.anisotropy, driver.anisotropy);
    for (GLuint unit = 0; unit < textures->units_in_use; unit++) {
        struct texture *texture = textures->units[unit].bound[TARGET_2D];
        if (texture && !texture->bound_image)
            force(context, unit, texture, texture->samples_one_level ? 0 : wanted);
    }
}

void anisotropy_withdraw(struct context *context, GLenum target)
{
    struct texture *texture = bound_texture(context, context->textures.active, TARGET_2D);

    if (target != GL_TEXTURE_2D || !texture->forced_anisotropy || !executes_now(context))
        return;
    flush_vertices(context);
    force(context, context->textures.active, texture, 0);
}
