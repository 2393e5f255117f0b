/* Soft shadows come on by themselves, once. */
#include "tests/wine/programs/kotorgl/setup_fixture.h"

#include <sys/stat.h>
#include <unistd.h>

#define INI STEAM_GAME "/swkotor.ini"
#define SECTION "[Graphics Options]\r\n"
#define OTHERS "Frame Buffer=0\r\nGrass=0\r\n"
#define FRESH SECTION OTHERS "Soft Shadows=0\r\n"
#define SWITCHED_ON SECTION "AllowSoftShadows=1\r\n" OTHERS "Soft Shadows=1\r\n"

static void set_up_game(void)
{
    set_up_home();
    put_usual_steam();
    kotorgl("steam-tool");
}

TestSuite(command_soft_shadows, .init = set_up_game);

static void start(int way)
{
    if (way == 0)
        cr_expect_eq(play(NATIVE TOOL, STEAM_GAME, NULL).status, 0);
    else
        kotorgl(way == 1 ? "run" : "install", at(STEAM_GAME "/swkotor.exe"));
}

Test(command_soft_shadows, by_each_way_in_and_what_the_player_then_chooses_stands)
{
    for (int way = 0; way < 3; way++) {
        put_file(INI, FRESH);
        const char *before = snapshot(STEAM_GAME);
        start(way);
        expect_contents(INI, SWITCHED_ON);
        kotorgl("uninstall");
        expect_snapshot(STEAM_GAME, before);

        start(way);
        put_file(INI, FRESH);
        start((way + 1) % 3);
        expect_contents(INI, FRESH);
        kotorgl("uninstall");
    }
}

Test(command_soft_shadows, a_player_who_has_had_the_choice_keeps_it)
{
    const char *const files[][2] = {
        {FRESH "AllowSoftShadows=1\r\n", NULL},
        {FRESH "AllowSoftShadows=0\r\n", NULL},
        {FRESH "Shadows=0\r\n",
         SECTION "AllowSoftShadows=1\r\n" OTHERS "Soft Shadows=0\r\nShadows=0\r\n"},
    };
    for (size_t i = 0; i < sizeof files / sizeof files[0]; i++) {
        put_file(INI, files[i][0]);
        start(0);
        expect_contents(INI, files[i][files[i][1] != NULL]);
        kotorgl("uninstall");
    }
    put_file(INI, FRESH);
    put_file(STEAM_GAME "/kotorgl-record.txt", "kotorgl record 1\nrepair applied soft shadows\n");
    start(0);
    expect_contents(INI, FRESH);
}

Test(command_soft_shadows, a_game_that_writes_its_file_in_the_first_run_gets_them_in_the_second)
{
    start(0);
    put_file(STEAM_GAME "/kotorgl-record.txt", "kotorgl record 1\nrepair applied soft shadows\n");
    put_file(INI, FRESH);
    start(0);
    expect_contents(INI, SWITCHED_ON);
    kotorgl("steam-tool", "--remove");
    expect_contents(INI, FRESH);
    cr_expect_str_eq(succeed(WORDS("ls", "-A", STEAM_GAME), NULL), "swkotor.exe\nswkotor.ini\n");
}

Test(command_soft_shadows, a_read_only_file_stays_and_stops_nothing)
{
    put_file(INI, FRESH);
    chmod(at(INI), 0444);
    succeed(unprivileged(WORDS(KOTORGL, "install")), NULL);
    expect_text(succeed(unprivileged(WORDS(KOTORGL, "run", STEAM_GAME "/swkotor.exe")), NULL),
                "wine [");
    expect_contents(INI, FRESH);
}
