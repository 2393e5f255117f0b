#include "overlay/panel.h"

#include <stdio.h>

#include "base/settings_file.h"
#include "overlay/gamepad.h"
#include "overlay/menu.h"

/* From the top down, and from the left. */
enum { TITLE = 8, TABS = 52, ROWS = 100, ROW_HEIGHT = 36, HELP_HEIGHT = 172, HINT_HEIGHT = 40 };
enum { INSET = 10, TEXT = 22, VALUE = 330, ARROW = 44, WIDTH = 560 };
enum { LARGE_TEXT = 20, SMALL_TEXT = 17, HINT_TEXT = 15 };

static struct {
    struct sheet sheet, pointer;
    uint32_t settings_version;
} panel;

static struct box close_box(void)
{
    return (struct box){WIDTH - INSET - ARROW, TITLE, WIDTH - INSET, TABS - 6};
}

static struct box tab_box(int page)
{
    const int width = (WIDTH - 2 * INSET) / PAGE_COUNT;

    return (struct box){INSET + page * width, TABS, INSET + (page + 1) * width, ROWS - 10};
}

static struct box row_box(int index, int left, int right)
{
    return (struct box){left, ROWS + index * ROW_HEIGHT, right, ROWS + (index + 1) * ROW_HEIGHT};
}

static void fill(struct box box, int corner, struct tint tint)
{
    canvas_fill(&panel.sheet.canvas, scaled_box(&panel.sheet, box), scaled(&panel.sheet, corner),
                tint);
}

static void label(struct box box, int size, struct tint tint, enum alignment alignment,
                  const char *text)
{
    struct pen pen = scaled_pen(&panel.sheet, size, tint);

    pen.alignment = alignment;
    font_draw(&panel.sheet.canvas, scaled_box(&panel.sheet, box), pen, text);
}

static void draw_head(void)
{
    static const char *const titles[PAGE_COUNT] = {"Picture", "Features", "Debugging"};

    label((struct box){TEXT, TITLE, VALUE, TABS - 6}, LARGE_TEXT, TINT_FAINT, ALIGN_LEFT,
          PACKAGE_STRING);
    label(close_box(), LARGE_TEXT, TINT_FAINT, ALIGN_CENTER, "\u2715");
    for (enum setting_page page = 0; page < PAGE_COUNT; page++) {
        struct box box = tab_box(page);
        const bool is_open = page == menu.page;
        if (is_open && menu.selected == ROW_OF_TABS)
            fill(box, 6, TINT_SHADE);
        label(box, LARGE_TEXT, is_open ? TINT_ACCENT : TINT_FAINT, ALIGN_CENTER, titles[page]);
        box.top = box.bottom - (is_open ? 3 : 1);
        fill(box, 0, is_open ? TINT_ACCENT : TINT_SHADE);
    }
}

static void draw_value(int index, const struct setting *setting)
{
    const struct settings *stored = &settings_stored()->values;
    const struct setting_text value = setting_value(setting, stored);
    const bool can_change = menu_can_change(setting), is_number = value.text[0] <= '9';
    const int arrow = can_change ? ARROW : 0;
    char text[100];

    snprintf(text, sizeof text, "%.80s%s%s", value.text[0] ? value.text : "none",
             is_number && setting->unit ? " " : "",
             is_number && setting->unit ? setting->unit : "");
    label(row_box(index, VALUE + arrow, WIDTH - INSET - arrow), LARGE_TEXT,
          setting_differs(setting, stored, &settings) ? TINT_CAUTION
          : can_change                                ? TINT_TEXT
                                                      : TINT_FAINT,
          ALIGN_CENTER, text);
    if (!can_change)
        return;

    const struct tint tint = index == menu.selected ? TINT_ACCENT : TINT_FAINT;
    label(row_box(index, VALUE, VALUE + ARROW), SMALL_TEXT, tint, ALIGN_CENTER, "\u25c0");
    label(row_box(index, WIDTH - INSET - ARROW, WIDTH - INSET), SMALL_TEXT, tint, ALIGN_CENTER,
          "\u25b6");
}

static void draw_row(int index)
{
    const struct menu_row row = menu_row(index);

    if (index == menu.selected)
        fill(row_box(index, INSET, WIDTH - INSET), 6, TINT_SHADE);
    label(row_box(index, TEXT, VALUE), LARGE_TEXT, row.setting ? TINT_TEXT : TINT_ACCENT,
          ALIGN_LEFT, row.setting ? row.setting->title : row.action->title);
    if (row.setting)
        draw_value(index, row.setting);
}

static void add_paragraph(struct box *box, struct tint tint, const char *text)
{
    box->top += font_draw_wrapped(&panel.sheet.canvas, *box,
                                  scaled_pen(&panel.sheet, SMALL_TEXT, tint), text);
}

