/* What the doctor says of the GPU, the display, OpenGL and the Wines. */
#include <unistd.h>

#include "doctor_report.h"

#define HARDWARE BUILD_DIR "/tests/wine/mocks/hardware.so"
#define NO_SELF_TEST "--no-self-test"

TestSuite(command_doctor_machine, .init = set_up_doctor);

/* Returns the variable that puts the file in the library's place. */
static const char *replace_library(const char *name, const char *file)
{
    put_file("libraries/empty", "");
    cr_assert_eq(symlink(file, at(text("libraries/%s", name))), 0);
    return text("LD_LIBRARY_PATH=%s", at("libraries"));
}

Test(command_doctor_machine, each_gpu_is_named_with_its_kernel_driver)
{
    json_t *report = ask_doctor(NULL, WORDS(replace_library("libdrm.so.2", HARDWARE)));
    expect_text(finding(report, "gpu", "AMD 1002:163f"), "\ndriver=amdgpu 3.54.0\n");
    finding(report, "gpu-closed", "Intel 8086:46a6 cannot be opened: No such file");
    finding(report, "gpu-display-only", "built-in");
    cr_expect_eq(count_findings(report, "gpu-none"), 0);
}

Test(command_doctor_machine, a_library_that_crashes_costs_only_its_own_part)
{
    json_t *report =
        ask_doctor(NULL, WORDS(replace_library("libdrm.so.2", HARDWARE), "MOCK_CRASH=1"));
    finding(report, "gpu-unknown", "crashed (Segmentation fault)");
    finding(report, "wine", "wine-9.0");
}

Test(command_doctor_machine, it_works_without_libdrm_or_libx11)
{
    replace_library("libdrm.so.2", "empty");
    json_t *report =
        ask_doctor(NULL, WORDS(replace_library("libX11.so.6", "empty"), with_display()));
    expect_text(finding(report, "gpu-unknown", "libdrm.so.2"), "Install libdrm");
    expect_text(finding(report, "display-unknown", "libX11.so.6"), "Install libX11");
    finding(report, "self-test-skipped", "no display");
}

Test(command_doctor_machine, no_display_is_a_problem)
{
    expect_text(finding(ask_doctor(NULL, NULL), "display-none", ""), "problem: ");
    finding(ask_doctor(NO_SELF_TEST, WORDS("WAYLAND_DISPLAY=none")), "display-wayland-only", "");
}

Test(command_doctor_machine, the_display_and_both_drivers_are_described)
{
    json_t *report = ask_doctor(NO_SELF_TEST, WORDS(with_display()));
    expect_text(finding(report, "display", "24 bits"), "server=X11\nsize=1920x1200\n");
    expect_text(finding(report, "gamma", ""), "ramp=no");
    finding(report, "opengl-32", "Mesa");
    finding(report, "opengl-64", "Mesa");
    finding(report, "opengl-software", "");
    cr_expect_eq(json_integer_value(json_object_get(report, "problems")), 0);
}

Test(command_doctor_machine, a_gamma_ramp_counts_except_under_gamescope)
{
    const char *with_ramp = replace_library("libXxf86vm.so.1", HARDWARE);
    json_t *report = ask_doctor(NO_SELF_TEST, WORDS(with_display(), with_ramp));
    expect_text(finding(report, "gamma", "1024 steps"), "ramp=yes");
    report =
        ask_doctor(NO_SELF_TEST, WORDS(with_display(), with_ramp, "GAMESCOPE_WAYLAND_DISPLAY=a"));
    expect_text(finding(report, "display", ""), "server=gamescope");
    expect_text(finding(report, "gamma", ""), "ramp=no");
}

Test(command_doctor_machine, missing_32_bit_opengl_gets_the_distributions_own_cure)
{
    /* The 64-bit loader passes over a 32-bit file. */
    const char *broken = replace_library("libGL.so.1", LIBRARY_DIR "/i386-unix/kotorgl.so");
    put_file("os-release", "PRETTY_NAME=\"Manjaro Linux\"\nID=manjaro\nID_LIKE=arch\n");
    json_t *report =
        ask_doctor(NO_SELF_TEST, WORDS(with_display(), broken, "OS_RELEASE=os-release"));
    finding(report, "system", "Manjaro Linux, Linux ");
    expect_text(finding(report, "opengl-no-32", ""), "pacman -S lib32-mesa");
    finding(report, "opengl-64", "Mesa");
}

Test(command_doctor_machine, a_driver_without_programs_is_a_problem)
{
    json_t *report = ask_doctor(
        NO_SELF_TEST, WORDS(with_display(), "MESA_EXTENSION_OVERRIDE=-GL_ARB_fragment_program"));
    expect_text(finding(report, "opengl-no-programs", "32-bit"), "Unset MESA_EXTENSION_OVERRIDE");
    finding(report, "variable", "MESA_EXTENSION_OVERRIDE=-GL_ARB_fragment_program");
}

Test(command_doctor_machine, every_wine_and_proton_is_listed_with_its_road)
{
    put_proton(NATIVE "/steamapps/common/Proton 9.0 (Beta)", "1 proton-9.0-3", SNIPER);
    put_proton(NATIVE "/steamapps/common/Proton 10.0", "1 proton-10.0-2", SNIPER);
    put_proton(NATIVE "/steamapps/common/Experimental", "1 experimental-10.0-20260101", SNIPER);
    put_proton(NATIVE "/compatibilitytools.d/GE", "1 GE-Proton10-29", SNIPER);
    put_proton("home/.config/heroic/tools/proton/GE", "1 GE-Proton10-28", SNIPER);
    put_script("home/.local/share/lutris/runners/wine/old/bin/wine", "echo advice; echo wine-7.2");
    put_script("home/.var/app/com.usebottles.bottles/data/bottles/runners/soda/bin/wine",
               "echo 'no such library'; exit 127");

    json_t *report = ask_doctor(NULL, NULL);
    expect_text(finding(report, "wine", "wine-9.0, from PATH"), "road=batch");
    expect_text(finding(report, "proton", "proton-9.0-3"), "road=direct");
    expect_text(finding(report, "proton", "proton-10.0-2"), "road=direct");
    expect_text(finding(report, "proton", "experimental-10.0"), "road=unknown");
    expect_text(finding(report, "proton", "GE-Proton10-29), from Steam"), "road=batch");
    expect_text(finding(report, "proton", "GE-Proton10-28), from Heroic"), "road=direct");
    finding(report, "wine-old", "wine-7.2, from Lutris");
    finding(report, "wine-broken", "from Bottles, does not tell its version: no such library");
}

Test(command_doctor_machine, no_wine_is_a_problem)
{
    cr_assert_eq(unlink(at("bin/wine")), 0);
    succeed(WORDS("sh", "-c", "ln -s \"$(command -v timeout)\" bin"), NULL);
    json_t *report = ask_doctor(NULL, WORDS(text("PATH=%s", at("bin"))));
    expect_text(finding(report, "wine-none", ""), "problem: ");
    finding(report, "self-test-skipped", "no Wine");
}
