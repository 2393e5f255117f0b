#include "wgl/formats.h"

#include <stdlib.h>

#include "state/context.h"
#include "wgl/extensions.h"
#include "wgl/lock.h"

/* Wine 8 does not know all the attributes, and says so at length; those stay 0 or are derived. */
enum source { FROM_HOST, FROM_LAYER };

static const struct attribute {
    int name;
    enum match match;
    enum source source;
    const char *extension; /* that the host must have, if any */
} attributes[] = {
    {WGL_NUMBER_PIXEL_FORMATS_ARB, MATCH_IGNORED, FROM_LAYER, NULL},
    {WGL_DRAW_TO_WINDOW_ARB, MATCH_EXACT, FROM_HOST, NULL},
    {WGL_DRAW_TO_BITMAP_ARB, MATCH_EXACT, FROM_HOST, NULL},
    {WGL_ACCELERATION_ARB, MATCH_EXACT, FROM_HOST, NULL},
    {WGL_NEED_PALETTE_ARB, MATCH_EXACT, FROM_LAYER, NULL},
    {WGL_NEED_SYSTEM_PALETTE_ARB, MATCH_EXACT, FROM_LAYER, NULL},
    {WGL_SWAP_LAYER_BUFFERS_ARB, MATCH_EXACT, FROM_LAYER, NULL},
    {WGL_SWAP_METHOD_ARB, MATCH_EXACT, FROM_HOST, NULL},
    {WGL_NUMBER_OVERLAYS_ARB, MATCH_MINIMUM, FROM_LAYER, NULL},
    {WGL_NUMBER_UNDERLAYS_ARB, MATCH_MINIMUM, FROM_LAYER, NULL},
    {WGL_TRANSPARENT_ARB, MATCH_IGNORED, FROM_LAYER, NULL},
    {WGL_TRANSPARENT_RED_VALUE_ARB, MATCH_IGNORED, FROM_LAYER, NULL},
    {WGL_TRANSPARENT_GREEN_VALUE_ARB, MATCH_IGNORED, FROM_LAYER, NULL},
    {WGL_TRANSPARENT_BLUE_VALUE_ARB, MATCH_IGNORED, FROM_LAYER, NULL},
    {WGL_TRANSPARENT_ALPHA_VALUE_ARB, MATCH_IGNORED, FROM_LAYER, NULL},
    {WGL_TRANSPARENT_INDEX_VALUE_ARB, MATCH_IGNORED, FROM_LAYER, NULL},
    {WGL_SHARE_DEPTH_ARB, MATCH_EXACT, FROM_LAYER, NULL},
    {WGL_SHARE_STENCIL_ARB, MATCH_EXACT, FROM_LAYER, NULL},
    {WGL_SHARE_ACCUM_ARB, MATCH_EXACT, FROM_LAYER, NULL},
    {WGL_SUPPORT_GDI_ARB, MATCH_EXACT, FROM_HOST, NULL},
    {WGL_SUPPORT_OPENGL_ARB, MATCH_EXACT, FROM_HOST, NULL},
    {WGL_DOUBLE_BUFFER_ARB, MATCH_EXACT, FROM_HOST, NULL},
    {WGL_STEREO_ARB, MATCH_EXACT, FROM_HOST, NULL},
    {WGL_PIXEL_TYPE_ARB, MATCH_EXACT, FROM_HOST, NULL},
    {WGL_COLOR_BITS_ARB, MATCH_MINIMUM, FROM_HOST, NULL},
    {WGL_RED_BITS_ARB, MATCH_MINIMUM, FROM_HOST, NULL},
    {WGL_GREEN_BITS_ARB, MATCH_MINIMUM, FROM_HOST, NULL},
    {WGL_BLUE_BITS_ARB, MATCH_MINIMUM, FROM_HOST, NULL},
    {WGL_ALPHA_BITS_ARB, MATCH_MINIMUM, FROM_HOST, NULL},
    {WGL_RED_SHIFT_ARB, MATCH_IGNORED, FROM_LAYER, NULL},
    {WGL_GREEN_SHIFT_ARB, MATCH_IGNORED, FROM_LAYER, NULL},
    {WGL_BLUE_SHIFT_ARB, MATCH_IGNORED, FROM_LAYER, NULL},
    {WGL_ALPHA_SHIFT_ARB, MATCH_IGNORED, FROM_LAYER, NULL},
    {WGL_ACCUM_BITS_ARB, MATCH_MINIMUM, FROM_HOST, NULL},
    {WGL_ACCUM_RED_BITS_ARB, MATCH_MINIMUM, FROM_HOST, NULL},
    {WGL_ACCUM_GREEN_BITS_ARB, MATCH_MINIMUM, FROM_HOST, NULL},
    {WGL_ACCUM_BLUE_BITS_ARB, MATCH_MINIMUM, FROM_HOST, NULL},
    {WGL_ACCUM_ALPHA_BITS_ARB, MATCH_MINIMUM, FROM_HOST, NULL},
    {WGL_DEPTH_BITS_ARB, MATCH_MINIMUM, FROM_HOST, NULL},
    {WGL_STENCIL_BITS_ARB, MATCH_MINIMUM, FROM_HOST, NULL},
    {WGL_AUX_BUFFERS_ARB, MATCH_MINIMUM, FROM_HOST, NULL},
    {WGL_DRAW_TO_PBUFFER_ARB, MATCH_EXACT, FROM_LAYER, NULL},
    {WGL_MAX_PBUFFER_PIXELS_ARB, MATCH_IGNORED, FROM_LAYER, NULL},
    {WGL_MAX_PBUFFER_WIDTH_ARB, MATCH_IGNORED, FROM_LAYER, NULL},
    {WGL_MAX_PBUFFER_HEIGHT_ARB, MATCH_IGNORED, FROM_LAYER, NULL},
    {WGL_BIND_TO_TEXTURE_RGB_ARB, MATCH_EXACT, FROM_LAYER, NULL},
    {WGL_BIND_TO_TEXTURE_RGBA_ARB, MATCH_EXACT, FROM_LAYER, NULL},
    {WGL_SAMPLE_BUFFERS_ARB, MATCH_MINIMUM, FROM_HOST, "WGL_ARB_multisample"},
    {WGL_SAMPLES_ARB, MATCH_MINIMUM, FROM_HOST, "WGL_ARB_multisample"},
    {WGL_FRAMEBUFFER_SRGB_CAPABLE_EXT, MATCH_MINIMUM, FROM_HOST, "WGL_EXT_framebuffer_sRGB"},
};

