/* Finding the game when no folder is named, and advising for the launcher that it is in. */
#include "tests/wine/programs/kotorgl/setup_fixture.h"

#include <stdio.h>
#include <unistd.h>

TestSuite(command_finding, .init = set_up_home);

/* Removes the game afterwards, so that the next one is the only one. */
static void expect_found(const char *folder, const char *advice)
{
    const char *program = text("%s/swkotor.exe", folder);
    put_file(program, "a game");
    const char *output = kotorgl("install");
    expect_text(output, text(" in %s\n", at(folder)));
    expect_text(output, advice);
    if (!strstr(advice, "plain Wine"))
        expect_no_text(output, "plain Wine");
    expect_text(kotorgl("uninstall"), text("from %s\n", at(folder)));
    unlink(at(program));
}

Test(command_finding, in_every_kind_of_steam_and_in_any_library)
{
    put_steam(NATIVE, WORDS("unplugged", ODDER));
    succeed(WORDS("rm", "-r", "unplugged"), NULL);
    put_steam(FLATPAK, NULL);
    put_steam(SNAP, NULL);
    expect_found(STEAM_GAME, "%command%");
    expect_found(ODDER COMMON "/swkotor", "%command%");
    expect_found(FLATPAK COMMON "/swkotor", "Flatpak Steam may not let the game see");
    expect_found(SNAP COMMON "/swkotor", "Snap Steam may not let the game see");
    expect_found(NATIVE "/steamapps/compatdata/3141592653/pfx/drive_c/GOG Games/K", "%command%");
}

Test(command_finding, under_steamapps_in_any_letter_case)
{
    put_steam(NATIVE, WORDS("from Windows"));
    succeed(WORDS("sh", "-c", "for l; do mv \"$l/steamapps\" \"$l/SteamApps\"; done", "sh", NATIVE,
                  "from Windows"),
            NULL);
    expect_found("from Windows/SteamApps/common/swkotor", "%command%");
    put_proton(NATIVE "/SteamApps/common/Proton 9.0", "1 proton-9.0-3", SNIPER);
    kotorgl("steam-tool");
    expect_proton(NATIVE TOOL, "Proton 9.0");
}

Test(command_finding, the_copy_in_steams_manifest_wins_over_a_leftover)
{
    put_steam(NATIVE, WORDS("card"));
    put_file(STEAM_GAME "/swkotor.exe", "a game");
    kotorgl("install");
    put_file("card" COMMON "/swkotor/swkotor.exe", "a game");
    put_file("card/steamapps/appmanifest_32370.acf", "\"AppState\" { \"installdir\" \"swkotor\" }");
    expect_text(kotorgl("uninstall"), text("from %s\n", at(STEAM_GAME)));
    expect_found("card" COMMON "/swkotor", "%command%");
}

Test(command_finding, flatpak_steams_paths_are_as_its_sandbox_has_them)
{
    put_steam(FLATPAK, WORDS("home/Library"));
    succeed(WORDS("mv", "home/Library", "home/.var/app/com.valvesoftware.Steam"), NULL);
    expect_found("home/.var/app/com.valvesoftware.Steam/Library" COMMON "/swkotor", "%command%");
}

Test(command_finding, the_command_and_the_tool_read_every_form_of_the_list_of_libraries)
{
    put_steam(NATIVE, NULL);
    put_proton("second" COMMON "/Proton 9.0", "1 proton-9.0-3", SNIPER);
    kotorgl("steam-tool", "--proton", at("second" COMMON "/Proton 9.0"));
    unlink(at(NATIVE TOOL "/proton-choice.txt"));
    const char *const forms[][2] = {
        {"\"LibraryFolders\"\n{\n\t\"ContentStatsID\"\t\t\"-12\"\n\t\"1\"\t\t", "\n}\n"},
        {"\xef\xbb\xbf\"libraryfolders\"\r\n{\r\n\"0\"\r\n{\r\n\"path\" ", " \r\n}\r\n}"},
        {"// by hand\nlibraryfolders { 0 { \"PATH\"", " \"label\" \"/a\" } } // the card"},
        {"\"libraryfolders\"\n{\n\"0\"\n{\n\"path\" ", "\n\"label\" \"cut sh"},
    };
    for (size_t i = 0; i < sizeof forms / sizeof forms[0]; i++) {
        put_file(NATIVE "/steamapps/libraryfolders.vdf",
                 text("%s\"%s\"%s", forms[i][0], at("second"), forms[i][1]));
        expect_text(kotorgl("steam-tool", "--list"), "proton-9.0-3");
        expect_text(play(NATIVE TOOL, "game", NULL).output, "Proton 9.0: [waitforexitandrun]");
    }
}

