#include "emulate/pbuffer/formats.h"

#include <stdlib.h>

#include "base/wgl_lock.h"
#include "host/capabilities.h"
#include "host/functions.h"

/* Wine 8 prints a warning for each attribute that it does not know, so the layer answers those. */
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
    /* Wine 11.0 on EGL answers these without listing WGL_ARB_multisample. */
    {WGL_SAMPLE_BUFFERS_ARB, MATCH_MINIMUM, FROM_HOST, NULL},
    {WGL_SAMPLES_ARB, MATCH_MINIMUM, FROM_HOST, NULL},
    {WGL_FRAMEBUFFER_SRGB_CAPABLE_EXT, MATCH_MINIMUM, FROM_HOST, "WGL_EXT_framebuffer_sRGB"},
};

_Static_assert(COUNT_OF(attributes) == FORMAT_ATTRIBUTE_COUNT, "a format holds each attribute");

/* The host is asked for each value only when it is needed. Wine 8 searches Mesa's list of formats
 * for every one, and reading them all takes about 90 ms. */
struct host_answers {
    uint64_t known;
    int values[FORMAT_ATTRIBUTE_COUNT];
};

static struct {
    HDC screen_dc;
    struct host_answers *answers; /* one for each of the host's formats */
    struct pixel_format *list;    /* the host's, then the single-buffered twins */
    int count, displayable_count;
} formats;

/* -1 if there is no such attribute. */
static int place_of(int name)
{
    for (int i = 0; i < FORMAT_ATTRIBUTE_COUNT; i++) {
        if (attributes[i].name == name)
            return i;
    }
    return -1;
}

static int host_value(const struct pixel_format *format, int name)
{
    struct host_answers *answered = &formats.answers[format->host_index - 1];
    int place = place_of(name);

    if (!(answered->known >> place & 1)) {
        const struct attribute *attribute = &attributes[place];
        if (attribute->source == FROM_HOST &&
            (!attribute->extension || has_word(driver.wgl_extensions, attribute->extension)))
            host.wglGetPixelFormatAttribivARB(formats.screen_dc, format->host_index, 0, 1, &name,
                                              &answered->values[place]);
        answered->known |= 1ull << place;
    }
    return answered->values[place];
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
    return formats.count;
}

const struct pixel_format *format_at(int index)
{
    return index >= 1 && index <= formats.count ? &formats.list[index - 1] : NULL;
}

