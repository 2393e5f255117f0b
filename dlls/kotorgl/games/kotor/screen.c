#include "games/kotor/screen.h"

#include "api/state_table.h"
#include "frame/surface.h"
#include "state/context.h"
#include "state/quirks.h"
#include "state/texture_units.h"

/* The game has two. */
enum { MAX_SCREEN_COPIES = 8 };

struct screen {
    SIZE largest_viewport, size_at_viewport;
    struct screen_copy {
        bool is_used;
        uint32_t serial;
        SIZE size;
        uint32_t size_epoch; /* the share group's texture_epoch when the driver told the size */
    } copies[MAX_SCREEN_COPIES];
    unsigned next_copy;
};

static struct context_part screen_part = {.size = sizeof(struct screen)};

void screen_note_viewport(struct context *context)
{
    const SIZE viewport = {context->raster.viewport[2], context->raster.viewport[3]};
    struct screen *screen =
        is_on_window(&context->framebuffers.draw) ? obtain_part(context, &screen_part) : NULL;
    if (!screen)
        return;

    SIZE size = surface_believed_size(drawn_window(context)), *largest = &screen->largest_viewport;
    if (size.cx != screen->size_at_viewport.cx || size.cy != screen->size_at_viewport.cy)
        *largest = (SIZE){0};
    screen->size_at_viewport = size;
    *largest = (SIZE){max(largest->cx, viewport.cx), max(largest->cy, viewport.cy)};
}

SIZE believed_screen_size(const struct context *context)
{
    const struct screen *screen = find_part(context, &screen_part);
    return screen ? screen->largest_viewport : (SIZE){0};
}

/* The game copies the screen at the next power of two, and looks only at the window's part. */
static SIZE clip_copy(struct context *context, POINT from, SIZE size)
{
    const struct surface *surface = drawn_window(context);

    if (from.x || from.y || !is_on_window(&context->framebuffers.read) || !surface->read_window)
        return size;
    /* While a window is resized, the driver's buffers may keep the size that was drawn at. */
    const SIZE window = surface_believed_size(surface), drawn = believed_screen_size(context);
    return (SIZE){min(size.cx, max(window.cx, drawn.cx)), min(size.cy, max(window.cy, drawn.cy))};
}

static struct screen_copy *find_copy(const struct context *context, const struct texture *texture)
{
    struct screen *screen = find_part(context, &screen_part);

    for (int i = 0; screen && i < MAX_SCREEN_COPIES; i++) {
        if (screen->copies[i].is_used && screen->copies[i].serial == texture->object.own.serial)
            return &screen->copies[i];
    }
    return NULL;
}

static void note_texture_image(struct context *context, const struct texture *texture, bool is_copy)
{
    struct screen_copy *copy = find_copy(context, texture);

    is_copy = is_copy && !is_on_pbuffer(&context->framebuffers.read);
    if (copy)
        copy->is_used = is_copy;

    struct screen *screen = is_copy && !copy ? obtain_part(context, &screen_part) : NULL;
    if (screen)
        screen->copies[screen->next_copy++ % MAX_SCREEN_COPIES] =
            (struct screen_copy){.is_used = true, .serial = texture->object.own.serial};
}

SIZE screen_copy_size(struct context *context, const struct texture *texture)
{
    struct screen_copy *copy = find_copy(context, texture);
    GLint width = 0, height = 0;

    if (!copy)
        return (SIZE){0};
    if (copy->size_epoch != context->share_group->texture_epoch) {
        texture_bind_internal(context, 0, TARGET_2D, texture->shown.name);
        host.glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH, &width);
        host.glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_HEIGHT, &height);
        send_state(context, NEEDS_DRAW);
        copy->size = (SIZE){width, height};
        copy->size_epoch = context->share_group->texture_epoch;
    }
    return copy->size;
}

void kotor_screen_install(void)
{
    quirks.note_texture_image = note_texture_image;
    quirks.clip_copy = clip_copy;
}
