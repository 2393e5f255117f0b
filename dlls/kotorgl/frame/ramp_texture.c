#include "frame/ramp_texture.h"

#include "base/log.h"
#include "frame/internal_textures.h"
#include "frame/overrides.h"
#include "frame/ramp.h"
#include "state/errors.h"
#include "state/texture_units.h"

struct uploaded_ramp {
    struct driver_object texture;
    uint32_t version;
};

static void delete_texture(struct context *context, void *ramp)
{
    internal_texture_delete(context, &((struct uploaded_ramp *)ramp)->texture);
}

static struct context_part ramp_part = {.size = sizeof(struct uploaded_ramp),
                                        .destroy = delete_texture};

static GLenum upload(struct context *context, struct uploaded_ramp *ramp)
{
    const struct texture_shape shape = {TARGET_2D, GL_RGBA8, RAMP_LENGTH, 1, 1, 0};
    struct overrides overrides;
    struct ramp_table table;

    internal_calls_begin(context);
    if (!ramp->texture.name)
        ramp->texture = internal_texture_create(context, &shape);
    ramp->version = ramp_copy(&table);
    texture_bind_internal(context, 0, TARGET_2D, ramp->texture.name);
    overrides_apply(context, &overrides, OVERRIDE_UPLOADS | OVERRIDE_TRANSFER);
    host.glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, RAMP_LENGTH, 1, GL_RGBA, GL_UNSIGNED_BYTE, &table);
    overrides_undo(&overrides);

    const GLenum error = internal_calls_end();
    if (error) {
        internal_texture_delete(context, &ramp->texture);
        ramp->version = 0;
    }
    return error;
}

GLuint ramp_texture(struct context *context)
{
    if (ramp_is_neutral())
        return 0;

    struct uploaded_ramp *ramp = obtain_part(context, &ramp_part);
    const GLenum error = !ramp                             ? GL_OUT_OF_MEMORY
                         : ramp->version == ramp_version() ? GL_NO_ERROR
                                                           : upload(context, ramp);
    if (!error)
        return ramp->texture.name;
    LOG_ONCE(LOG_ERROR, "no brightness, because the ramp cannot be uploaded (error %#x)", error);
    return 0;
}