_Static_assert(COUNT_OF(attributes) == FORMAT_ATTRIBUTE_COUNT, "a format holds each attribute");

static struct pixel_format *formats;
static int format_count;

/* -1 if there is no such attribute. */
static int place_of(int name)
{
    for (int i = 0; i < FORMAT_ATTRIBUTE_COUNT; i++) {
        if (attributes[i].name == name)
            return i;
    }
    return -1;
}

int format_value(const struct pixel_format *format, int attribute)
{
    return attribute == WGL_NUMBER_PIXEL_FORMATS_ARB ? format_count
                                                     : format->values[place_of(attribute)];
}

static void set_value(struct pixel_format *format, int attribute, int value)
{
    format->values[place_of(attribute)] = value;
}

bool attribute_match(int attribute, enum match *match)
{
    int place = place_of(attribute);
    if (place >= 0)
        *match = attributes[place].match;
    return place >= 0;
}

int formats_count(void)
{
    return format_count;
}

const struct pixel_format *format_at(int index)
{
    return index >= 1 && index <= format_count ? &formats[index - 1] : NULL;
}

GLenum color_format_of(int red_bits, int alpha_bits)
{
    if (red_bits == 8)
        return alpha_bits == 8 ? GL_RGBA8 : alpha_bits ? 0 : GL_RGB8;
    if (red_bits == 10)
        return alpha_bits == 2 ? GL_RGB10_A2 : alpha_bits ? 0 : GL_RGB10;
    if (red_bits == 16)
        return alpha_bits ? GL_RGBA16F : GL_RGB16F;
    return red_bits == 5 && !alpha_bits ? GL_RGB5 : 0;
}

GLenum depth_format_of(int depth_bits, int stencil_bits)
{
    if (stencil_bits)
        return depth_bits == 24 && stencil_bits == 8 ? GL_DEPTH24_STENCIL8 : 0;
    return depth_bits == 16   ? GL_DEPTH_COMPONENT16
           : depth_bits == 24 ? GL_DEPTH_COMPONENT24
           : depth_bits == 32 ? GL_DEPTH_COMPONENT32
                              : 0;
}

GLint max_pbuffer_side(void)
{
    return driver.texture_size;
}

/* Whether textures can have every buffer that the format promises. */
static bool suits_pbuffers(const struct pixel_format *format)
{
    int red = format_value(format, WGL_RED_BITS_ARB);
    int depth = format_value(format, WGL_DEPTH_BITS_ARB);
    int stencil = format_value(format, WGL_STENCIL_BITS_ARB);
    int type = red == 16 ? WGL_TYPE_RGBA_FLOAT_ARB : WGL_TYPE_RGBA_ARB;

    return driver.framebuffers && format_value(format, WGL_PIXEL_TYPE_ARB) == type &&
           color_format_of(red, format_value(format, WGL_ALPHA_BITS_ARB)) &&
           (depth_format_of(depth, stencil) || (!depth && !stencil)) &&
           (driver.multisample_textures || !format_value(format, WGL_SAMPLES_ARB)) &&
           !format_value(format, WGL_ACCUM_BITS_ARB) && !format_value(format, WGL_STEREO_ARB) &&
           !format_value(format, WGL_AUX_BUFFERS_ARB);
}

