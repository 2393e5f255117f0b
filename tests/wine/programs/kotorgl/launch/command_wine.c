/* The command with the real Wine: the layer has to load, and to take the batch road. */
#include "tests/wine/programs/kotorgl/command_fixture.h"

#include <sys/stat.h>
#include <unistd.h>

TestSuite(command_wine, .init = set_up_fixture);
/* These run make, so they need the tools that built the tree. */
TestSuite(command_installed, .init = set_up_fixture);

#define TRIANGLE "a_triangle_is_drawn"

static const char *put_client(const char *directory)
{
    const char *path = text("%s/client.exe", directory);
    put_file(path, "");
    copy_file(CLIENT_EXE, at(path));
    return path;
}

/* Returns the output. */
static const char *draw(const char *const *command, const char *setting)
{
    struct outcome outcome = run_command(fixture, command,
                                         WORDS("WINE", "KOTORGL_HOST", "LC_ALL=C.UTF-8",
                                               text("XDG_CACHE_HOME=%s", at("cache")), setting),
                                         0);
    cr_assert_eq(outcome.status, 0, "status %d\n%s", outcome.status, outcome.output);
    return outcome.output;
}

/* The pattern names the folders in which the log may be. */
static void expect_road(const char *pattern, const char *road)
{
    const char *take_log = text("cat %s/kotorgl.log && rm %s/kotorgl.log", pattern, pattern);
    expect_text(succeed(WORDS("sh", "-c", take_log), NULL), text("road: %s", road));
}

Test(command_wine, a_program_draws_from_a_folder_with_an_odd_name)
{
    const char *client = put_client("K\u00f6tor's [1] $HOME & 100%");
    expect_text(draw(WORDS(KOTORGL, "run", client, TRIANGLE), NULL), " 0 failed");
    expect_road("K*", "batch");
}

Test(command_wine, a_folder_with_a_colon_is_not_taken_for_a_drive)
{
    draw(WORDS(KOTORGL, "run", put_client("a:b"), TRIANGLE), NULL);
    expect_road("a:b", "batch");
}

Test(command_wine, a_folder_with_a_semicolon_is_run_from_its_shadow)
{
    draw(WORDS(KOTORGL, "run", put_client("a;b"), TRIANGLE), NULL);
    expect_road("cache/kotorgl/shadows/*", "batch");
}

Test(command_wine, a_launcher_draws_with_a_windows_path)
{
    put_client("game");
    draw(WORDS(KOTORGL, "run", "--", "env", "wine", text("Z:%s\\GAME\\client.exe", fixture),
               TRIANGLE),
         NULL);
    expect_road("game", "batch");
}

Test(command_wine, the_users_own_override_of_opengl32_gives_way)
{
    const char *const *command = WORDS(KOTORGL, "run", put_client("game"), TRIANGLE);
    draw(command, "WINEDLLOVERRIDES=d3d9,OpenGL32.dll=b");
    expect_road("game", "batch");
    draw(command, "WINEDLLOVERRIDES=*opengl32=b");
    expect_road("game", "batch");
}

Test(command_wine, wine_loads_the_layer_from_the_shadow_of_a_read_only_folder)
{
    const char *client = put_client("game");
    chmod(at("game"), 0555);
    draw(unprivileged(WORDS(KOTORGL, "run", client, TRIANGLE)), NULL);
    expect_road("cache/kotorgl/shadows/*", "batch");
    draw(unprivileged(WORDS(KOTORGL, "run", text("Z:%s", at(client)), TRIANGLE)), NULL);
    expect_road("cache/kotorgl/shadows/*", "batch");
    cr_expect_not(exists("game/opengl32.dll"));
}

Test(command_wine, the_demo_writes_its_picture_to_the_working_directory)
{
    draw(WORDS(KOTORGL, "demo", "--size", "320x200", "--frames", "1", "--screenshot", "a b.png"),
         NULL);
    const char *picture = read_file(at("a b.png"), NULL);
    cr_assert_not_null(picture);
    cr_expect_arr_eq(picture, "\x89PNG", 4);
    expect_text(succeed(WORDS("cat", "cache/kotorgl/demo/kotorgl.log"), NULL), "profile: kotor");
    expect_road("cache/kotorgl/demo", "batch");
}

static void make_with(const char *target, const char *libdir)
{
    succeed(WORDS("make", "-C", BUILD_DIR, target, text("DESTDIR=%s", at("stage")), "prefix=/usr",
                  text("libdir=%s", libdir)),
            WORDS("MAKEFLAGS"));
}

static void install_and_move(const char *libdir, const char *destination)
{
    make_with("install", libdir);
    succeed(WORDS("mv", "stage/usr", destination), NULL);
}

Test(command_installed, a_moved_tree_works_through_a_link)
{
    install_and_move("/usr/lib/x86_64-linux-gnu", "moved tree");
    cr_assert_eq(symlink("../moved tree/bin/kotorgl", at("bin/link")), 0);
    draw(WORDS("bin/link", "run", put_client("game"), TRIANGLE), NULL);
    expect_road("game", "batch");
    expect_text(succeed(WORDS("link", "demo"), NULL),
                text("\nWINEDLLPATH=%s\n", at("moved tree/lib/x86_64-linux-gnu/kotorgl")));
}

Test(command_installed, a_colon_in_the_trees_path_costs_only_the_batch_road)
{
    install_and_move("/usr/lib", "a:b");
    expect_text(draw(WORDS("a:b/bin/kotorgl", "run", put_client("game"), TRIANGLE), NULL),
                "cannot hold the colon");
    expect_road("game", ROAD_WITHOUT_DLL_PATH);
}

Test(command_installed, uninstall_removes_every_file_that_install_made)
{
    const char *const *list = WORDS("sh", "-c", "find stage -type f -printf '%P\\n' | sort");
    make_with("install", "/usr/lib");
    cr_expect_str_eq(succeed(list, WORDS("LC_ALL=C")),
                     "usr/bin/kotorgl\n"
                     "usr/lib/kotorgl/i386-unix/kotorgl-probe\n"
                     "usr/lib/kotorgl/i386-unix/kotorgl.so\n"
                     "usr/lib/kotorgl/i386-windows/kotorgl.dll\n"
                     "usr/lib/kotorgl/kotorgl-demo.exe\n"
                     "usr/lib/kotorgl/kotorgl-selftest.exe\n"
                     "usr/lib/kotorgl/kotorgl-tool\n"
                     "usr/lib/kotorgl/kotorgl-verify.exe\n"
                     "usr/lib/kotorgl/opengl32.dll\n"
                     "usr/lib/kotorgl/x86_64-unix/kotorgl-probe\n"
                     "usr/lib/kotorgl/x86_64-unix/kotorgl.so\n"
                     "usr/share/bash-completion/completions/kotorgl\n"
                     "usr/share/doc/kotorgl/CHANGELOG.md\n"
                     "usr/share/doc/kotorgl/COPYING\n"
                     "usr/share/doc/kotorgl/NOTICES.md\n"
                     "usr/share/doc/kotorgl/README.md\n"
                     "usr/share/kotorgl/steam-tool/compatibilitytool.vdf\n"
                     "usr/share/kotorgl/steam-tool/proton\n"
                     "usr/share/kotorgl/steam-tool/run\n"
                     "usr/share/kotorgl/steam-tool/toolmanifest.vdf\n"
                     "usr/share/man/man1/kotorgl.1\n");
    make_with("uninstall", "/usr/lib");
    cr_expect_str_empty(succeed(list, NULL));
    cr_expect_str_empty(succeed(WORDS("find", "stage", "-name", "*kotorgl*"), NULL));
}