Test(command_finding, in_heroic)
{
    put_file("home/.config/heroic/gog_store/installed.json",
             text("{\n\t\"installed\": [\n\t\t{\n\t\t\t\"platform\": \"windows\",\n\t\t\t"
                  "\"install_path\": \"%s/K\\u00f6tor \\\"1\\\"\",\n\t\t\t\"is_dlc\": false\n"
                  "\t\t}\n\t]\n}",
                  fixture));
    expect_found("K\u00f6tor \"1\"", "In Heroic");
    put_file("home/.var/app/com.heroicgameslauncher.hgl/config/heroic/sideload_apps/library.json",
             text("{\"games\":[{\"install\":{\"executable\":\"%s\"}}]}", at("added/swkotor.exe")));
    expect_found("added", "WINEDLLOVERRIDES  opengl32=n,b");
}

Test(command_finding, in_lutris)
{
    put_file("home/.config/lutris/games/broken.yml", "game: [\n\t\"");
    put_file("home/.config/lutris/games/kotor-1.yml",
             text("game:\n  exe: %s/Knights of\n    the Old Republic/swkotor.exe\n", fixture));
    expect_found("Knights of the Old Republic", "Lutris now starts");
    put_file("home/.local/share/lutris/games/kotor-2.yml",
             "game:\n  exe: drive_c/K/swkotor.exe\n  prefix: ~/prefix\n");
    expect_found("home/prefix/drive_c/K", "Lutris now starts");
}

Test(command_finding, in_bottles)
{
    expect_found("home/.var/app/com.usebottles.bottles/data/bottles/bottles/Old/drive_c/K",
                 "In Bottles");
    put_file("home/.local/share/bottles/data.yml", text("custom_bottles_path: %s\n", at("cellar")));
    expect_found("cellar/Old/drive_c/GOG Games/K", "In Bottles");
}

Test(command_finding, in_wine_prefixes)
{
    expect_found("home/.wine/drive_c/Program Files/Steam/steamapps/common/swkotor", "plain Wine");
    cr_assert_eq(symlink("..", at("home/.wine/drive_c/loop")), 0);
    expect_found("home/.local/share/wineprefixes/old/drive_c/K", "plain Wine");
    expect_found("home/.PlayOnLinux/wineprefix/KotOR/drive_c/GOG Games/K", "plain Wine");
    expect_found("home/Games/GOG/K", "plain Wine");
    put_file("named/drive_c/K/swkotor.exe", "a game");
    expect_text(succeed(WORDS(KOTORGL, "install"), WORDS(text("WINEPREFIX=%s", at("named")))),
                text("&& WINEPREFIX=%s ", at("named")));
}

Test(command_finding, no_game_is_an_error_and_one_game_under_two_names_is_one)
{
    expect_refusal(try_kotorgl("install"), 1, "found no swkotor.exe");
    put_usual_steam();
    put_file("home/.config/lutris/games/k.yml", text("game:\n  working_dir: %s\n", at("link")));
    cr_assert_eq(symlink(at(STEAM_GAME), at("link")), 0);
    expect_found(STEAM_GAME, "%command%");
}

Test(command_finding, several_games_are_listed_as_commands_that_work)
{
    put_steam(NATIVE, WORDS(ODDER));
    put_file(ODDER COMMON "/swkotor/swkotor.exe", "a game");
    put_file("home/.wine/drive_c/K/swkotor.exe", "a game");
    expect_refusal(try_kotorgl("install", "--enable-effects"), 1, "install --enable-effects '/");
    struct outcome outcome = try_kotorgl("install");
    expect_refusal(outcome, 1, "drive_c/K    # Wine\n");
    cr_expect_not(exists(ODDER COMMON "/swkotor/opengl32.dll"));

    paste(line_after(outcome.output, "Choose one"));
    expect_layer_in(ODDER COMMON "/swkotor");
    cr_expect_not(exists("home/.wine/drive_c/K/opengl32.dll"));
    expect_text(kotorgl("uninstall"), "Removed kotorgl");
    expect_text(kotorgl("uninstall"), "in none of the game folders");
}
