#include "overlay/notices.h"

#include <string.h>

#include <shlwapi.h>

#include "base/notice.h"
#include "base/paths.h"
#include "base/setting_values.h"

enum { MOST_SHOWN = 3, WIDEST = 620, PADDING = 12, TEXT_SIZE = 19 };
/* In milliseconds. A movie or a long load between two frames counts as one short frame. */
enum { SHORTEST_TIME = 4000, TIME_PER_CHARACTER = 30, LONGEST_FRAME = 500 };

static struct {
    struct shown_line {
        struct notice_line line;
        int time_left;
    } shown[MOST_SHOWN];
    int count;
    DWORD last_tick;
    struct sheet sheet;
} notices;

/* The registry holds the version, so that the game's folder needs no further file, and may be
 * read-only. */
void notices_greet(void)
{
    static const WCHAR key[] = L"Software\\kotorgl\\Greeted", version[] = L"" PACKAGE_VERSION;
    WCHAR program[PATH_LENGTH] = L"", greeted[COUNT_OF(version) + 1] = L"";
    DWORD size = sizeof version;

    GetModuleFileNameW(NULL, program, PATH_LENGTH - 1);
    if (!SHGetValueW(HKEY_CURRENT_USER, key, program, NULL, greeted, &size) &&
        !lstrcmpW(greeted, version))
        return;
    SHSetValueW(HKEY_CURRENT_USER, key, program, REG_SZ, version, sizeof version);
    if (settings.panel_key)
        notice_post(PACKAGE_STRING " is on. Press %s for its settings.",
                    setting_value(find_setting("panel_key"), &settings).text);
    else
        notice_post(PACKAGE_STRING " is on.");
}

static void show(const struct notice_line *line)
{
    int index = 0;

    while (index < notices.count && strcmp(notices.shown[index].line.text, line->text) != 0)
        index++;
    notices.count += index == notices.count;
    notices.shown[index] =
        (struct shown_line){*line, SHORTEST_TIME + TIME_PER_CHARACTER * strlen(line->text)};
    canvas_free(&notices.sheet.canvas);
}

static void expire(int elapsed)
{
    int kept = 0;

    for (int i = 0; i < notices.count; i++) {
        if ((notices.shown[i].time_left -= elapsed) > 0)
            notices.shown[kept++] = notices.shown[i];
    }
    if (kept < notices.count)
        canvas_free(&notices.sheet.canvas);
    notices.count = kept;
}

bool notices_advance(bool are_wanted)
{
    const DWORD now = GetTickCount();
    struct notice_line line;

    expire(are_wanted ? min(now - notices.last_tick, LONGEST_FRAME) : INT_MAX);
    notices.last_tick = now;
    while (notices.count < MOST_SHOWN && notice_take(&line)) {
        if (are_wanted)
            show(&line);
    }
    return notices.count;
}

/* Returns the height. The canvas may be NULL. */
static int draw_lines(struct canvas *canvas, struct pen pen, int width, int padding)
{
    struct box box = {2 * padding, padding, width - padding, 0};

    for (int i = 0; i < notices.count; i++) {
        box.bottom = box.top + font_draw_wrapped(canvas, box, pen, notices.shown[i].line.text);
        if (canvas)
            canvas_fill(canvas, (struct box){padding, box.top, padding * 4 / 3, box.bottom}, 0,
                        TINT_ACCENT);
        box.top = box.bottom + padding;
    }
    return box.top;
}

const struct sheet *notices_paint(SIZE window)
{
    struct sheet *sheet = &notices.sheet;

    if (!sheet_is_stale(sheet, window))
        return sheet;

    const struct pen pen = scaled_pen(sheet, TEXT_SIZE, TINT_TEXT);
    const int padding = scaled(sheet, PADDING), margin = scaled(sheet, SHEET_MARGIN);
    int width = 0;
    for (int i = 0; i < notices.count; i++)
        width = max(width, font_width(pen, notices.shown[i].line.text) + 3 * padding);
    width = min(width, min(scaled(sheet, WIDEST), window.cx - 2 * margin));

    const int height = draw_lines(NULL, pen, width, padding);
    if (sheet_start(sheet, width, height))
        draw_lines(&sheet->canvas, pen, width, padding);
    sheet->place = (POINT){margin, window.cy - margin - height};
    return sheet;
}
