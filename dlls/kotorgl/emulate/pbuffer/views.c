#include "emulate/pbuffer/views.h"

#include <stdlib.h>

#include "base/log.h"
#include "base/wgl_lock.h"
#include "emulate/pbuffer/images.h"
#include "emulate/pbuffer/pbuffer.h"
#include "emulate/pbuffer/transfer.h"
#include "state/context.h"
#include "state/drawables.h"
#include "state/errors.h"
#include "state/framebuffers.h"
#include "state/geometry/immediate.h"
#include "state/viewport.h"

static bool same_choice(struct image_choice a, struct image_choice b)
{
    return a.face == b.face && a.level == b.level;
}

static struct texture_image drawn_image(const struct pbuffer_storage *storage, int color,
                                        struct image_choice choice)
{
    if (!storage->layout.color.samples)
        return storage_image(storage, color, choice);
    return (struct texture_image){storage->sampled_colors[color].name, GL_TEXTURE_2D_MULTISAMPLE,
                                  0};
}

static bool attach_storage(struct context *context, struct pbuffer_view *view,
                           const struct pbuffer *pbuffer)
{
    const struct pbuffer_layout *layout = &pbuffer->layout;
    const struct texture_image depth = {
        view->storage->depth.name,
        layout->color.samples ? GL_TEXTURE_2D_MULTISAMPLE : GL_TEXTURE_2D, 0};

    internal_calls_begin(context);
    framebuffer_bind_internal(context, GL_DRAW_FRAMEBUFFER, view->surface.drawable.framebuffer);
    for (int i = 0; i < layout->buffer_count; i++)
        attach_image(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0 + i,
                     drawn_image(view->storage, i ^ pbuffer->front, pbuffer->choice));
    if (layout->depth_format)
        attach_image(GL_DRAW_FRAMEBUFFER, depth_attachment_of(layout->depth_format), depth);
    GLenum status = host.glCheckFramebufferStatus(GL_DRAW_FRAMEBUFFER);
    internal_calls_end();

    view->surface.size = (SIZE){level_size(layout->color.width, pbuffer->choice.level),
                                level_size(layout->color.height, pbuffer->choice.level)};
    view->choice = pbuffer->choice;
    view->front = pbuffer->front;
    view->attached = status == GL_FRAMEBUFFER_COMPLETE;
    if (!view->attached)
        LOG_ONCE(LOG_ERROR, "the driver cannot draw to a pbuffer of format %d (status %#x)",
                 pbuffer->format, status);
    return view->attached;
}

static bool update_view(struct context *context, struct pbuffer_view *view,
                        const struct pbuffer *pbuffer)
{
    struct pbuffer_storage *storage = view->storage;

    /* One multisampled buffer serves every face and level in turn. */
    if (!same_choice(storage->sampled_choice, pbuffer->choice)) {
        storage_resolve_in(context, storage, false);
        storage->sampled_choice = pbuffer->choice;
        storage_resolve_in(context, storage, true);
    }
    if (view->attached && view->front == pbuffer->front &&
        same_choice(view->choice, pbuffer->choice))
        return true;
    surface_note_change(&view->surface);
    framebuffers_mark_dirty(context);
    return attach_storage(context, view, pbuffer);
}

static void delete_view(struct context *context, struct pbuffer_view **link)
{
    struct pbuffer_view *view = *link;

    *link = view->next;
    surface_before_destroy(context, &view->surface);
    framebuffer_delete(context, &view->surface.drawable.framebuffer);
    free(view);
}

static void delete_views(struct context *context, void *first)
{
    while (*(struct pbuffer_view **)first)
        delete_view(context, first);
}

static struct context_part views_part = {.size = sizeof(struct pbuffer_view *),
                                         .destroy = delete_views};

static struct pbuffer_view *find_view(const struct context *context, uint32_t pbuffer_id)
{
    struct pbuffer_view **first = find_part(context, &views_part), *view = first ? *first : NULL;
    while (view && view->pbuffer_id != pbuffer_id)
        view = view->next;
    return view;
}

static struct pbuffer_view *create_view(struct context *context, struct pbuffer_storage *storage)
{
    const struct pbuffer_layout *layout = &storage->layout;
    struct pbuffer_view **first = obtain_part(context, &views_part);
    struct pbuffer_view *view = first ? malloc(sizeof *view) : NULL;
    if (!view)
        return NULL;

    *view = (struct pbuffer_view){
        .next = *first,
        .pbuffer_id = storage->pbuffer_id,
        .storage = storage,
        .surface = {.drawable = {.framebuffer = framebuffer_generate(),
                                 .double_buffered = layout->buffer_count == 2},
                    .samples = layout->color.samples,
                    .color_format = layout->color.format,
                    .depth_format = layout->depth_format},
    };
    drawable_forget_buffers(&view->surface.drawable);
    if (layout->believed_size.cx) {
        view->surface.drawable.scaling = (struct scaling){
            layout->believed_size, {0, 0, layout->color.width, layout->color.height}};
        viewport_start_scaling(context, layout->believed_size);
    }
    *first = view;
    return view;
}

struct surface *view_obtain(struct context *context, struct pbuffer *pbuffer)
{
    struct pbuffer_storage *storage = storage_obtain(context, pbuffer);
    if (!storage)
        return NULL;

    struct pbuffer_view *view = find_view(context, pbuffer->id);
    if (!view && !(view = create_view(context, storage)))
        return NULL;
    return update_view(context, view, pbuffer) ? &view->surface : NULL;
}

/* Any other context follows when it is next made current. */
void views_follow(struct pbuffer *pbuffer)
{
    struct context *context = usable_context();
    struct pbuffer_view *view = context ? find_view(context, pbuffer->id) : NULL;

    if (view)
        update_view(context, view, pbuffer);
}

void pbuffers_collect(struct context *context)
{
    for (struct pbuffer_view **link = find_part(context, &views_part); link && *link;) {
        if (pbuffer_by_id((*link)->pbuffer_id))
            link = &(*link)->next;
        else
            delete_view(context, link);
    }
    storages_collect(context);
}

struct pbuffer_view *drawn_view(const struct context *context)
{
    struct drawable *drawable = context->framebuffers.draw.drawable;

    return is_pbuffer(drawable) ? CONTAINING_RECORD(drawable, struct pbuffer_view, surface.drawable)
                                : NULL;
}

static void before_draw(struct context *context, struct surface *surface)
{
    if (!is_pbuffer(&surface->drawable))
        return;

    HOLD_WGL_LOCK();
    struct pbuffer_storage *storage = drawn_view(context)->storage;

    images_before_write(context, storage);
    transfer_note_write(pbuffer_by_id(storage->pbuffer_id), storage);
}

const struct surface_listener pbuffer_listener = {.before_draw = before_draw};
