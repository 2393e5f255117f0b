#include "overlay/canvas.h"

#include <math.h>
#include <stdlib.h>

bool canvas_start(struct canvas *canvas, int width, int height)
{
    canvas_free(canvas);
    /* Rows of an even length suit any unpack alignment that the program may have set. */
    canvas->width = width + width % 2;
    canvas->height = height;
    canvas->version++;
    if (width > 0 && height > 0)
        canvas->pixels = calloc((size_t)canvas->width * height, sizeof *canvas->pixels);
    return canvas->pixels;
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->pixels);
    canvas->pixels = NULL;
}

static inline uint8_t mix(unsigned below, unsigned above, unsigned alpha)
{
    return (below * (255 - alpha) + above * alpha + 127) / 255;
}

static inline struct tint laid_over(struct tint below, struct tint above, unsigned alpha)
{
    return (struct tint){mix(below.red, above.red, alpha), mix(below.green, above.green, alpha),
                         mix(below.blue, above.blue, alpha), mix(below.alpha, 255, alpha)};
}

void canvas_blend(struct canvas *canvas, int x, int y, struct tint tint, int coverage)
{
    if (!coverage || !box_holds((struct box){0, 0, canvas->width, canvas->height}, x, y))
        return;

    struct tint *pixel = &canvas->pixels[y * canvas->width + x];
    *pixel = laid_over(*pixel, tint, tint.alpha * coverage / 255);
}

/* How far a pixel lies beyond the part of its side that is straight. */
static int into_corner(int place, int low, int high, int radius)
{
    return place < low + radius     ? low + radius - place
           : place >= high - radius ? place - (high - radius) + 1
                                    : 0;
}

void canvas_fill(struct canvas *canvas, struct box box, int corner_radius, struct tint tint)
{
    for (int y = box.top; y < box.bottom; y++) {
        const int down = into_corner(y, box.top, box.bottom, corner_radius);
        for (int x = box.left; x < box.right; x++) {
            const int across = down ? into_corner(x, box.left, box.right, corner_radius) : 0;
            const float inside =
                across ? corner_radius + 0.5f - hypotf(across - 0.5f, down - 0.5f) : 1;
            canvas_blend(canvas, x, y, tint, inside >= 1 ? 255 : inside > 0 ? 255 * inside : 0);
        }
    }
}
