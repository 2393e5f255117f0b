#include "emulate/pbuffer/calls.h"

#include "base/wgl_lock.h"
#include "emulate/pbuffer/formats.h"
#include "emulate/pbuffer/images.h"
#include "emulate/pbuffer/views.h"
#include "frame/window_target.h"
#include "state/geometry/immediate.h"

void (*pbuffer_adapter)(struct pbuffer *pbuffer);

void pbuffers_adapt_again(struct context *context)
{
    HOLD_WGL_LOCK();

    for (struct pbuffer *pbuffer = first_pbuffer(); pbuffer; pbuffer = pbuffer->next) {
        struct pbuffer adapted = *pbuffer;
        adapted.layout.color.format = pbuffer->asked_format;
        if (pbuffer_adapter)
            pbuffer_adapter(&adapted);
        if (adapted.layout.color.format != pbuffer->layout.color.format)
            storage_change_format(context, pbuffer, adapted.layout.color.format);
    }
}

void pbuffer_swap(struct pbuffer *pbuffer)
{
    if (pbuffer->layout.buffer_count == 1 || pbuffer_is_bound(pbuffer))
        return;
    pbuffer->front = !pbuffer->front;
    views_follow(pbuffer);
}

static bool read_attributes(struct pbuffer *pbuffer, const int *list, bool *largest)
{
    pbuffer->texture_format = pbuffer->texture_target = WGL_NO_TEXTURE_ARB;
    for (; list && list[0]; list += 2) {
        if (list[0] == WGL_PBUFFER_LARGEST_ARB)
            *largest = list[1];
        else if (list[0] == WGL_TEXTURE_FORMAT_ARB)
            pbuffer->texture_format = list[1];
        else if (list[0] == WGL_TEXTURE_TARGET_ARB)
            pbuffer->texture_target = list[1];
        else if (list[0] == WGL_MIPMAP_TEXTURE_ARB)
            pbuffer->mipmapped = list[1] != 0;
        else
            return false;
    }
    if (pbuffer->texture_format == WGL_NO_TEXTURE_ARB)
        return pbuffer->texture_target == WGL_NO_TEXTURE_ARB;
    return (pbuffer->texture_format == WGL_TEXTURE_RGB_ARB ||
            pbuffer->texture_format == WGL_TEXTURE_RGBA_ARB) &&
           pbuffer->texture_target >= WGL_TEXTURE_CUBE_MAP_ARB &&
           pbuffer->texture_target <= WGL_TEXTURE_2D_ARB;
}

static GLint longest_side(const struct texture_shape *shape)
{
    return shape->target == TARGET_CUBE ? driver.cube_map_size : max_pbuffer_side();
}

static bool fits(const struct texture_shape *shape)
{
    return max(shape->width, shape->height) <= longest_side(shape) &&
           (int64_t)shape->width * shape->height * shape_faces(shape) <= MAX_PBUFFER_PIXELS;
}

static void shrink_to_fit(struct texture_shape *shape, bool is_texture)
{
    if (!is_texture) {
        shape->width = min(shape->width, longest_side(shape));
        shape->height = min(shape->height, longest_side(shape));
    }
    /* Halving both sides keeps the aspect ratio, and a power of two. */
    while (!fits(shape)) {
        shape->width = level_size(shape->width, 1);
        shape->height = level_size(shape->height, 1);
    }
}

/* Returns the error, if any. */
static DWORD choose_shape(struct pbuffer *pbuffer, int width, int height, bool largest)
{
    struct texture_shape *shape = &pbuffer->layout.color;
    bool is_texture = pbuffer->texture_format != WGL_NO_TEXTURE_ARB;

    shape->target = pbuffer->texture_target == WGL_TEXTURE_CUBE_MAP_ARB ? TARGET_CUBE
                    : pbuffer->texture_target == WGL_TEXTURE_1D_ARB     ? TARGET_1D
                                                                        : TARGET_2D;
    if (width <= 0 || height <= 0 || (shape->target == TARGET_CUBE && width != height) ||
        (shape->target == TARGET_1D && height != 1))
        return ERROR_INVALID_DATA;

    shape->width = width;
    shape->height = height;
    if (largest)
        shrink_to_fit(shape, is_texture);
    if (!fits(shape)) {
        bool too_long = max(width, height) > longest_side(shape);
        return is_texture && too_long ? ERROR_INVALID_DATA : ERROR_NO_SYSTEM_RESOURCES;
    }
    shape->levels = 1;
    while (is_texture && pbuffer->mipmapped && max(shape->width, shape->height) >> shape->levels)
        shape->levels++;
    return ERROR_SUCCESS;
}

static DWORD describe_pbuffer(struct pbuffer *pbuffer, int width, int height, const int *attributes)
{
    const struct pixel_format *format = format_at(pbuffer->format);
    struct pbuffer_layout *layout = &pbuffer->layout;
    bool largest = false;

    if (!format || !format_value(format, WGL_DRAW_TO_PBUFFER_ARB))
        return ERROR_INVALID_PIXEL_FORMAT;
    if (!read_attributes(pbuffer, attributes, &largest))
        return ERROR_INVALID_DATA;
    layout->color.format = color_format_of(format_value(format, WGL_RED_BITS_ARB),
                                           format_value(format, WGL_ALPHA_BITS_ARB));
    layout->color.samples = format_value(format, WGL_SAMPLES_ARB);
    layout->depth_format = depth_format_of(format_value(format, WGL_DEPTH_BITS_ARB),
                                           format_value(format, WGL_STENCIL_BITS_ARB));
    layout->buffer_count = 1 + format_value(format, WGL_DOUBLE_BUFFER_ARB);
    return choose_shape(pbuffer, width, height, largest);
}

