/* The reader and the writer of kotorgl.ini. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <criterion/criterion.h>

#include "base/settings_reader.h"
#include "base/settings_writer.h"
#include "games/profile_names.h"
#include "tests/common/random.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

static struct settings_reading reading;
static char warnings[1 << 16];

static void set_up(void)
{
    set_profile_choices(profile_choices);
}

TestSuite(settings_text, .init = set_up);

static void keep_warning(const char *message)
{
    const size_t length = strlen(warnings);
    snprintf(warnings + length, sizeof warnings - length, "%s\n", message);
}

static void read_bytes(const char *file, size_t size)
{
    warnings[0] = 0;
    settings_read_defaults(&reading, keep_warning);
    settings_read_file(&reading, file, size);
}

static const char *value_in(const char *file, const char *name)
{
    static struct setting_text value;

    read_bytes(file, strlen(file));
    value = setting_value(find_setting(name), &reading.values);
    return value.text;
}

Test(settings_text, lines_mean_what_people_mean_by_them)
{
    static const char *const cases[][3] = {
        {"[kotorgl]\n;look=geforce\n[kotorgl]\nlook=radeon\n", "look", "radeon"},
        {"look=radeon", "look", "radeon"},
        {"[kotorgl] ; mine\rlook=ATI\r", "look", "radeon"},
        {"fps_cap=auto\nlook=radeon\nfps_cap=90\n", "fps_cap", "90"},
        {"fps_cap=90\nfps_cap=\n", "fps_cap", "auto"},
        {"fps_cap: 90", "fps_cap", "90"},
        {"fps_cap=+090 FPS;", "fps_cap", "90"},
        {"fps_cap=off", "fps_cap", "0"},
        {"fps_cap=yes", "fps_cap", "auto"},
        {"repairs=off # crashes", "repairs", "off"},
        {"repairs=off#crashes", "repairs", "off"},
        {"repairs=False", "repairs", "off"},
        {"repairs=no\x1a", "repairs", "off"},
        {"normal_maps=true", "normal_maps", "on"},
        {"census=YES", "census", "on"},
        {"census=1", "census", "on"},
        {"census=00", "census", "off"},
        {"census=2", "census", "2"},
        {"dump_frames=no", "dump_frames", ""},
        {"dump_frames: every:5", "dump_frames", "every:5"},
        {"dump_dir=out ; here", "dump_dir", "out"},
        {"dump_dir=a;b#1", "dump_dir", "a;b#1"},
        {"dump_dir=#1", "dump_dir", "#1"},
        {"dump_dir= # none", "dump_dir", "kotorgl-dumps"},
        {"dump_dir=\"a ; b\" ; c", "dump_dir", "a ; b"},
        {"dump_dir='Bao's dumps'", "dump_dir", "Bao's dumps"},
        {"dump_dir: C:\\a=b", "dump_dir", "C:\\a=b"},
        {"dump_dir=off", "dump_dir", "off"},
        {"dump_dir=~/T\u00e9l\u00e9chargements", "dump_dir", "~/T\u00e9l\u00e9chargements"},
        {"dump_dir=T\xe9l\xe9", "dump_dir", "T\u00e9l\u00e9"},
        {"\ufefflook\u00a0=\u00a0\u201cradeon\u201d\n\ufeff[kotorgl]", "look", "radeon"},
        {"render_scale=150 %", "render_scale", "150"},
        {"anisotropy=16x", "anisotropy", "16"},
        {"antialiasing=off", "antialiasing", "0"},
        {"panel_key = shift + control + page up", "panel_key", "Ctrl+Shift+PageUp"},
        {"panel_key=alt-k", "panel_key", "Alt+K"},
        {"panel_key=off", "panel_key", "none"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        cr_expect_str_eq(value_in(cases[i][0], cases[i][1]), cases[i][2], "%s", cases[i][0]);
        cr_expect_str_empty(warnings, "%s", warnings);
    }
}

Test(settings_text, a_line_that_is_not_understood_gets_one_warning_with_its_number)
{
    static const char *const cases[][4] = {
        {"render_scale=49", "render_scale", "100", "it takes 50 to 200; using \"100\""},
        {"render_scale=201", "render_scale", "100", "it takes 50 to 200"},
        {"render_scale=4294967396", "render_scale", "100", "it takes 50 to 200"},
        {"anisotropy=3", "anisotropy", "game", "it takes game, 1, 2, 4, 8, 16;"},
        {"antialiasing=-1", "antialiasing", "game", "it takes game, 0, 2, 4, 8;"},
        {"fps_cap=59.9", "fps_cap", "auto", "it takes auto, 0 to 1000;"},
        {"look=1", "look", "geforce", "it takes geforce, radeon;"},
        {"look radeon", "look", "geforce", "\"look radeon\" is not understood"},
        {"[kotorgl] look=radeon", "look", "geforce", "is not understood"},
        {"[kotorgl", "look", "geforce", "is not understood"},
        {"[other]\nlook=radeon", "look", "geforce", "[other] is ignored"},
        {"lok=radeon", "look", "geforce", "there is no setting \"lok\""},
        {"panel_key=Shift", "panel_key", "Shift+F11", "F1 to F24"},
        {"panel_key=F1+F2", "panel_key", "Shift+F11", "F1 to F24"},
        {"panel_key=F25", "panel_key", "Shift+F11", "F1 to F24"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char file[100];
        snprintf(file, sizeof file, "; one\r\n\n\r%s\n", cases[i][0]);
        cr_expect_str_eq(value_in(file, cases[i][1]), cases[i][2], "%s", cases[i][0]);
        cr_expect(reading.warning_count == 1 && strstr(warnings, "line 4 of kotorgl.ini: ") &&
                      strstr(warnings, cases[i][3]),
                  "%s: %s", cases[i][0], warnings);
    }
    cr_expect_str_eq(value_in("fps_cap=90\nfps_cap=fast", "fps_cap"), "90");
    cr_expect(strstr(warnings, "using \"90\""));
}

Test(settings_text, a_change_keeps_every_other_byte)
{
    static const char *const cases[][4] = {
        {"", "look", "radeon", "[kotorgl]\nlook=radeon\n"},
        {"a=1\r\nLook : ati  # old\r\n", "look", "geforce", "a=1\r\nLook : geforce  # old\r\n"},
        {"look=ati\nlook='x'\n", "look", "geforce", "look=ati\nlook=geforce\n"},
        {"look= ; none", "look", "ati", "look=ati ; none"},
        {";look=geforce\r\n;x\r\n", "look", "ati", ";look=geforce\r\nlook=ati\r\n;x\r\n"},
        {"; caf\xe9\rlog=warn", "look", "ati", "; caf\xe9\rlog=warn\rlook=ati\r"},
        {"[a]\nlook=x\n", "look", "ati", "[a]\nlook=x\n[kotorgl]\nlook=ati\n"},
        {"dump_dir=x\n", "dump_dir", "a #1", "dump_dir=\"a #1\"\n"},
        {"dump_dir=x\n", "dump_dir", "a\" ;b", "dump_dir='a\" ;b'\n"},
        {"fps_cap=90\n", "fps_cap", "", "fps_cap=\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct bytes file = settings_file_with(cases[i][0], strlen(cases[i][0]),
                                               find_setting(cases[i][1]), cases[i][2]);
        cr_expect_str_eq(file.data, cases[i][3]);
        free(file.data);
    }
    cr_expect_null(settings_file_with("", 0, find_setting("dump_dir"), "a\ndecline=on").data);
    cr_expect_null(settings_file_with("", 0, find_setting("look"), "matrox").data);

    static const char before[] = "\xfe\xff\0;\0\xe9\0\r\0\n\0b\0u\0m\0p\0=\0n\0o";
    static const char after[] = "\xfe\xff\0;\0\xe9\0\r\0\n\0b\0u\0m\0p\0=\0o\0n";
    struct bytes file = settings_file_with(before, sizeof before - 1, find_setting("bump"), "on");
    cr_expect(file.size == sizeof after - 1 && !memcmp(file.data, after, file.size));
    free(file.data);
}

/* Wine's reader stops at the first zero byte, and a crash can leave some at the end of a file. */
Test(settings_text, zero_bytes_at_the_end_of_a_line_are_no_part_of_it)
{
    static const char before[] = "look=radeon\0\0", after[] = "look=geforce\0\0";

    read_bytes(before, sizeof before - 1);
    cr_expect_eq(reading.values.look, LOOK_RADEON);
    cr_expect_str_empty(warnings);
    struct bytes file =
        settings_file_with(before, sizeof before - 1, find_setting("look"), "geforce");
    cr_expect(file.size == sizeof after - 1 && !memcmp(file.data, after, file.size));
    free(file.data);
}

