/* kotorgl install and uninstall: what they do to the game's folder, and to its other tenants. */
#include "tests/wine/programs/kotorgl/setup_fixture.h"

#include <sys/stat.h>
#include <uchar.h>
#include <unistd.h>

TestSuite(command_install, .init = set_up_home);

#define RECORD "game/kotorgl-install.txt"
#define OLDER_VERSION "MZ kotorgl: an opengl32 for Wine, but an older one"
#define CHAIN "\xef\xbb\xbf[PROXY]\r\nEnableProxyLibrary = 1\r\nProxyLibrary=.\\KotorGL.dll\r\n"

Test(command_install, both_can_be_repeated_and_leave_the_folder_as_it_was)
{
    put_file("game/binkw32.dll", "a mod's proxy");
    const char *before = snapshot("game");
    expect_text(kotorgl("install", "game"), "Installed kotorgl");
    expect_layer_in("game");
    expect_text(read_file(at(RECORD), NULL), "\nformat=2\n");

    const char *inodes = succeed(WORDS("ls", "-i", "game"), NULL);
    expect_text(kotorgl("install", "game"), "already installed");
    cr_expect_str_eq(succeed(WORDS("ls", "-i", "game"), NULL), inodes);

    put_file("game/kotorgl.log", "info: a run\n");
    expect_text(kotorgl("uninstall", "game"), "Removed kotorgl");
    expect_snapshot("game", before);
    expect_text(kotorgl("uninstall", "game"), "not installed");
    expect_snapshot("game", before);
}

Test(command_install, the_game_may_have_any_letter_case_and_be_named_in_any_way)
{
    put_file("./-" ODDER "/SWKotOR.EXE", "a game");
    const char *folder = at("-" ODDER);
    const char *const *ways[] = {
        WORDS(KOTORGL, "install", "--", text("-%s/", ODDER)),
        WORDS(KOTORGL, "install", text("%s/SWKotOR.EXE", folder)),
        WORDS("env", "-C", folder, KOTORGL, "install"),
    };
    for (size_t i = 0; i < sizeof ways / sizeof ways[0]; i++) {
        expect_text(succeed(ways[i], NULL), "Wine cannot open a folder");
        expect_layer_in(folder);
        kotorgl("uninstall", folder);
        cr_expect_str_eq(succeed(WORDS("ls", "-A", folder), NULL), "SWKotOR.EXE\n");
    }
}

Test(command_install, bad_arguments_are_named)
{
    expect_refusal(try_kotorgl("install", "absent"), 1, "absent: No such file");
    expect_refusal(try_kotorgl("install", "bin"), 1, "no swkotor.exe in bin");
    expect_refusal(try_kotorgl("uninstall", "bin"), 1, "no swkotor.exe in bin");
    expect_refusal(try_kotorgl("install", "my", "game"), 2, "put quotes around");
    expect_refusal(try_kotorgl("install", ""), 2, "empty");
    expect_refusal(try_kotorgl("uninstall", "--enable-effects"), 2, "no option --enable-effects");
}

Test(command_install, an_older_version_is_replaced_under_its_own_spelling)
{
    put_file("game/OpenGL32.dll", OLDER_VERSION);
    kotorgl("install", "game");
    cr_expect_not(exists("game/opengl32.dll"));
    succeed(WORDS("cmp", "game/OpenGL32.dll", text("%s/opengl32.dll", LIBRARY_DIR)), NULL);
    kotorgl("uninstall", "game");
    cr_expect_not(exists("game/OpenGL32.dll"));
}

Test(command_install, uninstall_keeps_whatever_is_not_ours)
{
    kotorgl("install", "game");
    const char *const *names = WORDS("opengl32.dll", "KOTORGL.DLL", "kotorgl.log", "kotorgl.ini",
                                     "kotorgl-dumps/frame.txt", ".kotorgl-notes.tmp");
    for (const char *const *name = names; *name; name++) {
        put_file(text("game/%s", *name), "someone else's");
        put_file(text("expected/%s", *name), "someone else's");
    }
    put_file("expected/swkotor.exe", "a game");
    expect_text(kotorgl("uninstall", "game"), "Kept opengl32.dll, which is not kotorgl's");
    expect_snapshot("game", snapshot("expected"));
}

Test(command_install, uninstall_clears_up_after_run_and_after_a_removed_game)
{
    kotorgl("run", "game/swkotor.exe");
    put_file("game/kotorgl-record.tmp", "kotorgl record 1");
    unlink(at("game/swkotor.exe"));
    kotorgl("uninstall", "game");
    cr_expect_eq(rmdir(at("game")), 0);
}

Test(command_install, removal_clears_the_cache_but_for_what_may_be_the_players)
{
    put_usual_steam();
    const char *const *ways[] = {WORDS(KOTORGL, "uninstall"),
                                 WORDS(KOTORGL, "steam-tool", "--remove")};
    for (size_t i = 0; i < sizeof ways / sizeof ways[0]; i++) {
        for (const char *const *path = WORDS(
                 "demo/swkotor.exe", "demo-prefix/dosdevices/c:", "self-test-proton/pfx/user.reg",
                 "shadows/0123/saves/1");
             *path; path++)
            put_file(text("home/.cache/kotorgl/%s", *path), "");
        cr_assert_eq(symlink(fixture, at("home/.cache/kotorgl/demo-prefix/dosdevices/z:")), 0);
        expect_text(succeed(ways[i], NULL),
                    text("Kept %s, which", at("home/.cache/kotorgl/shadows/0123")));
        cr_expect_str_eq(succeed(WORDS("ls", "-A", "home/.cache/kotorgl"), NULL), "shadows\n");
        cr_expect(exists("home/.cache/kotorgl/shadows/0123/saves/1") && exists("game/swkotor.exe"));
    }
}