static void draw_help(int top)
{
    const struct menu_row row = menu_row(menu.selected);
    struct box box = scaled_box(&panel.sheet, (struct box){TEXT, top + 20, WIDTH - TEXT, 0});

    fill((struct box){INSET, top + 10, WIDTH - INSET, top + 11}, 0, TINT_SHADE);
    if (row.setting)
        add_paragraph(&box, TINT_FAINT, row.setting->name);
    add_paragraph(&box, TINT_TEXT,
                  row.setting  ? row.setting->help
                  : row.action ? row.action->help
                               : "Changes are saved as you make them.");
    if (menu.outcome[0])
        add_paragraph(&box, TINT_CAUTION, menu.outcome);
    else if (row.setting)
        add_paragraph(&box, TINT_CAUTION, menu_caution(row.setting).text);
    label((struct box){INSET, top + HELP_HEIGHT, WIDTH - INSET, top + HELP_HEIGHT + HINT_HEIGHT},
          HINT_TEXT, TINT_FAINT, ALIGN_CENTER,
          "\u2190 \u2192 change     Tab, RB: page     Del, Y: default     Esc, B: close");
}

const struct sheet *panel_paint(SIZE window)
{
    struct sheet *sheet = &panel.sheet;

    if (!sheet_is_stale(sheet, window) && !menu.has_changed &&
        panel.settings_version == settings_version())
        return sheet;
    menu.has_changed = false;
    panel.settings_version = settings_version();

    const int count = menu_row_count(), help = ROWS + count * ROW_HEIGHT;
    if (!sheet_start(sheet, scaled(sheet, WIDTH), scaled(sheet, help + HELP_HEIGHT + HINT_HEIGHT)))
        return sheet;
    sheet->place =
        (POINT){window.cx - scaled(sheet, WIDTH + SHEET_MARGIN), scaled(sheet, SHEET_MARGIN)};
    draw_head();
    for (int index = 0; index < count; index++)
        draw_row(index);
    draw_help(help);
    return sheet;
}

/* The game may hide the system's pointer and draw its own, which now stands still. */
const struct sheet *panel_paint_pointer(HWND window, SIZE size)
{
    struct sheet *sheet = &panel.pointer;
    CURSORINFO cursor = {.cbSize = sizeof cursor};

    if (!GetCursorInfo(&cursor) || (cursor.flags & CURSOR_SHOWING && cursor.hCursor))
        return NULL;
    sheet->place = cursor.ptScreenPos;
    ScreenToClient(window, &sheet->place);
    if (!sheet_is_stale(sheet, size) ||
        !canvas_start(&sheet->canvas, scaled(sheet, 22), scaled(sheet, 22)))
        return sheet;

    const int side = sheet->canvas.height, edge = max(scaled(sheet, 2), 1);
    for (int y = 0; y < side; y++) {
        const int width = min(y + 1, (side - y) * 5 / 2);
        canvas_fill(&sheet->canvas, (struct box){0, y, width, y + 1}, 0, TINT_BACKGROUND);
        canvas_fill(&sheet->canvas,
                    (struct box){edge, y,
                                 min(y + 1, (side - y - edge) * 5 / 2 + edge) - edge * 3 / 2,
                                 y + 1},
                    0, TINT_TEXT);
    }
    return sheet;
}

static bool hits(struct box box, POINT place)
{
    return box_holds(scaled_box(&panel.sheet, box), place.x - panel.sheet.place.x,
                     place.y - panel.sheet.place.y);
}

static void point_at(struct context *context, POINT place, bool clicks)
{
    if (clicks && hits(close_box(), place))
        input_open_panel(false);
    for (enum setting_page page = 0; clicks && page < PAGE_COUNT; page++) {
        if (hits(tab_box(page), place))
            menu_select(page, ROW_OF_TABS);
    }
    for (int index = 0; index < menu_row_count(); index++) {
        if (!hits(row_box(index, INSET, WIDTH - INSET), place))
            continue;
        const bool is_setting = menu_row(index).setting;
        menu_select(menu.page, index);
        if (clicks && is_setting && hits(row_box(index, VALUE, VALUE + ARROW), place))
            menu_obey(context, COMMAND_LEFT);
        else if (clicks && (!is_setting || hits(row_box(index, VALUE, WIDTH), place)))
            menu_obey(context, COMMAND_ACCEPT);
    }
}

bool panel_advance(struct context *context, HWND window)
{
    static POINT last_place;

    if (input_panel_is_open())
        gamepad_read();
    for (struct input_event event; input_take_event(&event);) {
        /* A move to where the pointer already is must not undo the keys. */
        const bool has_moved = event.place.x != last_place.x || event.place.y != last_place.y;
        if (event.command < COMMAND_POINT) {
            menu_obey(context, event.command);
        } else if (has_moved || event.command == COMMAND_CLICK) {
            last_place = event.place;
            ScreenToClient(window, &event.place);
            point_at(context, event.place, event.command == COMMAND_CLICK);
        }
    }
    if (input_panel_is_open())
        return true;
    canvas_free(&panel.sheet.canvas);
    canvas_free(&panel.pointer.canvas);
    return false;
}
