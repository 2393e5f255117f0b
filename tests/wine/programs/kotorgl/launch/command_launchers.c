/* kotorgl run -- COMMAND, around the command lines of real launchers. */
#include "tests/wine/programs/kotorgl/command_fixture.h"

#include <sys/stat.h>
#include <unistd.h>

TestSuite(command_launchers, .init = set_up_fixture);

#define AROUND(...) WORDS(KOTORGL, "run", "--", __VA_ARGS__)

static void put_prefix(const char *prefix)
{
    put_file(text("%s/drive_c/GOG Games/KotOR/swkotor.exe", prefix), "a game");
    put_file(text("%s/dosdevices/.keep", prefix), "");
    cr_assert_eq(symlink("../drive_c", at(text("%s/dosdevices/c:", prefix))), 0);
}

Test(command_launchers, steams_command_is_passed_on_whole)
{
    succeed(WORDS("cp", "bin/wine", "bin/gamescope"), NULL);
    const char *game = at("game/swkotor.exe");
    struct outcome outcome = run_mocked(
        AROUND("gamescope", "-f", "--", "mangohud", "reaper", "SteamLaunch", "AppId=32370", "--",
               "Runtime/_v2-entry-point", "--", "Proton 9.0/proton", "waitforexitandrun", game),
        WORDS("MOCK_STATUS=7"));
    cr_expect_eq(outcome.status, 7);
    expect_text(outcome.output, text("[-f] [--] [mangohud] [reaper] [SteamLaunch] [AppId=32370] "
                                     "[--] [Runtime/_v2-entry-point] [--] [Proton 9.0/proton] "
                                     "[waitforexitandrun] [%s]\n",
                                     game));
    expect_text(outcome.output, "\nWINEDLLOVERRIDES=opengl32=n,b\n");
    expect_layer_in("game");
}

Test(command_launchers, the_game_is_the_first_program_that_is_not_wines)
{
    put_file("windows/explorer.exe", text("MZ%62sWine builtin DLL", ""));
    cr_assert_eq(truncate(at("windows/explorer.exe"), 0x100), 0);
    put_file("tools/patch.exe", "a tool");
    succeed(AROUND("wine", "start.exe", "windows/explorer.exe", "/desktop=k,800x600",
                   "game\\SWKOTOR.EXE", "tools/patch.exe"),
            NULL);
    expect_layer_in("game");
    cr_expect_not(exists("windows/opengl32.dll"));
    cr_expect_not(exists("tools/opengl32.dll"));
}

Test(command_launchers, drive_letters_are_those_of_the_prefix_in_use)
{
    const char *game = "C:\\gog games\\kotor\\swkotor.exe";
    const struct {
        const char *prefix, *variable, *word;
    } ways[] = {
        {"home/.wine", "A=1", "B=2"},
        {"named", text("WINEPREFIX=%s", at("named")), "B=2"},
        {"compat/pfx", text("STEAM_COMPAT_DATA_PATH=%s", at("compat")), "B=2"},
        {"assigned", "A=1", text("WINEPREFIX=%s", at("assigned"))},
    };
    for (size_t i = 0; i < sizeof ways / sizeof ways[0]; i++) {
        put_prefix(ways[i].prefix);
        expect_text(succeed(AROUND("env", ways[i].word, "wine", game), WORDS(ways[i].variable)),
                    text("wine [%s]\n", game));
        expect_layer_in(text("%s/drive_c/GOG Games/KotOR", ways[i].prefix));
    }
}

Test(command_launchers, drive_z_works_before_the_prefix_exists)
{
    succeed(AROUND("wine", text("Z:%s\\game\\swkotor.exe", fixture)), NULL);
    expect_layer_in("game");
}

Test(command_launchers, a_relative_name_is_looked_for_in_steams_install_path)
{
    put_file("game/bin/other.exe", "a game");
    succeed(AROUND("wine", "bin\\other.exe"), WORDS("STEAM_COMPAT_INSTALL_PATH=game"));
    expect_layer_in("game/bin");
}

Test(command_launchers, a_script_gets_the_layer_in_steams_install_path)
{
    succeed(AROUND("sh", "-c", "wine"), WORDS("STEAM_COMPAT_INSTALL_PATH=game"));
    expect_layer_in("game");
}

Test(command_launchers, a_script_gets_the_layer_beside_the_game_in_the_working_directory)
{
    succeed(WORDS("env", "-C", "game", KOTORGL, "run", "--", "sh", "-c", "wine"), NULL);
    expect_layer_in("game");
}

Test(command_launchers, a_command_with_no_game_runs_with_a_warning)
{
    const char *output = succeed(AROUND("wine", "absent.exe"), NULL);
    expect_text(output, "names no .exe");
    expect_text(output, "wine [absent.exe]");
    cr_expect_not(exists("opengl32.dll"));
    expect_refusal(run_mocked(AROUND("bin/absent"), NULL), 127, "cannot run bin/absent");
}

Test(command_launchers, env_in_the_command_does_not_undo_the_override)
{
    const char *output = succeed(
        AROUND("env", "WINEDLLOVERRIDES=d3d9=n", "wine", "game/swkotor.exe", "WINEDLLPATH=x"),
        NULL);
    expect_text(output, "\nWINEDLLOVERRIDES=d3d9=n;opengl32=n,b\n");
    expect_text(output, "[WINEDLLPATH=x]");
}

Test(command_launchers, only_the_games_word_changes_for_a_read_only_folder)
{
    chmod(at("game"), 0555);
    const char *output =
        succeed(unprivileged(AROUND("wine", "start", "/unix", "game/swkotor.exe", "-x")), NULL);
    expect_text(output, text("wine [start] [/unix] [%s/", at("home/.cache/kotorgl/shadows")));
    expect_text(output, "/swkotor.exe] [-x]\n");
}
