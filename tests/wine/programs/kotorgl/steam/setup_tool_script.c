/* The script that Steam starts, in front of a mock Proton and the mock wine. */
#include "tests/wine/programs/kotorgl/setup_fixture.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define PROTON ODDER COMMON "/Proton 11.0"
#define PROBLEM NATIVE TOOL "/last-problem.txt"

static void set_up_tool(void)
{
    set_up_home();
    put_steam(NATIVE, WORDS(ODDER));
    put_proton(PROTON, "1780000000 proton-11.0-1", RUNTIME_4);
    kotorgl("steam-tool");
}

TestSuite(command_tool_script, .init = set_up_tool);

Test(command_tool_script, every_verb_passes_through_with_its_arguments_and_status)
{
    const char *odd = ODDER;
    for (const char *const *verb = WORDS("getcompatpath", "getnativepath", "runinprefix",
                                         "destroyprefix", "unheard-of", "run", "waitforexitandrun");
         *verb; verb++) {
        struct outcome outcome =
            run_mocked(from_steam(NATIVE TOOL, "game", WORDS(*verb, "", odd, "-x", "a\nb")),
                       WORDS("MOCK_STATUS=42"));
        cr_expect_eq(outcome.status, 42);
        /* Steam reads the answers of some verbs, so nothing may come before Proton's own. */
        const char *line = text("Proton 11.0: [%s] [] [%s] [-x] [a\nb]\n", *verb, odd);
        cr_expect_eq(strncmp(outcome.output, line, strlen(line)), 0, "%s", outcome.output);
        bool starts_a_game = strcmp(*verb, "run") == 0 || strcmp(*verb, "waitforexitandrun") == 0;
        cr_expect_eq(unlink(at("game/opengl32.dll")) == 0, starts_a_game, "%s", *verb);
    }
}

Test(command_tool_script, the_users_variables_are_added_to)
{
    const char *libraries = at(NATIVE TOOL "/lib/kotorgl");
    const char *output = play(NATIVE TOOL, "game",
                              WORDS("WINEDLLOVERRIDES=dinput8=n,b", "WINEDLLPATH=/mine",
                                    "MANGOHUD=1", "KOTORGL_LOOK=radeon"))
                             .output;
    expect_text(output, "\nWINEDLLOVERRIDES=dinput8=n,b;opengl32=n,b;steam.exe=b");
    expect_text(output, text("/files/lib/wine:%s:/mine\n", libraries));
    expect_text(output, text("\nKOTORGL_LIBDIR=%s\n", libraries));
    expect_text(output, "\nMANGOHUD=1\n");
    expect_text(output, "\nKOTORGL_LOOK=radeon\n");
    expect_text(output, text("\ndirectory=%s\n", at("game")));
}

Test(command_tool_script, only_the_games_folder_gets_the_layer)
{
    put_file("redist/setup.exe", "an installer");
    put_file("game/deep/SWKOTOR.exe", "a game");
    succeed(from_steam(NATIVE TOOL, "game", WORDS("run", at("redist/setup.exe"))), NULL);
    cr_expect_not(exists("redist/opengl32.dll"));
    expect_layer_in("game");
    succeed(from_steam(NATIVE TOOL, "game", WORDS("run", at("game/deep/SWKOTOR.exe"))), NULL);
    expect_layer_in("game/deep");
}

Test(command_tool_script, older_dlls_are_replaced_under_their_own_spelling)
{
    put_file("game/OPENGL32.dll", "kotorgl: an opengl32 for Wine, but an older one");
    play(NATIVE TOOL, "game", NULL);
    cr_expect_str_eq(succeed(WORDS("ls", "-A", "game"), WORDS("LC_ALL=C")),
                     "OPENGL32.dll\nkotorgl-install.txt\nkotorgl.dll\nswkotor.exe\n");
    succeed(WORDS("cmp", "game/OPENGL32.dll", text("%s/opengl32.dll", LIBRARY_DIR)), NULL);
}

Test(command_tool_script, beside_another_programs_dll_the_game_starts_as_it_would_without_us)
{
    put_file("game/OpenGL32.Dll", "MZ a graphics fix");
    const char *before = snapshot("game");
    struct outcome outcome = play(NATIVE TOOL, "game", NULL);
    cr_expect_eq(outcome.status, 0);
    expect_text(outcome.output, "OpenGL32.Dll belongs to another program");
    expect_text(outcome.output, "\nWINEDLLOVERRIDES=steam.exe=b");
    expect_snapshot("game", before);

    expect_text(kotorgl("steam-tool", "--list"), "OpenGL32.Dll belongs to another program");
    unlink(at("game/OpenGL32.Dll"));
    play(NATIVE TOOL, "game", NULL);
    cr_expect_not(exists(PROBLEM));
}