GLenum color_format_of(int red_bits, int alpha_bits)
{
    if (red_bits == 8)
        return alpha_bits == 8 ? GL_RGBA8 : alpha_bits ? 0 : GL_RGB8;
    if (red_bits == 10)
        return alpha_bits == 2 ? GL_RGB10_A2 : alpha_bits ? 0 : GL_RGB10;
    if (red_bits == 16)
        return alpha_bits ? GL_RGBA16F : GL_RGB16F;
    /* GL_RGB5 would lose a bit of green. */
    return red_bits == 5 && !alpha_bits && driver_has(41, "GL_ARB_ES2_compatibility") ? GL_RGB565
                                                                                      : 0;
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

static bool has_texture_color(const struct pixel_format *format)
{
    int red = host_value(format, WGL_RED_BITS_ARB);

    return color_format_of(red, host_value(format, WGL_ALPHA_BITS_ARB)) &&
           host_value(format, WGL_GREEN_BITS_ARB) == (red == 5 ? 6 : red) &&
           host_value(format, WGL_PIXEL_TYPE_ARB) ==
               (red == 16 ? WGL_TYPE_RGBA_FLOAT_ARB : WGL_TYPE_RGBA_ARB);
}

static bool has_texture_depth(const struct pixel_format *format)
{
    int depth = host_value(format, WGL_DEPTH_BITS_ARB);
    int stencil = host_value(format, WGL_STENCIL_BITS_ARB);

    return (!depth && !stencil) || depth_format_of(depth, stencil);
}

/* Whether textures can have every buffer that the format promises. */
static bool suits_pbuffers(const struct pixel_format *format)
{
    return driver.framebuffers && !host_value(format, WGL_ACCUM_RED_BITS_ARB) &&
           has_texture_color(format) && has_texture_depth(format) &&
           (driver.multisample_textures || !host_value(format, WGL_SAMPLES_ARB)) &&
           !host_value(format, WGL_STEREO_ARB) && !host_value(format, WGL_AUX_BUFFERS_ARB);
}

static int channel_shift(const struct pixel_format *format, int name)
{
    PIXELFORMATDESCRIPTOR descriptor = {0};

    host.wglDescribePixelFormat(formats.screen_dc, format->host_index, sizeof descriptor,
                                &descriptor);
    return name == WGL_RED_SHIFT_ARB     ? descriptor.cRedShift
           : name == WGL_GREEN_SHIFT_ARB ? descriptor.cGreenShift
           : name == WGL_BLUE_SHIFT_ARB  ? descriptor.cBlueShift
                                         : descriptor.cAlphaShift;
}

int format_value(const struct pixel_format *format, int attribute)
{
    switch (attribute) {
    case WGL_NUMBER_PIXEL_FORMATS_ARB:
        return formats.count;
    case WGL_DRAW_TO_WINDOW_ARB:
        /* Wine 8 also claims this for formats that SetPixelFormat refuses. */
        return format - formats.list < formats.displayable_count && host_value(format, attribute);
    case WGL_DOUBLE_BUFFER_ARB:
        return !format->is_single_twin && host_value(format, attribute);
    case WGL_SWAP_METHOD_ARB:
        return host_value(format, attribute) ? host_value(format, attribute)
                                             : WGL_SWAP_UNDEFINED_ARB;
    case WGL_SHARE_DEPTH_ARB:
    case WGL_SHARE_STENCIL_ARB:
    case WGL_SHARE_ACCUM_ARB:
        return TRUE;
    case WGL_RED_SHIFT_ARB:
    case WGL_GREEN_SHIFT_ARB:
    case WGL_BLUE_SHIFT_ARB:
    case WGL_ALPHA_SHIFT_ARB:
        return channel_shift(format, attribute);
    case WGL_DRAW_TO_PBUFFER_ARB:
    case WGL_BIND_TO_TEXTURE_RGB_ARB:
        return suits_pbuffers(format);
    case WGL_BIND_TO_TEXTURE_RGBA_ARB:
        return host_value(format, WGL_ALPHA_BITS_ARB) && suits_pbuffers(format);
    case WGL_MAX_PBUFFER_PIXELS_ARB:
        return suits_pbuffers(format) ? MAX_PBUFFER_PIXELS : 0;
    case WGL_MAX_PBUFFER_WIDTH_ARB:
    case WGL_MAX_PBUFFER_HEIGHT_ARB:
        return suits_pbuffers(format) ? max_pbuffer_side() : 0;
    default:
        return host_value(format, attribute);
    }
}

/* The game asks for single-buffered pbuffers, and a host on EGL has no such formats. */
static void add_single_twins(void)
{
    const int host_count = formats.count;

    for (int i = 0; i < host_count; i++) {
        if (!host_value(&formats.list[i], WGL_DOUBLE_BUFFER_ARB) &&
            host_value(&formats.list[i], WGL_ALPHA_BITS_ARB) == 8 &&
            suits_pbuffers(&formats.list[i]))
            return;
    }
    for (int i = 0; i < host_count; i++) {
        if (!host_value(&formats.list[i], WGL_DOUBLE_BUFFER_ARB) ||
            !suits_pbuffers(&formats.list[i]))
            continue;
        formats.list[formats.count] = formats.list[i];
        formats.list[formats.count++].is_single_twin = true;
    }
}

static bool list_formats(void)
{
    static const int count_name = WGL_NUMBER_PIXEL_FORMATS_ARB;
    int count = 0;

    if (!wine.wglGetPixelFormatAttribivARB ||
        !host.wglGetPixelFormatAttribivARB(formats.screen_dc, 1, 0, 1, &count_name, &count) ||
        count <= 0)
        return fail(ERROR_INVALID_PIXEL_FORMAT);

    formats.answers = calloc(count, sizeof *formats.answers);
    formats.list = formats.answers ? calloc(2 * (size_t)count, sizeof *formats.list) : NULL;
    if (!formats.list) {
        free(formats.answers);
        return fail(ERROR_NO_SYSTEM_RESOURCES);
    }
    formats.displayable_count = host.wglDescribePixelFormat(formats.screen_dc, 1, 0, NULL);
    for (int index = 1; index <= count; index++)
        formats.list[formats.count++] =
            (struct pixel_format){index, index <= formats.displayable_count ? index : 1, false};
    add_single_twins();
    return true;
}

bool formats_load(HDC dc)
{
    /* The game also calls with a DC that it has just got, and no context. */
    if (!GetDeviceCaps(dc, BITSPIXEL))
        return fail(ERROR_DC_NOT_FOUND);
    if (!formats.screen_dc && !(formats.screen_dc = CreateDCW(L"DISPLAY", NULL, NULL, NULL)))
        return fail(ERROR_NO_SYSTEM_RESOURCES);
    return formats.list || list_formats();
}

bool formats_have_samples(void)
{
    for (int i = 0; i < formats.displayable_count; i++) {
        if (host_value(&formats.list[i], WGL_SAMPLES_ARB))
            return true;
    }
    return false;
}
