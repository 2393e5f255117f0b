/* kotorgl config. */
#include <sys/stat.h>
#include <unistd.h>

#include "programs/kotorgl/setup_fixture.h"

#define INI "game/kotorgl.ini"
#define MINE "; caf\xe9\r\nLook = ati # mine\r\n\r\n[kotorgl]\r\nfps_cap: 90\r\n"
#define config(...) kotorgl("config", "--game", "game", __VA_ARGS__)

TestSuite(command_config, .init = set_up_fixture);

Test(command_config, each_value_is_listed_with_its_origin)
{
    put_file(INI, MINE "shrink\r\n");
    const char *list =
        succeed(WORDS(KOTORGL, "config", "--game=game"), WORDS("KOTORGL_FPS_CAP=30"));

    expect_text(list, at(INI));
    expect_text(list, "\nlook=radeon                  # line 2 of kotorgl.ini\n");
    expect_text(list, "\nfps_cap=30                   # the variable KOTORGL_FPS_CAP\n");
    expect_text(list, "\nshrink=on                    # default\n");
    expect_text(list, "line 6 of kotorgl.ini: \"shrink\" is not understood");
    put_file(INI, MINE);
    cr_expect_str_eq(config("LOOK", "fps_cap", "dump_frames"), "radeon\n90\n\n");
}

Test(command_config, a_change_keeps_the_rest_of_the_file_its_mode_and_its_link)
{
    struct stat status;

    put_file("dotfiles/kotor.ini", MINE);
    cr_assert(!chmod(at("dotfiles/kotor.ini"), 0640));
    cr_assert(!symlink(at("dotfiles/kotor.ini"), at("game/KotorGL.INI")));
    cr_expect_str_empty(config("look=geforce", "hud=full"));
    expect_contents(
        "dotfiles/kotor.ini",
        "; caf\xe9\r\nLook = geforce # mine\r\n\r\n[kotorgl]\r\nfps_cap: 90\r\nhud=full\r\n");
    cr_expect(!stat(at("dotfiles/kotor.ini"), &status) && (status.st_mode & 0777) == 0640);
    cr_expect_not(exists(INI));
    expect_text(
        succeed(WORDS(KOTORGL, "config", "--game", "game", "hud=off"), WORDS("KOTORGL_HUD=fps")),
        "KOTORGL_HUD wins");
}

Test(command_config, a_missing_file_is_created_only_by_a_change)
{
    cr_expect_str_eq(config("display"), "auto\n");
    cr_expect_not(exists(INI));
    cr_expect_str_eq(config(text("dump_dir=%s", ODD), "dump_dir"), ODD "\n");
    expect_text(read_file(at(INI), NULL), "\r\n;look=geforce\r\n");
}

Test(command_config, a_bad_name_or_value_changes_nothing)
{
    static const char *const cases[][2] = {
        {"lok=ati", "the settings are profile, decline"},
        {"lok", "the settings are profile, decline"},
        {"look=matrox", "it takes geforce, radeon"},
        {"profile=kotor2", "it takes auto, kotor, generic"},
        {"render_scale=300", "it takes 50 to 200"},
        {"dump_frames=soon", "every:N"},
        {"disable_shaders=flat,bloom", "no shader \"bloom\"; the shaders are lightmap"},
        {"dump_dir=a\ndecline=on", "one line"},
    };
    put_file(INI, MINE);
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++)
        expect_refusal(try_kotorgl("config", "--game", "game", "hud=fps", cases[i][0]), 2,
                       cases[i][1]);
    expect_contents(INI, MINE);
}

Test(command_config, a_kill_or_a_full_disk_leaves_the_old_file)
{
    put_file(INI, MINE);
    const char *before = snapshot("game");

    for (const char *const *fault = WORDS("write:signal=KILL", "fsync:signal=KILL",
                                          "rename:signal=KILL", "write:error=ENOSPC:when=1");
         *fault; fault++) {
        cr_expect_neq(run_mocked(WORDS("strace", "-o", "/dev/null", "-e", text("inject=%s", *fault),
                                       KOTORGL, "config", "--game", "game", "look=geforce"),
                                 NULL)
                          .status,
                      0, "%s", *fault);
        expect_contents(INI, MINE);
    }
    expect_snapshot("game", before);
}

Test(command_config, the_unedited_file_of_the_first_release_is_read_and_uninstalled)
{
    copy_file(SOURCE_DIR "/tests/wine/programs/kotorgl/config/kotorgl-0.1.0.ini", at(INI));
    cr_expect_str_eq(config("look"), "geforce\n");
    kotorgl("uninstall", "game");
    cr_expect_not(exists(INI));
}