Test(command_tool_script, a_folder_that_cannot_be_written_is_named_and_left_as_it_was)
{
    const char *const *start = from_steam(NATIVE TOOL, "game", WORDS("waitforexitandrun", "x"));
    const char *before = snapshot("game");
    const char *limited = "trap '' XFSZ; ulimit -f 64; exec \"$@\"";
    expect_text(
        succeed(WORDS("sh", "-c", limited, "sh", start[0], start[1], start[2], start[3], start[4]),
                NULL),
        "kotorgl.dll: File too large");
    expect_snapshot("game", before);

    chmod(at("game"), 0555);
    expect_text(succeed(unprivileged(start), NULL), "kotorgl.dll: Permission denied");
    chmod(at("game"), 0755);
    expect_snapshot("game", before);
}

Test(command_tool_script, a_proton_that_has_gone_is_named_with_the_cure)
{
    succeed(WORDS("rm", "-r", at(PROTON)), NULL);
    struct outcome outcome = play(NATIVE TOOL, "game", NULL);
    expect_refusal(outcome, 1, text("The Proton in %s has gone", at(PROTON)));
    expect_text(outcome.output, "kotorgl steam-tool\n");
    expect_contents(PROBLEM, outcome.output);
    cr_expect_not(exists("game/opengl32.dll"));
}

static void expect_mount_option(struct outcome outcome, const char *path)
{
    expect_refusal(outcome, 1, "container cannot see");
    const char *options = line_after(outcome.output, "this launch option");
    cr_expect_str_eq(paste(fill_in_command(options, "printenv STEAM_COMPAT_MOUNTS")),
                     text("%s\n", at(path)));
}

Test(command_tool_script, a_library_outside_the_container_gives_the_option_that_mounts_it)
{
    cr_assert_eq(rename(at(ODDER), at("unseen")), 0);
    expect_mount_option(play(NATIVE TOOL, "game", NULL), PROTON);
    unlink(at(NATIVE TOOL "/proton-choice.txt"));
    expect_mount_option(play(NATIVE TOOL, "game", NULL), ODDER);
}

Test(command_tool_script, a_proton_that_has_changed_its_runtime_is_not_started_in_the_old_one)
{
    put_proton(PROTON, "1780000000 proton-11.0-2", "5000000");
    expect_refusal(play(NATIVE TOOL, "game", NULL), 1, "Runtime of app 5000000");
    kotorgl("steam-tool");
    cr_expect_eq(play(NATIVE TOOL, "game", NULL).status, 0);
}

Test(command_tool_script, a_launch_option_may_name_another_proton)
{
    put_proton(NATIVE TOOLS "/GE-Proton11-1", "1 GE-Proton11-1", RUNTIME_4);
    const char *output = play(NATIVE TOOL, "game", WORDS("KOTORGL_PROTON=GE-Proton11-1")).output;
    expect_text(output, "GE-Proton11-1: [waitforexitandrun]");
    expect_no_text(output, "KOTORGL_PROTON");
    output = play(NATIVE TOOL, "game", WORDS("KOTORGL_PROTON=GE-Proton11-0")).output;
    expect_text(output, "There is no Proton named GE-Proton11-0");
    expect_text(output, "GE-Proton11-1: [waitforexitandrun]");
}

Test(command_tool_script, a_choice_in_another_format_is_named_and_passed_over)
{
    put_file(NATIVE TOOL "/proton-choice.txt", text("format=2\nproton=%s\n", at(PROTON)));
    expect_text(expect_proton(NATIVE TOOL, "Proton 11.0"), "of another version");
}

Test(command_tool_script, a_tool_without_its_program_says_how_to_mend_it)
{
    cr_assert_eq(unlink(at(NATIVE TOOL "/lib/kotorgl/kotorgl-tool")), 0);
    struct outcome outcome = play(NATIVE TOOL, "game", NULL);
    expect_refusal(outcome, 1, "kotorgl steam-tool");
    expect_contents(PROBLEM, outcome.output);
}
