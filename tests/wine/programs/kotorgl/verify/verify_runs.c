/* kotorgl verify after a run of the stand-in, with faults planted in it. */
#include <stdlib.h>

#include "verify_game.h"

#define WITHOUT_ATI "MESA_EXTENSION_OVERRIDE=-GL_ATI_fragment_shader"

static void replace_in_program(struct game_file game, uint32_t address, const char *old,
                               const char *replacement)
{
    char *place = strstr(at_address(game, address), old);
    cr_assert_not_null(place);
    memcpy(place, replacement, strlen(old));
}

Test(verify, a_sound_game_passes_every_check)
{
    make_stand_in();
    play_stand_in(NULL, NULL);
    struct outcome outcome = verify(WORDS("KOTORGL_LOOK=radeon", "KOTORGL_BUMP=off",
                                          "KOTORGL_DISABLE_SHADERS=flat", "KOTORGL_REPAIRS=off"));
    const char *table = outcome.output, *report = read_file(at(REPORT), NULL);

    cr_expect_eq(outcome.status, 0, "%s", table);
    expect_text(table, "60 ok, 0 failed, 0 unchecked, 0 notes.");
    expect_row(table, "ok", "OpenGL imports", "the layer supplies all");
    expect_row(table, "ok", "fading skins", "5 sites as published; applied in the last run");
    expect_row(table, "ok", "grass vertices", "2 sites as published; applied in the last run");
    expect_row(table, "ok", "normal maps", "its setting was off");
    expect_row(table, "ok", "lightmapped bump", "applied in the last run");
    expect_row(table, "ok", "light code", "1914 bytes");
    expect_row(table, "ok", "skin, sphere map", "1993 bytes; sphere map, VP1.0 translation; loads");
    expect_row(table, "ok", "reference", "the driver's own ATI extension");
    cr_expect_eq(count_of_text(table, "radeon matches; geforce differs where it corrects"), 7);
    cr_expect_eq(count_of_text(table, "radeon matches; geforce is the same"), 11);
    cr_expect_null(strstr(table, "To check the rest"));

    cr_assert_not_null(report);
    cr_expect_eq(strstr(report, "kotorgl report 1\n"), report);
    cr_expect_eq(count_of_text(report, "radeon against the driver: 0 of "), 18);
    cr_expect_eq(count_of_text(report, "radeon against the evaluator: 0 of "), 18);
    expect_text(report, "normal map applied; SUBs: 8; SUBs of vReg5 from vReg9: 8");
    expect_text(report, text("SHA-256 %.64s", succeed(WORDS("sha256sum", EXECUTABLE), NULL)));
    /* No program text, no call of a shader, and no path. */
    for (const char *const *part = WORDS("!!", "vertex.position", ",vReg", "8921", fixture); *part;
         part++)
        cr_expect_null(strstr(report, *part), "the report holds \"%s\"", *part);
    cr_expect_str_empty(
        succeed(WORDS("ls", text("%s/kotorgl/verify", getenv("XDG_CACHE_HOME"))), NULL));
}

Test(verify, it_shows_a_changed_byte_an_unknown_shader_and_faulty_programs)
{
    struct game_file game = make_stand_in();
    *at_address(game, 0x48AB91) ^= 1;
    replace_in_program(game, 0x7978B0, "SUB  vReg9", "ADD  vReg9");
    replace_in_program(game, 0x792658, "vertex.normal", "vertex.normel");
    replace_in_program(game, 0x79E958, "o[TEX1],R6", "o[TEX2],R6");
    at_address(game, 0x790300)[1000] = 0;
    *at_address(game, 0x7908B8) = 0;
    save_stand_in(game);
    play_stand_in(WORDS("unknown-shader", "no-effects"), NULL);
    struct outcome outcome = verify(WORDS(WITHOUT_ATI));
    const char *table = outcome.output;

    cr_expect_eq(outcome.status, 1);
    expect_row(table, "FAILED", "fading skins", "changed on disk at 0x0048AB8F; left out");
    expect_row(table, "ok", "bump lighting", "applied");
    expect_row(table, "FAILED", "shader 10", "unknown");
    expect_row(table, "FAILED", "shader 10", "radeon matches; geforce is the same");
    expect_row(table, "ok", "reference", "the evaluator");
    expect_row(table, "ok", "normalTransform", "radeon matches");
    expect_row(table, "unchecked", "filmNoise", "Frame Buffer Effects");
    expect_row(table, "FAILED", "skin, normal map", "SUBs: 7, not 8");
    expect_row(table, "FAILED", "skin, plain", "refused at byte");
    expect_row(table, "FAILED", "skin, sphere map", "sphere map does not recognise it");
    expect_row(table, "FAILED", "rigid, cube map", "1000 bytes, not 1462");
    expect_row(table, "FAILED", "rigid, second cube map", "there is no program");
    expect_text(table, " 7 failed");
}

