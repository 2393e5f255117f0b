/* Launch options as people have them. A real shell says what each comes to. */
#include <stdlib.h>

#include "tests/wine/programs/kotorgl/doctor/doctor_report.h"

#define OURS "WINEDLLOVERRIDES=\"opengl32=n,b\""
#define DINPUT "WINEDLLOVERRIDES=\"dinput8=n,b\""
#define GUIDE "MANGOHUD_CONFIG=fps_limit=72,no_display mangohud"

static void set_up_steam(void)
{
    set_up_home();
    put_usual_steam();
    put_mapping("proton_9", NULL);
    put_script("bin/mangohud", "exec env WRAPPED=mangohud \"$@\"");
    put_script("bin/gamescope", "while [ \"$1\" != -- ]; do shift; done; shift; exec \"$@\"");
}

TestSuite(command_launch_options, .init = set_up_steam);

static const char *start_game(const char *options)
{
    const char *line =
        strstr(options, "%command%") ? fill_in_command(options, "wine game") : "wine game";
    return run_mocked(WORDS("sh", "-c", line), WORDS("WINEDLLOVERRIDES", "WINEDLLPATH")).output;
}

static bool loads_layer(const char *options)
{
    const char *line = strstr(start_game(options), "\nWINEDLLOVERRIDES=");
    return line && strstr(text("%.*s", (int)strcspn(line + 1, "\n") + 1, line), "opengl32=n,b") &&
           !strstr(options, "\u201c");
}

/* Expects the printed options to load the layer, and to come back unchanged. Returns what the game
 * gets. */
static const char *follow_install(void)
{
    const char *merged = line_after(kotorgl("install"), "In Steam");
    const char *output = start_game(merged);
    cr_expect(loads_layer(merged), "%s\n%s", merged, output);
    expect_text(output, text("\nKOTORGL_LIBDIR=%s\n", realpath(LIBRARY_DIR, NULL)));
    put_launch_options("1", merged);
    cr_expect_str_eq(line_after(kotorgl("install"), "In Steam"), merged);
    expect_no_injection();
    return output;
}

