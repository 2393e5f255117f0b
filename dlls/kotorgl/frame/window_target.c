#include "frame/window_target.h"

#include <string.h>

#include "base/log.h"
#include "base/notice.h"
#include "base/settings.h"
#include "frame/filter.h"
#include "frame/pass.h"
#include "frame/ramp_texture.h"
#include "frame/render_target.h"
#include "frame/resolve.h"
#include "frame/virtual_window.h"
#include "state/drawables.h"
#include "state/errors.h"
#include "state/framebuffers.h"
#include "state/viewport.h"

enum { FULL_SCALE = 100, SMALLEST_SCALE = 50, SCALE_STEP = 25 };

struct request {
    SIZE mode, screen;
    int scale, samples;
};

struct window_target {
    HWND window;
    struct request wanted, granted;
    bool is_too_large, shows_wide;
    struct render_target storage;
    struct surface surface;
};

static volatile bool is_in_use;

static void destroy_target(struct context *context, void *data)
{
    struct window_target *target = data;

    surface_before_destroy(context, &target->surface);
    render_target_delete(context, &target->storage);
}

static struct context_part target_part = {.size = sizeof(struct window_target),
                                          .destroy = destroy_target};

static struct area picture_in(SIZE mode, SIZE whole)
{
    const RECT picture = fit_rectangle(mode, whole);

    return (struct area){picture.left, whole.cy - picture.bottom, picture.right - picture.left,
                         picture.bottom - picture.top};
}

static struct scaling scaling_of(SIZE mode, SIZE whole)
{
    return sizes_are_equal(mode, whole) ? (struct scaling){0}
                                        : (struct scaling){mode, picture_in(mode, whole)};
}

static struct request find_request(const struct surface *window)
{
    struct window_layout layout;

    if (!virtual_window_find(window->window, &layout))
        layout.mode = layout.screen = window_size(window->window);
    return (struct request){layout.mode, layout.screen, settings.render_scale,
                            settings.antialiasing == SETTING_GAME ? window->samples
                                                                  : settings.antialiasing};
}

static bool is_windows_own(const struct request *request, const struct surface *window)
{
    return sizes_are_equal(request->mode, request->screen) && request->scale == FULL_SCALE &&
           request->samples == window->samples;
}

/* Supersampling is given up first, then anti-aliasing, and then the screen's own resolution. */
static bool step_down(struct request *request)
{
    if (request->scale > FULL_SCALE)
        request->scale = max(request->scale - SCALE_STEP, FULL_SCALE);
    else if (request->samples)
        request->samples = request->samples > 2 ? request->samples / 2 : 0;
    else if (request->scale > SMALLEST_SCALE)
        request->scale = max(request->scale - SCALE_STEP, SMALLEST_SCALE);
    else
        return false;
    return true;
}

static bool reserve_storage(struct context *context, struct window_target *target)
{
    const struct surface *window = window_surface(context);
    const struct request *request = &target->granted;
    const SIZE size = {max(MulDiv(request->screen.cx, request->scale, FULL_SCALE), 1),
                       max(MulDiv(request->screen.cy, request->scale, FULL_SCALE), 1)};

    return max(size.cx, size.cy) <= driver.texture_size &&
           !render_target_reserve_multisampled(
               context, &target->storage, size,
               window->color_format ? window->color_format : GL_RGBA8,
               window->stencil_bits ? GL_DEPTH24_STENCIL8 : window->depth_format, request->samples);
}

static void report_shortfall(const struct window_target *target)
{
    /* The game makes a new context around every movie. */
    static int reported[4];
    const struct request *wanted = &target->wanted, *granted = &target->granted;
    const int shortfall[] = {wanted->scale, wanted->samples, granted->scale, granted->samples};

    if (!memcmp(reported, shortfall, sizeof reported))
        return;
    memcpy(reported, shortfall, sizeof reported);
    log_line(LOG_WARN,
             "the driver cannot draw %ldx%ld pixels at a render scale of %d with %d samples; using "
             "a scale of %d with %d samples",
             wanted->screen.cx, wanted->screen.cy, wanted->scale, wanted->samples, granted->scale,
             granted->samples);
    notice_post("Render scale %d and %d samples are too much for this driver: using %d and %d",
                wanted->scale, wanted->samples, granted->scale, granted->samples);
}

