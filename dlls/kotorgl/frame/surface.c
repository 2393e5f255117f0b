#include "frame/surface.h"

#include "state/context.h"
#include "state/framebuffers.h"
#include "state/quirks.h"

static const struct surface_listener *const *listeners;

#define TELL_LISTENERS(event, ...)                                                \
    for (const struct surface_listener *const *next = listeners; *next; next++) { \
        if ((*next)->event)                                                       \
            (*next)->event(__VA_ARGS__);                                          \
    }

void surfaces_set_listeners(const struct surface_listener *const *list)
{
    listeners = list;
}

static void destroy_window_surface(struct context *context, void *surface)
{
    surface_before_destroy(context, surface);
}

/* Every context has it first, so it is destroyed last. */
static struct context_part window_part = {.size = sizeof(struct surface),
                                          .destroy = destroy_window_surface};

struct surface *window_surface_create(struct context *context)
{
    struct framebuffer_state *state = &context->framebuffers;
    struct surface *surface = obtain_part(context, &window_part);

    if (!surface)
        return NULL;
    state->window = state->drawn_window = &surface->drawable;
    state->draw.drawable = state->read.drawable = state->window;
    return surface;
}

SIZE window_size(HWND window)
{
    RECT area = {0};
    GetClientRect(window, &area);
    return (SIZE){area.right, area.bottom};
}

SIZE surface_draw_size(const struct surface *surface)
{
    return is_framebuffer_object(&surface->drawable) ? surface->size : window_size(surface->window);
}

SIZE surface_read_size(const struct surface *surface)
{
    return is_framebuffer_object(&surface->drawable) ? surface->size
                                                     : window_size(surface->read_window);
}

SIZE surface_believed_size(const struct surface *surface)
{
    return is_scaled(&surface->drawable) ? surface->drawable.scaling.size
                                         : surface_read_size(surface);
}

void surfaces_make_current(struct context *context, struct surface *draw, struct surface *read)
{
    framebuffers_set_drawables(context, &draw->drawable, &read->drawable);
    /* Another context may have drawn there. */
    surface_note_change(draw);
    surface_note_change(read);
}

/* NULL while the program has a framebuffer of its own bound. */
static struct surface *bound_surface(const struct framebuffer_binding *binding)
{
    return binding->object ? NULL : surface_of(binding->drawable);
}

static void tell_of_read(struct context *context, struct surface *surface, enum reading reading)
{
    for (const struct surface_listener *const *next = listeners; surface && *next; next++) {
        if ((*next)->before_read && (*next)->before_read(context, surface, reading))
            return;
    }
}

void surfaces_before_clear(struct context *context, GLbitfield mask)
{
    struct surface *surface = bound_surface(&context->framebuffers.draw);

    if (surface)
        TELL_LISTENERS(before_clear, context, surface, mask)
}

void surfaces_before_write(struct context *context)
{
    struct surface *surface = bound_surface(&context->framebuffers.draw);

    tell_of_read(context, bound_surface(&context->framebuffers.read), READING_BY_BLIT);
    if (surface)
        TELL_LISTENERS(before_draw, context, surface)
}

void surfaces_note_write(struct context *context)
{
    /* Even under a framebuffer of the program's, since a call can name framebuffer 0. */
    surface_note_change(surface_of(context->framebuffers.draw.drawable));
    mark_dirty(context, GROUPS_OF_READING);
    mark_clean(context, GROUP_WRITE);
}

void surfaces_before_read(struct context *context, enum reading reading)
{
    framebuffers_send_read(context);
    tell_of_read(context, bound_surface(&context->framebuffers.read), reading);
    mark_dirty(context, GROUP_WRITE);
    mark_clean(context, reading == READING_COLOR ? GROUP_READ_COLOR : GROUP_READ_DEPTH);
}

void surfaces_before_swap(struct context *context)
{
    if (quirks.end_frame)
        quirks.end_frame(context);
    TELL_LISTENERS(before_swap, context, window_surface(context))
    surface_note_change(window_surface(context));
    framebuffers_mark_dirty(context);
}

bool surfaces_need_swaps(void)
{
    for (const struct surface_listener *const *next = listeners; *next; next++) {
        if ((*next)->needs_swaps && (*next)->needs_swaps())
            return true;
    }
    return false;
}

void surfaces_before_leave(struct context *context)
{
    TELL_LISTENERS(before_leave, context, window_surface(context))
}

void surface_before_destroy(struct context *context, struct surface *surface)
{
    TELL_LISTENERS(before_destroy, context, surface)
}
