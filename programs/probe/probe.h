/* kotorgl-probe asks the system's graphics libraries one question, and prints the answer as lines
 * of "KEY VALUE". It links to none of them, so it starts where they are missing, and it is a
 * process of its own, so that a driver which crashes or hangs does not take the report with it. */
#pragma once

#include <X11/Xlib.h>

/* Declares a pointer that hides the function of the same name, and has its type. */
#define IMPORT(library, name)         \
    typedef __typeof__(name) name##_; \
    name##_ *const name = find_function(library, #name)

/* Prints "KEY VALUE" and exits: the question has no further answer. */
_Noreturn void give_up(const char *key, const char *value);

/* Both give up with the key "no-library". */
void *load_library(const char *file);
void *find_function(void *library, const char *name);

/* Gives up with the key "no-display". X errors are ignored from then on. */
Display *open_display(void *x11);

void probe_gpus(void);
void probe_display(void);
void probe_opengl(void);
