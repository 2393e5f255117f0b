#include "hud.h"

#include <stdio.h>

#include "engine/font.h"
#include "engine/interface.h"
#include "engine/pointer.h"
#include "markers.h"
#include "options.h"
#include "player.h"
#include "scene.h"

enum { PORTRAIT_WIDTH = 93, PORTRAIT_HEIGHT = 121, MENU_WIDTH = 400, MENU_HEIGHT = 240 };
enum { CURSOR_SIDE = 20, PLATE_MARGIN = 8, SIGHT_SIDE = 9 };

static const GLubyte black[] = {0, 0, 0, 255}, shade[] = {5, 10, 40, 160};
static const GLubyte amber[] = {255, 190, 60, 255};
static const vec4 ink = {0.72f, 0.9f, 1, 1};

static const struct texture *tile, *backdrop;

static vec4 paint_tile(vec4 place, const void *data)
{
    (void)place, (void)data;
    return vec(tile_color[RED], tile_color[GREEN], tile_color[BLUE]) / 255;
}

static vec4 paint_backdrop(vec4 place, const void *data)
{
    (void)data;
    return vec(0.1f + 0.2f * place[X], 0.15f, 0.5f - 0.3f * place[Y]);
}

void create_hud(void)
{
    tile = create_texture(
        (struct texture){TEXTURE_ONE_LEVEL, TILE_SIDE, TILE_SIDE, 3, .clamped = true}, paint_tile,
        NULL);
    backdrop = create_texture((struct texture){TEXTURE_ONE_LEVEL, 512, 512, 3, .clamped = true},
                              paint_backdrop, NULL);
}

static void draw_name_plate(float seconds)
{
    const struct camera camera = player_camera(seconds);
    char name[16];
    vec4 place;

    if (!world_to_screen(&camera, marker_place(player.target), &place))
        return;
    snprintf(name, sizeof name, "Marker %d", player.target);
    const int width = text_width(name) + 4, x = place[X] * options.width;
    const int y = place[Y] * options.height;

    /* Beyond the margin the plate becomes a mark at the edge. */
    const int inside = max(PLATE_MARGIN, min(options.width - PLATE_MARGIN, x));
    if (!begin_panel(whole_screen()))
        return;
    draw_fill((struct box){inside - 1, y - 1, 3, 3}, amber);
    if (x == inside &&
        begin_rectangle((struct box){x - width / 2, y - 3 * line_height(), width, line_height()})) {
        draw_fill((struct box){0, 0, width, line_height()}, shade);
        draw_text(2, 2, ink, name);
        end_rectangle();
    }
    end_panel();
}

static void draw_panels(void)
{
    if (!begin_panel(whole_screen()))
        return;
    for (int i = 0; i < BUTTON_COUNT; i++) {
        const struct box box = button_box(i, options.width, options.height);
        if (begin_rectangle(box)) {
            draw_fill((struct box){0, 0, box.width, box.height}, button_colors[i]);
            draw_text(3, 2, ink, (char[]){'A' + i, 0});
            end_rectangle();
        }
    }
    if (begin_rectangle((struct box){STRIP_LEFT, STRIP_TOP, 1, 1})) {
        for (int i = 0; i < TILE_COUNT; i++) {
            draw_image((struct box){i * TILE_SIDE, 0, TILE_SIDE, TILE_SIDE}, tile);
            draw_fill((struct box){i * FILL_WIDTH, TILE_SIDE, FILL_WIDTH, TILE_SIDE}, shade);
        }
        end_rectangle();
    }
    end_panel();
}

static void draw_portrait_at(int x, int y)
{
    if (!begin_rectangle((struct box){x, y, PORTRAIT_WIDTH, PORTRAIT_HEIGHT}))
        return;
    draw_fill((struct box){0, 0, PORTRAIT_WIDTH, PORTRAIT_HEIGHT}, shade);
    begin_3d_view();
    draw_portrait_scene();
    end_3d_view();
    end_rectangle();
}

