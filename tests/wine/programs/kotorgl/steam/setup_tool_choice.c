/* The tool as a neighbour: of the Proton that the player chose, of its updates, of protontricks. */
#include <unistd.h>

#include "tests/wine/programs/kotorgl/doctor/doctor_report.h"

#define EXPERIMENTAL "Proton - Experimental"
#define PROBLEM NATIVE TOOL "/last-problem.txt"
#define OUR_NAME "kotorgl-proton"

static void set_up_protons(void)
{
    set_up_home();
    put_usual_steam();
    put_proton(NATIVE COMMON "/" EXPERIMENTAL, "1790000000 experimental-11.0-20260901", RUNTIME_4);
    put_custom_proton("GE-Proton10-34", SNIPER);
}

TestSuite(command_tool_choice, .init = set_up_protons);

static void remove_proton(const char *name)
{
    succeed(WORDS("rm", "-r", text(NATIVE TOOLS "/%s", name)), NULL);
}

Test(command_tool_choice, it_is_the_games_then_steams_default_then_the_newest)
{
    put_proton(NATIVE COMMON "/Proton 6.3", "1 proton-6.3-8", "1391110");
    const char *const cases[][3] = {
        {"GE-Proton10-34", "proton_9", "GE-Proton10-34"},
        {"proton_63", NULL, "Proton 6.3"},
        {"proton_experimental", "proton_9", EXPERIMENTAL},
        {NULL, "proton_9", "Proton 9.0 (Beta)"},
        {"GE-Proton7-55", "GE-Proton10-34", "GE-Proton10-34"},
        {NULL, NULL, EXPERIMENTAL},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        unlink(at(NATIVE TOOL "/proton-choice.txt"));
        put_mapping(cases[i][0], cases[i][1]);
        kotorgl("steam-tool");
        expect_proton(NATIVE TOOL, cases[i][2]);
    }
}

Test(command_tool_choice, updates_keep_it_until_the_newest_is_asked_for)
{
    put_mapping("GE-Proton10-34", "proton_9");
    kotorgl("steam-tool");
    put_mapping(OUR_NAME, "proton_9");
    expect_no_text(kotorgl("steam-tool"), "pick kotorgl");
    expect_proton(NATIVE TOOL, "GE-Proton10-34");

    kotorgl("steam-tool", "--proton", "newest");
    expect_proton(NATIVE TOOL, EXPERIMENTAL);
    put_custom_proton("GE-Proton12-1", RUNTIME_4);
    kotorgl("steam-tool");
    expect_proton(NATIVE TOOL, "GE-Proton12-1");
}

Test(command_tool_choice, one_that_has_been_replaced_gives_way_to_the_nearest_with_a_note)
{
    put_custom_proton("GE-Proton11-3", RUNTIME_4);
    kotorgl("steam-tool", "--proton", "GE-Proton11-3");
    remove_proton("GE-Proton11-3");
    const char *const *by_nearness = WORDS("GE-Proton11-4", "GE-Proton11-10", "GE-Proton11-2");
    for (const char *const *name = by_nearness; *name; name++)
        put_custom_proton(*name, RUNTIME_4);
    finding(ask_doctor(NULL, NULL), "tool-substitute", "starts GE-Proton11-4");

    for (const char *const *name = by_nearness; *name; name++) {
        expect_proton(NATIVE TOOL, *name);
        expect_text(read_file(at(PROBLEM), NULL),
                    text("GE-Proton11-3 has gone.\n%s takes its place", *name));
        remove_proton(*name);
    }
    expect_proton(NATIVE TOOL, EXPERIMENTAL);

    put_custom_proton("GE-Proton11-4", RUNTIME_4);
    expect_text(kotorgl("steam-tool"), "so GE-Proton11-4 takes its place");
    expect_proton(NATIVE TOOL, "GE-Proton11-4");
    cr_expect_not(exists(PROBLEM));
}

Test(command_tool_choice, one_that_has_changed_its_runtime_gives_way_too)
{
    put_proton(NATIVE COMMON "/" EXPERIMENTAL, "1780000000 experimental-10.0-20260101", SNIPER);
    kotorgl("steam-tool");
    put_proton(NATIVE COMMON "/" EXPERIMENTAL, "1790000000 experimental-11.0-20260901", RUNTIME_4);
    expect_text(expect_proton(NATIVE TOOL, "GE-Proton10-34"),
                "needs the Steam Linux Runtime of app");
}

