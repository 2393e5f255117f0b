/* dump_programs, and its files as replacements. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "looks_pictures.h"

#define DUMP "KOTORGL_DUMP_PROGRAMS=on"

Test(looks_dumps, dumps_load_back_and_draw_the_same_pixels)
{
    const char *first = make_directory(), *second = make_directory();
    struct gallery built_in = draw_gallery(ROAD_DIRECT, first, WORDS(KOTOR, DUMP));
    cr_assert_eq(rename(text("%s/kotorgl-dumps", first), text("%s/kotorgl-shaders", second)), 0);

    /* In the other look, so that a file that was passed over would show. */
    struct gallery loaded = draw_gallery(ROAD_BATCH, second, WORDS(KOTOR, "KOTORGL_LOOK=radeon"));
    cr_expect_eq(count_in(loaded.log, ": replaced"), FORMULA_COUNT, "%s", loaded.log);
    cr_expect_eq(count_in(loaded.log, "warn:"), 0, "%s", loaded.log);
    for (int formula = 0; formula < FORMULA_COUNT; formula++) {
        for (int fog = 0; fog < FOG_COUNT; fog++)
            cr_expect_eq(count_changed(built_in, loaded, formula, fog, 0), 0, "%s on %s, fog %d",
                         formulas[formula].shader, formulas[formula].targets, fog);
    }
}

/* Returns the log. */
static const char *dump_into(const char *directory, const char *dump_dir)
{
    const char *setting = text("KOTORGL_DUMP_DIR=%s", dump_dir);
    struct outcome outcome = launch_and_pass((struct launch){
        .arguments = WORDS("define_the_games_shaders_and_another"),
        .environment = WORDS(KOTOR, DUMP, setting, "LC_ALL=C.UTF-8"),
        .directory = directory,
    });
    return outcome.log;
}

static void expect_dumps(const char *directory, const char *dump_dir, const char *unix_path)
{
    const char *log = dump_into(directory, dump_dir);

    for (int i = 0; i < FORMULA_COUNT; i++)
        cr_assert_eq(access(text("%s/%s.fp", unix_path, formulas[i].shader), R_OK), 0, "%s", log);
    cr_expect_eq(access(text("%s/shader-19.fp", unix_path), R_OK), 0, "%s", log);
}

Test(looks_dumps, the_folder_is_a_path_of_any_kind_and_is_created)
{
    const char *game = make_directory(),
               *elsewhere = text("%s/new/caf\xc3\xa9 1", make_directory());

    expect_dumps(game, elsewhere, elsewhere);
    expect_dumps(game, "C:\\new\\dumps\\", text("%s/drive_c/new/dumps", getenv("WINEPREFIX")));
    expect_dumps(game, "one/two\\three", text("%s/one/two/three", game));
    setenv("HOME", elsewhere, 1);
    expect_dumps(game, "~/four", text("%s/four", elsewhere));
}

Test(looks_dumps, a_folder_that_cannot_be_made_gets_one_warning)
{
    const char *log = dump_into(NULL, "swkotor.exe/dumps");

    cr_expect_eq(count_in(log, "warn:"), 1, "%s", log);
    cr_expect_eq(count_in(log, "cannot write into \"swkotor.exe/dumps\""), 1, "%s", log);
}

Test(looks_dumps, a_replacement_is_never_overwritten)
{
    const char *game = make_directory();
    const char *sound = "!!ARBfp1.0\nMOV result.color, 1.0;\nEND\n", *faulty = "!!ARBfp1.0\nMOV";
    const char *sound_path = write_replacement(game, "flat", sound);
    const char *faulty_path = write_replacement(game, "decal", faulty);

    expect_dumps(game, "./KOTORGL-shaders/", text("%s/kotorgl-shaders", game));
    cr_expect_str_eq(read_file(sound_path, NULL), sound);
    cr_expect_str_eq(read_file(faulty_path, NULL), faulty);
}
