#include "debug/pixels.h"

#include <stdlib.h>
#include <string.h>

#include "debug/asking.h"
#include "debug/files.h"
#include "frame/brightness.h"
#include "frame/overrides.h"
#include "frame/resolve.h"
#include "state/drawables.h"
#include "state/errors.h"

enum { MAX_PIXELS = 8192 * 4096, CHANNELS = 4, ALPHA = 3 };

static const struct {
    GLenum name;
    GLint neutral;
} packing[] = {
    {GL_PACK_ALIGNMENT, 4},   {GL_PACK_ROW_LENGTH, 0},   {GL_PACK_SKIP_ROWS, 0},
    {GL_PACK_SKIP_PIXELS, 0}, {GL_PACK_IMAGE_HEIGHT, 0}, {GL_PACK_SKIP_IMAGES, 0},
};

/* What the driver had before a read. */
struct packing {
    struct overrides overrides;
    GLint packing[COUNT_OF(packing)], buffer;
};

static struct pixels allocate(int64_t width, int64_t height)
{
    bool fits = width > 0 && height > 0 && width * height <= MAX_PIXELS;
    return (struct pixels){width, height, fits ? calloc(width * height, CHANNELS) : NULL};
}

static void begin_reading(struct context *context, struct packing *reading)
{
    *reading = (struct packing){0};
    internal_calls_begin(context);
    overrides_apply(context, &reading->overrides, OVERRIDE_TRANSFER);
    for (size_t i = 0; i < COUNT_OF(packing); i++) {
        host.glGetIntegerv(packing[i].name, &reading->packing[i]);
        host.glPixelStorei(packing[i].name, packing[i].neutral);
    }
    if (driver.pixel_buffers)
        host.glGetIntegerv(GL_PIXEL_PACK_BUFFER_BINDING, &reading->buffer);
    if (reading->buffer)
        host.glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
}

static void end_reading(const struct packing *reading, struct pixels *pixels)
{
    if (reading->buffer)
        host.glBindBuffer(GL_PIXEL_PACK_BUFFER, reading->buffer);
    for (size_t i = 0; i < COUNT_OF(packing); i++)
        host.glPixelStorei(packing[i].name, reading->packing[i]);
    overrides_undo(&reading->overrides);
    if (internal_calls_end())
        pixels_free(pixels);
}

struct pixels pixels_of_surface(struct context *context, struct surface *surface, GLenum buffer)
{
    const SIZE size = surface_draw_size(surface);
    struct packing reading;

    /* The driver can read only the window that the context reads. */
    if (surface->read_window != surface->window)
        return (struct pixels){0};
    struct pixels pixels = allocate(size.cx, size.cy);
    if (!pixels.bytes)
        return pixels;

    /* Gathered vertices have to be drawn first. */
    AS_PROGRAM(glFlush)();
    surface_note_change(surface);
    resolve_bind_for_reading(context, surface, buffer);
    begin_reading(context, &reading);
    host.glReadPixels(0, 0, size.cx, size.cy, GL_RGBA, GL_UNSIGNED_BYTE, pixels.bytes);
    /* Only the first of a run of draws tells the listeners, so assume that more will follow. */
    surface_note_change(surface);
    end_reading(&reading, &pixels);
    return pixels;
}

struct pixels pixels_of_target(struct context *context)
{
    struct framebuffer_state *state = &context->framebuffers;

    if (state->draw.object)
        return (struct pixels){0};
    if (!is_pbuffer(state->draw.drawable))
        brightness_restore_back_buffer(context, window_surface(context));
    return pixels_of_surface(context, surface_of(state->draw.drawable),
                             names_front_buffer(state->draw_buffers.names[0]) ? GL_FRONT : GL_BACK);
}

SIZE size_of_target(const struct context *context)
{
    return surface_draw_size(surface_of(context->framebuffers.draw.drawable));
}

struct pixels pixels_of_image(struct context *context, GLenum image_target, GLint level)
{
    GLint width = 0, height = 0, depth = 0;
    struct packing reading;

    begin_reading(context, &reading);
    host.glGetTexLevelParameteriv(image_target, level, GL_TEXTURE_WIDTH, &width);
    host.glGetTexLevelParameteriv(image_target, level, GL_TEXTURE_HEIGHT, &height);
    host.glGetTexLevelParameteriv(image_target, level, GL_TEXTURE_DEPTH, &depth);
    struct pixels pixels = allocate(width, (int64_t)height * depth);
    if (pixels.bytes)
        host.glGetTexImage(image_target, level, GL_RGBA, GL_UNSIGNED_BYTE, pixels.bytes);
    end_reading(&reading, &pixels);
    return pixels;
}

bool pixels_differ(const struct pixels *a, const struct pixels *b, struct box *box)
{
    const size_t row_size = a->width * CHANNELS;

    *box = (struct box){a->width, a->height, 0, 0};
    for (int y = 0; y < a->height; y++) {
        const uint8_t *row_a = a->bytes + y * row_size, *row_b = b->bytes + y * row_size;
        if (!memcmp(row_a, row_b, row_size))
            continue;

        int first = 0, last = row_size - 1, top = a->height - 1 - y;
        while (row_a[first] == row_b[first])
            first++;
        while (row_a[last] == row_b[last])
            last--;
        *box = (struct box){min(box->left, first / CHANNELS), min(box->top, top),
                            max(box->right, last / CHANNELS + 1), max(box->bottom, top + 1)};
    }
    return box->right;
}

uint8_t *pixels_from_top(const struct pixels *pixels, int first, int count)
{
    uint8_t *chosen = malloc(pixels->width * pixels->height * count), *to = chosen;

    for (int y = pixels->height - 1; chosen && y >= 0; y--) {
        const uint8_t *from = pixels->bytes + y * pixels->width * CHANNELS + first;
        for (int x = 0; x < pixels->width; x++, to += count)
            memcpy(to, from + x * CHANNELS, count);
    }
    return chosen;
}

static bool save_channels(const struct pixels *pixels, const char *name, int first, int count)
{
    uint8_t *chosen = pixels_from_top(pixels, first, count);
    bool is_saved = chosen && dump_save_png(name, chosen, pixels->width, pixels->height, count);
    free(chosen);
    return is_saved;
}

bool pixels_save_picture(const struct pixels *pixels, const char *name)
{
    return pixels->bytes && save_channels(pixels, dump_name("%s.png", name).text, 0, 3) &&
           save_channels(pixels, dump_name("%s-alpha.png", name).text, ALPHA, 1);
}

void pixels_free(struct pixels *pixels)
{
    free(pixels->bytes);
    pixels->bytes = NULL;
}