Test(command_launch_options, install_prints_the_players_own_with_ours_merged_in)
{
    const char *const cases[][3] = {
        {DINPUT " " GUIDE " %command% -fast", "=dinput8=n,b;opengl32=n,b\n", "wine [game] [-fast]"},
        {GUIDE " %command%", "\nWRAPPED=mangohud\n", "\nMANGOHUD_CONFIG=fps_limit=72,no_display\n"},
        {"-fast 'two words'", "wine [game] [-fast] [two words]", "=opengl32=n,b\n"},
        {"gamescope -f -- env " DINPUT " A='b c' %command%", "=dinput8=n,b;opengl32=n,b\n",
         "\nA=b c\n"},
        {"export " DINPUT "; true && %command% 2>&1", "=dinput8=n,b;opengl32=n,b\n", "wine [game]"},
        {"WINEDLLOVERRIDES='d3d9,OpenGL32=b;$(touch $MOCK_TRAP)=n' %command%",
         "=d3d9=b;$(touch $MOCK_TRAP)=n;opengl32=n,b\n", ""},
        {"WINEDLLPATH=/old/lib/kotorgl:~/'\u00e9 x' KOTORGL_LIBDIR=/old/lib/kotorgl %command%",
         text("/lib/kotorgl:%s\n", at("home/\u00e9 x")), ""},
        {DINPUT " %command% " OURS " %command%", "=dinput8=n,b;opengl32=n,b\n", "wine [game]\n"},
        {DINPUT OURS " %command%", "=dinput8=n,b;opengl32=n,b\n", "wine [game]\n"},
        {"eval $(echo \"%command%\" | sed s/game/mod/)", "=opengl32=n,b\n", "wine [mod]\n"},
        {"if true; then %command%; fi", "=opengl32=n,b\n", "wine [game]\n"},
        {"(%command%)", "=opengl32=n,b\n", "wine [game]\n"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        put_launch_options("1", cases[i][0]);
        const char *output = follow_install();
        expect_text(output, cases[i][1]);
        expect_text(output, cases[i][2]);
        expect_no_text(output, "/old/");
    }
}

Test(command_launch_options, the_doctor_names_each_slip_and_install_mends_it)
{
    const char *const cases[][3] = {
        {"WINEDLLOVERIDES=\"dinput8,opengl32=n,b\" %command%", "misspelt", "dinput8=n,b;"},
        {"winedlloverrides=\"opengl32=n,b\" %command%", "misspelt", ""},
        {"WINEDLLOVERRIDES=\u201cdinput8=n,b;opengl32=n,b\u201d %command%", "curly-quotes",
         "dinput8=n,b;"},
        {"WINEDLLOVERRIDES=\"dinput8=n,b;opengl32=n,b mangohud %command%", "open-quote", "WRAPPED"},
        {"WINEDLLOVERRIDES=opengl32=n,b\" %command%", "open-quote", ""},
        {OURS " mangohud", "no-command", "WRAPPED"},
        {OURS " " DINPUT " %command%", "replaced", "dinput8=n,b;"},
        {"WINEDLLOVERRIDES=dinput8=n,b;opengl32=n,b %command%", "semicolon", "dinput8=n,b;"},
        {"%command% " OURS, "misplaced", "wine [game]\n"},
        {"gamescope -- " OURS " %command%", "misplaced", ""},
        {"WINEDLLOVERRIDES = \"opengl32=n,b\" %command%", "spaces", ""},
        {OURS "%command%", "spaces", "wine [game]\n"},
        {OURS "\u00a0%command%", "spaces", "wine [game]\n"},
        {OURS " echo \"%command%\" | sed s/game/mod/ | sh", "misplaced", "wine [mod]\n"},
        {"WINEDLLOVERRIDES=opengl32=n %command%", "order", ""},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        cr_expect_not(loads_layer(cases[i][0]), "%s", cases[i][0]);
        put_launch_options("1", cases[i][0]);
        json_t *report = ask_doctor(NULL, NULL);
        expect_text(finding(report, "launch-options", ""), text("cause=%s\n", cases[i][1]));
        cr_expect_eq(count_findings(report, "launch-options"), 1, "%s", cases[i][0]);
        cr_expect_eq(count_findings(report, "launch"), 0);
        expect_text(follow_install(), cases[i][2]);
    }
}

Test(command_launch_options, the_doctor_approves_what_a_shell_passes_on)
{
    for (const char *const *options = WORDS(
             DINPUT " " OURS " %command%", "mangohud " OURS " %command%",
             OURS " WINEDLLOVERRIDES=\"$WINEDLLOVERRIDES;dinput8=n,b\" %command%",
             "export " OURS "; %command%", "WINEDLLOVERRIDES=opengl32\\=n,b %command% # it's on");
         *options; options++) {
        cr_expect(loads_layer(*options), "%s", *options);
        put_launch_options("1", *options);
        finding(ask_doctor(NULL, NULL), "launch", "an override for opengl32");
    }
}

Test(command_launch_options, those_of_the_last_account_count_even_in_a_file_of_many_megabytes)
{
    put_launch_options("1", OURS " %command%");
    put_launch_options("2", DINPUT " %command%");
    succeed(WORDS("touch", "-d", "2020-01-01", at(NATIVE "/userdata/1/config/localconfig.vdf")),
            NULL);
    const char *file = at(NATIVE "/userdata/2/config/localconfig.vdf");
    const char *grow = "yes '// a large library' | head -c \"$1\" >>\"$0\"";
    succeed(WORDS("sh", "-c", grow, file, "15000000"), NULL);
    finding(ask_doctor(NULL, NULL), "launch-plain", "");
    expect_text(kotorgl("install"), "\"dinput8=n,b;opengl32=n,b\"");
    succeed(WORDS("rm", "-r", at(NATIVE "/userdata/1")), NULL);
    succeed(WORDS("sh", "-c", grow, file, "2000000"), NULL);
    finding(ask_doctor(NULL, NULL), "launch-unknown", "");
}

Test(command_launch_options, a_mangohud_limit_that_the_cap_undercuts_is_named)
{
    put_launch_options("1", OURS " " GUIDE " %command%");
    const char *found = finding(ask_doctor(NULL, NULL), "mangohud-limit", "is 72");
    expect_text(found, "cap=60\n");
    follow_cure(found, NULL);
    cr_expect_eq(count_findings(ask_doctor(NULL, NULL), "mangohud-limit"), 0);

    put_launch_options("1", "KOTORGL_FPS_CAP=50 mangohud %command%");
    put_file("home/.config/MangoHud/MangoHud.conf", "# fps_limit=144\nfps_limit = 55,30\n");
    finding(ask_doctor(NULL, NULL), "mangohud-limit", "is 55");
    put_launch_options("1", "KOTORGL_FPS_CAP=50 MANGOHUD_CONFIG=fps_limit=40 mangohud %command%");
    cr_expect_eq(count_findings(ask_doctor(NULL, NULL), "mangohud-limit"), 0);
}
