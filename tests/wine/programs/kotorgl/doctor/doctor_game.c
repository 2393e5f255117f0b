/* What the doctor says of the game, its install and its log, and what it keeps to itself. */
#include <sys/stat.h>
#include <unistd.h>

#include "doctor_report.h"

#define STAND_IN_FOR_GAME BUILD_DIR "/tests/clients/game.exe"
#define ODD_GAME "home/K\u00f6tor's [1] \"$HOME\""
#define OWN_HOME WORDS("XDG_DATA_HOME", "XDG_CONFIG_HOME")

TestSuite(command_doctor_game, .init = set_up_doctor);

Test(command_doctor_game, the_build_and_the_mods_are_named)
{
    expect_text(finding(ask_doctor("game", NULL), "build-unreadable", ""), "problem: ");
    copy_file(CLIENT_EXE, at("game/swkotor.exe"));
    finding(ask_doctor("game", NULL), "build-unknown", "not 1.0.3");

    copy_file(STAND_IN_FOR_GAME, at("game/swkotor.exe"));
    put_file("game/KOTORPATCHER.DLL", "");
    put_file("game/k1-modern-driver-compatibility.asi", "");
    json_t *report = ask_doctor("game", NULL);
    expect_text(finding(report, "build", "1.0.3"),
                text("sha256=%.64s\n", succeed(WORDS("sha256sum", "game/swkotor.exe"), NULL)));
    finding(report, "mod", "Patch Manager");
    finding(report, "mod-k1dc", "");
}

Test(command_doctor_game, the_cures_work_when_pasted_into_a_shell)
{
    put_file(ODD_GAME "/SWKOTOR.EXE", "");
    put_file(ODD_GAME "/swkotor.ini", "[Graphics Options]\r\nGrass=0\r\nFrame Buffer=1\r\n");
    json_t *report = ask_doctor(ODD_GAME, NULL);
    finding(report, "ini-effects-off", "AllowSoftShadows is missing");
    follow_cure(finding(report, "install-none", ""), NULL);

    report = ask_doctor(ODD_GAME, NULL);
    finding(report, "install", "This version");
    const char *held = finding(report, "ini-effects-off", "Grass=0");
    cr_expect_null(strstr(held, "Frame Buffer"));
    follow_cure(held, NULL);
    finding(ask_doctor(ODD_GAME, NULL), "ini", "no effect off");
}

Test(command_doctor_game, a_cure_names_no_user_and_still_runs)
{
    const char *const cases[][2] = {{"deck", "run/media/deck/SD card"},
                                    {"user", "mnt/user/game"},
                                    {"bastila", "media/Bastila's"},
                                    {"deck", "mnt/home/carth/\xff"}};
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        put_file(text("%s/swkotor.exe", cases[i][1]), "");
        const char *found = finding(ask_doctor(cases[i][1], WORDS(text("USER=%s", cases[i][0]))),
                                    "install-none", "");
        for (const char *const *secret = WORDS("<user>", "deck", "Bastila", "carth"); *secret;
             secret++)
            expect_no_text(found, *secret);
        follow_cure(found, cases[i][0]);
        expect_layer_in(cases[i][1]);
    }
    expect_text(finding(ask_doctor("--no-self-test", NULL), "game-none", ""),
                "doctor --json --no-self-test GAME_DIR");
}