Test(verify, encrypted_code_is_judged_by_the_last_run)
{
    struct game_file game = make_stand_in();
    encrypt_code(game);
    save_stand_in(game);

    struct outcome outcome = verify_on_disk();
    cr_expect_eq(outcome.status, 0, "%s", outcome.output);
    expect_row(outcome.output, "unchecked", "fading skins", "encrypted on disk");
    expect_row(outcome.output, "unchecked", "last run", "not yet run");
    expect_text(outcome.output, text("kotorgl run %s\n", at(EXECUTABLE)));

    play_stand_in(WORDS("decrypt", "changed-site"), NULL);
    outcome = verify_on_disk();
    cr_expect_eq(outcome.status, 1);
    expect_row(outcome.output, "FAILED", "fading skins", "changed in memory at 0x0048BC70");
    expect_row(outcome.output, "ok", "grass freed twice", "2 sites as published in memory");
    expect_row(outcome.output, "unchecked", "lightmap", "recognised, but not drawn");

    /* What was found in another executable says nothing of this one. */
    *at_address(game, 0x403D6C) ^= 1;
    save_stand_in(game);
    outcome = verify_on_disk();
    cr_expect_eq(outcome.status, 0, "%s", outcome.output);
    expect_row(outcome.output, "unchecked", "last run", "another executable");
    expect_row(outcome.output, "unchecked", "fading skins", "encrypted on disk");
}

/* No driver at hand draws wrongly, so the pictures are changed after they are drawn. */
Test(verify, wrong_pictures_fail)
{
    make_stand_in();
    play_stand_in(WORDS("no-effects"), NULL);
    put_script("faulty-wine",
               "wine \"$@\"\n"
               "copy() { dd if=$1.pictures of=$2.pictures bs=16384 skip=$3 seek=$4 count=1 "
               "conv=notrunc; }\n"
               "copy radeon geforce 0 0; copy radeon geforce 0 1; copy radeon native 0 2\n"
               "copy radeon geforce 0 7; copy geforce radeon 8 8");
    struct outcome outcome = verify(WORDS(text("WINE=%s", at("faulty-wine"))));
    const char *table = outcome.output;

    cr_expect_eq(outcome.status, 1);
    expect_row(table, "FAILED", "lightmap", "radeon matches; geforce is not corrected");
    expect_row(table, "FAILED", "envMapBlend", "from its correction");
    expect_row(table, "FAILED", "envMap", "though the evaluator agrees with it");
    expect_row(table, "FAILED", "flat", "with nothing to correct");
    expect_row(table, "FAILED", "diffuseBlend", "radeon differs in");
    expect_text(table, " 5 failed");
}

Test(verify, a_read_only_game_has_its_record_in_the_shadow)
{
    make_stand_in();
    play_stand_in(WORDS("no-effects"), "KOTORGL_REPAIRS=off");
    expect_row(verify_on_disk().output, "note", "the game in memory", "repairs was off");

    succeed(WORDS("sh", "-c", "rm game/*gl*.dll && chmod -R a-w game"), NULL);
    struct outcome outcome =
        run_command(fixture, unprivileged(WORDS(KOTORGL, "run", EXECUTABLE, "play")), NULL, 0);
    cr_assert_eq(outcome.status, 0, "%s", outcome.output);
    expect_row(verify_on_disk().output, "ok", "soft shadows", "applied in the last run");
}

Test(verify, a_damaged_record_is_an_error_and_uninstall_removes_a_record)
{
    make_stand_in();
    play_stand_in(WORDS("no-effects"), NULL);
    char *record = read_file(at(RECORD), NULL);
    cr_assert_not_null(record);
    cr_expect_lt(strlen(record), 16384);

    const char *const faults[][2] = {
        {"", "it is empty"},
        {"<html>", "not a record"},
        {text("%.*s", (int)strlen(record) / 2, record), "cut short"},
        {text("kotorgl record 2%s", strchr(record, '\n')), "another version"},
        {text("kotorgl record 1\nshader%s", strchr(record, '\n')), "checksum"},
        {text("%s%*s", record, 512 << 10, ""), "512 KiB"},
    };
    for (size_t i = 0; i < sizeof faults / sizeof faults[0]; i++) {
        write_file(at(RECORD), faults[i][0], strlen(faults[i][0]));
        struct outcome outcome = verify_on_disk();
        expect_refusal(outcome, 1, faults[i][1]);
        expect_text(outcome.output, at(RECORD));
    }
    cr_expect(!exists(REPORT));

    succeed(WORDS(KOTORGL, "uninstall", "game"), NULL);
    cr_expect(!exists(RECORD));
}
