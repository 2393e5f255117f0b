/* A folder in which to try the kotorgl command:
 *     game/swkotor.exe   some bytes
 *     bin/wine           a script that prints what it was started with; first on PATH
 *     home/              HOME, with no XDG variable or WINEPREFIX set */
#pragma once

#include <stdbool.h>
#include <string.h>

#include "harness.h"

#define KOTORGL ((const char *)BUILD_DIR "/programs/kotorgl/kotorgl")

#define expect_text(haystack, needle)                                                        \
    do {                                                                                     \
        const char *whole = (haystack), *part = (needle);                                    \
        cr_expect_not_null(strstr(whole, part), "\"%s\" is missing from:\n%s", part, whole); \
    } while (0)

extern const char *fixture;

void set_up_fixture(void);

/* These take paths relative to the fixture, and create the folders that they need. */
const char *at(const char *path);
void put_file(const char *path, const char *contents);
void put_script(const char *path, const char *body);
bool exists(const char *path);
void expect_contents(const char *path, const char *contents);
void expect_layer_in(const char *directory);

/* Runs a command in the fixture, with the mock wine. */
struct outcome run_mocked(const char *const *command, const char *const *environment);
/* The same, and expects status 0. Returns the output. */
const char *succeed(const char *const *command, const char *const *environment);
/* Expects the status, a message with the text, and that the mock wine was not started. */
void expect_refusal(struct outcome outcome, int status, const char *message);

/* The command as one that file permissions bind, which they do not root. */
const char *const *unprivileged(const char *const *command);
