/* The keys of swkotor.ini that hold effects off. */
#include "tests/wine/programs/kotorgl/setup_fixture.h"

#include <sys/stat.h>
#include <unistd.h>

TestSuite(command_effects, .init = set_up_home);

#define INI "game/swkotor.ini"
#define BOM "\xef\xbb\xbf"
#define ENABLE WORDS(KOTORGL, "install", "--enable-effects", "game")
#define REST_ON "Soft Shadows=1\nAllowSoftShadows=1\nFrame Buffer=1\n"
#define ALL_ON "[Graphics Options]\nGrass=1\nAllowSoftShadows=1\nSoft Shadows=1\nFrame Buffer=1"

Test(command_effects, install_names_the_keys_and_prints_the_command_that_switches_them_on)
{
    const char *original = "[Graphics Options]\r\nGrass=1\r\nSoft Shadows=0\r\nFrame Buffer=0\r\n"
                           "AllowSoftShadows=0\r\nDisable Vertex Buffer Objects=1\r\n";
    put_file(ODD "/swkotor.exe", "a game");
    put_file(ODD "/SWKOTOR.INI", original);
    const char *output = kotorgl("install", ODD);
    for (const char *const *key = WORDS("Frame Buffer=0 ", "Soft Shadows=0 ", "AllowSoftShadows=0 ",
                                        "Objects=1 costs speed");
         *key; key++)
        expect_text(output, *key);
    expect_no_text(output, "Grass");
    expect_contents(ODD "/SWKOTOR.INI", original);

    expect_text(paste(line_after(output, "To switch them on")), "Switched on in SWKOTOR.INI");
    expect_no_text(kotorgl("install", ODD), "hold effects off");
}

static const char *const files[][2] = {
    {"[Sound Options]\r\nGrass=0\r\n\r\n[Graphics Options]\r\nWidth=800\r\nGrass=0\r\n"
     "Soft Shadows=0\r\nFrame Buffer=0\r\n\r\n[Alias]\r\nSAVES=.\\Spielst\xe4nde\r\n",
     "[Sound Options]\r\nGrass=0\r\n\r\n[Graphics Options]\r\nAllowSoftShadows=1\r\nWidth=800\r\n"
     "Grass=1\r\nSoft Shadows=1\r\nFrame Buffer=1\r\n\r\n[Alias]\r\nSAVES=.\\Spielst\xe4nde\r\n"},
    {BOM "[Graphics Options]\n" REST_ON "Grass=0",
     BOM "[Graphics Options]\n" REST_ON "Grass=0\n" ALL_ON},
    {"[graphics options]\nGrass=0\n [Graphics Options]\n",
     "[graphics options]\nGrass=0\n [Graphics Options]\n" ALL_ON "\n"},
    {"[Graphics Options]\n" REST_ON "Grass = 1\n Grass=1\ngrass=1\n[Graphics Options]\nGrass=1\n",
     "[Graphics Options]\nGrass=1\n" REST_ON
     "Grass = 1\n Grass=1\ngrass=1\n[Graphics Options]\nGrass=1\n"},
    {"[Graphics Options]\n" REST_ON "Grass= \"1\" ; it flickers\nGrass=0\n",
     "[Graphics Options]\n" REST_ON "Grass= 1 ; it flickers\nGrass=0\n"},
    {"[Graphics Options]\nGrass=2\nFrame Buffer= 1x\nSoft Shadows=1\nAllowSoftShadows=2\nGrass=0\n",
     "[Graphics Options]\nGrass=2\nFrame Buffer= 1x\nSoft "
     "Shadows=1\nAllowSoftShadows=1\nGrass=0\n"},
    {"[Graphics Options]\n;Grass=1\nGrassy=1\n" REST_ON,
     "[Graphics Options]\nGrass=1\n;Grass=1\nGrassy=1\n" REST_ON},
    {"[Game Options]\nA=1\n",
     "[Game Options]\nA=1\n[Graphics Options]\nGrass=1\nAllowSoftShadows=1\nSoft Shadows=1\n"
     "Frame Buffer=1\n"},
    {"", "\r\n[Graphics Options]\r\nGrass=1\r\nAllowSoftShadows=1\r\nSoft Shadows=1\r\n"
         "Frame Buffer=1"},
    {"[Graphics Options]\nGrass=1\n" REST_ON, "[Graphics Options]\nGrass=1\n" REST_ON},
};

