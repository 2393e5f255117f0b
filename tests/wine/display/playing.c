#include "playing.h"

#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MOCKS_DIR BUILD_DIR "/tests/wine/mocks"

enum { MAX_WORDS = 32, LONGEST_RUN_SECONDS = 3600 };

struct box game, picture;

static struct process process;
static char *output;
static size_t passed; /* how much of the output has been looked at */

static void append(const char **words, const char *const *more)
{
    while (*words)
        words++;
    for (; more && *more; more++)
        *words++ = *more;
}

struct box fitted(int width, int height)
{
    const double scale = fmin((double)screen.width / width, (double)screen.height / height);
    const int x = lround((screen.width - width * scale) / 2);
    const int y = lround((screen.height - height * scale) / 2);

    return (struct box){x, y, screen.width - 2 * x, screen.height - 2 * y};
}

void start_game(const char *size, struct launch launch)
{
    const char *arguments[MAX_WORDS] = {"--fullscreen", "--events", "--still",
                                        "--effects=markers,panels", text("--size=%s", size)};
    const char *environment[MAX_WORDS] = {"KOTORGL_PROFILE=kotor", "KOTORGL_NOTICE=off"};
    char *height = NULL;

    game.width = strtol(size, &height, 10);
    game.height = strtol(height + 1, NULL, 10);
    picture = fitted(game.width, game.height);
    append(arguments, launch.arguments);
    append(environment, launch.environment);
    if (launch.road != ROAD_STOCK)
        append(environment,
               WORDS("LD_PRELOAD=driver.so",
                     text("LD_LIBRARY_PATH=%s:%s", MOCKS_DIR "/i386-unix:" MOCKS_DIR "/x86_64-unix",
                          getenv("LD_LIBRARY_PATH") ?: "/")));

    if (!strcmp(getenv("TEST_ROAD") ?: "", "direct"))
        launch.road = ROAD_DIRECT;
    launch.directory = launch.directory ? launch.directory : make_directory();
    copy_file(BUILD_DIR "/programs/demo/binkw32.dll", text("%s/binkw32.dll", launch.directory));
    launch.program = launch.program ? launch.program : LIBRARY_DIR "/kotorgl-demo.exe";
    launch.arguments = arguments;
    launch.environment = environment;
    launch.seconds = LONGEST_RUN_SECONDS;
    process = start_launch(launch);
    passed = 0;
}

struct outcome quit_game(void)
{
    xdotool("key Escape");
    await_event("exit");
    const struct outcome outcome = wait_for(process);
    process.id = 0;
    cr_expect_eq(outcome.status, 0, "status %d\n%s", outcome.status, outcome.output);
    return outcome;
}

void end_playing(void)
{
    if (process.id) {
        kill(process.id, SIGTERM);
        wait_for(process);
    }
    end_desktop();
}

static void read_output(void)
{
    free(output);
    output = read_file(process.output, NULL);
    output = output ? output : strdup("");
}

static const char *find_event(const char *wanted)
{
    read_output();
    const char *found = strstr(output + passed, wanted);
    return found && strchr(found, '\n') ? found : NULL;
}

const char *await_event(const char *start)
{
    const char *wanted = text("event: %s", start), *found = NULL;

    for (double since = 0; !(found = find_event(wanted));) {
        char what[1024];
        snprintf(what, sizeof what, "'%s' came, after:\n%s", wanted, output + passed);
        keep_waiting(&since, what);
    }
    found += strlen(wanted);
    passed = strchr(found, '\n') - output;
    return text("%.*s", (int)strcspn(found, "\r\n"), found);
}

int count_events(const char *start)
{
    const char *wanted = text("event: %s", start);
    int count = 0;

    read_output();
    for (const char *found = output; (found = strstr(found, wanted)); found++)
        count++;
    return count;
}

void await_frame(void)
{
    read_output();
    passed = strlen(output);
    await_event("frame");
    await_event("frame");
}

int button_color(int button)
{
    return RGB(button_colors[button][0], button_colors[button][1], button_colors[button][2]);
}

static bool is_about(struct box a, struct box b, int tolerance)
{
    return abs(a.x - b.x) <= tolerance && abs(a.y - b.y) <= tolerance &&
           abs(a.x + a.width - b.x - b.width) <= tolerance &&
           abs(a.y + a.height - b.y - b.height) <= tolerance;
}

void expect_box(struct box actual, struct box expected, int tolerance, const char *what)
{
    cr_expect(is_about(actual, expected, tolerance), "%s is %dx%d at %d,%d, not %dx%d at %d,%d",
              what, actual.width, actual.height, actual.x, actual.y, expected.width,
              expected.height, expected.x, expected.y);
}

static struct box button_on_screen(int button)
{
    const struct box box = button_box(button, game.width, game.height);
    const double across = (double)picture.width / game.width;
    const double down = (double)picture.height / game.height;
    const int left = lround(box.x * across), top = lround(box.y * down);

    return (struct box){picture.x + left, picture.y + top,
                        lround((box.x + box.width) * across) - left,
                        lround((box.y + box.height) * down) - top};
}

static bool shows_picture(void)
{
    grab_screen(screen);
    return is_about(bounds_of(button_color(0)), button_on_screen(0), 1) &&
           !count_lit_outside(picture);
}

void expect_picture(void)
{
    await_frame();
    /* A compositor may still be fading the window in. */
    UNTIL(shows_picture());
    for (int i = 1; i < BUTTON_COUNT; i++)
        expect_box(bounds_of(button_color(i)), button_on_screen(i), 1, text("button %d", i));
}

const char *click(int x, int y)
{
    xdotool("mousemove %d %d click 1", x, y);
    return strstr(await_event("click"), " on ") + strlen(" on ");
}
