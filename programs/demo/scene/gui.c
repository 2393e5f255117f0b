#include "gui.h"

#include <stdio.h>

#include "engine/extensions.h"
#include "engine/font.h"
#include "engine/interface.h"
#include "hud.h"
#include "options.h"

#define MARGIN (6 * font_scale())
#define GAP (11 * font_scale())

enum { LABEL_SIZE = 48 };

static const GLubyte panel[] = {3, 8, 23, 184}, trim[] = {26, 158, 242, 255};
static const GLubyte gauge[] = {92, 112, 138, 255}, reading[] = {255, 209, 77, 255};
static const vec4 key_color = {1, 0.82f, 0.3f, 1}, lit = {0.72f, 0.9f, 1, 1};
static const vec4 dim = {0.36f, 0.44f, 0.54f, 1};

static bool available(enum effect effect)
{
    switch (effect) {
    case EFFECT_GLOW:
    case EFFECT_SPEED_BLUR:
    case EFFECT_DISTORTION:
    case EFFECT_SATURATION:
    case EFFECT_SCAN_NOISE:
        return gates.screen_effects;
    case EFFECT_SOFT_SHADOWS:
        return gates.soft_shadows;
    case EFFECT_REFLECTIONS:
    case EFFECT_WATER:
        return gates.bumpy_shiny;
    default:
        return true;
    }
}

/* Flows the keys into lines, and returns how many they take. --help has the interface's keys. */
static int lay_out_keys(bool draw)
{
    enum { LISTED = EFFECT_CONSOLE + 1 };
    static const char *const others[][2] = {
        {"+ -", "brightness"}, {"R", "restart"}, {"M", "movie"}, {"Esc", "quit"}};
    int x = MARGIN, line = 0;
    for (int i = 0; i < LISTED + COUNT(others); i++) {
        bool effect = i < LISTED;
        const char *key = effect ? (char[]){effect_descriptions[i].key, 0} : others[i - LISTED][0];
        const char *name = effect ? effect_descriptions[i].name : others[i - LISTED][1];
        int indent = text_width(key) + MARGIN / 2, size = indent + text_width(name);
        if (x > MARGIN && x + size > options.width - MARGIN) {
            x = MARGIN;
            line++;
        }
        if (draw) {
            bool on = !effect || (options.effects[i] && available(i));
            int y = MARGIN - font_scale() + line * line_height();
            draw_text(x, y, key_color, key);
            draw_text(x + indent, y, on ? lit : dim, name);
        }
        x += size + GAP;
    }
    return line + 1;
}

static void draw_key_help(void)
{
    const int height = lay_out_keys(false) * line_height() + MARGIN;

    if (!begin_panel((struct box){0, options.height - height, options.width, height}))
        return;
    /* Two halves, since a fill of the whole width is what marks a fade or a dialogue bar. */
    for (int half = 0; half < 2; half++) {
        const int x = half * (options.width / 2), width = (options.width + half) / 2;
        draw_fill((struct box){x, 0, width, height}, panel);
        draw_fill((struct box){x, 0, width, font_scale()}, trim);
    }
    lay_out_keys(true);
    end_panel();
}

static void draw_status(void)
{
    char label[LABEL_SIZE];
    snprintf(label, sizeof label, "Stand-in scene: %s path", gates.ati ? "ATI" : "plain");
    const int scale = font_scale(), size = text_width(label), x = MARGIN + 2 * scale;
    const struct box box = {MARGIN, MARGIN, x + size + MARGIN, 26 * scale};

    if (!begin_panel(box))
        return;
    draw_fill((struct box){0, 0, box.width, box.height}, panel);
    draw_fill((struct box){0, 0, 2 * scale, box.height}, trim);
    draw_text(x, 5 * scale, lit, label);
    draw_fill((struct box){x, 19 * scale, size, 2 * scale}, gauge);
    draw_fill((struct box){x, 19 * scale, size * options.brightness / 100, 2 * scale}, reading);
    end_panel();
}

static void draw_console(int frame)
{
    char label[LABEL_SIZE];

    if (!begin_panel(whole_screen()))
        return;
    snprintf(label, sizeof label, "frame %d, brightness %d", frame + 1, options.brightness);
    /* The quarter keeps rounding from moving the bitmaps by a pixel. */
    draw_console_text((MARGIN + 0.25f) / options.width,
                      1 - (3 * MARGIN + 2 * line_height() - 0.25f) / options.height, label);
    end_panel();
}

void draw_gui(int frame, float seconds)
{
    draw_hud(seconds);
    if (options.effects[EFFECT_GUI]) {
        draw_status();
        draw_key_help();
    }
    if (options.effects[EFFECT_CURSOR])
        draw_software_cursor();
    if (options.effects[EFFECT_CONSOLE])
        draw_console(frame);
}

void draw_load_screen(void)
{
    if (!begin_panel(whole_screen()))
        return;
    draw_text((options.width - text_width("Loading")) / 2, options.height / 2, lit, "Loading");
    end_panel();
}
