/* The settings of Lutris, Heroic and Bottles. */
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tests/wine/programs/kotorgl/doctor/doctor_report.h"

#define LUTRIS "home/.local/share/lutris"
#define LUTRIS_FILE LUTRIS "/games/kotor-1.yml"
#define HEROIC "home/.var/app/com.heroicgameslauncher.hgl/config/heroic"
#define HEROIC_FILE HEROIC "/GamesConfig/1207666283.json"
#define BOTTLE "home/.local/share/bottles/bottles/Old Games"
#define BOTTLE_FILE BOTTLE "/bottle.yml"
#define LIBRARIES realpath(LIBRARY_DIR, NULL)

TestSuite(command_launcher_settings, .init = set_up_home);
TestSuite(command_installed_launcher_settings, .init = set_up_home);

static void change(const char *path, const char *script)
{
    succeed(WORDS("sed", "-i", script, path), NULL);
}

static const char *lutris_game(void)
{
    return text("game:\n  exe: %s\n", at("game/swkotor.exe"));
}

static void put_heroic(void)
{
    put_file(HEROIC "/gog_store/installed.json",
             text("{\"installed\": [{\"appName\": \"7\", \"install_path\": \"%s\"},"
                  "{\"install_path\": \"%s\", \"appName\": \"1207666283\"}]}",
                  at("bin"), at("game")));
    put_file(HEROIC "/GamesConfig/7.json", "{}");
}

/* Installs twice, and expects the backup. Returns the file. */
static const char *install_into(const char *path, const char *game)
{
    const char *original = read_file(at(path), NULL);
    expect_text(kotorgl("install", game), "now starts the game through kotorgl");
    expect_text(kotorgl("install", game), "already starts the game through kotorgl");
    expect_contents(text("%s.kotorgl-backup", path), original ? original : "");
    return read_file(at(path), NULL);
}

Test(command_launcher_settings, lutris_keeps_what_the_game_has_and_inherits)
{
    put_file(LUTRIS "/runners/wine.yml",
             "system:\n  env:\n    WINEDLLPATH: /mine\nwine:\n  overrides:\n    dinput8: n,b\n");
    put_file(LUTRIS "/games/other.yml",
             text("game:\n  exe: %s\n  prefix: %s\n", at("bin/wine"), fixture));
    put_file(LUTRIS_FILE,
             text("# by hand\n%swine:\n  dxvk: false\n  version: '7.2'\n", lutris_game()));
    const char *before = snapshot("home");
    finding(ask_doctor("game", NULL), "launch-plain", "Lutris");

    cr_expect_str_eq(
        install_into(LUTRIS_FILE, "game"),
        text("%swine:\n  dxvk: false\n  version: '7.2'\n  overrides:\n    dinput8: 'n,b'\n    "
             "opengl32: 'n,b'\n"
             "system:\n  env:\n    WINEDLLPATH: '%s:/mine'\n    KOTORGL_LIBDIR: '%s'\n",
             lutris_game(), LIBRARIES, LIBRARIES));
    finding(ask_doctor("game", NULL), "launch", "Lutris");
    kotorgl("uninstall", "game");
    succeed(WORDS("rm", "-rf", "home/.cache"), NULL);
    expect_snapshot("home", before);

    kotorgl("install", "game");
    change(LUTRIS_FILE, "s/dxvk: false/dxvk: true/");
    kotorgl("uninstall", "game");
    expect_contents(LUTRIS_FILE, text("%swine:\n  dxvk: true\n  version: '7.2'\n", lutris_game()));
}

