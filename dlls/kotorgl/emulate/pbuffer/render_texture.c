/* WGL_ARB_render_texture. */
#include "base/wgl_lock.h"
#include "emulate/pbuffer/images.h"
#include "emulate/pbuffer/pbuffer.h"
#include "emulate/pbuffer/transfer.h"
#include "emulate/pbuffer/views.h"
#include "state/context.h"
#include "state/geometry/immediate.h"
#include "state/texture_units.h"

/* Which colour texture holds the buffer; -1 after setting the last error. */
static int find_color(const struct pbuffer *pbuffer, int buffer)
{
    int position = buffer == WGL_FRONT_LEFT_ARB  ? FRONT_BUFFER
                   : buffer == WGL_BACK_LEFT_ARB ? BACK_BUFFER
                                                 : BUFFER_COUNT;
    if (!pbuffer)
        return -1;
    if (position >= pbuffer->layout.buffer_count)
        SetLastError(ERROR_INVALID_DATA);
    else if (pbuffer->texture_format == WGL_NO_TEXTURE_ARB)
        SetLastError(ERROR_INVALID_OPERATION);
    else
        return position ^ pbuffer->front;
    return -1;
}

static GLenum texture_format_of(const struct pbuffer *pbuffer)
{
    GLenum format = pbuffer->layout.color.format;

    if (pbuffer->texture_format == WGL_TEXTURE_RGBA_ARB)
        return format;
    return format == GL_RGBA8      ? GL_RGB8
           : format == GL_RGB10_A2 ? GL_RGB10
           : format == GL_RGBA16F  ? GL_RGB16F
                                   : format;
}

BOOL handle_wglBindTexImageARB(HPBUFFERARB handle, int buffer)
{
    HOLD_WGL_LOCK();
    struct pbuffer *pbuffer = pbuffer_of_handle(handle);
    int color = find_color(pbuffer, buffer);
    if (color < 0)
        return FALSE;
    struct context *context = usable_context();
    if (!context)
        return TRUE;

    struct texture *texture =
        bound_texture(context, context->textures.active, pbuffer->layout.color.target);
    /* The specification refuses any second bind, but the game binds once for each unit. */
    const struct pbuffer_image *bound = find_bound_image(pbuffer, color);
    if (bound && bound->texture != texture)
        return fail(ERROR_INVALID_OPERATION);

    struct pbuffer_storage *storage = storage_obtain(context, pbuffer);
    if (!storage)
        return fail(ERROR_NO_SYSTEM_RESOURCES);
    storage->images[color].storage = storage;
    image_bind(context, &storage->images[color], texture, texture_format_of(pbuffer));
    if (drawn_view(context) && drawn_view(context)->storage == storage)
        host.glFlush();
    return TRUE;
}

BOOL handle_wglReleaseTexImageARB(HPBUFFERARB handle, int buffer)
{
    HOLD_WGL_LOCK();
    const struct pbuffer *pbuffer = pbuffer_of_handle(handle);
    int color = find_color(pbuffer, buffer);
    if (color < 0)
        return FALSE;

    struct pbuffer_image *image = find_bound_image(pbuffer, color);
    if (!image)
        return TRUE;
    image->base.released = true;
    if (current_context())
        mark_dirty(current_context(), GROUP_WRITE);

    struct context *context = usable_context();
    if (context && context->share_group == image->storage->share_group &&
        pbuffer_is_drawn_by_another_thread(pbuffer)) {
        images_before_write(context, image->storage);
        host.glFlush();
    }
    return TRUE;
}
