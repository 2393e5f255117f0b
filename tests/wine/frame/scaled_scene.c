/* The stand-in on the virtual display, against the same scene drawn natively in a window. The
 * screen is TEST_SCREEN, and the game's sizes are TEST_GAME_SIZES. */
#include <stdlib.h>
#include <string.h>

#include "tests/wine/display/playing.h"
#include "tests/wine/programs/demo/demo_picture.h"

/* The speed blur begins in the second frame. */
#define EVERY_EFFECT \
    "--frames=2", "--without=gui", "--with=speed-blur,distortion,saturation,scan-noise,markers"
#define NO_BLUR \
    "--frames=1", "--without=glow,soft-shadows", "--with=markers,panels,name-plate,portrait,cursor"

/* These may be more than two steps off. The layer's target lies the other way up than a window, so
 * a pixel whose centre is exactly on an edge can fall to the other side. */
#define FEW_PIXELS 0.0002

TestSuite(scaled_scene, .init = start_desktop, .fini = end_desktop);

static struct picture draw(const char *setting, const char *const *arguments, const char *file)
{
    const struct outcome outcome = launch_and_pass((struct launch){
        .program = DEMO_EXE,
        .arguments = arguments,
        .environment = WORDS("KOTORGL_PROFILE=kotor", setting),
        .seconds = 600,
    });

    cr_expect_null(strstr(outcome.log, "warn: "), "%s", outcome.log);
    return load_picture(text("%s/%s", outcome.directory, file));
}

#define FULL_SCREEN(setting, size, ...)                                           \
    draw((setting),                                                               \
         WORDS("--fullscreen", text("--size=%s", (size)), "--capture=screen.png", \
               "--check-errors", __VA_ARGS__),                                    \
         "screen.png")
#define NATIVE(box, ...)                                                                   \
    draw(NULL,                                                                             \
         WORDS(text("--size=%dx%d", (box).width, (box).height), "--screenshot=native.png", \
               __VA_ARGS__),                                                               \
         "native.png")

static struct box picture_of(const char *size)
{
    char *height = NULL;
    const double width = strtod(size, &height);
    const int margin =
        lround((screen.width - width * screen.height / strtod(height + 1, NULL)) / 2);

    return (struct box){margin, 0, screen.width - 2 * margin, screen.height};
}

static struct picture cut_out(struct picture whole, struct box box)
{
    const struct picture part = blank_picture(box.width, box.height);

    cr_assert(box.x + box.width <= whole.width && box.y + box.height <= whole.height);
    FOR_PIXELS(part, EVERYWHERE)
    {
        *at(part, x, y) = *at(whole, box.x + x, box.y + y);
    }
    return part;
}

static void expect_alike(struct picture one, struct picture other, const char *what)
{
    const float part = part_changed(one, other, EVERYWHERE, 2);

    cr_log_info("%s on %dx%d: %.4f%% of the pixels differ by more than two steps", what,
                screen.width, screen.height, 100 * part);
    cr_expect_lt(part, FEW_PIXELS, "%s: %.4f%% differ", what, 100 * part);
    cr_expect_gt(magnitude(mean(one, EVERYWHERE)), 20);
}

static float brightness_beside(struct picture whole, struct box box)
{
    return magnitude(mean(cut_out(whole, (struct box){0, 0, box.x, box.height}), EVERYWHERE)) +
           magnitude(mean(cut_out(whole, (struct box){box.x + box.width, 0, box.x, box.height}),
                          EVERYWHERE));
}

Test(scaled_scene, fit_equals_the_scene_drawn_at_that_size)
{
    struct picture native = {0};

    FOR_EACH_SIZE("1024x768")
    {
        const struct box box = picture_of(size);
        const struct picture shown = FULL_SCREEN(NULL, size, EVERY_EFFECT);

        /* No whole number of pixels is 4:3 at 800 rows, so the camera is told its shape. */
        if (native.width != box.width)
            native = NATIVE(box, EVERY_EFFECT, text("--camera-shape=%s", size));
        expect_alike(cut_out(shown, box), native, size);
        cr_expect_eq(brightness_beside(shown, box), 0);
        free(shown.pixels);
    }
}

Test(scaled_scene, wide_equals_a_wide_camera)
{
    expect_alike(FULL_SCREEN("KOTORGL_DISPLAY=wide", "800x600", EVERY_EFFECT),
                 NATIVE(screen, EVERY_EFFECT), "wide");
}

/* 5:4 is a whole number of pixels wide on every screen here. */
Test(scaled_scene, the_middle_of_wide_equals_fit)
{
    const struct box box = picture_of("1280x1024");
    const struct outcome wide = launch_and_pass((struct launch){
        .program = DEMO_EXE,
        .arguments = WORDS("--fullscreen", "--size=1280x1024", NO_BLUR, "--capture=screen.png",
                           "--screenshot=shot.png", "--thumbnail=thumbnail.png"),
        .environment = WORDS("KOTORGL_PROFILE=kotor", "KOTORGL_DISPLAY=wide")});
    const struct outcome fit = launch_and_pass((struct launch){
        .program = DEMO_EXE,
        .road = ROAD_DIRECT,
        .arguments = WORDS("--fullscreen", "--size=1280x1024", NO_BLUR, "--capture=screen.png",
                           "--screenshot=shot.png", "--thumbnail=thumbnail.png"),
        .environment = WORDS("KOTORGL_PROFILE=kotor")});
    const struct picture shown = load_picture(text("%s/screen.png", wide.directory));

    cr_expect_gt(brightness_beside(shown, box), 40);
    expect_alike(cut_out(shown, box),
                 cut_out(load_picture(text("%s/screen.png", fit.directory)), box), "the middle");
    for (const char *const *name = WORDS("shot.png", "thumbnail.png"); *name; name++) {
        const struct picture read = load_picture(text("%s/%s", wide.directory, *name));

        cr_expect(read.width == 1280 && read.height == 1024);
        expect_alike(read, load_picture(text("%s/%s", fit.directory, *name)), *name);
    }
}

Test(scaled_scene, fades_and_dialogue_bars_span_a_wide_picture_and_menus_do_not)
{
    const char *wide = "KOTORGL_DISPLAY=wide";
    const struct picture plain = FULL_SCREEN(wide, "800x600", "--frames=1", "--effects=");
    const struct picture veiled =
        FULL_SCREEN(wide, "800x600", "--frames=1", "--effects=fade,dialogue");
    const struct area sides[] = {{0, 300, 50, 700}, {950, 300, 1000, 700}};

    for (int i = 0; i < 2; i++)
        EXPECT_BETWEEN(magnitude(mean(veiled, sides[i])) / magnitude(mean(plain, sides[i])), 0.48,
                       0.52);
    cr_expect_eq(magnitude(mean(veiled, (struct area){0, 0, 1000, 200})), 0);

    /* The world is in the first frame, and the menu in the second. */
    const struct picture menu =
        FULL_SCREEN(wide, "800x600", "--frames=2", "--effects=", "--keys=.O");
    cr_expect_eq(brightness_beside(menu, picture_of("800x600")), 0);
    cr_expect_gt(magnitude(mean(menu, EVERYWHERE)), 5);
}
