/* Wine builds a font's lists by itself, so it is given names of the driver's, and each of its lists
 * becomes the one segment of a list of the program's. */
#include "api/lists.h"
#include "state/context.h"

/* False if the lists cannot be made. In an untracked context, Wine gets the program's own names. */
static bool reserve_glyph_lists(DWORD count, DWORD base, GLuint *driver_base)
{
    struct context *context = current_context();

    *driver_base = base;
    if (!context || !count)
        return true;
    if (count > NAME_MAP_LIMIT || context->compiler || context->inside_begin) {
        SetLastError(count > NAME_MAP_LIMIT ? ERROR_NOT_ENOUGH_MEMORY : ERROR_INVALID_OPERATION);
        return false;
    }
    *driver_base = host.glGenLists(count);
    return *driver_base;
}

static BOOL adopt_glyph_lists(BOOL succeeded, DWORD count, DWORD base, GLuint driver_base)
{
    struct context *context = current_context();

    for (DWORD i = 0; context && i < count; i++) {
        struct list_items items = {0};
        struct list_segment glyph = {driver_base + i, NEEDS_DRAW | GROUP_UNIT, PRIMITIVE_UNCHANGED};

        list_items_append_segment(context, &items, glyph);
        if (succeeded && base + i)
            list_define(context, base + i, &items);
        else
            list_items_free(context, &items);
    }
    return succeeded;
}

BOOL handle_wglUseFontBitmapsA(HDC dc, DWORD first, DWORD count, DWORD base)
{
    GLuint lists;
    return reserve_glyph_lists(count, base, &lists) &&
           adopt_glyph_lists(host.wglUseFontBitmapsA(dc, first, count, lists), count, base, lists);
}

BOOL handle_wglUseFontBitmapsW(HDC dc, DWORD first, DWORD count, DWORD base)
{
    GLuint lists;
    return reserve_glyph_lists(count, base, &lists) &&
           adopt_glyph_lists(host.wglUseFontBitmapsW(dc, first, count, lists), count, base, lists);
}

BOOL handle_wglUseFontOutlinesA(HDC dc, DWORD first, DWORD count, DWORD base, FLOAT deviation,
                                FLOAT extrusion, int format, LPGLYPHMETRICSFLOAT metrics)
{
    GLuint lists;
    return reserve_glyph_lists(count, base, &lists) &&
           adopt_glyph_lists(host.wglUseFontOutlinesA(dc, first, count, lists, deviation, extrusion,
                                                      format, metrics),
                             count, base, lists);
}

BOOL handle_wglUseFontOutlinesW(HDC dc, DWORD first, DWORD count, DWORD base, FLOAT deviation,
                                FLOAT extrusion, int format, LPGLYPHMETRICSFLOAT metrics)
{
    GLuint lists;
    return reserve_glyph_lists(count, base, &lists) &&
           adopt_glyph_lists(host.wglUseFontOutlinesW(dc, first, count, lists, deviation, extrusion,
                                                      format, metrics),
                             count, base, lists);
}
