/* A sheet is one of the things that the overlay shows: a canvas, and its place on the window. This
 * is also the look that they share. */
#pragma once

#include "base/util.h"
#include "overlay/font.h"

struct sheet {
    struct canvas canvas; /* empty while the sheet is hidden */
    POINT place;          /* of its top left corner, from the window's */
    SIZE window;          /* the size that it was laid out for */
};

/* Lengths are given in pixels of a Steam Deck, and grow with the window. */
enum { DECK_HEIGHT = 800, NARROWEST_WIDTH = 1000, SHEET_MARGIN = 16, SHEET_CORNER = 10 };

static inline float scale_for(SIZE window)
{
    return max(min((float)window.cy / DECK_HEIGHT, (float)window.cx / NARROWEST_WIDTH), 0.5f);
}

static inline int scaled(const struct sheet *sheet, float length)
{
    return (int)(length * scale_for(sheet->window) + 0.5f);
}

static inline struct box scaled_box(const struct sheet *sheet, struct box box)
{
    return (struct box){scaled(sheet, box.left), scaled(sheet, box.top), scaled(sheet, box.right),
                        scaled(sheet, box.bottom)};
}

static inline struct pen scaled_pen(const struct sheet *sheet, float size, struct tint tint)
{
    return (struct pen){size * scale_for(sheet->window), tint, ALIGN_LEFT};
}

/* Takes the window's size, and says whether the sheet has to be painted anew for it. */
static inline bool sheet_is_stale(struct sheet *sheet, SIZE window)
{
    const bool is_resized = sheet->window.cx != window.cx || sheet->window.cy != window.cy;

    sheet->window = window;
    return is_resized || !sheet->canvas.pixels;
}

#define TINT_BACKGROUND ((struct tint){14, 18, 28, 235})
#define TINT_TEXT ((struct tint){236, 240, 246, 255})
#define TINT_FAINT ((struct tint){158, 168, 186, 255})
#define TINT_ACCENT ((struct tint){96, 190, 255, 255})
#define TINT_CAUTION ((struct tint){255, 196, 84, 255})
#define TINT_SHADE ((struct tint){96, 190, 255, 48})

/* Starts the canvas, in real pixels, with the background. False if memory ran out. */
static inline bool sheet_start(struct sheet *sheet, int width, int height)
{
    if (!canvas_start(&sheet->canvas, width, height))
        return false;
    canvas_fill(&sheet->canvas, (struct box){0, 0, width, height}, scaled(sheet, SHEET_CORNER),
                TINT_BACKGROUND);
    return true;
}
