#include "gui.h"

#include <stdio.h>

#include "engine/extensions.h"
#include "engine/font.h"
#include "options.h"

/* The GUI is laid out for this size, and magnified by a whole number. */
enum { DESIGN_WIDTH = 640, DESIGN_HEIGHT = 400, MARGIN = 6, GAP = 11, LABEL_SIZE = 48 };

static const vec4 panel = {0.01f, 0.03f, 0.09f, 0.72f}, trim = {0.1f, 0.62f, 0.95f, 1};
static const vec4 key_color = {1, 0.82f, 0.3f, 1}, lit = {0.72f, 0.9f, 1, 1};
static const vec4 dim = {0.36f, 0.44f, 0.54f, 1};

static int width, height;

static void begin_gui(void)
{
    int scale = max(1, min(options.width / DESIGN_WIDTH, options.height / DESIGN_HEIGHT));
    width = (options.width + scale - 1) / scale;
    height = (options.height + scale - 1) / scale;
    glViewport(0, 0, options.width, options.height);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    glOrtho(0, options.width, options.height, 0, -1, 1);
    glMatrixMode(GL_MODELVIEW);
    glLoadIdentity();
    glScalef(scale, scale, 1);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_LIGHTING);
}

static void end_gui(void)
{
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_LIGHTING);
}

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

/* Flows the keys into lines from the top given, and returns how many lines they take. */
static int lay_out_keys(int top, bool draw)
{
    static const char *const others[][2] = {
        {"+ -", "brightness"}, {"R", "restart"}, {"Esc", "quit"}};
    int x = MARGIN, line = 0;
    for (int i = 0; i < EFFECT_COUNT + COUNT(others); i++) {
        bool effect = i < EFFECT_COUNT;
        const char *key =
            effect ? (char[]){effect_descriptions[i].key, 0} : others[i - EFFECT_COUNT][0];
        const char *name = effect ? effect_descriptions[i].name : others[i - EFFECT_COUNT][1];
        int indent = text_width(key) + 3, size = indent + text_width(name);
        if (x > MARGIN && x + size > width - MARGIN) {
            x = MARGIN;
            line++;
        }
        if (draw) {
            bool on = !effect || (options.effects[i] && available(i));
            draw_text(x, top + line * LINE_HEIGHT, key_color, key);
            draw_text(x + indent, top + line * LINE_HEIGHT, on ? lit : dim, name);
        }
        x += size + GAP;
    }
    return line + 1;
}

static void draw_key_help(void)
{
    int top = height - lay_out_keys(0, false) * LINE_HEIGHT - MARGIN;
    draw_box(0, top, width, height - top, panel);
    draw_box(0, top, width, 1, trim);
    lay_out_keys(top + MARGIN - 1, true);
}

static void draw_status(void)
{
    char label[LABEL_SIZE];
    snprintf(label, sizeof label, "Stand-in scene: %s path", gates.ati ? "ATI" : "plain");
    int size = text_width(label);
    draw_box(MARGIN, MARGIN, size + 2 * MARGIN + 2, 26, panel);
    draw_box(MARGIN, MARGIN, 2, 26, trim);
    draw_text(2 * MARGIN + 2, MARGIN + 5, lit, label);
    draw_box(2 * MARGIN + 2, MARGIN + 19, size, 2, dim);
    draw_box(2 * MARGIN + 2, MARGIN + 19, size * options.brightness / 100.0f, 2, key_color);
}

void draw_gui(int frame)
{
    begin_gui();
    if (options.effects[EFFECT_GUI]) {
        draw_status();
        draw_key_help();
    }
    if (options.effects[EFFECT_CONSOLE]) {
        char label[LABEL_SIZE];
        snprintf(label, sizeof label, "frame %d, brightness %d", frame + 1, options.brightness);
        draw_console_text(MARGIN, 3 * MARGIN + 2 * LINE_HEIGHT, label);
    }
    end_gui();
}

void draw_load_screen(void)
{
    begin_gui();
    draw_text((width - text_width("Loading")) / 2.0f, height / 2.0f, lit, "Loading");
    end_gui();
}