static void draw_portrait(void)
{
    if (!begin_panel(whole_screen()))
        return;
    draw_portrait_at(options.width - PORTRAIT_WIDTH - 9, 95);
    end_panel();
}

static void draw_turret_sight(void)
{
    if (!begin_panel(whole_screen()))
        return;
    draw_fill((struct box){(options.width - SIGHT_SIDE) / 2 + player.aim_x,
                           (options.height - SIGHT_SIDE) / 2 + player.aim_y, SIGHT_SIDE,
                           SIGHT_SIDE},
              amber);
    end_panel();
}

static void draw_dialogue(void)
{
    static const char line[] = "A line of dialogue, between two bars.";
    const int height = (options.height - 3 * options.width / 7) / 2;

    for (int bar = 0; bar < 2; bar++) {
        if (!begin_panel((struct box){0, bar * (options.height - height), options.width, height}))
            return;
        draw_fill((struct box){0, 0, options.width, height}, black);
        if (bar)
            draw_text((options.width - text_width(line)) / 2, line_height(), ink, line);
        end_panel();
    }
}

static void draw_fade(void)
{
    if (!begin_panel(whole_screen()))
        return;
    draw_fill(whole_screen(), (GLubyte[]){0, 0, 0, 128});
    end_panel();
}

static void draw_menu(void)
{
    static const char *const lines[] = {"A full-screen menu.", "No world is drawn behind it.",
                                        "WMWMW [|||] 0123456789"};

    if (!begin_panel(whole_screen()))
        return;
    draw_fill(whole_screen(), black);
    draw_image(whole_screen(), backdrop);
    end_panel();

    if (!begin_panel((struct box){(options.width - MENU_WIDTH) / 2,
                                  (options.height - MENU_HEIGHT) / 2, MENU_WIDTH, MENU_HEIGHT}))
        return;
    draw_fill((struct box){0, 0, MENU_WIDTH, MENU_HEIGHT}, shade);
    for (int i = 0; i < COUNT(lines); i++)
        draw_text(12, 12 + i * line_height(), ink, lines[i]);
    draw_portrait_at(MENU_WIDTH - PORTRAIT_WIDTH - 11, MENU_HEIGHT - PORTRAIT_HEIGHT - 11);
    end_panel();
}

void draw_hud(float seconds)
{
    const bool *const wanted = options.effects;

    if (wanted[EFFECT_MENU])
        draw_menu();
    else if (wanted[EFFECT_NAME_PLATE])
        draw_name_plate(seconds);
    if (wanted[EFFECT_FADE])
        draw_fade();
    if (wanted[EFFECT_DIALOGUE])
        draw_dialogue();
    if (wanted[EFFECT_PANELS])
        draw_panels();
    if (wanted[EFFECT_PORTRAIT])
        draw_portrait();
    if (wanted[EFFECT_TURRET])
        draw_turret_sight();
}

/* A scene as large as the world's, with the same push of attributes, but within a layer. */
void draw_software_cursor(void)
{
    static const POINT corners[] = {
        {0, 0}, {0, CURSOR_SIDE}, {CURSOR_SIDE * 2 / 3, CURSOR_SIDE * 2 / 3}};
    const struct camera camera = camera_towards(vec(0, 0, 0), vec(0, 1, 0));
    vec4 places[COUNT(corners)];

    for (int i = 0; i < COUNT(corners); i++)
        places[i] = pick_direction(&camera, pointer.place.x + corners[i].x,
                                   pointer.place.y + corners[i].y) *
                    4;
    if (!begin_panel(whole_screen()))
        return;
    begin_3d_view();
    begin_camera(&camera);
    glPushAttrib(GL_ENABLE_BIT | GL_COLOR_BUFFER_BIT | GL_FOG_BIT);
    glDisable(GL_LIGHTING);
    glDisable(GL_TEXTURE_2D);
    glColor3f(1, 0, 1);
    glBegin(GL_TRIANGLES);
    for (int i = 0; i < COUNT(places); i++)
        glVertex3fv(floats(&places[i]));
    glEnd();
    glPopAttrib();
    end_camera();
    end_3d_view();
    end_panel();
}
