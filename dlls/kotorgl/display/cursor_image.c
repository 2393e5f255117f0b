#include "display/cursor_image.h"

#include <math.h>
#include <string.h>

#include "display/axis.h"

/* The largest that graphics cards show as a hardware cursor. */
enum { MAX_SIDE = 256 };
enum { BLUE, GREEN, RED, ALPHA, CHANNELS };

struct bitmap {
    HBITMAP handle;
    SIZE size;
    uint8_t (*pixels)[CHANNELS];
};

static struct bitmap create_bitmap(SIZE size)
{
    const BITMAPINFO info = {.bmiHeader = {sizeof(BITMAPINFOHEADER), size.cx, -size.cy,
                                           .biPlanes = 1, .biBitCount = 32}};
    struct bitmap bitmap = {.size = size};

    bitmap.handle = CreateDIBSection(NULL, &info, DIB_RGB_COLORS, (void **)&bitmap.pixels, NULL, 0);
    return bitmap;
}

/* The cursor on black, and below that on white. Whatever its kind, the first is its colour times
 * its opacity, and the difference between the two is its transparency. */
static struct bitmap draw_on_black_and_white(HCURSOR cursor, SIZE size)
{
    const struct bitmap both = create_bitmap((SIZE){size.cx, 2 * size.cy});
    const int count = size.cx * size.cy;
    HDC dc = both.handle ? CreateCompatibleDC(NULL) : NULL;

    if (!dc)
        return (struct bitmap){both.handle, size, NULL};
    memset(both.pixels + count, UINT8_MAX, count * sizeof *both.pixels);
    SelectObject(dc, both.handle);
    for (int y = 0; y <= size.cy; y += size.cy)
        DrawIconEx(dc, 0, y, cursor, size.cx, size.cy, 0, NULL, DI_NORMAL);
    DeleteDC(dc);
    for (int i = 0; i < count; i++)
        both.pixels[i][ALPHA] =
            UINT8_MAX - max(0, both.pixels[count + i][GREEN] - both.pixels[i][GREEN]);
    return (struct bitmap){both.handle, size, both.pixels};
}

/* A pixel of an enlargement covers at most two of the source's each way. */
struct footprint {
    int pixels[2];
    float weights[2];
};

static struct footprint footprint_of(int pixel, int from, int to)
{
    const int first = pixel * from / to;
    const float share = min(1.0f, (float)((first + 1) * to - pixel * from) / from);

    return (struct footprint){{first, min(first + 1, from - 1)}, {share, 1 - share}};
}

static void enlarge_pixel(struct bitmap source, struct bitmap destination, int x, int y)
{
    const struct footprint columns = footprint_of(x, source.size.cx, destination.size.cx);
    const struct footprint rows = footprint_of(y, source.size.cy, destination.size.cy);
    uint8_t *result = destination.pixels[y * destination.size.cx + x];
    float sum[CHANNELS] = {0};

    for (int tap = 0; tap < 4; tap++) {
        const int index = rows.pixels[tap / 2] * source.size.cx + columns.pixels[tap % 2];
        for (int i = 0; i < CHANNELS; i++)
            sum[i] += source.pixels[index][i] * rows.weights[tap / 2] * columns.weights[tap % 2];
    }
    result[ALPHA] = lrintf(sum[ALPHA]);
    for (int i = BLUE; i <= RED && result[ALPHA]; i++)
        result[i] = lrintf(min(1.0f, sum[i] / sum[ALPHA]) * UINT8_MAX);
}

/* Without a colour bitmap, the mask holds two images, one above the other. */
static SIZE size_of_cursor(const ICONINFO *info)
{
    BITMAP mask = {0};

    GetObjectW(info->hbmMask, sizeof mask, &mask);
    return (SIZE){mask.bmWidth, info->hbmColor ? mask.bmHeight : mask.bmHeight / 2};
}

static HCURSOR create_enlargement(struct bitmap source, POINT hot_spot, float scale)
{
    /* With it, a cursor that is wholly transparent stays so. */
    static uint8_t transparent[MAX_SIDE * MAX_SIDE / 8];
    const SIZE size = {lrintf(source.size.cx * scale), lrintf(source.size.cy * scale)};
    const struct bitmap destination = create_bitmap(size);
    HCURSOR cursor = NULL;

    memset(transparent, UINT8_MAX, sizeof transparent);
    ICONINFO info = {
        .xHotspot = axis_to_screen((struct axis){.length = size.cx, source.size.cx}, hot_spot.x),
        .yHotspot = axis_to_screen((struct axis){.length = size.cy, source.size.cy}, hot_spot.y),
        .hbmMask = CreateBitmap(size.cx, size.cy, 1, 1, transparent),
        .hbmColor = destination.handle};
    if (info.hbmMask && info.hbmColor) {
        for (int i = 0; i < size.cx * size.cy; i++)
            enlarge_pixel(source, destination, i % size.cx, i / size.cx);
        cursor = CreateIconIndirect(&info);
    }
    DeleteObject(info.hbmMask);
    DeleteObject(info.hbmColor);
    return cursor;
}

HCURSOR enlarge_cursor(HCURSOR source, float scale)
{
    ICONINFO info;
    HCURSOR cursor = NULL;

    if (!GetIconInfo(source, &info))
        return NULL;
    const SIZE size = size_of_cursor(&info);
    DeleteObject(info.hbmMask);
    DeleteObject(info.hbmColor);
    if (size.cx <= 0 || size.cy <= 0 || max(size.cx, size.cy) >= MAX_SIDE)
        return NULL;

    const struct bitmap image = draw_on_black_and_white(source, size);
    if (image.pixels)
        cursor = create_enlargement(image, (POINT){info.xHotspot, info.yHotspot},
                                    min(scale, (float)MAX_SIDE / max(size.cx, size.cy)));
    DeleteObject(image.handle);
    return cursor;
}
