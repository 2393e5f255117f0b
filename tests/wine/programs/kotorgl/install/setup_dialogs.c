/* kotorgl setup, with a script in the place of zenity and of kdialog. */
#include "tests/wine/programs/kotorgl/setup_fixture.h"

#include <unistd.h>

static void set_up_steam(void)
{
    set_up_home();
    put_usual_steam();
}

TestSuite(command_setup, .init = set_up_steam);
TestSuite(command_installed_setup, .init = set_up_steam);

/* Each dialog takes the next line of the answers: "no" declines it, and any other is printed.
 * Returns the arguments of all the dialogs. */
static const char *converse(const char *const *command, const char *program, const char *answers,
                            int status)
{
    put_file("answers", answers);
    put_file("shown", "");
    put_script(text("container/%s", program),
               text("cd '%s'; printf '[%%s]' \"$@\" >>shown; echo >>shown\n"
                    "read -r answer <answers; sed -i 1d answers; [ \"$answer\" != no ] && printf "
                    "'%%s\\n' \"$answer\"",
                    fixture));
    struct outcome outcome =
        run_mocked(command, WORDS(text("PATH=%s", at("container")), "DISPLAY=:mock"));
    cr_expect_eq(outcome.status, status, "%s", outcome.output);
    expect_contents("answers", "");
    unlink(at(text("container/%s", program)));
    expect_no_injection();
    return read_file(at("shown"), NULL);
}

#define SETUP WORDS(KOTORGL, "setup")

Test(command_setup, it_installs_updates_and_removes_through_either_program)
{
    put_file(NATIVE TOOLS "/another/run", "another tool");
    const char *before = snapshot("home");
    for (const char *const *program = WORDS("zenity", "kdialog"); *program; program++) {
        converse(SETUP, *program, "no\n", 0);
        expect_snapshot("home", before);

        const char *shown = converse(SETUP, *program, "yes\nno\nok\n", 0);
        expect_text(shown, "widescreen");
        expect_text(shown, "under Compatibility, pick kotorgl.");
        expect_proton(NATIVE TOOL, "Proton 9.0 (Beta)");
        cr_expect_str_eq(kotorgl("config", "display"), "auto\n");

        put_file(NATIVE TOOL "/lib/kotorgl/opengl32.dll", "an older version");
        expect_text(converse(SETUP, *program, "1\nyes\nok\n", 0), "updated the tool");
        cr_expect_str_eq(kotorgl("config", "display"), "wide\n");
        expect_no_text(converse(SETUP, *program, "1\nok\n", 0), "widescreen");

        expect_text(converse(SETUP, *program, "2\nok\n", 0), "Kept kotorgl.ini");
        unlink(at(STEAM_GAME "/kotorgl.ini"));
        expect_snapshot("home", before);
    }
}

Test(command_setup, it_offers_each_launchers_copy_and_any_other_folder)
{
    put_file("home/.config/lutris/games/k.yml", text("game:\n  exe: %s\n", at("game/swkotor.exe")));
    const char *shown = converse(SETUP, "zenity", "2\nyes\nno\nok\n", 0);
    expect_text(shown, text("[1][Steam: %s][2][Lutris: %s][3][Another folder]", at(STEAM_GAME),
                            at("game")));
    expect_text(shown, "Lutris now starts the game through kotorgl");
    expect_layer_in("game");
    cr_expect_not(exists(NATIVE TOOL));

    put_file(ODDER "/swkotor.exe", "a game");
    shown =
        converse(SETUP, "kdialog", text("3\n%s\nok\n%s\nyes\nno\nok\n", at("bin"), at(ODDER)), 0);
    expect_text(shown, "[--error][There is no swkotor.exe in");
    expect_text(shown, "back\\\\slash\\\\n");
    expect_layer_in(ODDER);
}

Test(command_setup, the_tool_can_be_removed_after_the_game)
{
    kotorgl("steam-tool");
    unlink(at(STEAM_GAME "/swkotor.exe"));
    expect_text(converse(SETUP, "zenity", "no\nno\n", 0), "name its folder");
    converse(SETUP, "zenity", "yes\nok\n", 0);
    cr_expect_not(exists(NATIVE TOOL));
}

Test(command_setup, the_readmes_commands_take_the_newest_of_several_downloads)
{
    for (const char *const *name =
             WORDS("0.10.0-linux-x86_64 (1)", "0.10.0-linux-x86_64", "0.9.0-linux-x86_64");
         *name; name++) {
        put_script("kotorgl/bin/kotorgl", text("echo '%s' \"$@\"", *name));
        put_file("home/Downloads/.keep", "");
        succeed(WORDS("tar", "-czf", text("home/Downloads/kotorgl-%s.tar.gz", *name), "kotorgl"),
                NULL);
    }
    const char *block = strstr(read_file(SOURCE_DIR "/README.md", NULL), "\n    newest=");
    cr_assert_not_null(block);
    cr_expect_str_eq(paste(text("%.*s", (int)(strstr(block, "\n\n") - block), block)),
                     "0.10.0-linux-x86_64 (1) setup\n");
}

Test(command_setup, what_goes_wrong_is_shown)
{
    succeed(WORDS("rm", "-r", NATIVE COMMON "/Proton 9.0 (Beta)"), NULL);
    const char *shown = converse(SETUP, "zenity", "yes\nok\n", 1);
    expect_text(shown, "[--error][--no-markup]");
    expect_text(shown, "has no Proton");
}

Test(command_setup, with_no_dialog_program_it_asks_in_the_terminal)
{
    const char *const *environment = WORDS(text("PATH=%s", at("container")));
    succeed(WORDS("/bin/sh", "-c", "\"$0\" setup </dev/null", KOTORGL), environment);
    cr_expect_not(exists(NATIVE TOOL));
    expect_text(
        succeed(WORDS("/bin/sh", "-c", "printf 'y\\nY\\n' | \"$0\" setup", KOTORGL), environment),
        "pick kotorgl.");
    cr_expect_str_eq(kotorgl("config", "display"), "wide\n");
    expect_text(succeed(WORDS("/bin/sh", "-c", "echo 2 | \"$0\" setup", KOTORGL), environment),
                "2  Remove it");
    cr_expect_not(exists(NATIVE TOOL));
}

Test(command_installed_setup,
     the_launcher_starts_it_from_any_folder_and_opens_a_terminal_if_need_be)
{
    put_tarball(ODDER);
    const char *const *click = WORDS("/bin/sh", "-c", "\"$0\" </dev/null", at(ODDER "/setup.sh"));
    converse(click, "kdialog", "yes\nno\nok\n", 0);
    cr_expect(exists(NATIVE TOOL "/setup.sh"));

    put_script("container/konsole", "shift; echo 2 | \"$@\"; exit 0");
    expect_text(succeed(click, WORDS(text("PATH=%s", at("container")))), "Press Enter");
    cr_expect_not(exists(NATIVE TOOL));
}