/* Leaves the storage empty if the window itself has to be drawn to. */
static void find_storage(struct context *context, struct window_target *target)
{
    const struct surface *window = window_surface(context);
    const bool can_redirect = driver.framebuffers && window->drawable.double_buffered;
    struct request *request = &target->granted;

    destroy_target(context, target);
    /* A driver's limit on samples is no reason to give up any of the scale. */
    while (request->samples > driver.texture_samples && request->samples != window->samples)
        request->samples /= 2;
    while (!is_windows_own(request, window) &&
           !(can_redirect && reserve_storage(context, target))) {
        if (!step_down(request)) {
            request->scale = FULL_SCALE;
            request->samples = window->samples;
            LOG_ONCE(LOG_WARN, "the layer can have no target of its own, and draws to the window");
            break;
        }
    }
    if (memcmp(request, &target->wanted, sizeof *request) != 0)
        report_shortfall(target);
}

static void describe_surface(struct window_target *target, const struct surface *window)
{
    const struct render_target *storage = &target->storage;

    target->surface = (struct surface){
        .drawable = {.framebuffer = storage->framebuffer,
                     .is_window = true,
                     .double_buffered = true,
                     .forces_multisampling = settings.antialiasing > 0,
                     .scaling = scaling_of(target->granted.mode, storage->size)},
        .samples = storage->samples,
        .color_format = storage->color_format,
        .depth_format = storage->depth_format,
        .size = storage->size,
        .color_texture = storage->samples ? 0 : storage->color.name,
        .window = window->window,
        .read_window = window->window,
    };
    drawable_forget_buffers(&target->surface.drawable);
}

static void put_in_place(struct context *context, struct window_target *target)
{
    struct surface *window = window_surface(context);
    const struct request *request = &target->granted;
    const bool has_storage = target->storage.size.cx;
    const struct area picture = picture_in(request->mode, target->storage.size);

    /* With no storage, the picture at least lies where the pointer expects it. */
    window->drawable.scaling =
        has_storage ? (struct scaling){0} : scaling_of(request->mode, request->screen);
    if (has_storage)
        describe_surface(target, window);
    framebuffers_set_drawn_window(context,
                                  has_storage ? &target->surface.drawable : &window->drawable);
    if (is_scaled(context->framebuffers.drawn_window))
        viewport_start_scaling(context, request->mode);
    if (has_storage) {
        is_in_use = true;
        log_line(LOG_INFO, "the picture: %ldx%ld, drawn at %dx%d with %d samples, in %ldx%ld",
                 request->mode.cx, request->mode.cy, picture.width, picture.height,
                 request->samples, request->screen.cx, request->screen.cy);
    }
}

static void update(struct context *context, struct surface *window)
{
    struct window_target *target = find_part(context, &target_part);
    struct request wanted = find_request(window);

    if (window->read_window != window->window)
        wanted = (struct request){wanted.screen, wanted.screen, FULL_SCALE, window->samples};
    /* A window that is minimised keeps what it had. */
    if (wanted.screen.cx <= 0 || wanted.screen.cy <= 0 ||
        (!target &&
         (is_windows_own(&wanted, window) || !(target = obtain_part(context, &target_part)))))
        return;

    const bool is_too_large = target->is_too_large;
    target->window = window->window;
    target->is_too_large = false;
    if (memcmp(&wanted, &target->wanted, sizeof wanted) != 0)
        target->granted = target->wanted = wanted;
    else if (!is_too_large || !step_down(&target->granted))
        return;
    find_storage(context, target);
    put_in_place(context, target);
}

