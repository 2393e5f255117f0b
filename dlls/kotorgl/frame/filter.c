#include "frame/filter.h"

#include <stdlib.h>
#include <string.h>

#include "frame/pass.h"
#include "state/enables.h"
#include "state/programs.h"
#include "state/texture_units.h"

/* One frame of the game's uses at most ten different programs. */
enum { CACHED_PROGRAMS = 24 };

struct filter_cache {
    struct cached_filter {
        struct filter_key key;
        struct driver_object program; /* 0 if the driver refused it */
    } entries[CACHED_PROGRAMS];
    unsigned next;
};

static void destroy_cache(struct context *context, void *data)
{
    struct filter_cache *cache = data;

    for (size_t i = 0; i < CACHED_PROGRAMS; i++)
        program_delete_internal(context, &cache->entries[i].program);
}

static struct context_part cache_part = {.size = sizeof(struct filter_cache),
                                         .destroy = destroy_cache};

static struct driver_object obtain_program(struct context *context, struct filter_key key)
{
    struct filter_cache *cache = obtain_part(context, &cache_part);

    for (size_t i = 0; cache && i < CACHED_PROGRAMS; i++) {
        if (!memcmp(&cache->entries[i].key, &key, sizeof key))
            return cache->entries[i].program;
    }
    char *text = cache ? filter_program_text(key) : NULL;
    if (!text)
        return (struct driver_object){0};

    struct cached_filter *entry = &cache->entries[cache->next++ % CACHED_PROGRAMS];
    program_delete_internal(context, &entry->program);
    *entry = (struct cached_filter){key, program_load(context, STAGE_FRAGMENT, text, "a filter")};
    free(text);
    return entry->program;
}

enum filter_kernel kernel_for_picture(struct area from, struct area to)
{
    return from.width < to.width && from.height <= to.height ? KERNEL_CUBIC : KERNEL_BOX;
}

/* How many source pixels the kernel can touch. */
static int count_taps(enum filter_kernel kernel, int from, int to)
{
    const int span = kernel == KERNEL_TRIANGLE ? 2 : 1;
    const bool ends_on_edges = from % (span * to) == 0;

    if (from == to)
        return 1;
    return kernel == KERNEL_CUBIC ? 4 : (span * from + to - 1) / to + !ends_on_edges;
}

static GLfloat radius_of(enum filter_kernel kernel, GLfloat step)
{
    return kernel == KERNEL_CUBIC ? 1.5f : kernel == KERNEL_BOX ? step / 2 : step;
}

static void send_parameters(struct context *context, const struct filter *filter)
{
    const struct area from = filter->from, to = filter->to;
    const SIZE filled = filter->filled.cx ? filter->filled : area_size(from);
    const GLfloat across = (GLfloat)from.width / to.width, up = (GLfloat)from.height / to.height;
    const GLfloat radius[] = {radius_of(filter->kernel, across), radius_of(filter->kernel, up)};
    const GLfloat values[FILTER_PARAMETER_COUNT][4] = {
        [FILTER_MAPPING] = {across, up, from.x - to.x * across, from.y - to.y * up},
        [FILTER_RADIUS] = {radius[0], radius[1], 1 / radius[0], 1 / radius[1]},
        [FILTER_SOURCE] = {from.x, from.y, from.x + filled.cx, from.y + filled.cy},
        [FILTER_TEXEL] = {1.0f / filter->texture_size.cx, 1.0f / filter->texture_size.cy},
        [FILTER_PICTURE] = {to.x, to.y, to.x + to.width, to.y + to.height},
    };

    for (unsigned i = 0; i < FILTER_PARAMETER_COUNT; i++)
        program_set_internal_parameter(context, i, values[i]);
}

/* Sends its parameters too. */
static struct driver_object prepare_program(struct context *context, const struct filter *filter)
{
    const int across = count_taps(filter->kernel, filter->from.width, filter->to.width);
    const int up = count_taps(filter->kernel, filter->from.height, filter->to.height);
    const bool has_bars = filter->bars.cx > filter->to.width || filter->bars.cy > filter->to.height;

    if (max(across, up) > MAX_FILTER_TAPS || across * up > MAX_FILTER_FETCHES)
        return (struct driver_object){0};
    send_parameters(context, filter);
    return obtain_program(context,
                          (struct filter_key){.kernel = filter->kernel,
                                              .taps = {across, up},
                                              .is_rounded = filter->bars.cx && across * up > 1,
                                              .has_ramp = filter->ramp,
                                              .has_bars = has_bars,
                                              .is_opaque = filter->is_opaque});
}

void filter_prepare(struct context *context, const struct filter *filter)
{
    prepare_program(context, filter);
    pass_prepare(context);
}

bool filter_bind(struct context *context, const struct filter *filter)
{
    const struct driver_object program = prepare_program(context, filter);

    if (!program.name)
        return false;
    texture_bind_internal(context, 0, TARGET_2D, filter->texture);
    program_bind_internal(context, STAGE_FRAGMENT, program);
    enables_send_one(context, CAP_FRAGMENT_PROGRAM, true);
    return true;
}

bool filter_draw(struct context *context, const char *name, const struct filter *filter,
                 struct driver_object framebuffer)
{
    const struct pass pass = {.name = name,
                              .framebuffer = framebuffer,
                              .size = filter->bars.cx ? filter->bars : area_size(filter->to),
                              .program = prepare_program(context, filter),
                              .textures = {filter->texture, filter->ramp},
                              .forces_nearest = filter->forces_nearest};

    return pass.program.name && pass_draw(context, &pass);
}
