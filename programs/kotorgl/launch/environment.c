#include "launch/environment.h"

#include <stdlib.h>
#include <string.h>

#include "util/locations.h"
#include "util/text.h"

/* Of two entries for one name Wine takes the last, but it tries "*name" before "name". */
static const char *extend_overrides(const char *overrides)
{
    if (overrides && strcasestr(overrides, "*opengl32"))
        overrides = join_lists(overrides, ';', "*opengl32=n,b");
    return join_lists(overrides, ';', "opengl32=n,b");
}

/* In front, because the first kotorgl.dll on this path is loaded in place of the program's copy. */
static const char *extend_path(const char *path)
{
    return join_lists(libraries_fit_in_a_list() ? library_directory() : NULL, ':', path);
}

static const struct {
    const char *name;
    const char *(*extend)(const char *value);
} variables[] = {{"WINEDLLOVERRIDES", extend_overrides}, {"WINEDLLPATH", extend_path}};
enum { VARIABLE_COUNT = sizeof variables / sizeof variables[0] };

void add_layer_to_environment(void)
{
    for (size_t i = 0; i < VARIABLE_COUNT; i++)
        setenv(variables[i].name, variables[i].extend(getenv(variables[i].name)), true);
    setenv("KOTORGL_LIBDIR", library_directory(), true);
}

char *add_layer_to_assignment(char *word)
{
    for (size_t i = 0; i < VARIABLE_COUNT; i++) {
        const char *value = after_prefix(word, text("%s=", variables[i].name));
        if (value)
            return text("%s=%s", variables[i].name, variables[i].extend(value));
    }
    return word;
}
