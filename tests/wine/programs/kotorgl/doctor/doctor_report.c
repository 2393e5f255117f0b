#include "doctor_report.h"

#include <stdlib.h>

enum { MAX_VARIABLES = 16 };

void set_up_doctor(void)
{
    set_up_fixture();
    put_script("bin/wine", "[ \"$1\" = --version ] && echo wine-9.0");
}

const char *with_display(void)
{
    return text("DISPLAY=%s", getenv("DISPLAY"));
}

static const char *field(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static void expect_consistency(const json_t *report, int status)
{
    const json_t *findings = json_object_get(report, "findings");
    int problems = 0, warnings = 0;
    for (size_t i = 0; i < json_array_size(findings); i++) {
        const json_t *entry = json_array_get(findings, i);
        bool is_problem = strcmp(field(entry, "level"), "problem") == 0;
        bool is_warning = strcmp(field(entry, "level"), "warning") == 0;
        problems += is_problem;
        warnings += is_warning;
        cr_expect_eq(field(entry, "cure") != NULL, is_problem || is_warning, "%s",
                     field(entry, "text"));
    }
    cr_expect_eq(json_integer_value(json_object_get(report, "format")), 1);
    cr_expect_eq(json_integer_value(json_object_get(report, "problems")), problems);
    cr_expect_eq(json_integer_value(json_object_get(report, "warnings")), warnings);
    cr_expect_eq(status, problems > 0);
    cr_expect_eq(count_findings(report, "unfinished") + count_findings(report, "message"), 0, "%s",
                 json_dumps(report, JSON_INDENT(1)));
}

json_t *ask_doctor(const char *argument, const char *const *environment)
{
    const char *variables[MAX_VARIABLES] = {"DISPLAY", "XDG_DATA_HOME", "XDG_CONFIG_HOME",
                                            "GAMESCOPE_WAYLAND_DISPLAY"};
    size_t count = 0;
    while (variables[count])
        count++;
    for (; environment && *environment; environment++)
        variables[count++] = *environment;

    struct outcome outcome = run_mocked(WORDS(KOTORGL, "doctor", "--json", argument), variables);
    json_t *report = json_loads(outcome.output, 0, NULL);
    cr_assert_not_null(report, "not JSON:\n%s", outcome.output);
    expect_consistency(report, outcome.status);
    return report;
}

static const char *describe(const json_t *entry)
{
    const char *lines = text("%s: %s\n%s\n", field(entry, "level"), field(entry, "text"),
                             field(entry, "cure") ? field(entry, "cure") : "");
    const char *name;
    json_t *value;
    json_object_foreach(json_object_get(entry, "facts"), name, value) lines =
        text("%s%s=%s\n", lines, name, json_string_value(value));
    return lines;
}

const char *finding(const json_t *report, const char *id, const char *part)
{
    const json_t *findings = json_object_get(report, "findings");
    for (size_t i = 0; i < json_array_size(findings); i++) {
        const json_t *entry = json_array_get(findings, i);
        if (strcmp(field(entry, "id"), id) == 0 && strstr(field(entry, "text"), part))
            return describe(entry);
    }
    cr_assert_fail("no %s with \"%s\" in:\n%s", id, part, json_dumps(report, JSON_INDENT(1)));
    return "";
}

int count_findings(const json_t *report, const char *id)
{
    const json_t *findings = json_object_get(report, "findings");
    int count = 0;
    for (size_t i = 0; i < json_array_size(findings); i++)
        count += strcmp(field(json_array_get(findings, i), "id"), id) == 0;
    return count;
}

void follow_cure(const char *found, const char *user)
{
    const char *start = strstr(found, "Run this: ");
    cr_assert_not_null(start, "%s", found);
    start += strlen("Run this: ");
    succeed(WORDS("sh", "-c", text("%.*s", (int)strcspn(start, "\n"), start)),
            WORDS("XDG_DATA_HOME", "XDG_CONFIG_HOME", user ? text("USER=%s", user) : NULL));
}
