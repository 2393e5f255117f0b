/* Describing and choosing pixel formats. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/wgl_lock.h"
#include "emulate/pbuffer/formats.h"
#include "host/functions.h"

struct wish {
    int name, value;
    enum match match;
};

struct request {
    struct wish wishes[FORMAT_ATTRIBUTE_COUNT];
    int count;
};

/* Compared from the first on; lower is better. */
struct candidate {
    int ranks[10];
};

enum { RANK_OF_INDEX = COUNT_OF((struct candidate){0}.ranks) - 1 };

static BOOL get_attribute(int index, int plane, int name, int *value)
{
    const struct pixel_format *format = format_at(index);
    enum match match;

    if (name == WGL_NUMBER_PIXEL_FORMATS_ARB) {
        *value = formats_count();
        return TRUE;
    }
    if (!format)
        return fail(ERROR_INVALID_PIXEL_FORMAT);
    if (plane || !attribute_match(name, &match))
        return fail(ERROR_INVALID_DATA);
    *value = format_value(format, name);
    return TRUE;
}

BOOL handle_wglGetPixelFormatAttribivARB(HDC dc, int index, int plane, UINT count, const int *names,
                                         int *values)
{
    HOLD_WGL_LOCK();
    if (!formats_load(dc))
        return FALSE;
    if (count && (!names || !values))
        return fail(ERROR_INVALID_DATA);
    for (UINT i = 0; i < count; i++) {
        if (!get_attribute(index, plane, names[i], &values[i]))
            return FALSE;
    }
    return TRUE;
}

BOOL handle_wglGetPixelFormatAttribfvARB(HDC dc, int index, int plane, UINT count, const int *names,
                                         FLOAT *values)
{
    if (!count || !names || !values)
        return handle_wglGetPixelFormatAttribivARB(dc, index, plane, count, names, NULL);
    for (UINT i = 0; i < count; i++) {
        int value = 0;
        if (!handle_wglGetPixelFormatAttribivARB(dc, index, plane, 1, &names[i], &value))
            return FALSE;
        values[i] = (FLOAT)value;
    }
    return TRUE;
}

/* A later wish for an attribute replaces an earlier one. */
static bool add_wish(struct request *request, int name, int value)
{
    int i = 0;
    enum match match;

    if (!attribute_match(name, &match))
        return false;
    while (i < request->count && request->wishes[i].name != name)
        i++;
    bool is_choice =
        name == WGL_ACCELERATION_ARB || name == WGL_SWAP_METHOD_ARB || name == WGL_PIXEL_TYPE_ARB;
    request->wishes[i] =
        (struct wish){name, match == MATCH_EXACT && !is_choice ? value != 0 : value, match};
    request->count = max(request->count, i + 1);
    return true;
}

static int wished(const struct request *request, int name)
{
    for (int i = 0; i < request->count; i++) {
        if (request->wishes[i].name == name)
            return request->wishes[i].value;
    }
    return 0;
}

static bool grants(const struct pixel_format *format, struct wish wish)
{
    if (wish.match == MATCH_EXACT)
        return format_value(format, wish.name) == wish.value;
    return wish.match == MATCH_IGNORED || wish.value <= 0 ||
           format_value(format, wish.name) >= wish.value;
}

/* Neighbouring formats are alike, so trying first the wish that last failed saves most queries. */
static bool satisfies(const struct pixel_format *format, struct request *request)
{
    for (int i = 0; i < request->count; i++) {
        struct wish wish = request->wishes[i];
        if (grants(format, wish))
            continue;
        memmove(request->wishes + 1, request->wishes, i * sizeof wish);
        request->wishes[0] = wish;
        return false;
    }
    return true;
}

/* The best format has eight bits a channel, and as little as possible that was not asked for. */
static struct candidate rank(int index, const struct request *request)
{
    const struct pixel_format *format = format_at(index);
    bool for_pbuffer = wished(request, WGL_DRAW_TO_PBUFFER_ARB);