/* The layer reads only so much of a larger file, and would save that part in its place. */
Test(settings_text, a_change_does_not_bring_a_file_under_the_limit)
{
    static char file[MAX_SETTINGS_FILE_SIZE + 1] = "look=geforce\n;";

    memset(strchr(file, 0), '.', sizeof file - strlen(file));
    cr_expect_null(settings_file_with(file, sizeof file, find_setting("look"), "radeon").data);
}

Test(settings_text, the_template_holds_every_setting_at_its_default)
{
    struct bytes file = settings_template();

    for (char *line = file.data; (line = strstr(line, "\n;")); line++)
        line[1] = line[2] == ' ' ? ';' : ' ';
    read_bytes(file.data, file.size);
    cr_expect_str_empty(warnings);
    FOR_EACH_SETTING (setting) {
        cr_expect_gt(origin_of(&reading, setting), 0, "%s", setting->name);
        cr_expect_str_eq(setting_value(setting, &reading.values).text, setting->initial);
    }
    free(file.data);
}

Test(settings_text, a_change_to_any_file_changes_that_setting_alone)
{
    static const char *const pieces[] = {"\n",
                                         "\n",
                                         "\r\n",
                                         "\r",
                                         " ",
                                         "=",
                                         ":",
                                         ";",
                                         "#",
                                         "\"",
                                         "'",
                                         "[",
                                         "]",
                                         "[kotorgl]",
                                         "[x]",
                                         "dump_dir",
                                         "dump_dir=",
                                         "fps_cap=",
                                         "\nlook=ati\n",
                                         "90",
                                         "a",
                                         "\xe9",
                                         "\u00a0",
                                         "\u201c"};
    static const char *const changes[][2] = {
        {"fps_cap", "120"}, {"look", "geforce"}, {"dump_dir", "a ;\u00e9"}, {"dump_dir", "b"}};
    struct random random = {15};

    for (int round = 0; round < 3000; round++) {
        char file[400] = "";
        for (size_t count = random_below(&random, 24), length = 0; count--;)
            length += sprintf(file + length, "%s", pieces[random_below(&random, COUNT_OF(pieces))]);
        read_bytes(file, strlen(file));

        const char *const *change = changes[round % COUNT_OF(changes)];
        struct settings wanted = reading.values;
        struct bytes edited =
            settings_file_with(file, strlen(file), find_setting(change[0]), change[1]);
        cr_assert_not_null(edited.data, "%s", file);
        setting_parse(find_setting(change[0]), change[1], &wanted);
        read_bytes(edited.data, edited.size);
        FOR_EACH_SETTING (setting) {
            if (setting_differs(setting, &wanted, &reading.values))
                cr_assert_fail("%s after the change of\n%s", setting->name, file);
        }
        free(edited.data);
    }
}
