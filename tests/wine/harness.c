#include "harness.h"

#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_WORDS = 64, DEFAULT_SECONDS = 120, SOFTPIPE_SLOWNESS = 10 };

struct words {
    const char *items[MAX_WORDS];
    size_t count;
};

static void add_words(struct words *words, const char *const *more)
{
    for (; more && *more; more++) {
        cr_assert_lt(words->count, MAX_WORDS - 1);
        words->items[words->count++] = *more;
    }
}

char *text(const char *format, ...)
{
    char *result = NULL;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&result, format, arguments);
    va_end(arguments);
    cr_assert_geq(length, 0);
    return result;
}

bool driver_is_softpipe(void)
{
    const char *driver = getenv("GALLIUM_DRIVER");
    return driver && !strcmp(driver, "softpipe");
}

const char *make_directory(void)
{
    const char *prefix = getenv("WINEPREFIX");
    cr_assert(prefix && getenv("TMPDIR") && strstr(prefix, "kotorgl-test."),
              "run the tests through with-wine.sh");
    char *path = text("%s/case.XXXXXX", getenv("TMPDIR"));
    cr_assert_not_null(mkdtemp(path));
    return path;
}

char *read_file(const char *path, size_t *size)
{
    struct stat status;
    FILE *file = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "rb") : NULL;
    if (!file)
        return NULL;
    size_t length = status.st_size;
    char *bytes = calloc(length + 1, 1);
    length = fread(bytes, 1, length, file);
    fclose(file);
    if (size)
        *size = length;
    return bytes;
}

void write_file(const char *path, const void *bytes, size_t size)
{
    FILE *file = fopen(path, "wb");
    cr_assert_not_null(file, "cannot create %s", path);
    cr_assert_eq(fwrite(bytes, 1, size, file), size);
    cr_assert_eq(fclose(file), 0);
}

void copy_file(const char *from, const char *to)
{
    size_t size = 0;
    char *bytes = read_file(from, &size);
    cr_assert_not_null(bytes, "cannot read %s", from);
    write_file(to, bytes, size);
    free(bytes);
}

static _Noreturn void become(const char *directory, const char *const *command,
                             const char *const *environment, const char *output)
{
    /* It would show in the X server's pixels at each first start. */
    setenv("KOTORGL_NOTICE", "off", true);
    for (; environment && *environment; environment++) {
        if (strchr(*environment, '='))
            putenv((char *)*environment);
        else
            unsetenv(*environment);
    }
    /* A file, not a pipe: Wine's background processes would hold a pipe open. */
    dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
    dup2(open(output, O_WRONLY | O_CREAT | O_TRUNC | O_APPEND, 0600), STDOUT_FILENO);
    dup2(STDOUT_FILENO, STDERR_FILENO);
    if (chdir(directory) == 0)
        execvp(command[0], (char *const *)command);
    _exit(127);
}

struct process start_command(const char *directory, const char *const *command,
                             const char *const *environment, int seconds)
{
    const char *output = text("%s/output", make_directory());
    struct words words = {0};
    const int limit =
        (seconds ? seconds : DEFAULT_SECONDS) * (driver_is_softpipe() ? SOFTPIPE_SLOWNESS : 1);
    add_words(&words, WORDS("timeout", "-k", "5", text("%d", limit)));
    add_words(&words, command);

    pid_t child = fork();
    cr_assert_geq(child, 0);
    if (!child)
        become(directory, words.items, environment, output);
    return (struct process){child, output, directory};
}

struct outcome wait_for(struct process process)
{
    int status = 0;
    cr_assert_eq(waitpid(process.id, &status, 0), process.id);
    const char *log = read_file(text("%s/kotorgl.log", process.directory), NULL);
    return (struct outcome){
        .status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
        .output = read_file(process.output, NULL),
        .log = log ? log : "",
        .directory = process.directory,
    };
}

struct outcome run_command(const char *directory, const char *const *command,
                           const char *const *environment, int seconds)
{
    return wait_for(start_command(directory, command, environment, seconds));
}

int wine_version(void)
{
    const char *output = run_command("/", WORDS("wine", "--version"), NULL, 0).output;
    const char *name = output ? strstr(output, "wine-") : NULL;
    char *end = NULL;

    cr_assert_not_null(name, "%s", output ? output : "no output");
    long major = strtol(name + strlen("wine-"), &end, 10);
    return 100 * major + strtol(end + 1, NULL, 10);
}

static void link_file(const char *target, const char *path)
{
    /* A link saves the disk hundreds of copies, but cannot cross file systems. */
    if (access(path, F_OK) != 0 && link(target, path) != 0)
        copy_file(target, path);
}

struct process start_launch(struct launch launch)
{
    const char *directory = launch.directory ? launch.directory : make_directory();
    const char *usual_name = launch.road == ROAD_BATCH ? "swkotor.exe" : "program.exe";
    const char *path = text("%s/%s", directory, launch.name ? launch.name : usual_name);
    link_file(launch.program ? launch.program : CLIENT_EXE, path);

    struct words environment = {0};
    if (launch.road != ROAD_STOCK) {
        link_file(LIBRARY_DIR "/opengl32.dll", text("%s/opengl32.dll", directory));
        link_file(LIBRARY_DIR "/i386-windows/kotorgl.dll", text("%s/kotorgl.dll", directory));
        const char *search_path = "WINEDLLPATH=" LIBRARY_DIR;
        add_words(&environment,
                  WORDS("WINEDLLOVERRIDES=opengl32=n,b", search_path, "KOTORGL_PROFILE=generic",
                        "MESA_EXTENSION_OVERRIDE=-GL_ATI_fragment_shader",
                        launch.road == ROAD_BATCH ? "KOTORGL_HOST" : "KOTORGL_HOST=direct"));
    }
    add_words(&environment, launch.environment);

    struct words command = {0};
    add_words(&command, WORDS("wine", path));
    add_words(&command, launch.arguments);
    return start_command(directory, command.items, environment.items, launch.seconds);
}

struct outcome launch(struct launch launch)
{
    return wait_for(start_launch(launch));
}

struct outcome launch_and_pass(struct launch description)
{
    struct outcome outcome = launch(description);
    cr_assert_eq(outcome.status, 0, "status %d\n%s\n%s", outcome.status, outcome.output,
                 outcome.log);
    if (description.road != ROAD_STOCK) {
        const char *other = description.road == ROAD_BATCH ? "road: direct" : "road: batch";
        cr_assert_str_not_empty(outcome.log, "the layer was not loaded");
        cr_assert_null(strstr(outcome.log, other), "the wrong road:\n%s", outcome.log);
    }
    return outcome;
}
