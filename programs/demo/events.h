#pragma once

/* Prints a line, at once, if --events asks for it. */
__attribute__((format(printf, 1, 2))) void print_event(const char *format, ...);

/* Of what the process holds, whoever in it asked for it, to look for leaks. */
void print_inventory(void);