static void derive_attributes(struct pixel_format *format, const PIXELFORMATDESCRIPTOR *descriptor)
{
    bool pbuffers = suits_pbuffers(format);

    set_value(format, WGL_RED_SHIFT_ARB, descriptor->cRedShift);
    set_value(format, WGL_GREEN_SHIFT_ARB, descriptor->cGreenShift);
    set_value(format, WGL_BLUE_SHIFT_ARB, descriptor->cBlueShift);
    set_value(format, WGL_ALPHA_SHIFT_ARB, descriptor->cAlphaShift);
    set_value(format, WGL_SHARE_DEPTH_ARB, TRUE);
    set_value(format, WGL_SHARE_STENCIL_ARB, TRUE);
    set_value(format, WGL_SHARE_ACCUM_ARB, TRUE);
    if (!format_value(format, WGL_SWAP_METHOD_ARB))
        set_value(format, WGL_SWAP_METHOD_ARB, WGL_SWAP_UNDEFINED_ARB);
    set_value(format, WGL_DRAW_TO_PBUFFER_ARB, pbuffers);
    set_value(format, WGL_BIND_TO_TEXTURE_RGB_ARB, pbuffers);
    set_value(format, WGL_BIND_TO_TEXTURE_RGBA_ARB,
              pbuffers && format_value(format, WGL_ALPHA_BITS_ARB));
    set_value(format, WGL_MAX_PBUFFER_PIXELS_ARB, pbuffers ? MAX_PBUFFER_PIXELS : 0);
    set_value(format, WGL_MAX_PBUFFER_WIDTH_ARB, pbuffers ? max_pbuffer_side() : 0);
    set_value(format, WGL_MAX_PBUFFER_HEIGHT_ARB, pbuffers ? max_pbuffer_side() : 0);
}

static void load_host_formats(HDC dc, int count)
{
    int names[FORMAT_ATTRIBUTE_COUNT], name_count = 0, first_window_format = 0;

    for (int i = 0; i < FORMAT_ATTRIBUTE_COUNT; i++) {
        const char *extension = attributes[i].extension;
        if (attributes[i].source == FROM_HOST && (!extension || host_has_wgl_extension(extension)))
            names[name_count++] = attributes[i].name;
    }
    for (format_count = 0; format_count < count; format_count++) {
        struct pixel_format *format = &formats[format_count];
        PIXELFORMATDESCRIPTOR descriptor = {0};
        int values[FORMAT_ATTRIBUTE_COUNT] = {0}, index = format_count + 1;

        host.wglGetPixelFormatAttribivARB(dc, index, 0, name_count, names, values);
        for (int i = 0; i < name_count; i++)
            set_value(format, names[i], values[i]);
        /* A format without a descriptor cannot be set on a window, whatever the host says of it. */
        host.wglDescribePixelFormat(dc, index, sizeof descriptor, &descriptor);
        bool on_window = descriptor.dwFlags & PFD_DRAW_TO_WINDOW;
        set_value(format, WGL_DRAW_TO_WINDOW_ARB, on_window);
        if (on_window && !first_window_format)
            first_window_format = index;
        format->window_format = on_window ? index : first_window_format;
        derive_attributes(format, &descriptor);
    }
}

static bool has_same_buffers(const struct pixel_format *a, const struct pixel_format *b)
{
    static const int names[] = {
        WGL_DRAW_TO_PBUFFER_ARB, WGL_DOUBLE_BUFFER_ARB, WGL_RED_BITS_ARB, WGL_ALPHA_BITS_ARB,
        WGL_DEPTH_BITS_ARB,      WGL_STENCIL_BITS_ARB,  WGL_SAMPLES_ARB,  WGL_ACCELERATION_ARB};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (format_value(a, names[i]) != format_value(b, names[i]))
            return false;
    }
    return true;
}

/* The game asks for single-buffered pbuffers, and a host on EGL has no such formats. */
static void add_single_buffered_formats(void)
{
    const int host_count = format_count;

    for (int i = 0; i < host_count; i++) {
        struct pixel_format twin = formats[i];
        if (!format_value(&twin, WGL_DRAW_TO_PBUFFER_ARB) ||
            !format_value(&twin, WGL_DOUBLE_BUFFER_ARB))
            continue;
        set_value(&twin, WGL_DOUBLE_BUFFER_ARB, FALSE);
        set_value(&twin, WGL_DRAW_TO_WINDOW_ARB, FALSE);

        int other = 0;
        while (other < format_count && !has_same_buffers(&twin, &formats[other]))
            other++;
        if (other == format_count)
            formats[format_count++] = twin;
    }
}

bool formats_load(HDC dc)
{
    static const int count_name = WGL_NUMBER_PIXEL_FORMATS_ARB;
    int count = 0;

    /* The game also calls with a DC that it has just got, and no context. */
    if (!GetDeviceCaps(dc, BITSPIXEL))
        return fail(ERROR_DC_NOT_FOUND);
    if (formats)
        return true;
    if (!wine.wglGetPixelFormatAttribivARB ||
        !host.wglGetPixelFormatAttribivARB(dc, 1, 0, 1, &count_name, &count) || count <= 0)
        return fail(ERROR_INVALID_PIXEL_FORMAT);

    formats = calloc(2 * (size_t)count, sizeof *formats);
    if (!formats)
        return fail(ERROR_NO_SYSTEM_RESOURCES);
    load_host_formats(dc, count);
    add_single_buffered_formats();
    return true;
}
