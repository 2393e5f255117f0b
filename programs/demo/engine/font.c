#include "font.h"

#include <string.h>

#include <stb_easy_font.h>

#include "texture.h"

/* The cell after the last character is solid, for boxes. */
enum { CELL = 16, GRID = 16, FIRST = ' ', GLYPH_COUNT = 95, SOLID = GLYPH_COUNT, MAX_STROKES = 32 };

static struct {
    /* Rows from the top, with the leftmost pixel in the highest bit. */
    unsigned char glyphs[GLYPH_COUNT + 1][CELL];
    int advances[GLYPH_COUNT];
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
    font.advances[glyph] = stb_easy_font_width(text);
}

static vec4 paint_atlas(vec4 place, const void *data)
{
    (void)data;
    int x = place[X] * CELL * GRID, y = place[Y] * CELL * GRID;
    int glyph = y / CELL * GRID + x / CELL;
    return (vec4){1, 1, 1, glyph <= SOLID && font.glyphs[glyph][y % CELL] & 0x80 >> x % CELL};
}

void create_font(void)
{
    stb_easy_font_spacing(0);
    for (int glyph = 0; glyph < GLYPH_COUNT; glyph++)
        rasterise(glyph);
    memset(font.glyphs[SOLID], 0xff, CELL);
    font.atlas = create_texture(
        (struct texture){TEXTURE_ONE_LEVEL, CELL * GRID, CELL * GRID, 4, .clamped = true},
        paint_atlas, NULL);
}

int text_width(const char *text)
{
    return stb_easy_font_width((char *)text);
}

static void begin_quads(vec4 color)
{
    bind_texture(font.atlas);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glColor4fv(floats(&color));
    glBegin(GL_QUADS);
}

/* Shows the first columns of a cell. */
static void send_cell(int glyph, int columns, float x, float y, float width, float height)
{
    int left = glyph % GRID * CELL, top = glyph / GRID * CELL;
    for (int corner = 0; corner < 4; corner++) {
        int right = corner >= 2, down = corner == 1 || corner == 2;
        glTexCoord2f((float)(left + right * columns) / (CELL * GRID),
                     (float)(top + down * LINE_HEIGHT) / (CELL * GRID));
        glVertex3f(x + right * width, y + down * height, 0);
    }
}

void draw_text(float x, float y, vec4 color, const char *text)
{
    begin_quads(color);
    for (; *text; text++) {
        int glyph = *text - FIRST;
        send_cell(glyph, font.advances[glyph], x, y, font.advances[glyph], LINE_HEIGHT);
        x += font.advances[glyph];
    }
    glEnd();
}

void draw_box(float x, float y, float width, float height, vec4 color)
{
    begin_quads(color);
    send_cell(SOLID, 8, x, y, width, height);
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
        glBitmap(8, CELL, 0, CELL, font.advances[glyph], 0, bottom_up);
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
