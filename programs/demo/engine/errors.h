/* For --check-errors. Without it these call nothing, since the game leaves its errors pending. */
#pragma once

#include <stdbool.h>

#include <GL/gl.h>

/* No error may be pending. The text names what has run since the last check. */
void check_errors(const char *what);

/* Follows one of the game's illegal calls, which may have raised this error and no other. */
void excuse_error(GLenum error, const char *what);

/* Prints the counts, and returns whether every error was the game's own. */
bool report_errors(void);
