/* What holds of every command that --help lists: its help, the manual page and completion. */
#include "command_fixture.h"

TestSuite(command_manners, .init = set_up_fixture);

static const char *shell(const char *script)
{
    return succeed(WORDS("sh", "-c", script, KOTORGL), NULL);
}

static char *command_names(void)
{
    char *names =
        text("%s", shell("\"$0\" --help | awk '/^  kotorgl [a-z]/ { print $2 }' | sort -u"));
    expect_text(names, "run\nsetup\nsteam-tool\nuninstall\n");
    return names;
}

static char *options_of(const char *name)
{
    return text("%s",
                shell(text("\"$0\" %s --help | grep -o -e '--[a-z][a-z-]*' | sort -u", name)));
}

#define FOR_EACH_LINE(line, lines) \
    for (char *line##s_left = (lines), *(line); *((line) = strsep(&line##s_left, "\n"));)

/* The sorted offers for the last of the words, each followed by a line feed. */
static const char *complete(const char *words)
{
    return succeed(WORDS("bash", "-c",
                         text(". \"$1\"; COMP_WORDS=(\"$0\" %s)\n"
                              "COMP_CWORD=$((${#COMP_WORDS[@]} - 1))\n"
                              "_kotorgl \"$0\" \"${COMP_WORDS[-1]}\" \"${COMP_WORDS[-2]}\"\n"
                              "printf '%%s\\n' \"${COMPREPLY[@]}\" | sort",
                              words),
                         KOTORGL, text("%s/programs/kotorgl/completion.bash", SOURCE_DIR)),
                   WORDS("LC_ALL=C"));
}

Test(command_manners, help_goes_to_standard_output_and_errors_to_standard_error)
{
    FOR_EACH_LINE (name, command_names()) {
        expect_text(shell(text("\"$0\" %s --help 2>/dev/null", name)),
                    text("Usage:\n  kotorgl %s", name));
        /* The demo's options are the stand-in's to judge. */
        if (strcmp(name, "demo") == 0)
            continue;
        cr_expect_str_eq(shell(text("\"$0\" %s --frobnicate 2>errors; echo $?", name)), "2\n");
        expect_text(shell("cat errors"), "--frobnicate");
    }
}

Test(command_manners, help_after_other_words_does_nothing_else)
{
    expect_text(succeed(WORDS(KOTORGL, "install", "game", "-h"), NULL), "Usage:");
    cr_expect_not(exists("game/kotorgl.dll"));
}

Test(command_manners, output_that_cannot_be_written_is_an_error)
{
    expect_text(shell("\"$0\" install game >/dev/full; echo status $?"), "status 1");
    expect_text(shell("DISPLAY= \"$0\" doctor --no-self-test >/dev/full || :"), "cannot write");
}

Test(command_manners, the_manual_page_has_every_command_and_option)
{
    const char *page =
        succeed(WORDS("sed", "s/\\\\-/-/g", BUILD_DIR "/programs/kotorgl/kotorgl.1"), NULL);
    expect_text(page, PACKAGE_STRING);
    FOR_EACH_LINE (name, command_names()) {
        const char *section = strstr(page, text("\n.SS %s\n", name));
        cr_assert_not_null(section, "no section on %s", name);
        section = text("%.*s", (int)(strstr(section + 1, "\n.S") - section), section);
        FOR_EACH_LINE (option, options_of(name))
            expect_text(section, option);
    }
}

Test(command_manners, every_command_and_option_is_completed)
{
    FOR_EACH_LINE (name, command_names()) {
        expect_text(complete("''"), text("\n%s\n", name));
        const char *offers = complete(text("%s --", name));
        expect_text(offers, "--help\n");
        FOR_EACH_LINE (option, options_of(name))
            expect_text(offers, text("%s\n", option));
    }
    cr_expect_str_eq(complete("un"), "uninstall\n");
}

Test(command_manners, arguments_are_completed_by_their_kind)
{
    put_file("game/a $(b) c/file", "");
    put_file("game/a launcher.EXE", "");
    put_file("game/a note.txt", "");
    cr_expect_str_eq(complete("install game/a"), "game/a $(b) c\n");
    cr_expect_str_eq(complete("steam-tool --steam = game/a"), "game/a $(b) c\n");
    cr_expect_str_eq(complete("run game/a"), "game/a $(b) c\ngame/a launcher.EXE\n");
    cr_expect_str_eq(complete("steam-tool --proton ne"), "newest\n");
    expect_text(complete("run -- win"), "wine\n");
}
