/* What an examination has to say. An id is for scripts, and stays when the wording changes. */
#pragma once

#include <jansson.h>

#include "util/text.h"

/* "ok" is something that works; a note is information, neither good nor bad. */
PRINTF_LIKE(2) void found_ok(const char *id, const char *format, ...);
PRINTF_LIKE(2) void found_note(const char *id, const char *format, ...);

/* A warning leaves the game playable through the layer, and a problem does not. */
PRINTF_LIKE(3) void found_warning(const char *id, const char *cure, const char *format, ...);
PRINTF_LIKE(3) void found_problem(const char *id, const char *cure, const char *format, ...);

/* Gives the last finding a value for --json. A NULL value is left out. */
void add_fact(const char *name, const char *value);

#define REPORT_IT "Report this to kotorgl's developers, with this whole report."

/* Runs an examination in a child, and returns its findings, made public, as an array of objects
 * with "level", "id", "text", and perhaps "cure" and "facts". What it writes to standard error, and
 * its crash, become findings too. */
json_t *collect_findings(void (*examine)(void));
