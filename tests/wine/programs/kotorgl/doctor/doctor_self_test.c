/* The doctor's self-test: under the real Wine, and under mocks for the ways in which it can fail.
 */
#include <stdlib.h>

#include "doctor_report.h"

#define PROTON NATIVE "/steamapps/common/Proton 9.0"

TestSuite(command_doctor_self_test, .init = set_up_doctor);

static json_t *under_real_wine(const char *setting)
{
    return ask_doctor(NULL, WORDS(with_display(), text("PATH=%s", getenv("PATH")),
                                  text("WINEPREFIX=%s", getenv("WINEPREFIX")), setting));
}

static json_t *under_mock_wine(const char *script)
{
    put_script("bin/wine", text("[ \"$1\" != --version ] || exec echo wine-9.0\n%s", script));
    return ask_doctor(NULL, WORDS(with_display()));
}

Test(command_doctor_self_test, it_passes_through_the_layer_alone_and_leaves_nothing)
{
    json_t *report = under_real_wine("MESA_EXTENSION_OVERRIDE=-GL_ATI_fragment_shader");
    expect_text(finding(report, "self-test", "right pixels"), "\nroad=batch\n");
    cr_expect_eq(json_integer_value(json_object_get(report, "problems")), 0);
    cr_expect_str_empty(succeed(WORDS("ls", "-A", "home/.cache/kotorgl/self-test"), NULL));
}

Test(command_doctor_self_test, it_fails_where_the_layer_cannot_work)
{
    finding(under_real_wine("MESA_EXTENSION_OVERRIDE=-GL_ARB_vertex_program"), "self-test-failed",
            "extensions: ");
    finding(under_real_wine("KOTORGL_DECLINE=on"), "self-test-declined", "");
}

Test(command_doctor_self_test, it_takes_the_tools_proton_inside_its_runtime)
{
    put_proton(PROTON, "1 proton-9.0-3", SNIPER);
    put_script(PROTON "/proton",
               text("[ \"$1 $IN_RUNTIME $WINEPREFIX\" = 'waitforexitandrun yes ' ] || exit 3\n"
                    "[ -d \"$STEAM_COMPAT_DATA_PATH\" ] || exit 4\n"
                    "WINEDLLPATH=/nowhere WINEPREFIX='%s' PATH='%s' exec wine \"$2\"",
                    getenv("WINEPREFIX"), getenv("PATH")));
    put_file(NATIVE "/steamapps/appmanifest_" SNIPER ".acf",
             "\"AppState\"\n{\n\t\"installdir\"\t\t\"SteamLinuxRuntime_sniper\"\n}\n");
    put_script(NATIVE "/steamapps/common/SteamLinuxRuntime_sniper/_v2-entry-point",
               "[ \"$1 $2\" = '--verb=waitforexitandrun --' ] && shift 2 && IN_RUNTIME=yes \"$@\"");
    succeed(WORDS(KOTORGL, "steam-tool"), WORDS("XDG_DATA_HOME"));

    json_t *report = ask_doctor(NULL, WORDS(with_display(), "WINEPREFIX=/the/users/own"));
    expect_text(finding(report, "self-test", "under Proton 9.0"),
                text("\nroad=%s\n", ROAD_WITHOUT_DLL_PATH));
}

Test(command_doctor_self_test, a_wine_that_does_not_run_it_is_a_problem)
{
    json_t *report = under_mock_wine("echo 'wine32 is missing' >&2; exit 53");
    expect_text(finding(report, "self-test-no-start", "status 53.\nwine32 is missing"),
                "problem: ");
    finding(under_mock_wine("exit 0"), "self-test-no-start", "without running it");
}

Test(command_doctor_self_test, a_crash_is_no_pass)
{
    json_t *report = under_mock_wine("echo 'passed context' >selftest.txt; kill -SEGV $$");
    expect_text(finding(report, "self-test-crashed", "Segmentation fault"), "passed context");
}