void window_target_follow(struct context *context)
{
    const struct window_target *target = find_part(context, &target_part);
    struct surface *window = window_surface(context);

    if (!target || target->window != window->window)
        update(context, window);
}

void window_target_step_down(struct context *context)
{
    struct window_target *target = find_part(context, &target_part);

    if (target)
        target->is_too_large = true;
}

/* NULL while the program draws to the window itself. */
static struct window_target *target_in_use(const struct context *context)
{
    return drawn_window(context) == window_surface(context) ? NULL
                                                            : find_part(context, &target_part);
}

SIZE window_target_enlarge(const struct context *context, SIZE size)
{
    const struct window_target *target = target_in_use(context);

    return target && sizes_are_equal(size, target->granted.mode)
               ? area_size(picture_in(size, target->storage.size))
               : size;
}

SIZE window_target_wide_size(const struct context *context)
{
    const struct window_target *target = target_in_use(context);

    return target && picture_in(target->granted.mode, target->granted.screen).x
               ? target->granted.screen
               : (SIZE){0};
}

static struct area part_of(SIZE whole, const struct window_target *target, bool is_wide)
{
    return is_wide ? area_of_size(whole) : picture_in(target->granted.mode, whole);
}

void window_target_draw_wide(struct context *context, bool is_wide)
{
    struct window_target *target = target_in_use(context);

    if (!target || !is_scaled(&target->surface.drawable))
        return;

    struct area *area = &target->surface.drawable.scaling.area;
    const struct area part = part_of(target->storage.size, target, is_wide);
    if (part.width == area->width)
        return;
    *area = part;
    mark_dirty(context, GROUP_VIEWPORT | GROUPS_OF_READING);
}

void window_target_show_wide(struct context *context, bool is_wide)
{
    struct window_target *target = find_part(context, &target_part);

    if (target)
        target->shows_wide = is_wide;
}

/* Any picture is better than none. */
static void blit_to_window(struct context *context, struct window_target *target)
{
    const SIZE from = target->storage.size, to = target->granted.screen;
    struct overrides overrides;

    LOG_ONCE(LOG_ERROR, "the picture is shown with no filter and no ramp, because the driver "
                        "refuses their program");
    internal_calls_begin(context);
    resolve_bind_for_reading(context, &target->surface, GL_BACK);
    pass_bind_framebuffer(context, (struct driver_object){0});
    pass_begin(context, &overrides, OVERRIDE_BLITS);
    host.glBlitFramebuffer(0, 0, from.cx, from.cy, 0, 0, to.cx, to.cy, GL_COLOR_BUFFER_BIT,
                           GL_LINEAR);
    pass_end(context, &overrides);
    internal_calls_end();
}

static void present(struct context *context, struct surface *window)
{
    struct window_target *target = target_in_use(context);

    (void)window;
    picture_is_wide = target && target->shows_wide;
    if (!target || context->queries.is_in_feedback_or_selection)
        return;

    const struct area from = part_of(target->storage.size, target, target->shows_wide);
    const struct area to = part_of(target->granted.screen, target, target->shows_wide);
    const struct filter filter = {
        .kernel = kernel_for_picture(from, to),
        .texture = resolve_texture(context, &target->surface, GL_BACK),
        .texture_size = target->storage.size,
        .from = from,
        .to = to,
        .bars = target->granted.screen,
        .ramp = ramp_texture(context),
        .is_opaque = true,
    };
    if (!filter.texture)
        target->is_too_large = true;
    else if (!filter_draw(context, "present", &filter, (struct driver_object){0}))
        blit_to_window(context, target);
}

static bool has_any_target(void)
{
    return is_in_use;
}

const struct surface_listener present_listener = {.before_swap = present,
                                                  .needs_swaps = has_any_target};
const struct surface_listener window_target_listener = {.before_swap = update};
