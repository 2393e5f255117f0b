/* kotorgl steam-tool. Which Proton it chose is seen by starting the tool as Steam would. */
#include "tests/wine/programs/kotorgl/setup_fixture.h"

#include <stdio.h>
#include <unistd.h>

TestSuite(command_steam_tool, .init = set_up_home);
TestSuite(command_installed_tarball, .init = set_up_home);

#define PROTON_11 ODDER COMMON "/Proton 11.0"

/* Neither the alphabet nor the time of the build alone gives the order. */
static void put_many_protons(void)
{
    put_steam(NATIVE, WORDS(ODDER));
    put_proton(NATIVE COMMON "/Proton 5.0", "1590000000 proton-5.0-10", NULL);
    put_proton(NATIVE COMMON "/Proton 9.0 (Beta)", "1790000000 proton-9.0-4", SNIPER);
    put_proton(NATIVE COMMON "/Proton Hotfix", "1799000000 hotfix-20261201", SNIPER);
    put_proton(NATIVE TOOLS "/GE-Proton10-9", "1752000000 GE-Proton10-9", SNIPER);
    put_proton(ODDER COMMON "/Proton 10.0", "1760000000 proton-10.0-3", SNIPER);
    put_proton(PROTON_11, "1780000000 proton-11.0-1", RUNTIME_4);
    put_file(NATIVE COMMON "/Proton EasyAntiCheat Runtime/version", "1799000000 proton-12\n");
}

Test(command_steam_tool, it_takes_the_newest_proton_and_that_ones_runtime)
{
    put_many_protons();
    expect_text(kotorgl("steam-tool"), "installed the tool in");
    expect_proton(NATIVE TOOL, "Proton 11.0");
    expect_text(read_file(at(NATIVE TOOL "/toolmanifest.vdf"), NULL), "\"" RUNTIME_4 "\"");
    expect_text(kotorgl("steam-tool"), "up to date");
    expect_text(kotorgl("steam-tool", "--list"), "* Proton 11.0");

    succeed(WORDS("rm", "-r", at(PROTON_11)), NULL);
    expect_text(kotorgl("steam-tool"), "updated the tool");
    expect_proton(NATIVE TOOL, "Proton 10.0");
}

Test(command_steam_tool, a_proton_may_be_named_in_several_ways)
{
    put_many_protons();
    put_proton("elsewhere/" ODDER, "1 own-build", SNIPER);
    const char *const names[][2] = {
        {"ge-proton10-9", "GE-Proton10-9"}, {"Proton 9", "Proton 9.0 (Beta)"},
        {"proton-10.0-3", "Proton 10.0"},   {"Proton 5.0", "Proton 5.0"},
        {"elsewhere/" ODDER "/", ODDER},    {"newest", "Proton 11.0"},
    };
    for (size_t i = 0; i < sizeof names / sizeof names[0]; i++) {
        kotorgl("steam-tool", "--proton", names[i][0]);
        expect_proton(NATIVE TOOL, names[i][1]);
    }
}

Test(command_steam_tool, an_update_keeps_a_named_proton_wherever_steam_has_moved_it)
{
    put_many_protons();
    kotorgl("steam-tool", "--proton=Proton 9.0 (Beta)");
    cr_assert_eq(
        rename(at(NATIVE COMMON "/Proton 9.0 (Beta)"), at(ODDER COMMON "/Proton 9.0 (Beta)")), 0);
    expect_proton(NATIVE TOOL, "Proton 9.0 (Beta)");
    put_file(NATIVE TOOL "/lib/kotorgl/opengl32.dll", "an older version");
    expect_text(kotorgl("steam-tool"), "updated the tool");
    expect_proton(NATIVE TOOL, "Proton 9.0 (Beta)");
    expect_layer_in("game");
}

Test(command_steam_tool, every_steam_gets_real_files_once_and_loses_them_again)
{
    const char *const *roots = WORDS(NATIVE, FLATPAK, SNAP);
    for (size_t i = 0; roots[i]; i++) {
        put_steam(roots[i], NULL);
        put_proton(text("%s" TOOLS "/Proton %zu", roots[i], i), "1 GE-Proton10-29", SNIPER);
    }
    put_file("home/.steam/registry.vdf", "");
    cr_assert_eq(symlink(at(NATIVE), at("home/.steam/root")), 0);
    const char *before = snapshot("home");

    const char *output = kotorgl("steam-tool");
    expect_no_text(output, "up to date");
    expect_text(output, "Flatpak Steam: installed");
    expect_text(output, "Snap Steam: installed");
    for (size_t i = 0; roots[i]; i++) {
        expect_proton(text("%s" TOOL, roots[i]), text("Proton %zu", i));
        cr_expect_str_empty(
            succeed(WORDS("find", roots[i], "-type", "l", "!", "-name", "files"), NULL));
    }
    kotorgl("steam-tool", "--remove");
    expect_snapshot("home", before);
    expect_text(kotorgl("steam-tool", "--remove"), "not installed");
}

Test(command_steam_tool, two_steams_may_share_their_tools)
{
    put_steam(NATIVE, NULL);
    put_steam(FLATPAK, NULL);
    put_proton(NATIVE TOOLS "/GE-Proton10-29", "1 GE-Proton10-29", SNIPER);
    cr_assert_eq(symlink(at(NATIVE TOOLS), at(FLATPAK TOOLS)), 0);
    kotorgl("steam-tool");
    expect_proton(FLATPAK TOOL, "GE-Proton10-29");
}

