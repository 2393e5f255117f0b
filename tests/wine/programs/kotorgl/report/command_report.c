/* kotorgl report. Python reads the archive, as a check on its format. */
#include "tests/wine/programs/kotorgl/doctor/doctor_report.h"
#include "tests/wine/programs/kotorgl/verify/verify_game.h"

#define ENVIRONMENT WORDS("DISPLAY", "USER=bastila")

TestSuite(command_report, .init = set_up_doctor);

static const char *report(const char *option)
{
    const char *output = succeed(
        WORDS(KOTORGL, "report", "game", "--no-self-test", "--output", "my report.zip", option),
        ENVIRONMENT);

    succeed(WORDS("python3", "-m", "zipfile", "-e", "my report.zip", "out"), NULL);
    return output;
}

static const char *shell(const char *script)
{
    return succeed(WORDS("sh", "-c", script), WORDS("LC_ALL=C"));
}

static void put_run(void)
{
    static const char utf16[] = "\xff\xfe;\0B\0a\0s\0t\0i\0l\0a\0\r\0\n\0";

    write_file(at("game/kotorgl.ini"), utf16, sizeof utf16 - 1);
    put_file("game/SWKOTOR.INI", "[Game]\r\n\tPath=Z:\\home\\bastila\\x\r\n");
    put_file("game/kotorgl.log", "info: settings: look=radeon dump_dir=~/my dumps\n");
    put_file("game/kotorgl-previous.log", text("warn: a crash in %s/x\n", at("home")));
    put_file("game/kotorgl-shaders/flat.fp", "SECRET");
    put_file("home/my dumps/lightmap.fp", "SECRET");
    put_file("home/my dumps/trace.txt", "SECRET");
    put_file("home/my dumps/frame-000900/frame.json", "{}");
    put_file("home/my dumps/frame-000007/frame.json", "{\"dump_dir\":\"/home/bastila/d\"}");
    put_file("home/my dumps/frame-000007/a.png", "\x89PNG\r\n\x1a");
    put_file("home/my dumps/frame-000007/events.jsonl",
             "{\"call\":\"glProgramStringARB(\\\"SECRET\\\")\",\"target\":\"window\"}\n");
    shell("touch -d yesterday home/my*/frame-000900/frame.json");
}

Test(command_report, it_holds_and_lists_a_runs_files_without_the_user_or_the_shaders)
{
    save_stand_in(make_stand_in());
    put_run();
    const char *output = report(NULL);

    cr_expect_str_eq(shell("cd out && find * -type f | sort | xargs"),
                     "contents.txt doctor.txt frame-000007/a.png frame-000007/events.jsonl "
                     "frame-000007/frame.json kotorgl-previous.log kotorgl.ini kotorgl.log "
                     "swkotor.ini verify.txt\n");
    expect_text(output, "    kotorgl-previous.log\n    frame-000007/a.png\n");
    expect_text(read_file(at("out/doctor.txt"), NULL), "Its settings are in ");
    expect_text(read_file(at("out/verify.txt"), NULL), "kotorgl report 1\n");
    expect_contents("out/kotorgl.ini", "\ufeff;<user>\r\n");
    expect_contents("out/swkotor.ini", "[Game]\r\n\tPath=Z:/home/<user>\\x\r\n");
    expect_contents("out/kotorgl-previous.log", "warn: a crash in ~/x\n");
    expect_contents("out/frame-000007/a.png", "\x89PNG\r\n\x1a");
    expect_text(read_file(at("out/frame-000007/events.jsonl"), NULL),
                "..\",\"target\":\"window\"}");
    cr_expect_str_empty(shell("grep -ril -e bastila -e SECRET -e \"$HOME\" out || :"));
    cr_expect_not(exists("kotorgl-report.txt"));
}

Test(command_report, a_home_folder_is_hidden_in_a_windows_path_in_json)
{
    char *home = text("%s", at("home"));
    const char *path = "Z:";

    for (const char *part = strtok(home, "/"); part; part = strtok(NULL, "/"))
        path = text("%s\\\\%s", path, part);
    put_file("game/kotorgl-dumps/frame-000001/frame.json",
             text("[\"%s\\\\a\",\"Z:\\\\home\\\\revan\\\\a\",\"/home/revan\"]", path));
    report(NULL);
    expect_contents("out/frame-000001/frame.json",
                    "[\"Z:~\\\\a\",\"Z:/home/<user>\\\\a\",\"/home/<user>\"]");
}

Test(command_report, shaders_are_added_when_asked_for_and_a_long_log_keeps_its_ends)
{
    put_run();
    put_file("game/kotorgl-record.txt", "SECRET");
    shell("seq 900000 >>game/kotorgl.log");
    expect_text(report("--with-shaders"), "do not publish");
    cr_expect_str_eq(shell("cd out && grep -rl SECRET * | sort | xargs"),
                     "kotorgl-record.txt kotorgl-shaders/flat.fp programs/lightmap.fp\n");
    cr_expect_str_eq(shell("sed -n '2p; /middle/p; $p' out/kotorgl.log"),
                     "1\n[the middle of this log is left out]\n900000\n");
    expect_text(read_file(at("out/verify.txt"), NULL), "cannot verify");
}

Test(command_report, what_is_missing_is_named_and_a_bad_place_is_refused)
{
    put_file("game/kotorgl-record.txt", "SECRET");
    const char *output = report(NULL);

    expect_text(output, "There is no kotorgl.log.");
    cr_expect_not(exists("out/kotorgl-record.txt"));
    expect_text(output, "There is no dump of a frame in ");
    expect_refusal(try_kotorgl("report", "game", "--output=game"), 1, "not a file");
    expect_refusal(try_kotorgl("report", "game", "--output=nowhere/a.zip"), 1, "cannot write");
    expect_refusal(try_kotorgl("report", "game", "--output"), 2, "--output needs");
}
