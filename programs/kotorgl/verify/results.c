#include "verify/results.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "util/locations.h"
#include "util/privacy.h"
#include "util/update.h"

#define REPORT_NAME "kotorgl-report.txt"

enum { REPORT_FORMAT = 1 };

static const char *const labels[RESULT_COUNT] = {"ok", "note", "unchecked", "FAILED"};

static struct {
    int totals[RESULT_COUNT];
    FILE *stream; /* writes to the text */
    char *text;
    size_t size;
} report;

static void put_line(const char *line)
{
    puts(made_public(line));
    fprintf(report.stream, "%s\n", made_public(line));
}

void start_results(void)
{
    report.stream = open_memstream(&report.text, &report.size);
    if (!report.stream)
        fail("out of memory");
    fprintf(report.stream, "kotorgl report %d\n", REPORT_FORMAT);
    put_line(PACKAGE_STRING " verify");
}

void add_heading(const char *title)
{
    put_line(text("\n%s", title));
}

void add_row(enum result result, const char *subject, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    put_line(text("  %-9s  %-23s  %s", labels[result], subject, text_from_list(format, arguments)));
    va_end(arguments);
    report.totals[result]++;
}

void add_detail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fprintf(report.stream, "%17s%s\n", "", made_public(text_from_list(format, arguments)));
    va_end(arguments);
}

int finish_results(void)
{
    put_line(text("\n%d ok, %d failed, %d unchecked, %d note%s.", report.totals[RESULT_OK],
                  report.totals[RESULT_FAILED], report.totals[RESULT_NOT_CHECKED],
                  report.totals[RESULT_NOTE], report.totals[RESULT_NOTE] == 1 ? "" : "s"));
    if (fclose(report.stream) != 0)
        fail("out of memory");
    fflush(stdout);

    const char *folder = access(".", W_OK) == 0 ? absolute_path(".") : cache_directory("verify");
    const char *path = text("%s/" REPORT_NAME, folder);
    struct update update = {0};
    stage_file(&update, path, contents_of(report.text), 0);
    commit_update(&update);
    printf("The report to attach to a bug is %s\n", path);
    if (fflush(stdout) != 0)
        fail("cannot write the output: %m");
    return report.totals[RESULT_FAILED] ? EXIT_FAILURE : EXIT_SUCCESS;
}

const char *with_item(const char *list, const char *item)
{
    return text("%s%s%s", list, *list ? ", " : "", item);
}
