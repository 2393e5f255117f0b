/* The panel over the stand-in in full screen, with the X server's own keys, pointer and pixels. */
#include "tests/wine/display/playing.h"

#define SCENE "--effects=glow,reflections,lightmaps,blades"
/* Few pixels, since the processor draws them. */
#define START "render_scale=51\nhud=fps\n"

enum { DECK_HEIGHT = 800 };

PLAYING_SUITE(panel);

/* In the order of the first page's rows. */
static const struct change {
    const char *line, *key; /* no key: by a click on the row's right arrow */
    int steps;
    bool shows;
} changes[] = {
    {"look=radeon", "Right", 1, true}, {"fps_cap=0", "Return", 1, false},
    {"display=wide", NULL, 2, true},   {"render_scale=50", "Left", 1, true},
    {"anisotropy=2", "d", 2, true},    {"antialiasing=4", "a", 2, true},
    {"shrink=off", "space", 1, true},  {"hud=off", "Left", 1, true},
};
enum { CHANGE_COUNT = sizeof changes / sizeof changes[0] };

static const char *start_with(const char *ini)
{
    const char *directory = make_directory();

    write_file(text("%s/kotorgl.ini", directory), ini, strlen(ini));
    start_game("800x600", (struct launch){.directory = directory, .arguments = WORDS(SCENE)});
    await_event("frame");
    return directory;
}

static int *copy_screen(void)
{
    int *pixels = calloc((size_t)screen.width * screen.height, sizeof *pixels);

    await_frame();
    grab_screen(screen);
    for (int i = 0; i < screen.width * screen.height; i++)
        pixels[i] = color_at(i % screen.width, i / screen.width);
    return pixels;
}

/* The HUD's number differs from run to run, so its corner counts only where one picture has none.
 */
static int count_differences(const int *a, const int *b, bool with_corner)
{
    const int corner = 130 * screen.height / DECK_HEIGHT;
    int count = 0;

    for (int i = 0; i < screen.width * screen.height; i++)
        count +=
            a[i] != b[i] && (with_corner || i % screen.width > corner || i / screen.width > corner);
    return count;
}

static void make_change(int row)
{
    const int x = screen.width - 48 * screen.height / DECK_HEIGHT;
    const int y = (134 + 36 * row) * screen.height / DECK_HEIGHT;

    for (int step = 0; step < changes[row].steps; step++) {
        if (changes[row].key)
            xdotool("key %s", changes[row].key);
        else
            xdotool("mousemove %d %d click 1", x, y);
    }
    xdotool("key Down");
}

static void expect_a_fresh_start(const int *pixels, int change_count)
{
    const char *ini = START;

    for (int i = 0; i < change_count; i++)
        ini = text("%s%s\n", ini, changes[i].line);
    start_with(ini);
    const int count = count_differences(pixels, copy_screen(), change_count == CHANGE_COUNT);
    cr_expect_eq(count, 0, "%d pixels differ from a fresh start with\n%s", count, ini);
    quit_game();
}

/* CI looks once, after all the changes. */
Test(panel, each_live_setting_gives_the_pixels_of_a_fresh_start)
{
    const bool is_thorough = getenv("TEST_THOROUGH");
    const char *directory = start_with(START);
    const int *pictures[CHANGE_COUNT + 1] = {is_thorough ? copy_screen() : NULL};

    for (int row = 0; row < CHANGE_COUNT; row++) {
        if (is_thorough || !row) {
            xdotool("key shift+F11");
            /* A click can only hit a panel that has been drawn. */
            await_frame();
        }
        make_change(row);
        if (!is_thorough && row + 1 < CHANGE_COUNT)
            continue;
        xdotool("key Escape");
        await_frame();
        pictures[row + 1] = copy_screen();
        if (is_thorough)
            cr_expect_eq(
                count_differences(pictures[row], pictures[row + 1], row + 1 == CHANGE_COUNT) > 0,
                changes[row].shows, "%s", changes[row].line);
    }
    cr_expect_eq(count_events("click") + count_events("restarted"), 0);

    const char *path = text("%s/kotorgl.ini", directory), *ini = read_file(path, NULL);
    if (is_thorough) {
        /* And all the way back, through the file. */
        write_file(path, START, strlen(START));
        UNTIL(!count_differences(pictures[0], copy_screen(), false));
    }
    quit_game();

    for (int row = 0; row < CHANGE_COUNT; row++) {
        cr_expect_not_null(strstr(ini, changes[row].line), "%s is not in\n%s", changes[row].line,
                           ini);
        if (pictures[row + 1])
            expect_a_fresh_start(pictures[row + 1], row + 1);
    }
}