Test(command_effects, every_other_byte_is_kept_and_uninstall_brings_back_the_rest)
{
    for (size_t i = 0; i < sizeof files / sizeof files[0]; i++) {
        put_file(INI, files[i][0]);
        chmod(at(INI), 0640);
        const char *before = snapshot("game");
        succeed(ENABLE, NULL);
        expect_contents(INI, files[i][1]);
        /* Neither kind of repeat may forget the old values. */
        succeed(ENABLE, NULL);
        kotorgl("install", "game");
        expect_contents(INI, files[i][1]);
        kotorgl("uninstall", "game");
        expect_contents(INI, files[i][0]);
        expect_snapshot("game", before);
    }
}

Test(command_effects, what_the_game_or_the_player_changed_since_is_kept)
{
    put_file(INI, "[Graphics Options]\nWidth=800\nGrass=0\nSoft Shadows=0\nFrame Buffer=1\n");
    succeed(ENABLE, NULL);
    put_file(INI, "[Graphics Options]\r\nFrame Buffer=1\r\nSoft Shadows=1\r\nGrass=2\r\n"
                  "Width=1280\r\nAllowSoftShadows=1\r\n");
    kotorgl("uninstall", "game");
    expect_contents(INI, "[Graphics Options]\r\nFrame Buffer=1\r\nSoft Shadows=0\r\nGrass=2\r\n"
                         "Width=1280\r\n");
}

Test(command_effects, a_link_stays_a_link)
{
    put_file("synced/swkotor.ini", "[Graphics Options]\nGrass=0\n" REST_ON);
    cr_assert_eq(symlink("../synced/swkotor.ini", at(INI)), 0);
    const char *before = snapshot("game");
    succeed(ENABLE, NULL);
    expect_contents("synced/swkotor.ini", "[Graphics Options]\nGrass=1\n" REST_ON);
    kotorgl("uninstall", "game");
    expect_contents("synced/swkotor.ini", "[Graphics Options]\nGrass=0\n" REST_ON);
    expect_snapshot("game", before);
}

Test(command_effects, a_hard_link_or_a_very_large_file_blocks_neither_command)
{
    put_file(INI, "[Graphics Options]\nGrass=0\n" REST_ON);
    succeed(WORDS("sh", "-c", "yes '; padding' | head -c 3000000 >>" INI "; ln " INI " twin"),
            NULL);
    const char *before = snapshot("game");
    expect_text(succeed(ENABLE, NULL), "is a hard link");
    expect_text(read_file(at(INI), NULL), "Grass=1\n");
    cr_assert_eq(link(at(INI), at("another twin")), 0);
    kotorgl("uninstall", "game");
    expect_snapshot("game", before);

    succeed(ENABLE, NULL);
    cr_assert_eq(truncate(at(INI), (64 << 20) + 1), 0);
    expect_text(kotorgl("uninstall", "game"), "Grass, which was 0");
    cr_expect_str_eq(succeed(WORDS("ls", "-A", "game"), NULL), "swkotor.exe\nswkotor.ini\n");
    expect_text(kotorgl("install", "game"), "larger than 64 MiB");
    expect_layer_in("game");
}

static void expect_refused(const char *cause)
{
    const char *before = snapshot("game");
    expect_refusal(run_mocked(unprivileged(ENABLE), NULL), 1, cause);
    expect_snapshot("game", before);
}

Test(command_effects, a_file_that_cannot_be_changed_is_refused_with_nothing_installed)
{
    expect_refused("no swkotor.ini yet");
    write_file(at(INI), "\xff\xfe[\0G\0", 6);
    expect_refused("UTF-16");
    put_file(INI, "[Graphics Options]\n");
    chmod(at(INI), 0444);
    expect_refused("swkotor.ini: Permission denied");
}

Test(command_effects, uninstall_waits_for_a_file_that_has_become_read_only)
{
    put_file(INI, "[Graphics Options]\n");
    succeed(ENABLE, NULL);
    chmod(at(INI), 0444);
    const char *before = snapshot("game");
    expect_refusal(run_mocked(unprivileged(WORDS(KOTORGL, "uninstall", "game")), NULL), 1,
                   "Make it writable");
    expect_snapshot("game", before);
}
