#include "font.h"

#include <string.h>

#include <stb_easy_font.h>

#include "interface.h"
#include "options.h"

enum { CELL = 16, LINE_HEIGHT = 12, ATLAS_SIDE = 128, FIRST = ' ', GLYPH_COUNT = 95 };
enum { MAX_STROKES = 32, LARGE_WIDTH = 1280, LARGE_HEIGHT = 800 };

static struct {
    /* Rows from the top, with the leftmost pixel in the highest bit. */
    unsigned char glyphs[GLYPH_COUNT][CELL];
    /* In the atlas, before the scale. No margin parts a glyph from its neighbours. */
    struct box cells[GLYPH_COUNT];
    int scale;
    const struct texture *atlas;
    GLuint console_lists;
} font;

static void rasterise(int glyph)
{
    struct {
        float x, y, z;
        unsigned char color[4];
    } strokes[MAX_STROKES][4];
    char text[] = {FIRST + glyph, 0};
    int count = stb_easy_font_print(0, 0, text, NULL, strokes, sizeof strokes);
    for (int i = 0; i < count; i++) {
        for (int y = strokes[i][0].y; y < strokes[i][2].y; y++) {
            for (int x = strokes[i][0].x; x < strokes[i][2].x; x++)
                font.glyphs[glyph][y] |= 0x80 >> x;
        }
    }

    struct box cell = glyph ? font.cells[glyph - 1] : (struct box){.height = LINE_HEIGHT};
    cell.x += cell.width;
    cell.width = stb_easy_font_width(text);
    if (cell.x + cell.width > ATLAS_SIDE) {
        cell.x = 0;
        cell.y += LINE_HEIGHT;
    }
    font.cells[glyph] = cell;
}

static vec4 paint_atlas(vec4 place, const void *data)
{
    (void)data;
    for (int glyph = 0; glyph < GLYPH_COUNT; glyph++) {
        const struct box *cell = &font.cells[glyph];
        int x = (int)(place[X] * ATLAS_SIDE) - cell->x, y = (int)(place[Y] * ATLAS_SIDE) - cell->y;
        if (x >= 0 && x < cell->width && y >= 0 && y < cell->height)
            return (vec4){1, 1, 1, (font.glyphs[glyph][y] & 0x80 >> x) != 0};
    }
    return (vec4){1, 1, 1, 0};
}

void create_font(void)
{
    stb_easy_font_spacing(0);
    for (int glyph = 0; glyph < GLYPH_COUNT; glyph++)
        rasterise(glyph);
    font.scale = options.width >= LARGE_WIDTH && options.height >= LARGE_HEIGHT ? 2 : 1;
    const int side = ATLAS_SIDE * font.scale;
    font.atlas = create_texture((struct texture){TEXTURE_ONE_LEVEL, side, side, 4, .clamped = true},
                                paint_atlas, NULL);
}

int font_scale(void)
{
    return font.scale;
}

int line_height(void)
{
    return LINE_HEIGHT * font.scale;
}

int text_width(const char *text)
{
    return stb_easy_font_width((char *)text) * font.scale;
}

void draw_text(int x, int y, vec4 color, const char *text)
{
    bind_texture(font.atlas);
    glColor4fv(floats(&color));
    glBegin(GL_QUADS);
    for (; *text; text++) {
        const struct box *cell = &font.cells[*text - FIRST];
        const float texel = 1.0f / ATLAS_SIDE;
        send_image_quad((struct box){x, y, cell->width * font.scale, line_height()},
                        (struct span){cell->x * texel, (cell->y + cell->height) * texel,
                                      (cell->x + cell->width) * texel, cell->y * texel});
        x += cell->width * font.scale;
    }
    glEnd();
}

static void build_console_font(void)
{
    font.console_lists = glGenLists(GLYPH_COUNT);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    for (int glyph = 0; glyph < GLYPH_COUNT; glyph++) {
        GLubyte bottom_up[CELL];
        for (int y = 0; y < CELL; y++)
            bottom_up[y] = font.glyphs[glyph][CELL - 1 - y];
        glNewList(font.console_lists + glyph, GL_COMPILE);
        glBitmap(8, CELL, 0, CELL, font.cells[glyph].width, 0, bottom_up);
        glEndList();
    }
}

void draw_console_text(float x, float y, const char *text)
{
    if (!font.console_lists)
        build_console_font();
    glDisable(GL_TEXTURE_2D);
    glColor3f(1, 1, 0);
    glRasterPos2f(x, y);
    glListBase(font.console_lists - FIRST);
    glCallLists(strlen(text), GL_UNSIGNED_BYTE, text);
    glEnable(GL_TEXTURE_2D);
}

void forget_console_font(void)
{
    if (font.console_lists)
        glDeleteLists(font.console_lists, GLYPH_COUNT);
    font.console_lists = 0;
}
