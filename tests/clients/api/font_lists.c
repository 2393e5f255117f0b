/* The lists that Wine builds from a font. */
#include "client.h"

enum { BASE = 500, GLYPH_COUNT = 128 };

static const struct color black = {0, 0, 0, 255}, teal = {20, 140, 170, 255};

static HDC open_window_with_font(void)
{
    HDC dc = open_window().dc;
    SelectObject(dc, CreateFontA(24, 0, 0, 0, FW_BOLD, 0, 0, 0, ANSI_CHARSET, OUT_TT_ONLY_PRECIS, 0,
                                 NONANTIALIASED_QUALITY, 0, "Tahoma"));
    return dc;
}

static int count_pixels_of_text(const char *text, struct color color)
{
    static struct color pixels[WINDOW_WIDTH * WINDOW_HEIGHT];
    int count = 0;

    glLoadIdentity();
    glRasterPos2f(-0.9f, -0.5f);
    glTranslatef(-0.9f, -0.5f, 0);
    glListBase(BASE);
    glCallLists(lstrlenA(text), GL_UNSIGNED_BYTE, text);
    glReadPixels(0, 0, WINDOW_WIDTH, WINDOW_HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    for (size_t i = 0; i < COUNT_OF(pixels); i++)
        count += color_distance(pixels[i], color) <= 1;
    clear_to(black);
    return count;
}

static void check_glyph_lists(void)
{
    /* Mesa 22.3 calls it out of memory when it compiles the bitmap of an empty glyph. */
    GLenum error = glGetError();
    CHECK(error == GL_NO_ERROR || error == GL_OUT_OF_MEMORY);
    CHECK(glIsList(BASE + 'H') && !glIsList(BASE + GLYPH_COUNT) && !glIsList(1));
    clear_to(black);
    glColor4ubv(&teal.red);
    int one_glyph = count_pixels_of_text("H", teal);
    CHECK(one_glyph > 20);
    CHECK(count_pixels_of_text("HH", teal) > one_glyph * 3 / 2);
    CHECK_EQUAL(count_pixels_of_text(" ", teal), 0);

    /* A glyph is a draw, and needs the state that is tracked but not yet sent. */
    glAlphaFunc(GL_NEVER, 0);
    glEnable(GL_ALPHA_TEST);
    CHECK_EQUAL(count_pixels_of_text("H", teal), 0);
    glDisable(GL_ALPHA_TEST);

    glDeleteLists(BASE, GLYPH_COUNT);
    CHECK_EQUAL(count_pixels_of_text("H", teal), 0);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(bitmap_glyphs_are_lists_of_the_programs)
{
    HDC dc = open_window_with_font();
    REQUIRE(wglUseFontBitmapsA(dc, 0, GLYPH_COUNT, BASE));
    check_glyph_lists();
    REQUIRE(wglUseFontBitmapsW(dc, 0, GLYPH_COUNT, BASE));
    check_glyph_lists();
}

CASE(outline_glyphs_are_lists_of_the_programs)
{
    static GLYPHMETRICSFLOAT metrics[GLYPH_COUNT];
    HDC dc = open_window_with_font();

    REQUIRE(wglUseFontOutlinesA(dc, 0, GLYPH_COUNT, BASE, 0, 0, WGL_FONT_POLYGONS, metrics));
    CHECK(metrics['H'].gmfCellIncX > 0);
    check_glyph_lists();
    REQUIRE(wglUseFontOutlinesW(dc, 0, GLYPH_COUNT, BASE, 0, 0, WGL_FONT_POLYGONS, NULL));
    check_glyph_lists();
}

CASE(a_huge_count_of_glyphs_is_refused)
{
    HDC dc = open_window_with_font();

    CHECK(!wglUseFontBitmapsA(dc, 0, 0x7fffffff, BASE));
    CHECK_EQUAL(GetLastError(), ERROR_NOT_ENOUGH_MEMORY);
    CHECK(!wglUseFontOutlinesW(dc, 0, 0xffffffff, BASE, 0, 0, WGL_FONT_LINES, NULL));
    CHECK(!glIsList(BASE));
}
