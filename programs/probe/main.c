#include "probe.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void give_up(const char *key, const char *value)
{
    printf("%s %s\n", key, value);
    exit(EXIT_SUCCESS);
}

void *load_library(const char *file)
{
    void *library = dlopen(file, RTLD_NOW | RTLD_GLOBAL);
    if (!library)
        give_up("no-library", dlerror());
    return library;
}

void *find_function(void *library, const char *name)
{
    void *function = dlsym(library, name);
    if (!function)
        give_up("no-library", dlerror());
    return function;
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*probe)(void);
    } questions[] = {{"gpus", probe_gpus}, {"display", probe_display}, {"opengl", probe_opengl}};

    /* What was learnt before a crash still reaches the report. */
    setlinebuf(stdout);
    for (size_t i = 0; argc == 2 && i < sizeof questions / sizeof questions[0]; i++) {
        if (strcmp(argv[1], questions[i].name) == 0) {
            questions[i].probe();
            return EXIT_SUCCESS;
        }
    }
    fputs("usage: kotorgl-probe gpus|display|opengl\nIt is a part of 'kotorgl doctor'.\n", stderr);
    return 2;
}
