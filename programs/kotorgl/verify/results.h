/* The rows of the table, which go to standard output as they come, and into the report. */
#pragma once

#include "util/text.h"

enum result { RESULT_OK, RESULT_NOTE, RESULT_NOT_CHECKED, RESULT_FAILED, RESULT_COUNT };

void start_results(void);
void add_heading(const char *title);
PRINTF_LIKE(3) void add_row(enum result result, const char *subject, const char *format, ...);

/* For the report alone, below the last row. */
PRINTF_LIKE(1) void add_detail(const char *format, ...);

/* Prints the totals, and writes the report. Returns the exit status. */
int finish_results(void);

/* The list with one more item. An empty list is "". */
const char *with_item(const char *list, const char *item);
