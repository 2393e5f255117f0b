/* What the command does to the game's folder. */
#include "tests/wine/programs/kotorgl/command_fixture.h"

#include <glob.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

TestSuite(command_placement, .init = set_up_fixture);

#define RUN_GAME WORDS(KOTORGL, "run", "game/swkotor.exe")
#define OLDER_VERSION "MZ kotorgl: an opengl32 for Wine, but an older one"

static const char *listing(void)
{
    return succeed(WORDS("ls", "-A", "game"), WORDS("LC_ALL=C"));
}

static const char *only_shadow(void)
{
    static glob_t found;
    cr_assert_eq(glob(at("home/.cache/kotorgl/shadows/*"), 0, NULL, &found), 0);
    cr_assert_eq(found.gl_pathc, 1);
    return found.gl_pathv[0];
}

Test(command_placement, current_copies_are_known_as_ours_and_left_alone)
{
    succeed(RUN_GAME, NULL);
    const char *const *inodes = WORDS("ls", "-i", "game");
    const char *before = succeed(inodes, NULL);
    succeed(RUN_GAME, NULL);
    cr_expect_str_eq(succeed(inodes, NULL), before);
    cr_expect_str_eq(listing(), "kotorgl-install.txt\nkotorgl.dll\nopengl32.dll\nswkotor.exe\n");
}

Test(command_placement, older_copies_are_replaced_and_not_written_into)
{
    put_file("elsewhere/a.dll", OLDER_VERSION);
    put_file("elsewhere/b.dll", OLDER_VERSION);
    cr_assert_eq(link(at("elsewhere/a.dll"), at("game/opengl32.dll")), 0);
    cr_assert_eq(symlink(at("elsewhere/b.dll"), at("game/kotorgl.dll")), 0);
    succeed(RUN_GAME, NULL);
    expect_layer_in("game");
    expect_contents("elsewhere/a.dll", OLDER_VERSION);
    expect_contents("elsewhere/b.dll", OLDER_VERSION);
}

Test(command_placement, an_older_copy_keeps_its_letter_case)
{
    put_file("game/OPENGL32.DLL", OLDER_VERSION);
    succeed(RUN_GAME, NULL);
    cr_expect_str_eq(listing(), "OPENGL32.DLL\nkotorgl-install.txt\nkotorgl.dll\nswkotor.exe\n");
    succeed(WORDS("cmp", "game/OPENGL32.DLL", text("%s/opengl32.dll", LIBRARY_DIR)), NULL);
}

Test(command_placement, another_programs_dll_stops_the_run_with_nothing_changed)
{
    for (const char *const *name = WORDS("opengl32.dll", "OpenGL32.DLL", "Kotorgl.dll"); *name;
         name++) {
        const char *path = text("game/%s", *name);
        put_file(path, "MZ ReShade");
        const char *before = listing();
        expect_refusal(run_mocked(RUN_GAME, NULL), 1, text("%s belongs to another program", path));
        expect_contents(path, "MZ ReShade");
        cr_expect_str_eq(listing(), before);
        unlink(at(path));
    }
}

Test(command_placement, a_dll_hidden_behind_ours_is_noticed)
{
    succeed(RUN_GAME, NULL);
    put_file("game/opengl32.DLL", "MZ ReShade");
    expect_refusal(run_mocked(RUN_GAME, NULL), 1, "opengl32.DLL belongs to another program");
}

Test(command_placement, what_is_no_file_is_not_ours)
{
    for (const char *const *make = WORDS("ln -s gone", "mkfifo", "mkdir", "touch"); *make; make++) {
        succeed(WORDS("sh", "-c", text("rm -rf game/*.dll; %s game/opengl32.dll", *make)), NULL);
        expect_refusal(run_mocked(RUN_GAME, NULL), 1, "belongs to another program");
    }
}

Test(command_placement, a_failed_write_leaves_the_older_copies_whole)
{
    put_file("game/kotorgl.dll", OLDER_VERSION);
    const char *limited = "trap '' XFSZ; ulimit -f 4; exec \"$0\" run game/swkotor.exe";
    expect_refusal(run_mocked(WORDS("sh", "-c", limited, KOTORGL), NULL), 1,
                   "kotorgl.dll: File too large");
    expect_contents("game/kotorgl.dll", OLDER_VERSION);
    cr_expect_str_eq(listing(), "kotorgl.dll\nswkotor.exe\n");
}

Test(command_placement, a_read_only_folder_is_run_from_its_shadow)
{
    put_file("game/data/models.bif", "models");
    put_file("game/kotorgl.log", "old");
    put_file("game/opengl32.dll", OLDER_VERSION);
    chmod(at("game"), 0555);
    const char *output = succeed(unprivileged(RUN_GAME), NULL);

    const char *shadow = only_shadow();
    expect_text(output, "game is read-only");
    expect_text(output, text("wine [%s/swkotor.exe]\n", shadow));
    expect_text(output, text("\ndirectory=%s\n", fixture));
    expect_layer_in(shadow);
    expect_contents(text("%s/data/models.bif", shadow), "models");
    cr_expect_not(exists(text("%s/kotorgl.log", shadow)));
    expect_contents("game/opengl32.dll", OLDER_VERSION);
}

Test(command_placement, the_shadow_follows_the_folder_and_keeps_what_was_written)
{
    put_file("game/removed", "");
    chmod(at("game"), 0555);
    succeed(unprivileged(RUN_GAME), NULL);
    put_file(text("%s/saved", only_shadow()), "progress");

    chmod(at("game"), 0755);
    cr_assert_eq(rename(at("game/removed"), at("game/added")), 0);
    chmod(at("game"), 0555);
    succeed(unprivileged(RUN_GAME), NULL);
    cr_expect(exists(text("%s/added", only_shadow())));
    cr_expect_not(exists(text("%s/removed", only_shadow())));
    expect_contents(text("%s/saved", only_shadow()), "progress");
}

Test(command_placement, a_shadow_does_not_hide_another_programs_dll)
{
    put_file("game/opengl32.dll", "MZ ReShade");
    chmod(at("game"), 0555);
    expect_refusal(run_mocked(unprivileged(RUN_GAME), NULL), 1, "belongs to another program");
}