/* Python writes an alias for a table that it holds twice, and Wine takes either spelling. */
Test(command_launcher_settings, a_shared_table_and_another_spelling_of_the_override)
{
    const char *file = text("%sscript:\n  env: &id001\n    A: b\nsystem:\n  env: *id001\n"
                            "wine:\n  overrides:\n    opengl32.dll: b\n",
                            lutris_game());
    put_file(LUTRIS_FILE, file);
    put_file(BOTTLE "/drive_c/k/swkotor.exe", "a game");
    put_file(BOTTLE_FILE, "DLL_Overrides:\n  OpenGL32: b\n");
    expect_text(install_into(BOTTLE_FILE, BOTTLE "/drive_c/k"), "s:\n  OpenGL32: 'n,b'\nEnv");
    const char *installed = install_into(LUTRIS_FILE, "game");
    cr_expect_gt(strstr(installed, "KOTORGL_LIBDIR"), strstr(installed, "\nsystem:"), "%s",
                 installed);
    expect_text(installed, "overrides:\n    opengl32.dll: 'n,b'\n");

    change(LUTRIS_FILE, "$a name: new");
    kotorgl("uninstall", "game");
    const char *restored = read_file(at(LUTRIS_FILE), NULL);
    expect_text(restored, "overrides:\n    opengl32.dll: 'b'\nname: new\n");
    expect_no_text(restored, "KOTORGL_LIBDIR");
}

Test(command_launcher_settings, heroic_loses_exactly_ours_from_lists_that_have_grown)
{
    put_heroic();
    put_file(HEROIC_FILE,
             "{\"1207666283\": {\"enviromentOptions\": [{\"key\": \"WINEDLLOVERRIDES\", "
             "\"value\": \"\\\"dinput8=n,b\\\"\"}], \"winePrefix\": \"/K\u00f6tor\"}, \"version\": "
             "\"v0\"}");
    const char *before = snapshot("home");
    const char *file = install_into(HEROIC_FILE, "game");
    expect_text(file, "\"value\": \"dinput8=n,b;opengl32=n,b\"");
    expect_text(file, text("\"key\": \"WINEDLLPATH\",\n        \"value\": \"%s\"", LIBRARIES));
    kotorgl("uninstall", "game");
    expect_snapshot("home", before);

    kotorgl("install", "game");
    change(HEROIC_FILE, "s/opengl32=n,b/&;d3d9=b/");
    kotorgl("uninstall", "game");
    cr_expect(json_equal(json_load_file(at(HEROIC_FILE), 0, NULL),
                         json_pack("{s{s[{ssss}]ss}ss}", "1207666283", "enviromentOptions", "key",
                                   "WINEDLLOVERRIDES", "value", "dinput8=n,b;d3d9=b", "winePrefix",
                                   "/K\u00f6tor", "version", "v0")),
              "%s", read_file(at(HEROIC_FILE), NULL));
}

Test(command_launcher_settings, heroic_without_a_file_for_the_game_keeps_its_defaults)
{
    put_heroic();
    put_file(
        HEROIC "/config.json",
        "{\"defaultSettings\": {\"enviromentOptions\": [{\"key\": \"A\", \"value\": \"b\"}]}}");
    const char *before = snapshot("home");
    expect_text(install_into(HEROIC_FILE, "game"), "\"key\": \"A\"");
    kotorgl("uninstall", "game");
    expect_snapshot("home", before);
}

Test(command_launcher_settings, bottles_keeps_an_override_that_the_player_had_set)
{
    put_file(BOTTLE "/drive_c/K/swkotor.exe", "a game");
    put_file(BOTTLE_FILE, "Arch: win64\nDLL_Overrides:\n    opengl32: n,b\nEnvironment_Variables: "
                          "{}\nName: \"K\\xF6tor\"\n");
    expect_text(install_into(BOTTLE_FILE, BOTTLE "/drive_c/K"),
                text("{WINEDLLPATH: '%s', KOTORGL_LIBDIR: '%s'}\n", LIBRARIES, LIBRARIES));
    change(BOTTLE_FILE, "s/win64/win32/");
    kotorgl("uninstall");
    expect_contents(BOTTLE_FILE, "Arch: win32\nDLL_Overrides:\n  opengl32: "
                                 "n,b\nEnvironment_Variables: {}\nName: \"K\\xF6tor\"\n");
    cr_expect_not(exists(BOTTLE_FILE ".kotorgl-backup"));
}

