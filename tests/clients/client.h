/* The frame of a test case that runs under Wine: client.exe CASE [ARGUMENT...]. */
#pragma once

#include <stdbool.h>

#include "drawing.h"
#include "extensions.h"
#include "window.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* A case that only a hand-written test in tests/wine starts, with arguments or a set-up. */
#define MANUAL_CASE(name)                                          \
    static void name(void);                                        \
    __attribute__((constructor)) static void register_##name(void) \
    {                                                              \
        register_case(#name, name);                                \
    }                                                              \
    static void name(void)

/* A case that runs on both roads. It passes if it makes at least one check and none fails. */
#define CASE(name) MANUAL_CASE(name)

/* The same with options, as one string literal of words: NAME=VALUE sets the environment, in
 * which a comma stands for a space, and EXE=NAME chooses the executable's name. */
#define CASE_WITH(name, options) MANUAL_CASE(name)

#define CHECK(condition) check_that((condition), __FILE__, __LINE__, "%s", #condition)
#define CHECK_THAT(condition, ...) check_that((condition), __FILE__, __LINE__, __VA_ARGS__)
#define CHECK_EQUAL(actual, expected) \
    check_equal((long)(actual), (long)(expected), __FILE__, __LINE__, #actual)
/* Takes the error flag, and expects no second error behind it. */
#define CHECK_ERROR(expected) check_error((expected), __FILE__, __LINE__)
/* Reads the current read buffer; each channel may be one step off. */
#define CHECK_PIXEL(x, y, ...) \
    check_color(read_pixel((x), (y)), (struct color){__VA_ARGS__}, 1, __FILE__, __LINE__)
#define CHECK_COLOR(actual, expected, tolerance) \
    check_color((actual), (expected), (tolerance), __FILE__, __LINE__)
/* Ends the case if the condition fails. */
#define REQUIRE(condition) (CHECK(condition) ? (void)0 : abandon_case())

/* The words after the case's name, ending with NULL. */
extern char **case_arguments;

void register_case(const char *name, void (*run)(void));
_Noreturn void abandon_case(void);

__attribute__((format(printf, 4, 5))) bool check_that(bool passed, const char *file, int line,
                                                      const char *format, ...);
bool check_equal(long actual, long expected, const char *file, int line, const char *expression);
bool check_error(GLenum expected, const char *file, int line);
bool check_color(struct color actual, struct color expected, int tolerance, const char *file,
                 int line);

/* How many lines of kotorgl.log hold the text. */
int count_log_lines(const char *text);
