/* What release 0.1.0 has left on a player's disk, in its own words. */
#include "tests/wine/programs/kotorgl/setup_fixture.h"

TestSuite(command_update, .init = set_up_home);

#define OLDER_DLL "MZ kotorgl: an opengl32 for Wine, but an older one"

Test(command_update, an_install_keeps_its_settings_and_uninstalls_to_the_original)
{
    /* That release took the line with spaces for one that the game sees. */
    put_file("game/swkotor.ini",
             "[Graphics Options]\r\nGrass = 0\r\nSoft Shadows=0\r\nFrame Buffer=1\r\n");
    put_file("game/kotorgl.ini", "[kotorgl]\nlook=radeon\n");
    const char *before = snapshot("game");
    const char *installed = "[Graphics Options]\r\nAllowSoftShadows=1\r\nGrass = 1\r\nSoft "
                            "Shadows=1\r\nFrame Buffer=1\r\n";
    put_file("game/swkotor.ini", installed);
    put_file("game/opengl32.dll", OLDER_DLL);
    put_file("game/kotorgl.dll", OLDER_DLL);
    put_file("game/kotorgl-install.txt",
             "# What \"kotorgl uninstall\" has to undo. Do not edit.\nformat=1\nversion=0.1.0\n"
             "ini_changed=0,Soft Shadows=0\nini_added=AllowSoftShadows\nini_changed=0,Grass=0\n");

    expect_text(kotorgl("install", "game"), "Grass (unseen)");
    expect_layer_in("game");
    expect_contents("game/swkotor.ini", installed);
    kotorgl("install", "--enable-effects", "game");
    expect_text(read_file(at("game/swkotor.ini"), NULL), "]\r\nGrass=1\r\n");
    kotorgl("uninstall", "game");
    expect_snapshot("game", before);
}

Test(command_update, the_tool_keeps_its_proton_whether_that_was_named_or_not)
{
    put_usual_steam();
    put_custom_proton("GE-Proton11-3", RUNTIME_4);
    put_mapping("kotorgl", "GE-Proton11-3");
    for (const char *const *named = WORDS("no", "yes"); *named; named++) {
        put_file(NATIVE TOOL "/run", "# kotorgl's compatibility tool for Steam\n");
        put_file(NATIVE TOOL "/proton-choice.txt", text("format=1\nnamed=%s\nproton=%s\n", *named,
                                                        at(NATIVE COMMON "/Proton 9.0 (Beta)")));
        expect_text(kotorgl("steam-tool"), "updated the tool");
        expect_proton(NATIVE TOOL, "Proton 9.0 (Beta)");
    }
}
