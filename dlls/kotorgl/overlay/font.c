#include "overlay/font.h"

#include <math.h>

#include "base/util.h"
#include "overlay/truetype.h"

enum { MAX_LENGTH = 512, MAX_GLYPH_SIDE = 256, ELLIPSIS = 0x2026 };

#define LINE_SPACING 1.35f
#define CAPITAL_HEIGHT 0.73f

/* One unit of UTF-16 for each glyph. */
struct characters {
    WCHAR codes[MAX_LENGTH + 1];
    int count;
};

static const stbtt_fontinfo *font(void)
{
    static stbtt_fontinfo info;

    if (!info.data)
        stbtt_InitFont(&info, font_file, 0);
    return &info;
}

static struct characters decode(const char *text)
{
    struct characters result = {0};

    result.count = MultiByteToWideChar(CP_UTF8, 0, text, min(lstrlenA(text), MAX_LENGTH),
                                       result.codes, MAX_LENGTH);
    return result;
}

static float advance_of(struct pen pen, WCHAR code)
{
    int advance = 0;

    stbtt_GetCodepointHMetrics(font(), code, &advance, NULL);
    return advance * stbtt_ScaleForMappingEmToPixels(font(), pen.size);
}

static float width_of(struct pen pen, const WCHAR *codes, int count)
{
    float width = 0;

    for (int i = 0; i < count; i++)
        width += advance_of(pen, codes[i]);
    return width;
}

static int count_that_fits(struct pen pen, const WCHAR *codes, int count, float room)
{
    int fitting = 0;

    while (fitting < count && (room -= advance_of(pen, codes[fitting])) >= 0)
        fitting++;
    return fitting;
}

static void draw_glyph(struct canvas *canvas, float x, int baseline, struct pen pen, WCHAR code)
{
    static unsigned char coverage[MAX_GLYPH_SIDE * MAX_GLYPH_SIDE];
    const float scale = stbtt_ScaleForMappingEmToPixels(font(), pen.size), shift = x - (int)x;
    struct box box;

    stbtt_GetCodepointBitmapBoxSubpixel(font(), code, scale, scale, shift, 0, &box.left, &box.top,
                                        &box.right, &box.bottom);
    const int width = box.right - box.left, height = box.bottom - box.top;
    if (width > MAX_GLYPH_SIDE || height > MAX_GLYPH_SIDE)
        return;
    truetype_reuse_memory();
    stbtt_MakeCodepointBitmapSubpixel(font(), coverage, width, height, width, scale, scale, shift,
                                      0, code);
    for (int i = 0; i < width * height; i++)
        canvas_blend(canvas, (int)x + box.left + i % width, baseline + box.top + i / width,
                     pen.tint, coverage[i]);
}

static void draw_line(struct canvas *canvas, struct box box, struct pen pen, const WCHAR *codes,
                      int count)
{
    const float spare = box.right - box.left - width_of(pen, codes, count);
    const int baseline = lroundf((box.top + box.bottom + CAPITAL_HEIGHT * pen.size) / 2);
    float x = box.left + (pen.alignment == ALIGN_CENTER  ? spare / 2
                          : pen.alignment == ALIGN_RIGHT ? spare
                                                         : 0);

    for (int i = 0; i < count; x += advance_of(pen, codes[i++]))
        draw_glyph(canvas, x, baseline, pen, codes[i]);
}

int font_width(struct pen pen, const char *text)
{
    const struct characters line = decode(text);

    return (int)width_of(pen, line.codes, line.count) + 1;
}

void font_draw(struct canvas *canvas, struct box box, struct pen pen, const char *text)
{
    const float room = box.right - box.left;
    struct characters line = decode(text);

    if (width_of(pen, line.codes, line.count) > room) {
        line.count = count_that_fits(pen, line.codes, line.count, room - advance_of(pen, ELLIPSIS));
        line.codes[line.count++] = ELLIPSIS;
    }
    draw_line(canvas, box, pen, line.codes, line.count);
}

/* Up to the last space that fits, or else as much of the word as does. */
static int length_of_line(struct pen pen, const WCHAR *codes, int count, float room)
{
    const int fitting = count_that_fits(pen, codes, count, room);

    for (int length = fitting; fitting < count && length > 0; length--) {
        if (codes[length] == ' ')
            return length;
    }
    return max(fitting, 1);
}

int font_draw_wrapped(struct canvas *canvas, struct box box, struct pen pen, const char *text)
{
    const struct characters all = decode(text);
    const int spacing = lroundf(LINE_SPACING * pen.size), top = box.top;

    for (int start = 0; start < all.count; start += all.codes[start] == ' ') {
        const int length =
            length_of_line(pen, all.codes + start, all.count - start, box.right - box.left);
        box.bottom = box.top + spacing;
        if (canvas)
            draw_line(canvas, box, pen, all.codes + start, length);
        box.top = box.bottom;
        start += length;
    }
    return box.top - top;
}
