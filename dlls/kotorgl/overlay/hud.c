#include "overlay/hud.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/log.h"
#include "base/settings.h"
#include "frame/virtual_window.h"

enum { HISTORY = 170, BAR_WIDTH = 2, PADDING = 10, RATE_HEIGHT = 26, LINE_HEIGHT = 22 };
enum { GRAPH_HEIGHT = 60, FACT_COUNT = 6, SHORT_WIDTH = 110 };
enum { FULL_WIDTH = HISTORY * BAR_WIDTH + 2 * PADDING };

/* In milliseconds. An upload makes a threaded driver finish its work, so there are few. */
#define REPAINT_PERIOD 250.0f
#define GRAPH_TOP 50.0f
#define SIXTY_A_SECOND (1000.0f / 60)

struct traffic (*hud_traffic_source)(void);

static struct hud {
    int mode;
    LARGE_INTEGER last_swap;
    float times[HISTORY]; /* a ring */
    unsigned next;
    /* Since the last painting. */
    float elapsed;
    unsigned frames;
    char driver[80];
    struct sheet sheet;
} hud;

bool hud_advance(void)
{
    LARGE_INTEGER now, frequency;

    if (hud.mode != settings.hud) {
        canvas_free(&hud.sheet.canvas);
        hud = (struct hud){.mode = settings.hud, .sheet = hud.sheet};
    }
    if (hud.mode == HUD_OFF)
        return false;

    QueryPerformanceCounter(&now);
    QueryPerformanceFrequency(&frequency);
    if (hud.last_swap.QuadPart) {
        const float time = (now.QuadPart - hud.last_swap.QuadPart) * 1000.0f / frequency.QuadPart;
        hud.times[hud.next++ % HISTORY] = time;
        hud.elapsed += time;
        hud.frames++;
    }
    hud.last_swap = now;
    return true;
}

/* A frame that took half as long again as the average stands out. */
static void draw_graph(struct sheet *sheet, int top, float average)
{
    const int bottom = scaled(sheet, top + GRAPH_HEIGHT), height = scaled(sheet, GRAPH_HEIGHT);
    const int mark = bottom - (int)(height * SIXTY_A_SECOND / GRAPH_TOP);
    struct box box =
        scaled_box(sheet, (struct box){PADDING, top, FULL_WIDTH - PADDING, top + GRAPH_HEIGHT});

    canvas_fill(&sheet->canvas, box, 0, TINT_SHADE);
    for (int i = 0; i < HISTORY; i++) {
        const float time = hud.times[(hud.next + i) % HISTORY];
        canvas_fill(&sheet->canvas,
                    (struct box){scaled(sheet, PADDING + i * BAR_WIDTH),
                                 bottom - (int)(height * min(time / GRAPH_TOP, 1)),
                                 scaled(sheet, PADDING + (i + 1) * BAR_WIDTH), bottom},
                    0, time > 1.5f * average ? TINT_CAUTION : TINT_ACCENT);
    }
    box.top = mark;
    box.bottom = mark + max(scaled(sheet, 1), 1);
    canvas_fill(&sheet->canvas, box, 0, TINT_FAINT);
}

__attribute__((format(printf, 3, 4))) static void draw_fact(int *top, const char *label,
                                                            const char *format, ...)
{
    enum { LABEL_WIDTH = 74, TEXT_SIZE = 16 };
    struct sheet *sheet = &hud.sheet;
    struct box box = {PADDING, *top, FULL_WIDTH - PADDING, *top + LINE_HEIGHT};
    char text[100];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    font_draw(&sheet->canvas, scaled_box(sheet, box), scaled_pen(sheet, TEXT_SIZE, TINT_FAINT),
              label);
    box.left += LABEL_WIDTH;
    font_draw(&sheet->canvas, scaled_box(sheet, box), scaled_pen(sheet, TEXT_SIZE, TINT_TEXT),
              text);
    *top += LINE_HEIGHT;
}

static void draw_saving(int *top, const char *label, uint32_t made, uint32_t sent)
{
    const unsigned frames = max(hud.frames, 1);
    char text[64];

    snprintf(text, sizeof text, "%u \u2192 %u, %d%% saved", made / frames, sent / frames,
             made > sent ? (int)(100.0f * (made - sent) / made) : 0);
    draw_fact(top, label, "%s", text);
    log_line(LOG_DEBUG, "HUD: %s %s", label, text);
}

static void draw_facts(const struct surface *window, int top)
{
    const struct traffic traffic = hud_traffic_source ? hud_traffic_source() : (struct traffic){0};
    const SIZE screen = hud.sheet.window, drawn = surface_draw_size(window);
    struct window_layout layout = {.mode = screen};

    virtual_window_find(window->window, &layout);
    if (!hud.driver[0])
        snprintf(hud.driver, sizeof hud.driver, "%s", (const char *)host.glGetString(GL_RENDERER));
    draw_fact(&top, "Game", "%ld \u00d7 %ld", layout.mode.cx, layout.mode.cy);
    draw_fact(&top, "Drawn", "%ld \u00d7 %ld, samples: %d", drawn.cx, drawn.cy,
              max(window->samples, 1));
    draw_fact(&top, "Shown", "%ld \u00d7 %ld", screen.cx, screen.cy);
    draw_fact(&top, "Driver", "%s", hud.driver);
    draw_saving(&top, "Draws", traffic.program_draws, traffic.driver_draws);
    draw_saving(&top, "Calls", traffic.program_calls, traffic.driver_calls);
}

static void draw_rate(struct sheet *sheet, int width, float average)
{
    const struct box box =
        scaled_box(sheet, (struct box){PADDING, PADDING, width - PADDING, PADDING + RATE_HEIGHT});
    struct pen pen = scaled_pen(sheet, 20, TINT_TEXT);
    char text[32] = "\u2013 fps";

    if (average > 0)
        snprintf(text, sizeof text, "%.0f fps", 1000 / average);
    pen.alignment = hud.mode == HUD_FULL ? ALIGN_LEFT : ALIGN_CENTER;
    font_draw(&sheet->canvas, box, pen, text);
    snprintf(text, sizeof text, "%.1f ms", average);
    pen.alignment = ALIGN_RIGHT;
    if (hud.mode == HUD_FULL)
        font_draw(&sheet->canvas, box, pen, text);
}

const struct sheet *hud_paint(const struct surface *window, SIZE size)
{
    enum { GRAPH = 2 * PADDING + RATE_HEIGHT, FACTS = GRAPH + GRAPH_HEIGHT + PADDING };
    struct sheet *sheet = &hud.sheet;
    const bool is_full = hud.mode == HUD_FULL;
    const int width = is_full ? FULL_WIDTH : SHORT_WIDTH;
    const int height = is_full ? FACTS + FACT_COUNT * LINE_HEIGHT + PADDING : GRAPH;
    const float average = hud.frames ? hud.elapsed / hud.frames : 0;

    if ((!sheet_is_stale(sheet, size) && hud.elapsed < REPAINT_PERIOD) ||
        !sheet_start(sheet, scaled(sheet, width), scaled(sheet, height)))
        return sheet;
    sheet->place = (POINT){scaled(sheet, SHEET_MARGIN), scaled(sheet, SHEET_MARGIN)};
    draw_rate(sheet, width, average);
    if (is_full) {
        draw_graph(sheet, GRAPH, average);
        draw_facts(window, FACTS);
    }
    hud.elapsed = 0;
    hud.frames = 0;
    return sheet;
}
