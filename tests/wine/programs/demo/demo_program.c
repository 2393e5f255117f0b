/* The stand-in as a whole: its options, its ways of drawing the same frame, and its errors. */
#include <string.h>

#include "demo_picture.h"

#define MOCKS_DIR BUILD_DIR "/tests/wine/mocks"
#define WORLD "lightmaps,reflections,water,fog,grass,shadows,blades,particles"
#define ALL_BUT_BLUR WORLD ",glow,soft-shadows,distortion,saturation,scan-noise,console"
#define ALL ALL_BUT_BLUR ",speed-blur,gui --frames=2"

static void expect_same(struct picture a, struct picture b)
{
    EXPECT_BETWEEN(largest_difference(a, b, EVERYWHERE), 0, FLUSH_STEPS);
    EXPECT_BETWEEN(mean(a, EVERYWHERE)[GREEN], 50, 200);
}

static void expect_output(struct outcome outcome, int status, const char *wanted)
{
    cr_expect_eq(outcome.status, status, "status %d\n%s", outcome.status, outcome.output);
    cr_expect_not_null(strstr(outcome.output, wanted), "no '%s' in:\n%s", wanted, outcome.output);
}

static struct picture picture_in(struct outcome outcome, const char *name)
{
    return load_picture(text("%s/%s", outcome.directory, name));
}

static struct outcome run_without_layer(const char *const *arguments)
{
    return launch((struct launch){
        .program = DEMO_EXE,
        .road = ROAD_STOCK,
        .arguments = arguments,
        .environment = WORDS("MESA_EXTENSION_OVERRIDE=-GL_ATI_fragment_shader", "LC_ALL=C.UTF-8"),
    });
}

Test(demo, batch_equals_direct)
{
    expect_same(render(ROAD_BATCH, ALL), render(ROAD_DIRECT, ALL));
}

TEST_ON_BOTH_ROADS(demo, vertex_buffers_off_equals_on)
{
    expect_same(render(road, ALL " --vertex-buffers=off"), render(road, ALL));
}

/* The speed blur starts afresh after a restart, so the frame is the one without it. */
TEST_ON_BOTH_ROADS(demo, restarts_change_nothing_and_raise_only_the_games_errors)
{
    const char *effects = "--effects=" ALL_BUT_BLUR ",speed-blur";
    struct outcome outcome = launch_and_pass(
        (struct launch){.program = DEMO_EXE,
                        .road = road,
                        .arguments = WORDS(SIZE_OPTION, effects, "--frames=3", "--restarts=2",
                                           "--check-errors", "--screenshot=a.png")});
    expect_output(outcome, 0, "ATI path, screen effects on, soft shadows on, vertex buffers on");
    expect_output(outcome, 0, "restarted\r\nkotorgl-demo: restarted");
    expect_output(outcome, 0, " explained, 0 unexplained");
    const char *missing = strstr(outcome.log, "nobody supplies glCombinerParameterfvNV, ");
    cr_expect(missing && !strstr(missing + 1, "nobody supplies"), "not one line:\n%s", outcome.log);
    cr_expect_null(strstr(outcome.output, ": 0 explained"), "the illegal calls raised nothing");
    expect_same(picture_in(outcome, "a.png"), render(road, ALL_BUT_BLUR " --frames=3"));
}

/* Only edges change. The effects, which all start from a copy of the window, are still there. */
TEST_ON_BOTH_ROADS(demo, multisampled_frames_have_every_effect)
{
    struct picture smooth = render(road, ALL " --samples=4"), jagged = render(road, ALL);
    EXPECT_BETWEEN(part_changed(smooth, jagged, INSIDE, 4), 0.01, 0.3);
    for (int cell = 0; cell < 100; cell++) {
        struct area area = {cell % 10 * 100, cell / 10 * 100, cell % 10 * 100 + 100,
                            cell / 10 * 100 + 100};
        EXPECT_BETWEEN(magnitude(mean(smooth, area) - mean(jagged, area)), 0, 4);
    }
}

Test(demo, closed_gates_give_the_plain_path)
{
    const char *effects = "--effects=" WORLD ",glow,soft-shadows,distortion,saturation,scan-noise";
    struct outcome outcome = run_without_layer(
        WORDS(SIZE_OPTION, effects, "--frames=1", "--check-errors", "--screenshot=a.png"));
    expect_output(outcome, 0,
                  "plain path, screen effects off, soft shadows off, vertex buffers off");

    const char *plain = "lightmaps,fog,grass,shadows,blades,particles --plain";
    expect_same(picture_in(outcome, "a.png"), render(ROAD_BATCH, plain));
    expect_same(picture_in(outcome, "a.png"), render(ROAD_DIRECT, plain));
}