Test(command_steam_tool, removal_takes_what_the_tool_put_beside_the_game_but_no_install)
{
    put_usual_steam();
    put_file(NATIVE COMMON "/copy/swkotor.exe", "a game");
    const char *before = snapshot(STEAM_GAME);
    kotorgl("install", NATIVE COMMON "/copy");
    kotorgl("steam-tool");
    play(NATIVE TOOL, STEAM_GAME, NULL);
    expect_layer_in(STEAM_GAME);
    put_file(NATIVE TOOL "/bin/my script", "mine");

    expect_text(kotorgl("steam-tool", "--remove"), "holds files that are not kotorgl's");
    expect_snapshot(STEAM_GAME, before);
    expect_layer_in(NATIVE COMMON "/copy");
    cr_expect_str_eq(succeed(WORDS("find", at(NATIVE TOOL), "-type", "f", "-printf", "%P"), NULL),
                     "bin/my script");
}

Test(command_steam_tool, it_tells_of_a_dll_that_will_keep_the_layer_out)
{
    put_usual_steam();
    expect_no_text(kotorgl("steam-tool"), "without kotorgl");
    put_file(STEAM_GAME "/OpenGL32.dll", "a graphics fix");
    const char *output = kotorgl("steam-tool");
    expect_text(output, "The game will start without kotorgl");
    expect_text(output, "/OpenGL32.dll belongs to another program");
}

Test(command_steam_tool, removal_names_the_proton_to_go_back_to)
{
    put_usual_steam();
    put_custom_proton("GE-Proton8-32", SNIPER);
    put_mapping("GE-Proton8-32", NULL);
    kotorgl("steam-tool");
    put_mapping("kotorgl-proton", NULL);
    expect_text(kotorgl("steam-tool", "--remove"), "pick GE-Proton8-32 under Compatibility");
}

Test(command_steam_tool, what_stands_in_the_way_is_named)
{
    expect_refusal(try_kotorgl("steam-tool"), 1, "found no Steam");
    expect_refusal(try_kotorgl("steam-tool", "--proton", "Proton 9"), 1,
                   "steam-tool --proton 'Proton 9' --steam DIR\n");
    expect_refusal(try_kotorgl("steam-tool", "--steam", "game"), 1, "game is not Steam's folder");
    expect_refusal(try_kotorgl("steam-tool", "--proton"), 2, "needs a value");
    expect_refusal(try_kotorgl("steam-tool", "--list", "--remove"), 2, "only one of");
    put_steam(NATIVE, NULL);
    /* Its runtime would end the string in our manifest. */
    put_proton(NATIVE COMMON "/Damaged", "1 proton-9.0-3", "1\\\" \\\"commandline");
    expect_refusal(try_kotorgl("steam-tool"), 1, "has no Proton");
    put_usual_steam();
    expect_refusal(try_kotorgl("steam-tool", "--proton", "Proton 7"), 1, "proton-9.0-3");
    cr_expect_not(exists(NATIVE TOOL));

    put_file(NATIVE TOOL "/run", "another program");
    expect_refusal(try_kotorgl("steam-tool"), 1, "is not kotorgl's tool");
    kotorgl("steam-tool", "--remove");
    expect_contents(NATIVE TOOL "/run", "another program");
}

Test(command_installed_tarball, unpacked_it_takes_the_newest_proton_of_its_own_runtime)
{
    put_many_protons();
    put_tarball(NATIVE TOOL);
    expect_proton(NATIVE TOOL, "Proton 10.0");
    expect_layer_in("game");

    /* Its own command moves it on to the other runtime, and takes it out. */
    succeed(WORDS(at(NATIVE TOOL "/bin/kotorgl"), "steam-tool"), NULL);
    expect_proton(NATIVE TOOL, "Proton 11.0");
    succeed(WORDS(at(NATIVE TOOL "/bin/kotorgl"), "steam-tool", "--remove"), NULL);
    cr_expect_not(exists(NATIVE TOOL));
}

Test(command_installed_tarball, without_a_proton_of_its_runtime_it_prints_a_command_that_cures_that)
{
    put_steam(ODDER, NULL);
    put_proton(PROTON_11, "1780000000 proton-11.0-1", RUNTIME_4);
    put_tarball(ODDER TOOLS "/renamed");
    struct outcome outcome = play(ODDER TOOLS "/renamed", "game", NULL);
    expect_refusal(outcome, 1, "no Proton runs in this tool's Steam Linux Runtime");
    paste(line_after(outcome.output, "Proton that you have"));
    expect_proton(ODDER TOOLS "/renamed", "Proton 11.0");
    cr_expect_not(exists(ODDER TOOL));
}

Test(command_installed_tarball, the_download_is_copied_without_its_neighbours_and_can_be_deleted)
{
    put_usual_steam();
    put_tarball("download");
    put_file("download/share/another program/data", "");
    succeed(WORDS("download/bin/kotorgl", "steam-tool"), NULL);
    succeed(WORDS("rm", "-r", "download/share/another program"), NULL);
    succeed(
        WORDS("diff", "-r", "-x", "proton-choice.txt", "-x", "files", "download", at(NATIVE TOOL)),
        NULL);

    succeed(WORDS("rm", "-r", "download"), NULL);
    expect_proton(NATIVE TOOL, "Proton 9.0 (Beta)");
    expect_text(succeed(WORDS(at(NATIVE TOOL "/bin/kotorgl"), "install"), NULL),
                "nothing needs setting");
    expect_layer_in(STEAM_GAME);
}
