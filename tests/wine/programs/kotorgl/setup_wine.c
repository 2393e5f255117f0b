/* Each way of setting up, to the end: the real Wine draws the stand-in through the layer. */
#include "setup_fixture.h"

#include <stdlib.h>
#include <unistd.h>

#define STEAM "home/" ODD
#define GAME ODD COMMON "/swkotor"
#define STAND_IN LIBRARY_DIR "/kotorgl-demo.exe"
#define OPTIONS "--size=202x126", "--frames=1", "--check-errors", "--screenshot=../picture.png"
#define PICTURE ODD COMMON "/picture.png"

static void set_up_game(void)
{
    set_up_home();
    put_steam(STEAM, WORDS(ODD));
    put_file("home/.steam/registry.vdf", "");
    cr_assert_eq(symlink(at(STEAM), at("home/.steam/root")), 0);
    put_file(GAME "/swkotor.ini", "[Graphics Options]\r\n");
    copy_file(STAND_IN, at(GAME "/swkotor.exe"));
}

TestSuite(command_to_the_picture, .init = set_up_game);
TestSuite(command_installed_picture, .init = set_up_game);

/* The layer as the other tests start it; they check what it draws. */
static const char *reference_picture(void)
{
    const char *kept = text("%s/setup reference.png", getenv("TMPDIR"));
    if (access(kept, F_OK) != 0) {
        put_file("reference/run/.keep", "");
        launch_and_pass((struct launch){.program = STAND_IN,
                                        .arguments = WORDS(OPTIONS),
                                        .environment = WORDS("KOTORGL_PROFILE"),
                                        .directory = at("reference/run")});
        copy_file(at("reference/picture.png"), kept);
    }
    return kept;
}

/* With the driver's ATI extension hidden, only the layer can draw that. */
static void expect_picture(const char *const *command, const char *road)
{
    struct outcome outcome = run_command(
        at(GAME), command,
        WORDS("LC_ALL=C.UTF-8", "MESA_EXTENSION_OVERRIDE=-GL_ATI_fragment_shader", "KOTORGL_HOST"),
        0);
    cr_assert_eq(outcome.status, 0, "status %d\n%s", outcome.status, outcome.output);
    expect_no_injection();
    expect_text(outcome.log, text("road: %s", road));
    succeed(WORDS("cmp", at(PICTURE), reference_picture()), NULL);
}

#define PLAY \
    from_steam(STEAM TOOL, GAME, WORDS("waitforexitandrun", at(GAME "/swkotor.exe"), OPTIONS))

Test(command_to_the_picture, the_tool_under_a_proton_that_keeps_the_dll_path)
{
    put_proton(STEAM TOOLS "/GE-Proton11-1", "1780000000 GE-Proton11-1", RUNTIME_4);
    const char *before = snapshot(GAME);
    kotorgl("steam-tool");
    expect_picture(PLAY, "batch");

    /* The log and the settings here are the layer's own. */
    const char *settings = read_file(at(GAME "/kotorgl.ini"), NULL);
    cr_assert_not_null(settings);
    kotorgl("uninstall");
    expect_snapshot(GAME, before);

    const char *line = strstr(settings, ";look=geforce");
    cr_assert_not_null(line);
    const char *start = text("%.*s", (int)(line - settings), settings);
    for (const char *const *edited =
             WORDS(text("%s%s", start, line + 1), text("%s; mine\r\n", settings),
                   text("%s;look=radeon%s", start, line + strlen(";look=geforce")));
         *edited; edited++) {
        put_file(GAME "/kotorgl.ini", *edited);
        expect_text(kotorgl("uninstall", at(GAME)), "Kept kotorgl.ini");
        expect_contents(GAME "/kotorgl.ini", *edited);
    }
}

Test(command_installed_picture, the_unpacked_tarball_under_a_proton_that_overwrites_the_dll_path)
{
    put_proton(ODD COMMON "/Proton 10.0", "1760000000 proton-10.0-3", SNIPER);
    put_tarball(STEAM TOOL);
    expect_picture(
        PLAY,
        strcmp(ROAD_WITHOUT_DLL_PATH, "batch") == 0
            ? "batch"
            : "direct, because Wine cannot load kotorgl.so: this Proton overwrites WINEDLLPATH");
}

Test(command_installed_picture, the_launch_options_that_install_prints)
{
    put_proton("Proton 11.0", "1780000000 proton-11.0-1", RUNTIME_4);
    put_tarball("opt/" ODD);
    const char *output = succeed(WORDS(at("opt/" ODD "/bin/kotorgl"), "install"), NULL);
    const char *line = fill_in_command(line_after(output, "In Steam"), "\"$@\"");
    expect_picture(WORDS("sh", "-c", line, "sh", at("Proton 11.0/proton"), "waitforexitandrun",
                         at(GAME "/swkotor.exe"), OPTIONS),
                   "batch");
}

/* A forwarder without our mark stands in for ReShade: it too hands every call to kotorgl.dll. */
Test(command_to_the_picture, run_as_a_launch_option_beneath_another_opengl32)
{
    size_t size = 0;
    char *forwarder = read_file(LIBRARY_DIR "/opengl32.dll", &size);
    static const char mark[] = "kotorgl: an opengl32";
    char *place = memmem(forwarder, size, mark, strlen(mark));
    cr_assert_not_null(place);
    *place = '-';
    write_file(at(GAME "/OpenGL32.dll"), forwarder, size);
    put_file(GAME "/ReShade.ini", "[PROXY]\nEnableProxyLibrary=1\nProxyLibrary=kotorgl.dll\n");
    put_proton("Proton 11.0", "1780000000 proton-11.0-1", RUNTIME_4);
    put_script("gamescope", "shift 2; exec \"$@\"");
    put_script("mangohud", "exec env MANGOHUD=1 \"$@\"");

    expect_picture(WORDS(at("gamescope"), "-f", "--", KOTORGL, "run", "--", at("mangohud"),
                         at("Proton 11.0/proton"), "waitforexitandrun", at(GAME "/swkotor.exe"),
                         OPTIONS),
                   "batch");
    cr_expect_not(exists(GAME "/opengl32.dll"));
}
