#include "doctor/findings.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "util/child.h"
#include "util/privacy.h"

/* Longer than the limits of all the programs that one examination may start. */
enum { EXAMINATION_SECONDS = 300 };

/* A file in memory that the child appends JSON objects to: findings, and facts for the last one. */
static int journal;

static void append(json_t *entry)
{
    if (json_dumpfd(entry, journal, JSON_COMPACT) != 0)
        fail("cannot keep a finding: %m");
    json_decref(entry);
}

static void add_finding(const char *level, const char *id, const char *cure, const char *format,
                        va_list arguments)
{
    const char *message = text_from_list(format, arguments);
    append(json_pack("{ss ss ss ss*}", "level", level, "id", id, "text", made_public(message),
                     "cure", cure ? made_public(cure) : NULL));
}

#define ADD_FINDING(level, cure)                     \
    va_list arguments;                               \
    va_start(arguments, format);                     \
    add_finding(level, id, cure, format, arguments); \
    va_end(arguments)

void found_ok(const char *id, const char *format, ...)
{
    ADD_FINDING("ok", NULL);
}

void found_note(const char *id, const char *format, ...)
{
    ADD_FINDING("note", NULL);
}

void found_warning(const char *id, const char *cure, const char *format, ...)
{
    ADD_FINDING("warning", cure);
}

void found_problem(const char *id, const char *cure, const char *format, ...)
{
    ADD_FINDING("problem", cure);
}

void add_fact(const char *name, const char *value)
{
    if (value)
        append(json_pack("{s{ss}}", "facts", name, made_public(value)));
}

static json_t *read_journal(void)
{
    json_t *findings = json_array(), *last = NULL;
    lseek(journal, 0, SEEK_SET);
    for (json_t *entry; (entry = json_loadfd(journal, JSON_DISABLE_EOF_CHECK, NULL));) {
        if (json_object_get(entry, "id"))
            json_array_append_new(findings, last = entry);
        else
            json_object_update_recursive(last, entry);
    }
    return findings;
}

static void call(const void *examine)
{
    (*(void (*const *)(void))examine)();
}

json_t *collect_findings(void (*examine)(void))
{
    journal = memfd_create("findings", MFD_CLOEXEC);
    if (journal < 0)
        fail("cannot create a file in memory: %m");

    struct child child = run_child(call, &examine, EXAMINATION_SECONDS);
    int length = (int)strlen(child.output) - 1; /* without the last line feed */
    if (child.mishap)
        found_problem("unfinished", "Mend what the message names. Failing that: " REPORT_IT,
                      "This examination %s.%s%.*s", child.mishap, length > 0 ? "\n" : "", length,
                      child.output);
    else if (length > 0)
        found_note("message", "%.*s", length, child.output);

    json_t *findings = read_journal();
    close(journal);
    return findings;
}
