/* kotorgl.ini, the KOTORGL_ variables and the log. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "harness.h"

#define CHANGED "profile=kotor decline=off host=direct log=debug"

/* A case that makes no window, so that only the settings decide what is logged. */
static struct outcome start(const char *directory, const char *const *environment)
{
    struct outcome outcome = launch((struct launch){
        .name = "program.exe",
        .arguments = WORDS("every_export_of_wines_leads_into_the_layer"),
        .environment = environment ? environment : WORDS("KOTORGL_PROFILE"),
        .directory = directory,
    });
    cr_assert_eq(outcome.status, 0, "%s", outcome.output);
    return outcome;
}

static const char *directory_with(const void *ini, size_t size)
{
    const char *directory = make_directory();
    write_file(text("%s/kotorgl.ini", directory), ini, size);
    return directory;
}

static const char *log_for(const char *ini, const char *const *environment)
{
    return start(directory_with(ini, strlen(ini)), environment).log;
}

static int count(const char *log, const char *part)
{
    int found = 0;
    for (; (log = strstr(log, part)); log++)
        found++;
    return found;
}

#define EXPECT_ONCE(log, part) cr_expect_eq(count((log), (part)), 1, "%s in:\n%s", (part), (log))

Test(settings, the_first_run_writes_a_file_that_holds_the_defaults)
{
    struct outcome first = start(NULL, NULL);
    const char *path = text("%s/kotorgl.ini", first.directory);
    char *ini = read_file(path, NULL);

    cr_assert_not_null(ini);
    EXPECT_ONCE(first.log, "profile=auto decline=off host=auto log=info");
    EXPECT_ONCE(ini, "; Values: auto, batch, direct\r\n;host=auto\r\n");

    /* With the semicolon before each setting removed. */
    for (char *line = ini; (line = strstr(line, "\n;")); line++) {
        if (line[2] != ' ')
            line[1] = ' ';
    }
    write_file(path, ini, strlen(ini));
    cr_expect_str_eq(start(first.directory, NULL).log, first.log);
    cr_expect_str_eq(read_file(path, NULL), ini);
}

Test(settings, files_as_people_save_them_give_the_same_settings)
{
    static const char *const files[] = {
        "[kotorgl]\nprofile=kotor\nhost=direct\nlog=debug",
        "[kotorgl]\r\nprofile=kotor\r\nhost=direct\r\nlog=debug\r\n",
        "\xef\xbb\xbf[kotorgl]\r\nprofile=kotor\r\nhost=direct\r\nlog=debug\r\n",
        "[KotorGL]\nPROFILE=Kotor\nHost=DIRECT\nlOg=Debug\n",
        "\n  [kotorgl]  \n\tprofile = kotor \n\n host\t=\tdirect\t\nlog=  debug\n",
        "[kotorgl]\nprofile=\"kotor\"\nhost = 'direct'\nlog=\" debug \"\n",
        "; caf\xe9\n[kotorgl]\n# host=batch\nprofile=kotor\nhost=direct\nlog=debug\ndecline=\n",
    };
    for (size_t i = 0; i < sizeof files / sizeof files[0]; i++) {
        const char *log = log_for(files[i], NULL);
        EXPECT_ONCE(log, CHANGED);
        cr_expect_eq(count(log, "warn:"), 0, "%s", log);
    }
    for (int big_endian = 0; big_endian < 2; big_endian++) {
        unsigned char wide[256] = {big_endian ? 0xfe : 0xff, big_endian ? 0xff : 0xfe};
        size_t length = strlen(files[1]);
        for (size_t i = 0; i < length; i++)
            wide[2 + 2 * i + big_endian] = files[1][i];
        const char *log = start(directory_with(wide, 2 + 2 * length), NULL).log;
        EXPECT_ONCE(log, CHANGED);
    }
}

Test(settings, the_layer_reads_a_file_as_people_type_it)
{
    const char *log = log_for("fps_cap=auto\n[kotorgl]\nrepairs=no # crashes\n[kotorgl]\n"
                              "fps_cap: 90\ndump_dir=~/T\u00e9l\u00e9chargements ; here\n"
                              "dump_frames=\ndisable_shaders=caf\xe9\nbump off\n",
                              NULL);

    EXPECT_ONCE(log, " fps_cap=90 ");
    EXPECT_ONCE(log, " repairs=off ");
    EXPECT_ONCE(log, " dump_dir=~/T\u00e9l\u00e9chargements\n");
    EXPECT_ONCE(log, " disable_shaders=caf\u00e9 ");
    EXPECT_ONCE(log, "warn: line 9 of kotorgl.ini: \"bump off\" is not understood");
    EXPECT_ONCE(log, "warn:");
}