Test(command_doctor_game, a_size_or_a_rate_that_the_game_ignores_is_named_by_its_key)
{
    const char *const cases[][3] = {
        {"Width=1280\nHeight=800", "ini-size-ignored", "Width=1280 with Height=800"},
        {"Width = 1024\nHeight=768", "ini-key-unseen", "Width"},
        {"[Other]\n[Graphics Options]\nRefreshRate=75", "ini-key-unseen", "RefreshRate"},
        {"RefreshRate=144", "ini-rate-ignored", "RefreshRate=144"},
        {"RefreshRate=50\nAllowHighMonitorFrequency=1", "ini-rate-ignored", "RefreshRate=50"},
        {"Width=1280\nHeight=960 ; tall\nWidth=1\nRefreshRate=144\nAllowHighMonitorFrequency=1"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        put_file("game/swkotor.ini", text("[Graphics Options]\n%s\n", cases[i][0]));
        json_t *report = ask_doctor("game", NULL);
        if (cases[i][1])
            finding(report, cases[i][1], cases[i][2]);
        cr_expect_eq(count_findings(report, "ini-size-ignored") +
                         count_findings(report, "ini-key-unseen") +
                         count_findings(report, "ini-rate-ignored"),
                     cases[i][1] != NULL, "%s", cases[i][0]);
    }
}

Test(command_doctor_game, each_state_of_an_install_is_told_apart)
{
    succeed(WORDS(KOTORGL, "install", "game"), OWN_HOME);
    put_file("game/kotorgl.dll", "MZ kotorgl: an opengl32 for Wine, but an older one");
    finding(ask_doctor("game", NULL), "install-other-version", "");
    cr_assert_eq(unlink(at("game/kotorgl.dll")), 0);
    finding(ask_doctor("game", NULL), "install-incomplete", "kotorgl.dll is missing");
    put_file("game/OpenGL32.dll", "MZ ReShade");
    expect_text(finding(ask_doctor("game", NULL), "install-blocked", "OpenGL32.dll"),
                "ProxyLibrary=kotorgl.dll");
}

Test(command_doctor_game, steam_has_to_start_the_game_with_the_layer)
{
    put_file(STEAM_GAME "/swkotor.exe", "");
    put_proton(NATIVE "/steamapps/common/Proton 9.0", "1 proton-9.0-3", SNIPER);
    finding(ask_doctor(NULL, NULL), "launch-unknown", "");

    put_mapping(NULL, NULL);
    follow_cure(finding(ask_doctor(NULL, NULL), "launch-plain", ""), NULL);
    json_t *report = ask_doctor(NULL, NULL);
    finding(report, "tool", "it starts Proton 9.0");
    expect_text(finding(report, "launch-plain", ""), "\nIn the game's Properties");

    put_launch_options("1", "/opt/bin/kotorgl run -- %command%");
    finding(ask_doctor(NULL, NULL), "launch", "kotorgl run");

    put_mapping("kotorgl-proton", NULL);
    report = ask_doctor(NULL, NULL);
    finding(report, "launch", "the compatibility tool");
    finding(report, "install-at-start", "");
}

Test(command_doctor_game, a_tool_whose_proton_has_gone_is_a_problem)
{
    put_proton(NATIVE "/steamapps/common/Proton 9.0", "1 proton-9.0-3", SNIPER);
    succeed(WORDS(KOTORGL, "steam-tool"), OWN_HOME);
    succeed(WORDS("rm", "-r", NATIVE "/steamapps/common/Proton 9.0"), NULL);
    put_proton(NATIVE "/steamapps/common/Proton 11.0", "1 proton-11.0-1", RUNTIME_4);
    put_file(NATIVE "/compatibilitytools.d/kotorgl/last-problem.txt", "kotorgl: it has gone\n");

    json_t *report = ask_doctor(NULL, NULL);
    finding(report, "tool-complained", "kotorgl: it has gone");
    follow_cure(finding(report, "tool-no-proton", "Proton 9.0"), NULL);
    finding(ask_doctor(NULL, NULL), "tool", "it starts Proton 11.0");
}

Test(command_doctor_game, the_last_log_is_summed_up_with_a_cure_for_each_complaint)
{
    finding(ask_doctor("game", NULL), "log-none", "");
    put_file("game/kotorgl.log", "\ufeffinfo: profile: kotor\r\n"
                                 "warn: kotorgl.ini: there is no setting \"lok\"\r\n"
                                 "warn: kotorgl.ini: there is no setting \"lok\"\r\n"
                                 "info: road: direct, because of Proton\r\n"
                                 "info: no repairs in memory, because K1DC is installed\r\n"
                                 "warn: dumping stops: this run has reached dump_limit, 1 MiB\r\n"
                                 "error: cannot load Wine's own opengl32.dll (error 126)");
    succeed(WORDS("touch", "-d", "2026-03-04 05:06 UTC", "game/kotorgl.log"), NULL);

    json_t *report = ask_doctor("game", WORDS("TZ=JST-9"));
    expect_text(finding(report, "log", "2026-03-04 05:06 UTC"), "road=direct, because of Proton\n");
    finding(report, "log", "profile: kotor");
    expect_text(finding(report, "log-warning", "\"lok\""), "Correct kotorgl.ini");
    cr_expect_eq(count_findings(report, "log-warning"), 2);
    expect_text(finding(report, "log-warning", "dumping stops"), "raise dump_limit");
    expect_text(finding(report, "log-error", "error 126"), "opengl32=n,b");
    finding(report, "log-no-repairs", "K1DC");
}

Test(command_doctor_game, a_huge_log_gives_a_short_report)
{
    succeed(WORDS("sh", "-c", "seq 300000 | sed 's/^/warn: /' >game/kotorgl.log"), NULL);
    json_t *report = ask_doctor("game", NULL);
    cr_expect_eq(count_findings(report, "log-warning"), 10);
    finding(report, "log-more", "");
    finding(report, "log-long", "");
}

Test(command_doctor_game, the_log_of_a_read_only_folder_is_found_in_its_shadow)
{
    put_script("bin/logger", "echo 'info: road: batch' >\"${1%/*}/kotorgl.log\"");
    chmod(at("game"), 0555);
    succeed(unprivileged(WORDS(KOTORGL, "run", "game/swkotor.exe")), WORDS("WINE=logger"));
    expect_text(finding(ask_doctor("game", NULL), "log", "/shadows/"), "road=batch");
}

Test(command_doctor_game, safe_mode_is_found_in_the_temporary_folder)
{
    put_file("prefix/drive_c/game/swkotor.exe", "");
    put_file("prefix/drive_c/users/player/Temp/kotorgl.log", "info: road: batch\n");
    put_file("prefix/drive_c/users/player/Temp/kotorgl-failed-starts.txt",
             "kotorgl: full-screen starts in a row that failed: 2\n");
    expect_text(finding(ask_doctor("prefix/drive_c/game", NULL), "safe-mode", "2 full-screen"),
                "/Temp/kotorgl-failed-starts.txt");
}

Test(command_doctor_game, the_report_names_no_user_and_no_home)
{
    const char *windows_home = text("Z:%s", at("home"));
    for (char *slash; (slash = strchr(windows_home, '/'));)
        *slash = '\\';
    put_file("media/Bastila/game/swkotor.exe", "");
    put_file("media/Bastila/game/kotorgl.log",
             text("warn: %s\\dumps and C:\\users\\BASTILA\\Temp and /home/carth/x\n"
                  "warn: \x1b[2J \xff caf\u00e9\n",
                  windows_home));
    const char *const *environment =
        WORDS("USER=bastila", text("KOTORGL_DUMP_DIR=%s", at("home/dumps")));

    json_t *report = ask_doctor("media/Bastila/game", environment);
    finding(report, "game", "media/<user>/game");
    finding(report, "variable", "KOTORGL_DUMP_DIR=~/dumps");
    finding(report, "log-warning", "Z:~\\dumps and C:\\users\\<user>\\Temp and /home/<user>/x");
    finding(report, "log-warning", "?[2J ? caf\u00e9");

    const char *plain =
        run_mocked(WORDS(KOTORGL, "doctor", "--no-self-test", "media/Bastila/game"), environment)
            .output;
    expect_text(plain, "media/<user>/game");
    const char *both = text("%s%s", plain, json_dumps(report, 0));
    cr_expect_null(strcasestr(both, "bastila"), "%s", both);
    cr_expect_null(strstr(both, at("home")), "%s", both);
}

Test(command_doctor_game, a_short_name_is_hidden_only_as_a_word)
{
    put_file("al/swkotor.exe", "");
    json_t *report = ask_doctor("al", WORDS("USER=al"));
    finding(report, "game", "/<user>/swkotor.exe");
    finding(report, "install-none", "not installed");
}

Test(command_doctor_game, the_game_in_the_working_directory_needs_no_naming)
{
    put_file("swkotor.exe", "");
    finding(ask_doctor(NULL, NULL), "game", at("swkotor.exe"));
}

Test(command_doctor_game, a_folder_without_the_game_is_refused)
{
    expect_refusal(run_mocked(WORDS(KOTORGL, "doctor", "bin"), NULL), 1, "no swkotor.exe in bin");
    expect_refusal(run_mocked(WORDS(KOTORGL, "doctor", "game", "bin"), NULL), 2, "one folder");
    expect_refusal(run_mocked(WORDS(KOTORGL, "doctor", ""), NULL), 2, "name is empty");
}
