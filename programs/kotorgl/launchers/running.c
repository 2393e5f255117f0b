#include "launchers/running.h"

#include <ctype.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "util/files.h"

enum { LONGEST_FILE = 64 * 1024 };

/* The strings of a file in /proc, which has no size and cannot be mapped. */
static struct strings read_strings(const char *process, const char *name)
{
    static char buffer[LONGEST_FILE + 1];
    int file = open(text("%s/%s", process, name), O_RDONLY | O_CLOEXEC);
    ssize_t size = file < 0 ? 0 : read(file, buffer, LONGEST_FILE);
    if (file >= 0)
        close(file);
    struct strings strings = {0};
    buffer[size > 0 ? size : 0] = '\0';
    for (const char *string = buffer; string < buffer + size; string += strlen(string) + 1)
        append_string(&strings, text("%s", string));
    return strings;
}

/* Lutris and Bottles are Python scripts, which may show only as the interpreter's argument. */
static bool has_name(const char *process, const char *name)
{
    struct strings title = read_strings(process, "comm");
    if (title.count == 0 || strcasecmp(title.items[0], text("%s\n", name)) == 0)
        return title.count > 0;
    if (!after_prefix(title.items[0], "python"))
        return false;
    struct strings words = read_strings(process, "cmdline");
    size_t script = 1;
    while (script < words.count && words.items[script][0] == '-')
        script++;
    return script < words.count && strcasecmp(basename(words.items[script]), name) == 0;
}

/* Heroic writes its title over its environment, so one that shows no home counts too. */
static bool has_same_home(const char *process)
{
    struct strings entries = read_strings(process, "environ");
    for (size_t i = 0; variable("HOME") && i < entries.count; i++) {
        const char *home = after_prefix(entries.items[i], "HOME=");
        if (home)
            return is_same_file(home, variable("HOME"));
    }
    return read_strings(process, "cmdline").count > 0;
}

bool is_running(const char *name)
{
    struct strings paths = paths_in("/proc");
    for (size_t i = 0; i < paths.count; i++) {
        const char *process = paths.items[i];
        struct stat status;
        if (isdigit((unsigned char)*basename(process)) && stat(process, &status) == 0 &&
            status.st_uid == getuid() && has_name(process, name) && has_same_home(process))
            return true;
    }
    return false;
}