Test(command_install, removal_keeps_what_was_made_beside_the_demo)
{
    put_usual_steam();
    put_file("home/.cache/kotorgl/demo/swkotor.exe", "");
    for (const char *const *name = WORDS("dumps", "screenshots", "shaders"); *name; name++)
        put_file(text("home/.cache/kotorgl/demo/kotorgl-%s/mine", *name), "");
    expect_text(kotorgl("uninstall"),
                text("Kept %s, which", at("home/.cache/kotorgl/demo/kotorgl-shaders")));
    cr_expect_str_eq(succeed(WORDS("sh", "-c", "cd home/.cache/kotorgl/demo; echo */* *.*"), NULL),
                     "kotorgl-dumps/mine kotorgl-screenshots/mine kotorgl-shaders/mine *.*\n");
}

Test(command_install, a_record_of_another_format_or_a_damaged_one_stops_both)
{
    kotorgl("install", "game");
    const char *const records[][2] = {
        {"format=3\nmore=1\n", "it has format 3"},
        {"format=1\nini_changed=x\n", "line 2 is not one that kotorgl writes"},
        {"", "it names no format"},
    };
    for (size_t i = 0; i < sizeof records / sizeof records[0]; i++) {
        put_file(RECORD, records[i][0]);
        const char *before = snapshot("game");
        expect_refusal(try_kotorgl("install", "game"), 1, records[i][1]);
        expect_refusal(try_kotorgl("uninstall", "game"), 1, records[i][1]);
        expect_snapshot("game", before);
    }
}

Test(command_install, another_programs_dll_is_neither_replaced_nor_shadowed)
{
    for (const char *const *name = WORDS("opengl32.dll", "OPENGL32.dll", "Kotorgl.DLL"); *name;
         name++) {
        const char *path = text("game/%s", *name);
        put_file(path, "MZ a graphics fix");
        const char *before = snapshot("game");
        expect_refusal(try_kotorgl("install", "game"), 1, text("%s belongs to another", path));
        kotorgl("uninstall", "game");
        expect_snapshot("game", before);
        unlink(at(path));
    }
}

Test(command_install, a_neighbour_is_called_what_it_calls_itself)
{
    static const char16_t resource[] = u"MZ ProductName\0\0Fog\033Fix 2\0more";
    write_file(at("game/opengl32.dll"), resource, sizeof resource);
    expect_refusal(try_kotorgl("install", "game"), 1, "which calls itself \"Fog?Fix 2\".");
}

Test(command_install, the_advice_for_reshade_makes_room_for_the_layer)
{
    put_file("game/OpenGL32.dll", "MZ ReShade");
    struct outcome refusal = try_kotorgl("install", "game");
    expect_refusal(refusal, 1, "another program: ReShade");
    const char *lines = strstr(refusal.output, "    [PROXY]");
    cr_assert_not_null(lines);
    put_file("game/ReShade.ini", text("%.*s", (int)(strstr(lines, "That") - lines), lines));

    const char *before = snapshot("game");
    expect_text(kotorgl("install", "game"), "ReShade keeps the name OpenGL32.dll");
    cr_expect(exists("game/kotorgl.dll"));
    cr_expect_not(exists("game/opengl32.dll"));
    expect_text(kotorgl("uninstall", "game"), "Take the [PROXY] lines out");
    expect_snapshot("game", before);
}

Test(command_install, the_command_and_the_tool_agree_on_what_is_a_chain)
{
    put_usual_steam();
    kotorgl("steam-tool");
    put_file("game/opengl32.dll", "MZ ReShade");
    const struct {
        const char *ini;
        bool chained;
    } cases[] = {
        {CHAIN, true},
        {"[proxy]\n enableproxylibrary=TRUE ; on\nproxylibrary = kotorgl.dll", true},
        {"[PROXY]\nEnableProxyLibrary=0\nProxyLibrary=kotorgl.dll\n", false},
        {"[PROXY]\nEnableProxyLibrary=1\nProxyLibrary=other.dll ; not kotorgl.dll\n", false},
        {"[PROXY]\n;EnableProxyLibrary=1\nProxyLibrary=kotorgl.dll\n", false},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        put_file("game/reshade.INI", cases[i].ini);
        cr_expect_eq(try_kotorgl("run", "game/swkotor.exe").status, !cases[i].chained, "%zu", i);
        cr_expect_eq(unlink(at("game/kotorgl.dll")) == 0, cases[i].chained, "run, case %zu", i);
        cr_expect_eq(play(NATIVE TOOL, "game", NULL).status, 0);
        cr_expect_eq(unlink(at("game/kotorgl.dll")) == 0, cases[i].chained, "tool, case %zu", i);
        expect_contents("game/opengl32.dll", "MZ ReShade");
    }
}

Test(command_install, a_shadow_does_not_hide_a_chained_reshade)
{
    const char *const *run = unprivileged(WORDS(KOTORGL, "run", "game/swkotor.exe"));
    chmod(at("game"), 0555);
    succeed(run, NULL);
    chmod(at("game"), 0755);
    put_file("game/opengl32.dll", "MZ ReShade");
    put_file("game/ReShade.ini", CHAIN);
    chmod(at("game"), 0555);
    succeed(run, NULL);
    cr_expect_str_eq(succeed(WORDS("sh", "-c", "cat home/.cache/*/shadows/*/opengl32.dll"), NULL),
                     "MZ ReShade");
}
