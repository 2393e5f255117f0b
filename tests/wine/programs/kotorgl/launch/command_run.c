/* What the command hands to Wine, and its manners. */
#include "tests/wine/programs/kotorgl/command_fixture.h"

#include <stdlib.h>

TestSuite(command_run, .init = set_up_fixture);

#define RUN_GAME WORDS(KOTORGL, "run", "game/swkotor.exe")

static const char *libraries(void)
{
    return realpath(LIBRARY_DIR, NULL);
}

Test(command_run, help_and_version_are_printed)
{
    const char *help = succeed(WORDS(KOTORGL, "--help"), NULL);
    expect_text(help, "kotorgl run PROGRAM.exe");
    expect_text(help, "kotorgl demo");
    expect_text(succeed(WORDS(KOTORGL, "run", "--help"), NULL), "kotorgl run -- COMMAND");
    cr_expect_str_eq(succeed(WORDS(KOTORGL, "--version"), NULL), PACKAGE_STRING "\n");
}

Test(command_run, misuse_is_named)
{
    expect_refusal(run_mocked(WORDS(KOTORGL), NULL), 2, "a command is needed");
    expect_refusal(run_mocked(WORDS(KOTORGL, "walk"), NULL), 2, "no command walk");
    expect_refusal(run_mocked(WORDS(KOTORGL, "run"), NULL), 2, "needs a program");
    expect_refusal(run_mocked(WORDS(KOTORGL, "run", "--"), NULL), 2, "after --");
    expect_refusal(run_mocked(WORDS(KOTORGL, "run", "-x"), NULL), 2, "no option -x");
    expect_refusal(run_mocked(WORDS(KOTORGL, "run", "no.exe"), NULL), 1, "no.exe: no such file");
    expect_refusal(run_mocked(WORDS(KOTORGL, "run", "game"), NULL), 1, "it is a folder");
    expect_refusal(run_mocked(RUN_GAME, WORDS("WINE=bin/absent")), 127, "set WINE");
    expect_refusal(run_mocked(RUN_GAME, WORDS("WINE=home/.profile")), 126, "Permission denied");
}

Test(command_run, arguments_directory_environment_and_status_are_kept)
{
    struct outcome outcome =
        run_mocked(WORDS(KOTORGL, "run", "game/swkotor.exe", "a b", "", "--help", "$x"),
                   WORDS("MOCK_STATUS=42", "LD_BIND_NOW=kept"));
    cr_expect_eq(outcome.status, 42);
    const char *first_line = "wine [game/swkotor.exe] [a b] [] [--help] [$x]\n";
    cr_expect_eq(strncmp(outcome.output, first_line, strlen(first_line)), 0, "%s", outcome.output);
    expect_text(outcome.output, text("\ndirectory=%s\n", fixture));
    expect_text(outcome.output, "\nLD_BIND_NOW=kept\n");
    expect_text(outcome.output, "\nWINEDLLOVERRIDES=opengl32=n,b\n");
    expect_text(outcome.output, text("\nWINEDLLPATH=%s\n", libraries()));
    expect_layer_in("game");
}

Test(command_run, wine_takes_the_place_of_the_command)
{
    const char *output =
        succeed(WORDS("sh", "-c", "\"$0\" run game/swkotor.exe; echo \"shell=$$\"", KOTORGL), NULL);
    const char *shell = strstr(output, "shell=");
    cr_assert_not_null(shell);
    expect_text(output, text("parent=%s", shell + strlen("shell=")));
}

Test(command_run, the_users_wine_variables_are_added_to)
{
    const char *output =
        succeed(RUN_GAME, WORDS("WINEDLLOVERRIDES=opengl32=b;d3d9=n", "WINEDLLPATH=/a:/b c"));
    expect_text(output, "\nWINEDLLOVERRIDES=opengl32=b;d3d9=n;opengl32=n,b\n");
    expect_text(output, text("\nWINEDLLPATH=%s:/a:/b c\n", libraries()));
}

Test(command_run, the_variable_wine_chooses_the_loader)
{
    put_script("other wine/loader", "echo \"other [$1]\"");
    cr_expect_str_eq(succeed(RUN_GAME, WORDS("WINE=other wine/loader")),
                     "other [game/swkotor.exe]\n");
}

Test(command_run, a_64_bit_program_is_pointed_out)
{
    char header[0x46] = {'M', 'Z', [0x3c] = 0x40, [0x40] = 'P', 'E', 0, 0, 0x64, (char)0x86};
    write_file(at("game/swkotor.exe"), header, sizeof header);
    expect_text(succeed(RUN_GAME, NULL), "is a 64-bit program");

    header[0x3f] = (char)0xff; /* the PE header is now far past the end */
    write_file(at("game/swkotor.exe"), header, sizeof header);
    cr_expect_null(strstr(succeed(RUN_GAME, NULL), "64-bit program"));
}

Test(command_run, a_folder_that_wine_cannot_open_is_pointed_out)
{
    for (const char *const *name = WORDS("a\"b", "a\\b", "a\nb", "a.", "a./b"); *name; name++) {
        const char *game = text("%s/swkotor.exe", *name);
        put_file(game, "a game");
        expect_text(succeed(WORDS(KOTORGL, "run", game), NULL), text("rename %s\n", at(*name)));
    }
}

Test(command_run, a_copy_of_the_command_alone_says_what_it_lacks)
{
    succeed(WORDS("cp", KOTORGL, "bin"), NULL);
    expect_refusal(run_mocked(WORDS("bin/kotorgl", "run", "game/swkotor.exe"), NULL), 1,
                   "cannot find the libraries");
}

Test(command_run, the_demo_runs_from_the_cache_in_a_prefix_of_its_own)
{
    const char *output =
        succeed(WORDS(KOTORGL, "demo", "--frames", "2"), WORDS("WINEDLLOVERRIDES=d3d9=n"));
    const char *cache = at("home/.cache/kotorgl");
    expect_text(output, text("wine [%s/demo/swkotor.exe] [--frames] [2]\n", cache));
    expect_text(output, text("\nWINEPREFIX=%s/demo-prefix\n", cache));
    expect_text(output, "=mscoree,mshtml,winemenubuilder.exe=;d3d9=n;opengl32=n,b\n");
    expect_text(output, text("\ndirectory=%s\n", fixture));
    expect_layer_in(text("%s/demo", cache));
}

Test(command_run, the_demo_honours_the_users_prefix_and_cache)
{
    const char *output = succeed(WORDS(KOTORGL, "demo", "--", "--help"),
                                 WORDS("WINEPREFIX=/mine", text("XDG_CACHE_HOME=%s", at("c d"))));
    expect_text(output, ".exe] [--help]\n");
    expect_text(output, "\nWINEPREFIX=/mine\n");
    expect_layer_in("c d/kotorgl/demo");
    cr_expect_not(exists("home/.cache"));
    expect_refusal(run_mocked(WORDS(KOTORGL, "demo"), WORDS("HOME")), 1, "no cache folder");
}
