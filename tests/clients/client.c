#include "client.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_CASES = 1024, MAX_FAILURES_SHOWN = 40 };

static struct {
    const char *name;
    void (*run)(void);
} cases[MAX_CASES];
static size_t case_count;
static LONG checks, failures;

char **case_arguments;

void register_case(const char *name, void (*run)(void))
{
    for (size_t i = 0; i < case_count; i++) {
        if (case_count == MAX_CASES || !strcmp(cases[i].name, name)) {
            printf("cannot register %s: the name is taken, or the table is full\n", name);
            exit(2);
        }
    }
    cases[case_count].name = name;
    cases[case_count++].run = run;
}

void abandon_case(void)
{
    exit(1);
}

bool check_that(bool passed, const char *file, int line, const char *format, ...)
{
    InterlockedIncrement(&checks);
    if (passed || InterlockedIncrement(&failures) > MAX_FAILURES_SHOWN)
        return passed;

    va_list arguments;
    va_start(arguments, format);
    printf("%s:%d: failed: ", file, line);
    vprintf(format, arguments);
    putchar('\n');
    va_end(arguments);
    return false;
}

bool check_equal(long actual, long expected, const char *file, int line, const char *expression)
{
    return check_that(actual == expected, file, line, "%s is %ld (%#lx), not %ld (%#lx)",
                      expression, actual, actual, expected, expected);
}

bool check_error(GLenum expected, const char *file, int line)
{
    return check_equal(glGetError(), expected, file, line, "the GL error") &&
           check_equal(glGetError(), GL_NO_ERROR, file, line, "the next GL error");
}

bool check_color(struct color actual, struct color expected, int tolerance, const char *file,
                 int line)
{
    return check_that(color_distance(actual, expected) <= tolerance, file, line,
                      "the colour is %d %d %d %d, not %d %d %d %d", actual.red, actual.green,
                      actual.blue, actual.alpha, expected.red, expected.green, expected.blue,
                      expected.alpha);
}

int count_log_lines(const char *text)
{
    FILE *log = fopen("kotorgl.log", "r");
    if (!log)
        return 0;

    int count = 0;
    char line[2048];
    while (fgets(line, sizeof line, log))
        count += strstr(line, text) != NULL;
    fclose(log);
    return count;
}

/* Without this a crash would wait in Wine's debugger. */
static LONG WINAPI report_crash(EXCEPTION_POINTERS *exception)
{
    printf("crashed: exception %#lx at %p\n", exception->ExceptionRecord->ExceptionCode,
           exception->ExceptionRecord->ExceptionAddress);
    TerminateProcess(GetCurrentProcess(), 3);
    return EXCEPTION_EXECUTE_HANDLER;
}

int main(int argc, char **argv)
{
    setvbuf(stdout, NULL, _IONBF, 0);
    SetUnhandledExceptionFilter(report_crash);
    for (size_t i = 0; argc > 1 && i < case_count; i++) {
        if (strcmp(cases[i].name, argv[1]) != 0)
            continue;
        case_arguments = argv + 2;
        cases[i].run();
        printf("%ld checks, %ld failed\n", checks, failures);
        return failures || !checks;
    }
    puts("usage: client.exe CASE [ARGUMENT...], where CASE is one of:");
    for (size_t i = 0; i < case_count; i++)
        puts(cases[i].name);
    return 2;
}