/* One of the screen's size will hold the whole picture, and so is scaled with it. */
static void scale_with_window(struct pbuffer_layout *layout)
{
    const struct context *context = current_context();
    const SIZE size = {layout->color.width, layout->color.height};
    const SIZE real_size = context ? window_target_enlarge(context, size) : size;
    struct texture_shape shape = layout->color;

    shape.width = real_size.cx;
    shape.height = real_size.cy;
    if (shape.target == TARGET_2D && shape.levels == 1 && fits(&shape) &&
        !sizes_are_equal(size, real_size)) {
        layout->color = shape;
        layout->believed_size = size;
    }
}

HPBUFFERARB handle_wglCreatePbufferARB(HDC dc, int format, int width, int height,
                                       const int *attributes)
{
    struct pbuffer described = {.format = format};

    HOLD_WGL_LOCK();
    if (!formats_load(dc))
        return NULL;
    DWORD error = describe_pbuffer(&described, width, height, attributes);
    if (error) {
        SetLastError(error);
        return NULL;
    }
    described.asked_format = described.layout.color.format;
    if (pbuffer_adapter)
        pbuffer_adapter(&described);
    scale_with_window(&described.layout);
    const struct pbuffer *pbuffer = pbuffer_create(&described);
    if (!pbuffer) {
        SetLastError(ERROR_NO_SYSTEM_RESOURCES);
        return NULL;
    }
    return (HPBUFFERARB)(uintptr_t)pbuffer->id;
}

BOOL handle_wglDestroyPbufferARB(HPBUFFERARB handle)
{
    HOLD_WGL_LOCK();
    struct pbuffer *pbuffer = pbuffer_of_handle(handle);
    if (!pbuffer)
        return FALSE;
    pbuffer_destroy(pbuffer);
    if (usable_context())
        pbuffers_collect(usable_context());
    return TRUE;
}

HDC handle_wglGetPbufferDCARB(HPBUFFERARB handle)
{
    HOLD_WGL_LOCK();
    struct pbuffer *pbuffer = pbuffer_of_handle(handle);
    if (!pbuffer)
        return NULL;
    pbuffer->dc_count++;
    return pbuffer->dc;
}

int handle_wglReleasePbufferDCARB(HPBUFFERARB handle, HDC dc)
{
    HOLD_WGL_LOCK();
    struct pbuffer *pbuffer = pbuffer_of_handle(handle);
    if (!pbuffer)
        return FALSE;
    if (!pbuffer->dc_count || dc != pbuffer->dc)
        return fail(ERROR_DC_NOT_FOUND);
    pbuffer->dc_count--;
    return TRUE;
}

BOOL handle_wglQueryPbufferARB(HPBUFFERARB handle, int attribute, int *value)
{
    HOLD_WGL_LOCK();
    const struct pbuffer *pbuffer = pbuffer_of_handle(handle);
    if (!pbuffer)
        return FALSE;

    const SIZE believed = pbuffer->layout.believed_size;
    const int answers[][2] = {
        {WGL_PBUFFER_WIDTH_ARB, believed.cx ? believed.cx : pbuffer->layout.color.width},
        {WGL_PBUFFER_HEIGHT_ARB, believed.cy ? believed.cy : pbuffer->layout.color.height},
        {WGL_PBUFFER_LOST_ARB, FALSE},
        {WGL_TEXTURE_FORMAT_ARB, pbuffer->texture_format},
        {WGL_TEXTURE_TARGET_ARB, pbuffer->texture_target},
        {WGL_MIPMAP_TEXTURE_ARB, pbuffer->mipmapped},
        {WGL_MIPMAP_LEVEL_ARB, pbuffer->choice.level},
        {WGL_CUBE_MAP_FACE_ARB, WGL_TEXTURE_CUBE_MAP_POSITIVE_X_ARB + pbuffer->choice.face},
    };
    for (size_t i = 0; value && i < COUNT_OF(answers); i++) {
        if (answers[i][0] == attribute) {
            *value = answers[i][1];
            return TRUE;
        }
    }
    return fail(ERROR_INVALID_DATA);
}

BOOL handle_wglSetPbufferAttribARB(HPBUFFERARB handle, const int *list)
{
    HOLD_WGL_LOCK();
    struct pbuffer *pbuffer = pbuffer_of_handle(handle);
    if (!pbuffer)
        return FALSE;

    struct image_choice choice = pbuffer->choice;
    for (; list && list[0]; list += 2) {
        unsigned value = list[1];
        if (list[0] == WGL_MIPMAP_LEVEL_ARB && value < (unsigned)pbuffer->layout.color.levels)
            choice.level = value;
        else if (list[0] == WGL_CUBE_MAP_FACE_ARB &&
                 value - WGL_TEXTURE_CUBE_MAP_POSITIVE_X_ARB < 6)
            choice.face = value - WGL_TEXTURE_CUBE_MAP_POSITIVE_X_ARB;
        else
            return fail(ERROR_INVALID_DATA);
    }
    pbuffer->choice = choice;
    views_follow(pbuffer);
    return TRUE;
}

int handle_wglGetPixelFormat(HDC dc)
{
    HOLD_WGL_LOCK();
    const struct pbuffer *pbuffer = pbuffer_of_dc(dc);
    if (!pbuffer)
        return host.wglGetPixelFormat(dc);
    /* As on Windows, where this call knows only the formats that a window can have. */
    return format_value(format_at(pbuffer->format), WGL_DRAW_TO_WINDOW_ARB) ? pbuffer->format : 1;
}