    return (struct candidate){{
        format_value(format, WGL_ACCELERATION_ARB) != WGL_FULL_ACCELERATION_ARB,
        !for_pbuffer && !format_value(format, WGL_DRAW_TO_WINDOW_ARB),
        format_value(format, WGL_SAMPLES_ARB),
        abs(format_value(format, WGL_RED_BITS_ARB) - 8),
        format_value(format, WGL_ACCUM_RED_BITS_ARB) + format_value(format, WGL_STEREO_ARB),
        format_value(format, WGL_DOUBLE_BUFFER_ARB) == for_pbuffer,
        format_value(format, WGL_STENCIL_BITS_ARB),
        /* A window is better off with a depth buffer that it did not ask for. */
        abs(format_value(format, WGL_DEPTH_BITS_ARB) - (for_pbuffer ? 0 : 24)),
        format_value(format, WGL_ALPHA_BITS_ARB),
        [RANK_OF_INDEX] = index,
    }};
}

static int compare_candidates(const void *left, const void *right)
{
    const struct candidate *a = left, *b = right;
    size_t i = 0;

    while (i < RANK_OF_INDEX && a->ranks[i] == b->ranks[i])
        i++;
    return a->ranks[i] - b->ranks[i];
}

/* No attribute is negative, and at least 16.5 bits means at least 17. */
static int round_up(FLOAT value)
{
    if (value <= 0)
        return 0;
    if (!(value < (FLOAT)INT_MAX))
        return INT_MAX;
    return (int)value + ((FLOAT)(int)value < value);
}

static bool read_request(struct request *request, const int *integers, const FLOAT *floats)
{
    for (; integers && integers[0]; integers += 2) {
        if (!add_wish(request, integers[0], integers[1]))
            return false;
    }
    for (; floats && floats[0]; floats += 2) {
        if (!add_wish(request, round_up(floats[0]), round_up(floats[1])))
            return false;
    }
    return true;
}

BOOL handle_wglChoosePixelFormatARB(HDC dc, const int *integers, const FLOAT *floats, UINT capacity,
                                    int *indices, UINT *count)
{
    struct request request = {0};

    HOLD_WGL_LOCK();
    if (!formats_load(dc))
        return FALSE;
    if (!count || (capacity && !indices) || !read_request(&request, integers, floats))
        return fail(ERROR_INVALID_DATA);

    struct candidate *candidates = malloc(formats_count() * sizeof *candidates);
    if (!candidates)
        return fail(ERROR_NO_SYSTEM_RESOURCES);
    UINT found = 0;
    for (int index = 1; index <= formats_count(); index++) {
        if (satisfies(format_at(index), &request))
            candidates[found++] = rank(index, &request);
    }
    qsort(candidates, found, sizeof *candidates, compare_candidates);
    *count = min(found, capacity);
    for (UINT i = 0; i < *count; i++)
        indices[i] = candidates[i].ranks[RANK_OF_INDEX];
    free(candidates);
    return TRUE;
}

static bool has_alpha_and_stencil(const PIXELFORMATDESCRIPTOR *format,
                                  const PIXELFORMATDESCRIPTOR *wanted)
{
    return format->cAlphaBits >= min(wanted->cAlphaBits, 8) &&
           format->cStencilBits >= min(wanted->cStencilBits, 8);
}

static bool can_replace(const PIXELFORMATDESCRIPTOR *format, const PIXELFORMATDESCRIPTOR *chosen,
                        const PIXELFORMATDESCRIPTOR *wanted)
{
    const DWORD kind = PFD_DOUBLEBUFFER | PFD_DRAW_TO_WINDOW | PFD_STEREO | PFD_GENERIC_FORMAT;

    return !((format->dwFlags ^ chosen->dwFlags) & kind) && format->iPixelType == PFD_TYPE_RGBA &&
           format->cRedBits == 8 && format->cDepthBits >= min(wanted->cDepthBits, 24) &&
           has_alpha_and_stencil(format, wanted);
}

/* Wine puts the colour depth first, and may give up alpha or stencil for it. Soft shadows and
 * reflections need both. */
int handle_wglChoosePixelFormat(HDC dc, const PIXELFORMATDESCRIPTOR *wanted)
{
    PIXELFORMATDESCRIPTOR chosen, format;

    if (!wanted)
        return fail(ERROR_INVALID_PARAMETER);
    int index = host.wglChoosePixelFormat(dc, wanted);
    int count = index ? host.wglDescribePixelFormat(dc, index, sizeof chosen, &chosen) : 0;
    if (!count || wanted->iPixelType != PFD_TYPE_RGBA || has_alpha_and_stencil(&chosen, wanted))
        return index;

    for (int other = 1; other <= count; other++) {
        if (host.wglDescribePixelFormat(dc, other, sizeof format, &format) &&
            can_replace(&format, &chosen, wanted))
            return other;
    }
    return index;
}
