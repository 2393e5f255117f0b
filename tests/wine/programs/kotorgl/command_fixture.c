#include "command_fixture.h"

#include <libgen.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_WORDS = 32 };

const char *fixture;

static const char *const *concatenate(const char *const *first, const char *const *second)
{
    const char **words = calloc(MAX_WORDS, sizeof *words);
    size_t count = 0;
    for (; *first; first++)
        words[count++] = *first;
    for (; second && *second; second++) {
        cr_assert_lt(count, MAX_WORDS - 1);
        words[count++] = *second;
    }
    return words;
}

void set_up_fixture(void)
{
    fixture = realpath(make_directory(), NULL);
    put_file("game/swkotor.exe", "a game");
    put_file("home/.profile", "");
    put_script("bin/wine", "printf 'wine'; printf ' [%s]' \"$@\"; echo\n"
                           "echo \"parent=$PPID\"\n"
                           "echo \"directory=$(pwd -P)\"\n"
                           "env\n"
                           "exit \"${MOCK_STATUS:-0}\"");
}

const char *at(const char *path)
{
    return path[0] == '/' ? path : text("%s/%s", fixture, path);
}

void put_file(const char *path, const char *contents)
{
    const char *directory = dirname(text("%s", path));
    cr_assert_eq(run_command(fixture, WORDS("mkdir", "-p", directory), NULL, 0).status, 0);
    write_file(at(path), contents, strlen(contents));
}

void put_script(const char *path, const char *body)
{
    put_file(path, text("#!/bin/sh\n%s\n", body));
    cr_assert_eq(chmod(at(path), 0755), 0);
}

bool exists(const char *path)
{
    struct stat status;
    return lstat(at(path), &status) == 0;
}

void expect_contents(const char *path, const char *contents)
{
    const char *actual = read_file(at(path), NULL);
    cr_assert_not_null(actual, "%s is missing", path);
    cr_expect_str_eq(actual, contents);
}

void expect_layer_in(const char *directory)
{
    succeed(WORDS("cmp", text("%s/opengl32.dll", LIBRARY_DIR), text("%s/opengl32.dll", directory)),
            NULL);
    succeed(WORDS("cmp", text("%s/i386-windows/kotorgl.dll", LIBRARY_DIR),
                  text("%s/kotorgl.dll", directory)),
            NULL);
}

struct outcome run_mocked(const char *const *command, const char *const *environment)
{
    const char *const *usual =
        WORDS(text("PATH=%s:%s", at("bin"), getenv("PATH")), text("HOME=%s", at("home")),
              "XDG_CACHE_HOME", "WINE", "WINEPREFIX", "STEAM_COMPAT_INSTALL_PATH",
              "STEAM_COMPAT_DATA_PATH", "CONFIGURE_FLAGS");
    return run_command(fixture, command, concatenate(usual, environment), 0);
}

const char *succeed(const char *const *command, const char *const *environment)
{
    struct outcome outcome = run_mocked(command, environment);
    cr_assert_eq(outcome.status, 0, "%s: status %d\n%s", command[0], outcome.status,
                 outcome.output);
    return outcome.output;
}

void expect_refusal(struct outcome outcome, int status, const char *message)
{
    cr_expect_eq(outcome.status, status, "status %d\n%s", outcome.status, outcome.output);
    expect_text(outcome.output, message);
    cr_expect_null(strstr(outcome.output, "wine ["), "%s", outcome.output);
}

const char *const *unprivileged(const char *const *command)
{
    /* Another user could reach neither the Wine prefix nor, perhaps, the build tree. */
    const char *const *without_override =
        WORDS("setpriv", "--inh-caps=-dac_override", "--bounding-set=-dac_override");
    return geteuid() == 0 ? concatenate(without_override, command) : command;
}
