/* The file in which safe mode counts, which the command reads too. Pure C. */
#pragma once

#include <stdlib.h>
#include <string.h>

#define STARTS_HEADING "kotorgl: full-screen starts in a row that failed: "

enum { SAFE_MODE_STARTS = 2 };

/* 0 for any other text. */
static inline long failed_starts_in(const char *text)
{
    const size_t length = strlen(STARTS_HEADING);
    const long count = strncmp(text, STARTS_HEADING, length) ? 0 : strtol(text + length, NULL, 10);

    return count > 0 ? count : 0;
}