Test(settings, the_log_of_the_run_before_is_kept)
{
    struct outcome first = start(NULL, WORDS("KOTORGL_LOOK=radeon"));

    EXPECT_ONCE(start(first.directory, NULL).log, "look=geforce");
    cr_expect_str_eq(read_file(text("%s/kotorgl-previous.log", first.directory), NULL), first.log);
}

Test(settings, a_variable_wins_over_the_file)
{
    const char *log = log_for("[kotorgl]\nprofile=generic\nhost=batch\nlog=debug\n",
                              WORDS("KOTORGL_PROFILE=Kotor", "KOTORGL_HOST=direct"));
    EXPECT_ONCE(log, CHANGED);
}

Test(settings, each_mistake_gets_one_warning_that_names_what_is_allowed)
{
    const char *log =
        log_for("[kotorgl]\nhost=fast\nhots=direct\n[graphics]\nlog=debug\n",
                WORDS("KOTORGL_PROFILE=%s%n", "KOTORGL_DECLIEN=on", "KOTORGL_LIBDIR=/nowhere"));

    EXPECT_ONCE(log, "kotorgl.ini: host cannot be \"fast\"; it takes auto, batch, direct");
    EXPECT_ONCE(log, "KOTORGL_PROFILE: profile cannot be \"%s%n\"; it takes auto, kotor, generic");
    EXPECT_ONCE(log, "no setting \"hots\"; the settings are profile, decline, host, log");
    EXPECT_ONCE(log, "no setting \"DECLIEN\"");
    EXPECT_ONCE(log, "[graphics] is ignored");
    EXPECT_ONCE(log, "profile=auto decline=off host=auto log=info");
    cr_expect_eq(count(log, "warn:"), 5, "%s", log);
}

Test(settings, the_level_decides_what_is_logged)
{
    cr_expect_str_empty(log_for("[kotorgl]\nhost=fast\nlog=error\n", NULL));
    const char *log = log_for("[kotorgl]\nhost=fast\nlog=warn\n", NULL);
    cr_expect(count(log, "\n") == 1 && count(log, "warn:") == 1, "%s", log);
}

Test(settings, huge_input_is_refused)
{
    enum { SIZE = 2 << 20 };
    char *ini = text("[kotorgl]\nhost=%0*d\n", SIZE, 0);
    const char *log = log_for(ini, WORDS(text("KOTORGL_PROFILE=%0*d", 5000, 0)));

    EXPECT_ONCE(log, "larger than 1 MiB");
    EXPECT_ONCE(log, "profile cannot be");
    ini[5000] = 0;
    log = log_for(ini, NULL);
    EXPECT_ONCE(log, "it takes auto, batch, direct");
}

Test(settings, the_profile_follows_the_executables_name)
{
    const char *const names[][2] = {{"SWKotor.EXE", "profile: kotor"},
                                    {"swkotor2.exe", "profile: generic"}};
    for (int i = 0; i < 2; i++) {
        struct outcome outcome =
            launch_and_pass((struct launch){.name = names[i][0],
                                            .arguments = WORDS("a_triangle_is_drawn"),
                                            .environment = WORDS("KOTORGL_PROFILE")});
        EXPECT_ONCE(outcome.log, names[i][1]);
    }
}

/* Folders of these names cannot be written as files, even by root. */
TEST_ON_BOTH_ROADS(settings, files_that_cannot_be_written_stop_nothing)
{
    const char *directory = make_directory();
    const char *find_log =
        "find \"$WINEPREFIX\"/drive_c -ipath '*/temp/kotorgl.log' -exec cat {} +";

    cr_assert_eq(mkdir(text("%s/kotorgl.log", directory), 0500), 0);
    cr_assert_eq(mkdir(text("%s/kotorgl.ini", directory), 0500), 0);
    struct outcome outcome = launch((struct launch){
        .road = road, .arguments = WORDS("a_triangle_is_drawn"), .directory = directory});
    cr_assert_eq(outcome.status, 0, "%s", outcome.output);

    const char *log = run_command(directory, WORDS("sh", "-c", find_log), NULL, 0).output;
    EXPECT_ONCE(log, road == ROAD_BATCH ? "road: batch, because" : "road: direct, because");
}
