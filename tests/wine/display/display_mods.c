/* Mods that do a part of the display's work, and what kotorgl verify says of the display. The
 * tests' screen has no mode but its own, 1920x1200, so any other that succeeds is virtual. */
#include "tests/wine/programs/kotorgl/verify/verify_game.h"

#define FITTED "the change gives 0\r\nthe window is 1920x1200, and the movie 1920x776 at 0,212"
#define MOVIE_LEFT_ALONE "and the movie 100x50 at 7,9"

static void patch(struct game_file game, uint32_t address, const char *bytes, size_t size)
{
    memcpy(at_address(game, address), bytes, size);
    save_stand_in(game);
}

static struct outcome go_full_screen(const char *width, const char *height, const char *word)
{
    struct outcome outcome = run_command(
        fixture, WORDS(KOTORGL, "run", EXECUTABLE, "full_screen", width, height, word), NULL, 0);

    cr_assert_eq(outcome.status, 0, "%s", outcome.output);
    outcome.log = read_file(at("game/kotorgl.log"), NULL);
    return outcome;
}

static void expect_mode_left_alone(struct outcome outcome, const char *reason)
{
    expect_text(outcome.output, "the change gives -2\r\nthe window is 800x600, " MOVIE_LEFT_ALONE);
    expect_text(outcome.log, reason);
}

Test(display_mods, the_movie_patch_keeps_its_job_where_nothing_is_scaled)
{
    struct game_file game = make_stand_in();

    expect_text(go_full_screen("1920", "1200", NULL).output, FITTED);
    patch(game, 0x403D2C, "\xE9\x8F\0\0\0\x90", 6);
    patch(game, 0x44DC0F, "\0\x90", 2);
    const struct outcome outcome = go_full_screen("1920", "1200", NULL);
    expect_text(outcome.output, MOVIE_LEFT_ALONE);
    expect_text(outcome.log, "movies are left to the Movie Patch");
    expect_text(outcome.log, "the window is left to the borderless patch");
    expect_text(go_full_screen("800", "600", NULL).output, FITTED);
}

Test(display_mods, kmrp_and_the_alt_tab_patch_keep_the_modes)
{
    struct game_file game = make_stand_in();

    expect_mode_left_alone(go_full_screen("800", "600", "kmrp-sections"), "left to KMRP");
    put_file("game/KotorPatcher.dll", "");
    put_file("game/patches/KMRP-core.dll", "");
    expect_mode_left_alone(go_full_screen("800", "600", NULL), "left to KMRP");
    patch(game, 0x402A66, "\x90\x90\x90\x90\x90\x90\x90\x90\x90\x90", 10);
    expect_mode_left_alone(go_full_screen("800", "600", NULL), "the Alt Tab Patch");
}

static void rename_import(struct game_file game, const char *name, const char *new_name)
{
    for (char *place = game.bytes;
         (place = memmem(place, game.bytes + game.size - place, name, strlen(name) + 1));)
        memcpy(place, new_name, strlen(new_name) + 1);
}

Test(display_mods, verify_names_each_import_and_site_that_differs)
{
    struct game_file game = make_stand_in();
    const char *table = verify_on_disk().output;

    expect_row(table, "ok", "display modes", "EnumDisplaySettingsA, ChangeDisplaySettingsA");
    expect_row(table, "ok", "other ways to measure", "none");
    expect_row(table, "ok", "movie mode", "as published");

    rename_import(game, "ScreenToClient", "GetCursorPos");
    patch(game, 0x5F0C65, "\x80\x07", 2);
    patch(game, 0x403D2C, "\xE9\x8F\0\0\0\x90", 6);
    patch(game, 0x402A66, "\xEB", 1);
    table = verify_on_disk().output;
    expect_row(table, "FAILED", "display pointer", "does not import ScreenToClient, so");
    expect_row(table, "FAILED", "other ways to measure", "imports GetCursorPos, which");
    expect_row(table, "note", "size test", "a widescreen patch");
    expect_row(table, "note", "movie mode", "the Movie Patch");
    expect_row(table, "FAILED", "restart on return", "0x00402A66");

    encrypt_code(game);
    save_stand_in(game);
    expect_row(verify_on_disk().output, "unchecked", "movie mode", "encrypted on disk");
}