/* The keys take the brightness from 70 to 75, restart the renderer and switch on lightmaps. */
TEST_ON_BOTH_ROADS(demo, brightness_reaches_the_screen_and_not_the_screenshot)
{
    struct outcome outcome = launch_and_pass((struct launch){
        .program = DEMO_EXE,
        .road = road,
        .arguments = WORDS(SIZE_OPTION, "--effects=", "--brightness=70", "--keys=+rl",
                           "--screenshot=read.png", "--capture=shown.png")});
    expect_output(outcome, 0, "restarted");
    struct picture frame = render(road, "lightmaps --frames=3");
    expect_same(picture_in(outcome, "read.png"), frame);

    FOR_PIXELS(frame, EVERYWHERE)
    {
        color *pixel = at(frame, x, y);
        for (int channel = RED; channel <= BLUE; channel++)
            (*pixel)[channel] = 255 * powf((*pixel)[channel] / 255, 2 - 0.0177f * 75);
    }
    EXPECT_BETWEEN(largest_difference(picture_in(outcome, "shown.png"), frame, EVERYWHERE), 0, 1.5);
}

Test(demo, bad_options_name_the_mistake)
{
    static const char *const mistakes[][2] = {
        {"--size=640", "WIDTHxHEIGHT"},
        {"--size=640x0", "from 64 to 8191, not '0'"},
        {"--frames=0", "--frames takes a number"},
        {"--frames=3x", "not '3x'"},
        {"--brightness=101", "from 0 to 100"},
        {"--vertex-buffers=yes", "on or off"},
        {"--with=glow,bloom", "no effect named 'bloom'"},
        {"--samples", "--samples needs a value"},
        {"--colour", "unknown option '--colour'"},
        {"scene.png", "unexpected argument 'scene.png'"},
    };
    for (size_t i = 0; i < sizeof mistakes / sizeof *mistakes; i++)
        expect_output(run_without_layer(WORDS(mistakes[i][0])), 2, mistakes[i][1]);
    expect_output(run_without_layer(WORDS("--frames=2", "--restarts=2")), 2, "more than 2 frames");
    expect_output(run_without_layer(WORDS("--help")), 0, "scan-noise (off)");
}

Test(demo, screenshots_go_to_unix_and_windows_paths)
{
    const char *directory = make_directory();
    const char *unix_path = text("%s/\u753b\u9762 1.png", directory);
    char *windows_path = text("Z:%s/shown.png", directory);
    for (char *slash = windows_path; (slash = strchr(slash, '/'));)
        *slash = '\\';
    struct outcome outcome = run_without_layer(
        WORDS("--size=101x67", "--screenshot", unix_path, "--capture", windows_path));
    expect_output(outcome, 0, "plain path");
    struct picture picture = load_picture(unix_path);
    cr_expect(picture.width == 101 && picture.height == 67);
    EXPECT_BETWEEN(part_changed(picture, load_picture(text("%s/shown.png", directory)), INSIDE, 0),
                   0, 0);
}

static struct outcome capture_with(const char *trait)
{
    return launch((struct launch){
        .program = DEMO_EXE,
        .arguments =
            WORDS("--size=101x67", "--effects=", "--screenshot=read.png", "--capture=shown.png"),
        .environment = WORDS("LD_PRELOAD=driver.so", "KOTORGL_BRIGHTNESS=off",
                             "LD_LIBRARY_PATH=" MOCKS_DIR "/i386-unix:" MOCKS_DIR "/x86_64-unix",
                             text("MOCK_DRIVER=%s", trait))});
}

Test(demo, a_capture_under_xwayland_has_the_picture_or_fails)
{
    struct outcome outcome = capture_with("dark-screen");
    expect_output(outcome, 0, "");
    EXPECT_BETWEEN(
        part_changed(picture_in(outcome, "read.png"), picture_in(outcome, "shown.png"), INSIDE, 0),
        0, 0);
    expect_output(capture_with("dark-windows"), 1, "gives no picture back");
}

Test(demo, failures_name_their_cause)
{
    expect_output(run_without_layer(WORDS("--size=64x64", "--screenshot=none/a.png")), 1,
                  "cannot write 'none/a.png'");
    expect_output(run_without_layer(WORDS("--frames=1", "--samples=31")), 1,
                  "no pixel format with 31 samples");
}
