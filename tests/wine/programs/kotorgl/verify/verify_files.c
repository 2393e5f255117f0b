/* What kotorgl verify makes of the files alone. */
#include <stdlib.h>
#include <unistd.h>

#include "tests/wine/programs/kotorgl/setup_fixture.h"
#include "verify_game.h"

/* Offsets from the PE signature. */
enum { MACHINE = 4, CHARACTERISTICS = 22, IMPORT_TABLE = 128, FIRST_SECTION = 0xF8 };

static void expect_unreadable(struct game_file game, size_t size, const char *message)
{
    write_file(at(EXECUTABLE), game.bytes, size);
    struct outcome outcome = verify_on_disk();
    expect_refusal(outcome, 1, message);
    expect_text(outcome.output, at(EXECUTABLE));
    cr_expect(!exists(REPORT));
}

Test(verify_files, a_damaged_executable_is_an_error)
{
    struct game_file game = make_stand_in();

    expect_unreadable(game, 0, "it is empty");
    expect_unreadable(game, 30, "not a Windows program");
    expect_unreadable(game, 100, "no PE header");
    expect_unreadable(game, 3000000, "cut short");
    pe_header(game)[FIRST_SECTION + 15] = 0x7F;
    expect_unreadable(game, game.size, "section 1 lies outside");
    pe_header(game)[MACHINE] ^= 1;
    expect_unreadable(game, game.size, "not a 32-bit x86 program");

    cr_assert_eq(truncate(at(EXECUTABLE), (off_t)1 << 32), 0);
    expect_refusal(verify_on_disk(), 1, "larger than 64 MiB");
}

Test(verify_files, another_program_fails_and_the_report_says_where)
{
    struct game_file game = make_stand_in();
    *at_address(game, 0x742F03) ^= 1;
    save_stand_in(game);
    struct outcome outcome = verify_on_disk();

    cr_expect_eq(outcome.status, 1);
    expect_row(outcome.output, "FAILED", "build", "not 1.0.3: its constants differ");
    expect_text(read_file(at(REPORT), NULL), "the constant at 0x00742F00");
}

static void rename_import(struct game_file game, const char *name)
{
    for (char *place = game.bytes;
         (place = memmem(place, game.bytes + game.size - place, name, strlen(name) + 1));)
        place[1] = '\033';
}

Test(verify_files, imports_that_the_layer_lacks_or_misses_fail)
{
    struct game_file game = make_stand_in();
    rename_import(game, "wglCreateContext");
    rename_import(game, "SetDeviceGammaRamp");
    save_stand_in(game);
    const char *table = verify_on_disk().output;

    expect_row(table, "FAILED", "OpenGL imports", "does not supply w?lCreateContext");
    expect_row(table, "FAILED", "brightness", "does not import SetDeviceGammaRamp");
    expect_row(table, "ok", "movies", "imports _BinkCopyToBuffer@28");

    pe_header(game)[IMPORT_TABLE + 3] = 0x7F;
    save_stand_in(game);
    expect_row(verify_on_disk().output, "FAILED", "imports", "damaged");
}

Test(verify_files, mods_are_named_and_k1dc_may_change_sites)
{
    struct game_file game = make_stand_in();
    pe_header(game)[CHARACTERISTICS] |= 0x20;
    *at_address(game, 0x4367D5) ^= 1;
    *at_address(game, 0x470EB6) ^= 1;
    save_stand_in(game);
    put_file("game/KOTORPATCHER.DLL", "");
    struct outcome outcome = verify_on_disk();

    cr_expect_eq(outcome.status, 0, "%s", outcome.output);
    for (const char *const *mod = WORDS("4 GB patch", "Patch Manager", "K1DC"); *mod; mod++)
        expect_row(outcome.output, "note", "mods", *mod);
    expect_row(outcome.output, "note", "bump lighting", "changed on disk at 0x00470EB6");
}

Test(verify_files, a_wine_that_does_not_start_leaves_the_drawing_unchecked)
{
    make_stand_in();
    struct outcome outcome = run_mocked(WORDS(KOTORGL, "verify", "game"), WORDS("MOCK_STATUS=3"));

    cr_expect_eq(outcome.status, 0, "%s", outcome.output);
    expect_row(outcome.output, "unchecked", "driver", "Wine ended with status 3");
    expect_row(outcome.output, "unchecked", "skin, normal map", "not tried on the driver");
}

Test(verify_files, with_no_wine_it_draws_under_proton)
{
    make_stand_in();
    put_usual_steam();
    put_script(NATIVE COMMON "/Proton 9.0 (Beta)/proton",
               "[ \"$1\" = waitforexitandrun ] && [ -d \"$STEAM_COMPAT_DATA_PATH\" ] &&\n"
               "[ -f \"${2%/*}/kotorgl.dll\" ] && echo \"driver under ${0%/*}\" >answers.txt");
    struct outcome outcome = run_mocked(
        WORDS("env", "PATH=/nonexistent", KOTORGL, "verify", "game"), WORDS("XDG_DATA_HOME"));

    expect_row(outcome.output, "ok", "driver", "common/Proton 9.0");
    expect_row(outcome.output, "FAILED", "radeon", "did not finish");
}
