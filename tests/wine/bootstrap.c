/* ./bootstrap, in a clone where every tool only notes how it was called. */
#include "tests/wine/programs/kotorgl/command_fixture.h"

#define BOOTSTRAP(...) WORDS("clone/bootstrap", __VA_ARGS__)

static void put_recorder(const char *path, const char *then)
{
    put_script(path, text("echo \"${0##*/} $*\" >>'%s'\n%s", at("calls"), then));
}

static void set_up_clone(void)
{
    set_up_fixture();
    put_recorder("bin/autoreconf", "touch Makefile.in");
    put_recorder("clone/configure", "touch Makefile");
    put_recorder("bin/make", "echo \"into [$KOTORGL_PREFIX]\"; exit \"${MOCK_STATUS:-0}\"");
    put_recorder("bin/apt-get", "");
    put_recorder("bin/dpkg", "");
    put_recorder("bin/sudo", "");
    put_recorder("clone/programs/kotorgl/kotorgl", "");
    put_recorder("clone/tests/wine/with-wine.sh", "");
    put_script("bin/id", "echo \"${MOCK_USER:-0}\"");
    put_script("bin/dpkg-query", "printf '%s\\n' 'installed make:amd64' 'installed git:amd64' "
                                 "'installed libgl1:amd64' 'config-files automake:all' "
                                 "'installed libglx-mesa0:i386'");
    put_file("os-release", "ID=debian\nVERSION_ID=\"12\"\n");
    succeed(WORDS("cp", text("%s/bootstrap", SOURCE_DIR), "clone"), NULL);
}

TestSuite(bootstrap, .init = set_up_clone);

static struct outcome outcome;

/* Returns the calls that were made. */
static const char *calls_of(const char *const *command, const char *setting)
{
    put_file("calls", "");
    outcome = run_mocked(command, WORDS(text("OS_RELEASE=%s", at("os-release")), setting));
    return read_file(at("calls"), NULL);
}

Test(bootstrap, only_missing_packages_are_installed)
{
    const char *calls = calls_of(BOOTSTRAP("check"), NULL);
    cr_expect_eq(outcome.status, 0);
    expect_text(calls, "dpkg --add-architecture i386\napt-get update\n"
                       "apt-get install --yes --no-install-recommends autoconf automake gcc ");
    expect_text(calls, " libgl1:i386");
    expect_text(calls, " check\n");
    cr_expect_null(strstr(calls, "libglx-mesa0"));
    cr_expect_null(strstr(calls, "sudo"));
}

Test(bootstrap, a_user_installs_the_linters_through_sudo_and_builds_nothing)
{
    cr_expect_str_eq(calls_of(BOOTSTRAP("lint-tools"), "MOCK_USER=1000"),
                     "sudo apt-get update\n"
                     "sudo env DEBIAN_FRONTEND=noninteractive apt-get install --yes "
                     "--no-install-recommends clang-format clang-tidy shellcheck flake8 mypy\n");
}

Test(bootstrap, elsewhere_the_packages_are_listed_and_the_build_goes_on)
{
    put_file("os-release", "ID=arch\n");
    const char *calls = calls_of(BOOTSTRAP("check"), NULL);
    expect_text(outcome.output, "khronos-api");
    expect_text(calls, " check\n");
    cr_expect_null(strstr(calls, "apt-get"));
}

Test(bootstrap, configure_runs_again_only_for_other_flags)
{
    expect_text(calls_of(BOOTSTRAP("check"), "CONFIGURE_FLAGS=-a -b"), "configure -a -b\n");
    cr_expect_null(strstr(calls_of(BOOTSTRAP("check"), "CONFIGURE_FLAGS=-a -b"), "configure"));
    expect_text(calls_of(BOOTSTRAP("check"), "CONFIGURE_FLAGS=-c"), "configure -c\n");
}

Test(bootstrap, a_failed_build_ends_the_run)
{
    cr_expect_null(strstr(calls_of(BOOTSTRAP("demo"), "MOCK_STATUS=2"), "kotorgl demo"));
    cr_expect_eq(outcome.status, 2);
}

Test(bootstrap, the_prefix_defaults_to_the_home_and_may_be_relative)
{
    calls_of(BOOTSTRAP("install"), NULL);
    expect_text(outcome.output, text("into [%s]", at("home/.local")));
    calls_of(BOOTSTRAP("install", "a $b"), NULL);
    expect_text(outcome.output, text("into [%s]", at("a $b")));
}

Test(bootstrap, the_demo_takes_a_picture_only_without_a_display)
{
    expect_text(calls_of(BOOTSTRAP("demo", "--size", "8x6"), NULL), "\nkotorgl demo --size 8x6\n");
    expect_text(calls_of(BOOTSTRAP("demo", "--size", "8x6"), "DISPLAY"),
                "--screenshot kotorgl-demo.png --size 8x6\n");
    expect_text(outcome.output, "\nkotorgl-demo.png\n");
    expect_text(calls_of(BOOTSTRAP("demo"), NULL), "\nkotorgl demo --fullscreen\n");
    expect_text(calls_of(BOOTSTRAP("demo"), "DISPLAY"),
                "--capture kotorgl-demo.png --fullscreen\n");
}

Test(bootstrap, misuse_does_nothing_but_show_the_usage)
{
    cr_expect_str_empty(calls_of(BOOTSTRAP("install", "a", "b"), NULL));
    expect_refusal(outcome, 2, "usage: ./bootstrap demo");
}