Test(command_tool_choice, with_none_that_fits_a_dialog_has_the_cure_and_so_has_the_file)
{
    kotorgl("steam-tool");
    succeed(WORDS("rm", "-r", NATIVE COMMON "/" EXPERIMENTAL), NULL);
    for (const char *const *program = WORDS("kdialog", "zenity"); *program; program++) {
        put_script(text("container/%s", *program), text("echo \"$0 $*\" >'%s'", at("shown")));
        succeed(WORDS("rm", "-f", "shown"), NULL);
        run_mocked(from_steam(NATIVE TOOL, "game", WORDS("getcompatpath", "x")), NULL);
        cr_expect_not(exists("shown"), "nobody would see a dialog for this verb");

        expect_refusal(play(NATIVE TOOL, "game", WORDS("DISPLAY=:mock", "XDG_CURRENT_DESKTOP")), 1,
                       "cannot start");
        const char *shown = read_file(at("shown"), NULL);
        cr_assert_not_null(shown);
        expect_text(shown, text("/%s --title=kotorgl --error", *program));
        expect_text(shown, "restart Steam:\n    kotorgl steam-tool\n");
        expect_text(read_file(at(PROBLEM), NULL), "restart Steam:\n    kotorgl steam-tool\n");
    }
}

/* What protontricks does with the folder of the tool that is picked. */
static void expect_wine_of(const char *name)
{
    cr_expect_eq(access(at(NATIVE TOOL "/proton"), X_OK), 0);
    cr_expect_str_eq(succeed(WORDS(at(NATIVE TOOL "/files/bin/wine")), NULL), text("%s\n", name));
}

Test(command_tool_choice, protontricks_finds_the_wine_that_the_game_runs_in)
{
    put_script(NATIVE TOOLS "/GE-Proton10-34/files/bin/wine", "echo 10-34");
    kotorgl("steam-tool", "--proton", "GE-Proton10-34");
    expect_wine_of("10-34");
    expect_no_text(kotorgl("steam-tool", "--list"), "  kotorgl ");
    expect_refusal(try_kotorgl("steam-tool", "--proton", at(NATIVE TOOL)), 1, "found no Proton");
    expect_text(succeed(WORDS(at(NATIVE TOOL "/proton"), "getcompatpath"), NULL),
                "GE-Proton10-34: [getcompatpath]");

    remove_proton("GE-Proton10-34");
    put_custom_proton("GE-Proton10-35", SNIPER);
    put_script(NATIVE TOOLS "/GE-Proton10-35/files/bin/wine", "echo 10-35");
    expect_proton(NATIVE TOOL, "GE-Proton10-35");
    expect_wine_of("10-35");

    put_proton(ODDER, "1 proton-5.13-6", SNIPER);
    put_script(ODDER "/dist/bin/wine", "echo old");
    kotorgl("steam-tool", "--proton", at(ODDER));
    expect_wine_of("old");
    kotorgl("steam-tool", "--remove");
    cr_expect_not(exists(NATIVE TOOL));
    cr_expect(exists(ODDER "/dist/bin/wine"));
}

Test(command_tool_choice, the_internal_name_has_proton_in_it_and_the_former_one_is_spotted)
{
    put_mapping("kotorgl", NULL);
    expect_text(kotorgl("steam-tool"), "pick kotorgl again");
    const char *declaration = read_file(at(NATIVE TOOL "/compatibilitytool.vdf"), NULL);
    expect_text(declaration, "\t\"" OUR_NAME "\"\n");
    expect_text(declaration, "\"display_name\"\t\"kotorgl\"");
    expect_text(finding(ask_doctor(NULL, NULL), "launch-former-name", ""), "pick kotorgl");

    put_mapping(OUR_NAME, NULL);
    expect_no_text(kotorgl("steam-tool"), "again");
    finding(ask_doctor(NULL, NULL), "launch", "the compatibility tool");
}

Test(command_tool_choice, the_demo_needs_no_wine_where_there_is_a_proton)
{
    const char *const *environment =
        WORDS(text("PATH=%s", at("container")), text("MOCK_HOST_PATH=%s:/usr/bin:/bin", at("bin")));
    const char *output = succeed(WORDS(KOTORGL, "demo", "--screenshot", "a b.png"), environment);
    expect_text(output, text(EXPERIMENTAL ": [waitforexitandrun] [%s] [--screenshot] [a b.png]",
                             at("home/.cache/kotorgl/demo/swkotor.exe")));
    expect_text(output, text("\ndirectory=%s\n", fixture));
    expect_layer_in("home/.cache/kotorgl/demo");
}