static pid_t start_launcher(const char *name)
{
    put_script(name, "touch started; while [ -e started ]; do sleep 0.05; done");
    const char *script = "timeout 60 \"./$0\" >/dev/null 2>&1 & echo $!; "
                         "until [ -e started ]; do sleep 0.01; done";
    return atoi(succeed(WORDS("sh", "-c", script, name), NULL));
}

static void close_launcher(pid_t launcher)
{
    unlink(at("started"));
    succeed(WORDS("sh", "-c", "while grep -qs . /proc/$0/cmdline; do sleep 0.01; done",
                  text("%d", launcher)),
            NULL);
}

Test(command_launcher_settings, a_bottle_stays_set_up_for_another_copy_in_it)
{
    put_file(BOTTLE "/drive_c/plain/swkotor.exe", "a game");
    put_file(BOTTLE "/drive_c/modded/swkotor.exe", "a game");
    put_file(BOTTLE_FILE, "Name: Old Games\n");
    const char *before = snapshot("home");
    const char *installed = install_into(BOTTLE_FILE, BOTTLE "/drive_c/plain");
    kotorgl("install", BOTTLE "/drive_c/modded");
    kotorgl("uninstall", BOTTLE "/drive_c/plain");
    expect_contents(BOTTLE_FILE, installed);
    kotorgl("uninstall", BOTTLE "/drive_c/modded");
    expect_snapshot("home", before);
}

Test(command_launcher_settings, a_launcher_that_is_running_gets_the_settings_printed)
{
    put_file(LUTRIS_FILE, lutris_game());
    const char *before = snapshot("home");
    pid_t lutris = start_launcher("lutris");
    const char *output = kotorgl("install");
    close_launcher(lutris);
    expect_text(output, "Lutris is running");
    expect_text(output, "DLL override:\n    opengl32          n,b\n");
    expect_layer_in("game");
    expect_snapshot("home", before);

    install_into(LUTRIS_FILE, "game");
    lutris = start_launcher("lutris");
    struct outcome outcome = try_kotorgl("uninstall");
    close_launcher(lutris);
    expect_refusal(outcome, 1, "Close it, then try again");
    kotorgl("uninstall");
    expect_snapshot("home", before);
}

Test(command_launcher_settings, a_file_that_cannot_be_changed_stays_and_the_settings_are_printed)
{
    put_heroic();
    put_file(HEROIC_FILE, "{\"cut sh");
    put_file(LUTRIS_FILE, text("%ssystem: [a list]\n", lutris_game()));
    put_file(LUTRIS "/games/read-only.yml", lutris_game());
    chmod(at(LUTRIS "/games/read-only.yml"), 0444);
    const char *before = snapshot("home");
    const char *output = succeed(unprivileged(WORDS(KOTORGL, "install")), NULL);
    for (const char *const *piece = WORDS("cannot be read", "cannot take the values",
                                          "is read-only", "In Heroic", "In Lutris");
         *piece; piece++)
        expect_text(output, *piece);
    expect_snapshot("home", before);
}

Test(command_installed_launcher_settings, an_odd_path_stays_text_and_a_move_replaces_it)
{
    put_tarball("it's \"\u00e9\" #1/kotorgl");
    put_heroic();
    put_file(LUTRIS_FILE, lutris_game());
    const char *before = snapshot("home");
    kotorgl("install");
    succeed(WORDS(at("it's \"\u00e9\" #1/kotorgl/bin/kotorgl"), "install"), NULL);
    expect_text(read_file(at(LUTRIS_FILE), NULL),
                text("WINEDLLPATH: \"%s/it's \\\"\\xE9\\\" #1/kotorgl/lib/kotorgl\"\n", fixture));
    expect_text(read_file(at(HEROIC_FILE), NULL),
                text("\"%s/it's \\\"\u00e9\\\" #1/kotorgl/lib/kotorgl\"\n", fixture));
    kotorgl("uninstall");
    expect_snapshot("home", before);
}
